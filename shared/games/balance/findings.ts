import type { Finding } from '../../core/finding';
import type { JsonPath } from '../../base/json';
import { bitCount } from '../../base/numbers';
import { capitalise, formatCount, listWords, percent, plural } from '../../base/text';
import { settled } from '../../stats/target';
import { armPath } from './arms';
import { Board, tipsOver } from './board';
import { difficultyTerms, MAX_DIFFICULTY } from './difficulty';
import { MAX_PLACEMENTS } from './level';
import type { Mobile } from './mobile';
import { stepToMove } from './moves';
import { rehearse } from './rehearsal';
import { stepsOf, type Survey } from './solver';
import type { ArmId, BalanceLevel, BalanceMetrics } from './types';
import { armIds } from './view';
import { armName, cardText, signed } from './wording';

/** Below this share of safe orders, a level with a hidden piece is mostly luck. */
const NARROW_ORDERS = 0.25;
const WHOLE_LEVEL: readonly JsonPath[] = [['arm'], ['tray']];

/** Everything but the lesson checks. Each code appears once at most. */
export function designFindings(found: Survey, metrics: BalanceMetrics): Finding[] {
  const { mobile } = found;
  const { level } = mobile;
  const fromSearch = found.truncated
    ? [tooLarge(metrics)]
    : [
        unsolvable(found),
        noSafeOrder(found),
        tooHard(level, metrics),
        narrowOrder(level, metrics),
        emptyArm(found),
      ];
  return [...fromSearch, startsTilted(mobile), unusedCard(level)].filter((finding) => finding !== null);
}

function tooLarge({ placements }: BalanceMetrics): Finding {
  return {
    code: 'too-large',
    severity: 'error',
    title: 'Too large to solve',
    message: `The level has ${formatCount(placements)} placements; the solver takes up to ${formatCount(MAX_PLACEMENTS)}.`,
    why: 'Nothing is searched, so nobody knows whether it can be won.',
    fix: 'Take out a piece or a loose arm, or lock some hooks. A win by a bot also settles it.',
    place: { fields: WHOLE_LEVEL },
    untilWon: true,
  };
}

function unsolvable(found: Survey): Finding | null {
  if (found.arrangements.length > 0) return null;
  const why = 'No player can win it.';
  return { code: 'unsolvable', severity: 'error', title: 'No way to balance', why, ...whyUnsolvable(found) };
}

function whyUnsolvable(found: Survey): Pick<Finding, 'message' | 'fix' | 'place'> {
  const { mobile, placements, solutionsWithoutCards } = found;
  const { cards, looseArms } = mobile.level;
  if (solutionsWithoutCards > 0) {
    return {
      message: `Every arm is level in ${plural(solutionsWithoutCards, 'placement')}, but never with all cards holding.`,
      fix: 'Change or remove a card, or recolour a piece.',
      place: { fields: cards.map((_, i) => ['cards', i]) },
    };
  }
  if (placements > 0) {
    return {
      message: `No placement leaves every arm level (${formatCount(placements)} tried).`,
      fix: 'Change a weight, add a hook, or make a piece a decoy.',
      place: { fields: WHOLE_LEVEL },
    };
  }
  const builtHooks = bitCount(mobile.builtSlots);
  const message =
    builtHooks < looseArms.length
      ? `The built arms have ${plural(builtHooks, 'open hook')} for ${plural(looseArms.length, 'loose arm')}.`
      : `There is room for ${plural(mobile.slotArm.length - looseArms.length, 'piece')}, and ${mobile.toHang} must hang.`;
  return {
    message,
    fix: 'Add or unlock a hook, or take something out of the tray.',
    place: { fields: WHOLE_LEVEL },
  };
}

function noSafeOrder({ mobile, arrangements }: Survey): Finding | null {
  if (arrangements.length === 0 || arrangements[0].safeOrders > 0) return null;
  return {
    code: 'no-safe-order',
    severity: 'error',
    title: 'Every order slips',
    message: `The pieces can balance, but every order of hanging them tips an arm past the threshold of ${mobile.threshold}.`,
    why: 'A player who has found the answer still cannot simply hang it.',
    fix: 'Raise the slip threshold, or split a heavy piece into lighter ones.',
    place: { fields: [['slipThreshold']], moves: rehearse(mobile.level, stepsOf(arrangements[0])).moves },
  };
}

function tooHard(level: BalanceLevel, metrics: BalanceMetrics): Finding | null {
  const { difficulty } = metrics;
  if (difficulty === null || settled(difficulty) <= MAX_DIFFICULTY) return null;
  const [largest] = difficultyTerms(level, metrics).sort((a, b) => b.value - a.value);
  // A score just over the limit must not read as the limit.
  const score = Math.max(difficulty, MAX_DIFFICULTY + 0.01).toFixed(2);
  return {
    code: 'too-hard',
    severity: 'error',
    title: 'Too hard',
    message: `The difficulty is ${score}; the most is ${MAX_DIFFICULTY}. Its largest term is ${largest.label.toLowerCase()}, at ${largest.value.toFixed(2)}.`,
    why: 'Past this score, a level is won by trying things rather than by thinking.',
    fix: 'Lock spare hooks, repeat a weight, or drop a hidden weight, a card or a decoy.',
    place: { fields: WHOLE_LEVEL },
  };
}

function narrowOrder({ tray }: BalanceLevel, { safeOrderRatio }: BalanceMetrics): Finding | null {
  const hidden = tray.flatMap((piece, i) => (piece.hidden ? [['tray', i]] : []));
  if (hidden.length === 0 || !safeOrderRatio || settled(safeOrderRatio) >= NARROW_ORDERS) return null;
  return {
    code: 'narrow-order',
    severity: 'warning',
    title: 'Few safe orders for a hidden weight',
    message: `Only ${percent(safeOrderRatio)} of the hanging orders are safe, with ${plural(hidden.length, 'piece')} hidden; ${percent(NARROW_ORDERS)} or more is fair.`,
    why: 'A hidden piece has no preview, so the player slips through no fault of their own.',
    fix: 'Raise the slip threshold, add a hook near the pivot, or show the weight.',
    place: { fields: [...hidden, ['slipThreshold']] },
  };
}

function emptyArm({ mobile, arrangements }: Survey): Finding | null {
  const bare = arrangements.filter(({ emptyArms }) => emptyArms !== 0);
  if (bare.length === 0) return null;
  const ids = armIds(
    mobile,
    bare.reduce((set, { emptyArms }) => set | emptyArms, 0),
  );
  const share = `${formatCount(bare.length)} of ${plural(arrangements.length, 'arrangement')}`;
  const shown = bare[0].safeOrders > 0 ? { moves: stepsOf(bare[0]).map(stepToMove) } : {};
  return {
    code: 'empty-arm',
    severity: 'warning',
    title: 'An arm can stay empty',
    message: `${capitalise(listWords(ids.map(armName), 'or'))} carries nothing in ${share}.`,
    why: 'An empty arm is level for free, so the player can skip that part of the puzzle.',
    fix: 'Give it a fixed weight, or take hooks off the other arms so that a piece has to go there.',
    place: { fields: armPaths(mobile.level, ids), ...shown },
  };
}

function startsTilted(mobile: Mobile): Finding | null {
  const { torque } = new Board(mobile);
  const tilted = mobile.arms
    .map(({ id }, arm) => ({ id, torque: torque[arm] }))
    .filter((arm) => tipsOver(0, arm.torque, mobile.threshold));
  if (tilted.length === 0) return null;
  const tilts = tilted.map((arm) => `${armName(arm.id)} starts at ${signed(arm.torque)}`);
  const ids = tilted.map(({ id }) => id);
  return {
    code: 'starts-tilted',
    severity: 'warning',
    title: 'Starts past the threshold',
    message: `${capitalise(listWords(tilts, 'and'))}, past the threshold of ${mobile.threshold}.`,
    why: 'An arm that hangs past the limit without slipping teaches the wrong limit.',
    fix: 'Lessen the wind or the fixed weights, or raise the slip threshold.',
    place: { fields: [...armPaths(mobile.level, ids), ['slipThreshold']] },
  };
}

function unusedCard({ cards, tray }: BalanceLevel): Finding | null {
  const idle = [...cards.entries()].filter(([, card]) => tray.every((piece) => piece.color !== card.color));
  if (idle.length === 0) return null;
  const sentences = idle.map(
    ([i, card]) => `Card ${i + 1} says "${cardText(card)}", but no piece is ${card.color}.`,
  );
  return {
    code: 'unused-card',
    severity: 'warning',
    title: 'A card has no piece',
    message: sentences.join(' '),
    why: 'The card always holds, so the player reads it for nothing.',
    fix: 'Give a piece that colour, or change or remove the card.',
    place: { fields: idle.map(([i]) => ['cards', i]) },
  };
}

function armPaths(level: BalanceLevel, ids: readonly ArmId[]): JsonPath[] {
  return ids.map((id) => armPath(level, id) ?? ['arm']);
}
