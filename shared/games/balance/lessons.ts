import type { Finding } from '../../core/finding';
import type { Job } from '../../base/job';
import type { JsonObject } from '../../base/json';
import type { Move } from '../../core/sim';
import { plural } from '../../base/text';
import { members } from './bits';
import { Board } from './board';
import type { Mobile } from './mobile';
import { stepToMove } from './moves';
import { rehearse, whyNotWon } from './rehearsal';
import { stepsOf, survey, type Survey } from './solver';
import type { BalanceLevel, Check } from './types';
import { armName, signed } from './wording';

type Failure = Readonly<{ message: string; moves?: readonly Move[] }>;

const ADVICE: Readonly<Record<Check['kind'], Pick<Finding, 'title' | 'why' | 'fix'>>> = {
  slip: {
    title: 'The slip lesson is broken',
    why: 'These steps are the mistake that the level is meant to teach.',
    fix: 'Undo the edit, or record the steps again so that only the last one slips.',
  },
  order: {
    title: 'The taught solution is broken',
    why: 'These steps are the way through that the level is meant to teach.',
    fix: 'Undo the edit, or record a win with no slip again.',
  },
  'loose-arm': {
    title: 'No loose arm is needed',
    why: 'The level is meant to show that some weights balance only on an extra arm.',
    fix: 'Keep a loose arm, and take hooks off the built arms until the pieces cannot balance without it.',
  },
  cards: {
    title: 'The cards rule nothing out',
    why: 'A player can win without ever reading them.',
    fix: 'Choose a card, or colour the pieces, so that some balanced placement breaks it.',
  },
  weigh: {
    title: 'Weighing teaches nothing',
    why: 'The level is meant to show that a hidden piece is safe to try near the pivot and risky far out.',
    fix: 'Give the top arm an open hook at distance 1 and one further out, where a hidden piece passes the threshold.',
  },
};

/** One finding for each check that fails. */
export function* brokenLessons(found: Survey): Job<Finding[]> {
  const { checks } = found.mobile.level;
  const findings: Finding[] = [];
  // A level may repeat a check any number of times, and this one takes a search.
  const needsSearch = !found.truncated && checks.some(({ kind }) => kind === 'loose-arm');
  const looseArm = needsSearch ? yield* looseArmFailure(found.mobile.level) : null;
  for (const [i, check] of checks.entries()) {
    const failure = check.kind === 'loose-arm' ? looseArm : failureOf(check, found);
    if (!failure) continue;
    const { message, moves = [] } = failure;
    const place = { fields: [['checks', i]], ...(moves.length > 0 ? { moves } : {}) };
    findings.push({ code: `lesson-${check.kind}`, severity: 'error', ...ADVICE[check.kind], message, place });
  }
  return findings;
}

function failureOf(check: Check, found: Survey): Failure | null {
  const { mobile } = found;
  if (check.kind === 'slip') return slipFailure(mobile.level, check.steps);
  if (check.kind === 'order') return orderFailure(mobile.level, check.steps);
  return check.kind === 'cards' ? cardsFailure(found) : weighFailure(mobile);
}

function slipFailure(level: BalanceLevel, steps: readonly JsonObject[]): Failure | null {
  const { played, moves, end, last, reason, position } = rehearse(level, steps);
  if (end === 'illegal') return { message: `${last} cannot be played: ${reason}.`, moves };
  if (end === 'slipped') {
    if (played === steps.length) return null;
    return { message: `${last} slips, and only step ${steps.length} should: ${reason}.`, moves };
  }
  const { id, torque } = position.arms.reduce((a, b) => (Math.abs(b.torque) > Math.abs(a.torque) ? b : a));
  const { threshold } = position;
  const tilt = `the most tilted arm is ${armName(id)}, at ${signed(torque)}`;
  const limit =
    Math.abs(torque) > threshold ? 'it tips no further than before' : `the threshold is ${threshold}`;
  const cause = threshold === 0 ? 'at a threshold of 0 nothing slips' : `${tilt}, and ${limit}`;
  return { message: `${last} should slip and does not: ${cause}.`, moves };
}

function orderFailure(level: BalanceLevel, steps: readonly JsonObject[]): Failure | null {
  const { moves, end, last, reason, position } = rehearse(level, steps);
  if (end === 'illegal') return { message: `${last} cannot be played: ${reason}.`, moves };
  if (end === 'slipped') return { message: `${last} slips: ${reason}.`, moves };
  if (position.won) return null;
  return { message: `${last} is the last, and does not win: ${whyNotWon(level, position)}.`, moves };
}

function* looseArmFailure(level: BalanceLevel): Job<Failure | null> {
  if (level.looseArms.length === 0) return { message: 'The level has no loose arm.' };
  const without = (yield* survey({ ...level, looseArms: [] }, 1)).arrangements.at(0);
  if (!without) return null;
  const moves = without.safeOrders > 0 ? stepsOf(without).map(stepToMove) : [];
  return { message: 'The pieces also balance on the built arms alone.', moves };
}

function cardsFailure({ mobile, truncated, arrangements, solutionsWithoutCards }: Survey): Failure | null {
  const solutions = arrangements.reduce((sum, one) => sum + one.solutions, 0);
  if (truncated || solutionsWithoutCards > solutions) return null;
  if (mobile.cards.length === 0) return { message: 'The level has no card.' };
  return {
    message: `The level has ${plural(solutions, 'solution')} with its cards, and no more without them.`,
  };
}

function weighFailure(mobile: Mobile): Failure | null {
  const hidden = mobile.level.tray.flatMap((piece, i) => (piece.hidden ? i : []));
  const rootSlots = members(mobile.arms[0].slots);
  const near = rootSlots.filter((slot) => Math.abs(mobile.slotHook[slot]) === 1);
  const far = rootSlots.filter((slot) => !near.includes(slot));
  const slips = (piece: number, slot: number): boolean => new Board(mobile).act(piece, slot) !== 0;
  const safeNear = hidden.filter((piece) => near.some((slot) => !slips(piece, slot)));
  if (safeNear.some((piece) => far.some((slot) => slips(piece, slot)))) return null;
  if (hidden.length === 0) return { message: 'No piece is hidden.' };
  if (near.length === 0) return { message: 'The top arm has no open hook at distance 1.' };
  if (far.length === 0) return { message: 'The top arm has no open hook at distance 2 or 3.' };
  if (safeNear.length === 0) return { message: 'Hung first, every hidden piece slips even at distance 1.' };
  return { message: 'Hung first, no hidden piece that is safe at distance 1 slips at distance 2 or 3.' };
}
