import { hasBit, members } from './bits';
import { Board } from './board';
import { TRAY, type Mobile } from './mobile';
import { FIRST_LOOSE, unpack } from './moves';
import type {
  Action,
  ActionView,
  ArmId,
  ArmView,
  BalancePosition,
  BalanceView,
  HookView,
  Spot,
} from './types';

/** What an attempt has beside its board. */
export interface Standing extends Pick<BalancePosition, 'slips' | 'boosters' | 'canUndo' | 'won'> {
  /** The set of pieces whose weight the player does not know. */
  readonly unknown: number;
}

export function viewOf(board: Board, standing: Standing): BalanceView {
  return { ...positionOf(board, standing), actions: standing.won ? [] : actionsOf(board, standing.unknown) };
}

export function positionOf(board: Board, standing: Standing): BalancePosition {
  const { mobile } = board;
  const { level } = mobile;
  return {
    arms: mobile.arms.map((_, arm) => armView(board, arm)),
    pieces: level.tray.map(({ color, weight }, piece) => ({
      color,
      weight: hasBit(standing.unknown, piece) ? null : weight,
      place: spotOrNull(mobile, board.place[piece]),
    })),
    decoys: level.decoys,
    cards: mobile.cards.map((rule, i) => ({
      ...level.cards[i],
      holds: mobile.holds(rule, board.colorSlots[rule.color]),
    })),
    threshold: mobile.threshold,
    slips: standing.slips,
    boosters: { ...standing.boosters },
    canUndo: standing.canUndo,
    hungButNotWon: board.isAllHung && !board.isWon,
    won: standing.won,
  };
}

export function spotOrNull(mobile: Mobile, slot: number): Spot | null {
  return slot === TRAY ? null : mobile.spot(slot);
}

export function armIds(mobile: Mobile, arms: number): ArmId[] {
  return members(arms).map((arm) => mobile.arms[arm].id);
}

function armView(board: Board, arm: number): ArmView {
  const { arms, built } = board.mobile;
  const { id, design } = arms[arm];
  const hanging = (): Spot => ({ arm: arms[board.parent[arm]].id, hook: board.parentHook[arm] });
  return {
    id,
    loose: arm < built ? null : arm - built,
    place: arm === 0 ? 'ceiling' : board.isHung(arm) ? hanging() : null,
    hooks: design.hooks.toSorted((a, b) => a - b).map((hook) => hookView(board, arm, hook)),
    wind: design.wind,
    torque: board.torque[arm],
    load: board.load[arm],
    clamp: board.clamp[arm],
  };
}

function hookView(board: Board, arm: number, hook: number): HookView {
  const { arms, slotArm, slotHook } = board.mobile;
  const { locked, fixed } = arms[arm].design;
  if (locked.includes(hook)) return { hook, holds: 'lock' };
  const weight = fixed.find((one) => one.hook === hook)?.weight;
  if (weight !== undefined) return { hook, holds: 'fixed', weight };
  const child = arms.find((_, other) => board.parent[other] === arm && board.parentHook[other] === hook);
  if (child) return { hook, holds: 'arm', arm: child.id };
  const piece = board.place.findIndex(
    (slot) => slot !== TRAY && slotArm[slot] === arm && slotHook[slot] === hook,
  );
  return piece < 0 ? { hook, holds: 'nothing' } : { hook, holds: 'piece', piece };
}

/** Where a thing can go: the free slots from the first, then the tray if it is hung. */
export function destinations(board: Board, thing: number): number[] {
  const slots = members(board.targets(thing));
  return board.place[thing] === TRAY ? slots : [...slots, TRAY];
}

/** A preview is the action itself, played on a spare board. */
function actionsOf(board: Board, unknown: number): ActionView[] {
  const { mobile } = board;
  const spare = new Board(mobile);
  return mobile.things.flatMap((thing) =>
    destinations(board, thing).map((slot): ActionView => {
      const move = board.moveTo(thing, slot);
      const action = unpack(move) as Action;
      const isKnown = thing >= FIRST_LOOSE || !hasBit(unknown, thing);
      if (!mobile.level.preview || !isKnown) return { move, action, preview: null };
      spare.restore(board.place);
      spare.clamp.set(board.clamp);
      const slipping = armIds(mobile, spare.act(thing, slot));
      return { move, action, preview: { torques: mobile.arms.map((_, arm) => spare.torque[arm]), slipping } };
    }),
  );
}
