import type { JsonObject } from '../../base/json';
import type { Move } from '../../core/sim';
import { listWords } from '../../base/text';
import { describeValue } from '../../base/validation';
import { looseId } from './arms';
import { ARM_IDS, HOOKS, MAX_LOOSE_ARMS } from './level';
import { readStep, stepToMove } from './moves';
import { BalanceSim } from './sim';
import type { ArmId, BalanceEvent, BalanceLevel, BalancePosition, Step } from './types';
import { armName, cardText, signed, spotName, thingName } from './wording';

/** Steps played from the start, up to the first that slips or cannot be played. */
interface Rehearsal {
  /** How many were played, which includes one that slipped. */
  readonly played: number;
  /** The same as moves, as far as a playtest can follow them: it ends at a win. */
  readonly moves: readonly Move[];
  readonly end: 'done' | 'slipped' | 'illegal';
  /** The last step tried, as "Step 2, the red 4 on hook +3 of the top arm,". */
  readonly last: string;
  /** Why it is illegal, or which arms it tips. */
  readonly reason: string;
  /** After the last step that was played, before anything falls. */
  readonly position: BalancePosition;
}

/** What a step names once its piece or loose arm is removed: the lesson must fail, not pass to a neighbour. */
export const REMOVED = -1;
export const REMOVED_ARM = looseId(MAX_LOOSE_ARMS);

export function rehearse(level: BalanceLevel, steps: readonly JsonObject[]): Rehearsal {
  const sim = new BalanceSim(level);
  const moves: Move[] = [];
  let position: BalancePosition = sim.view();
  let last = '';
  let hasWon = false;
  for (const [i, json] of steps.entries()) {
    const step = readStep(json);
    const events: BalanceEvent[] = [];
    // A check may hang a decoy after the position has won.
    hasWon ||= sim.status === 'won';
    sim.status = 'playing';
    if (!step || !sim.play(stepToMove(step), events)) {
      const reason = step ? whyIllegal(level, position, step) : whyMalformed(json);
      return { played: i, moves, end: 'illegal', last: `Step ${i + 1}`, reason, position };
    }
    if (!hasWon) moves.push(stepToMove(step));
    last = `Step ${i + 1}, ${thingName(level, step)} on ${spotName(step)},`;
    const slip = events.find((event) => event.type === 'slip');
    position = events[slip ? 0 : events.length - 1].after;
    if (slip)
      return {
        played: i + 1,
        moves,
        end: 'slipped',
        last,
        reason: whyItSlips(position, slip.arms),
        position,
      };
  }
  return { played: steps.length, moves, end: 'done', last, reason: '', position };
}

function whyItSlips({ arms, threshold }: BalancePosition, slipping: readonly ArmId[]): string {
  const tipped = arms.filter(({ id }) => slipping.includes(id));
  const tilts = tipped.map(({ id, torque }) => `${armName(id)} to ${signed(torque)}`);
  return `it tips ${listWords(tilts, 'and')}, past the threshold of ${threshold}`;
}

function whyMalformed({ piece, loose, arm, hook }: JsonObject): string {
  if (piece === REMOVED) return 'its piece has been removed from the tray';
  if (loose === REMOVED) return 'its loose arm has been removed from the tray';
  if (arm === REMOVED_ARM) return 'the loose arm that it hangs on has been removed from the tray';
  if (!ARM_IDS.some((id) => id === arm)) {
    return `its "arm" is ${describeValue(arm)}; it must be an id such as "root", "root/-2" or "loose0"`;
  }
  if (!HOOKS.some((one) => one === hook))
    return `its "hook" is ${describeValue(hook)}, which no arm can have`;
  return 'it must have one "piece" or "loose" number, which counts from 0';
}

function whyIllegal(level: BalanceLevel, position: BalancePosition, step: Step): string {
  const thing =
    'piece' in step ? position.pieces.at(step.piece) : position.arms.find((arm) => arm.loose === step.loose);
  if (!thing)
    return 'piece' in step
      ? `the tray has no piece ${step.piece + 1}`
      : `there is no loose arm ${step.loose + 1}`;
  if (thing.place !== null) return `${thingName(level, step)} is already hung`;
  const arm = position.arms.find(({ id }) => id === step.arm);
  if (!arm) return `${armName(step.arm)} is not in the level`;
  if (arm.place === null) return `${armName(arm.id)} is still in the tray`;
  const hook = arm.hooks.find((one) => one.hook === step.hook);
  if (!hook) return `${armName(arm.id)} has no hook at ${signed(step.hook)}`;
  if (hook.holds === 'lock') return `${spotName(step)} is locked`;
  if (hook.holds !== 'nothing') return `${spotName(step)} is taken`;
  return 'a loose arm can hang only from a built arm';
}

/** What stands between a position and a win. */
export function whyNotWon(level: BalanceLevel, { arms, pieces, cards, decoys }: BalancePosition): string {
  const inTray = pieces.filter(({ place }) => place === null).length;
  const reasons = [
    ...(inTray === decoys
      ? []
      : [`the tray has ${inTray} of the ${level.tray.length} pieces where it should have ${decoys}`]),
    ...arms.filter(({ place }) => place === null).map(({ id }) => `${armName(id)} is not hung`),
    ...arms
      .filter(({ torque }) => torque !== 0)
      .map(({ id, torque }) => `${armName(id)} is at ${signed(torque)}`),
    ...cards.filter(({ holds }) => !holds).map((card) => `the card "${cardText(card)}" does not hold`),
  ];
  return listWords(reasons, 'and');
}
