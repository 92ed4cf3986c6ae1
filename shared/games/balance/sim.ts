import type { Move, Outcome, Sim } from '../../core/sim';
import { hasBit, members } from './bits';
import { Board } from './board';
import { Mobile, TRAY } from './mobile';
import { addressOf, FIRST_LOOSE, pack, REMOVE, thingOf, THINGS, typeOf, unpack } from './moves';
import type { Action, BalanceEvent, BalanceLevel, BalancePosition, BalanceView, Booster } from './types';
import { armIds, destinations, positionOf, spotOrNull, viewOf, type Standing } from './view';

/** How many of each an attempt starts with. */
export const BOOSTERS: BalancePosition['boosters'] = { undo: 3, clamp: 3, scale: 2 };
/** The hangs and moves that a clamp lasts. */
const CLAMP_ACTIONS = 3;

/** One attempt: a board, and what the player knows and has left. `measure` counts slips by slot. */
export class BalanceSim implements Sim<BalanceView, BalanceEvent> {
  readonly moveCapacity: number;
  readonly board: Board;
  status: Outcome = 'playing';
  /** The set of pieces whose weight is not yet revealed. They are always in the tray. */
  unknown = 0;
  /** The pieces that the last action's slip returned to the tray, until it is undone. */
  justReturned = 0;
  /** The set of arms that slipped in the last action, until it is undone. */
  justSlipped = 0;
  private readonly mobile: Mobile;
  private readonly hidden: number;
  private readonly boosters = { ...BOOSTERS };
  private slips = 0;
  private readonly slipsAt: Int32Array;
  private readonly placeBefore = new Int8Array(THINGS);
  private trial?: Board;

  constructor(level: BalanceLevel) {
    const mobile = (this.mobile = new Mobile(level));
    const slots = mobile.slotArm.length;
    this.board = new Board(mobile);
    this.hidden = level.tray.reduce((set, { hidden }, piece) => (hidden ? set | (1 << piece) : set), 0);
    this.slipsAt = new Int32Array(slots);
    this.moveCapacity = mobile.things.length * (slots + 1) + 1 + mobile.arms.length + level.tray.length;
    this.reset();
  }

  /** Half for hanging what has to hang, and half again for the arms and cards that are then right. */
  get progress(): number {
    const { board } = this;
    const { arms, cards, level, things } = this.mobile;
    const misplaced = Math.abs(board.piecesInTray - level.decoys) + board.looseInTray;
    const hung = Math.max(0, 1 - misplaced / (things.length - level.decoys));
    const tilted = board.torque.filter((torque) => torque !== 0).length;
    return hung * (1 - (tilted + board.brokenCards) / (arms.length + cards.length) / 2);
  }

  get slipCount(): number {
    return this.slips;
  }

  /** An undo would help now, and there is none left. */
  get lacksUndo(): boolean {
    return this.justSlipped !== 0 && this.boosters.undo === 0 && this.status === 'playing';
  }

  has(booster: Booster['type']): boolean {
    return this.boosters[booster] > 0;
  }

  stock(boosters: Partial<typeof BOOSTERS>): void {
    Object.assign(this.boosters, boosters);
  }

  receive(item: string, count: number): void {
    if (Object.hasOwn(BOOSTERS, item)) this.boosters[item as Booster['type']] += count;
  }

  reset(): void {
    this.board.clear();
    this.board.clamp.fill(0);
    this.status = 'playing';
    this.unknown = this.hidden;
    Object.assign(this.boosters, BOOSTERS);
    this.slips = 0;
    this.slipsAt.fill(0);
    this.justReturned = 0;
    this.justSlipped = 0;
  }

  moves(out: Int32Array): number {
    if (this.status !== 'playing') return 0;
    const { board } = this;
    const legal = [
      ...this.mobile.things.flatMap((thing) =>
        destinations(board, thing).map((to) => board.moveTo(thing, to)),
      ),
      ...this.legalBoosters().map(pack),
    ];
    out.set(legal);
    return legal.length;
  }

  play(move: Move, events?: BalanceEvent[]): boolean {
    if (this.status !== 'playing') return false;
    const { board, mobile } = this;
    if (typeOf(move) > REMOVE) return this.boost(move, events);
    const thing = thingOf(move);
    const isRemove = typeOf(move) === REMOVE;
    const slot = this.slotOf(move);
    if (!mobile.things.includes(thing)) return false;
    const isOpen = isRemove ? board.place[thing] !== TRAY : slot >= 0 && hasBit(board.targets(thing), slot);
    if (!isOpen || board.moveTo(thing, slot) !== move) return false;
    this.act(move, thing, slot, events);
    return true;
  }

  /** What the preview shows of a legal action: the set of arms that would slip, and how many pieces would fall. */
  preview(move: Move): { arms: number; returned: number } {
    const trial = (this.trial ??= new Board(this.mobile));
    trial.restore(this.board.place);
    trial.clamp.set(this.board.clamp);
    const arms = trial.act(thingOf(move), this.slotOf(move));
    const inTray = trial.piecesInTray;
    trial.drop(arms);
    return { arms, returned: trial.piecesInTray - inTray };
  }

  measure(sums: Float64Array): void {
    for (let slot = 0; slot < this.slipsAt.length; slot++) sums[slot] += this.slipsAt[slot];
  }

  view(): BalanceView {
    return viewOf(this.board, this.standing());
  }

  private slotOf(move: Move): number {
    return typeOf(move) === REMOVE ? TRAY : this.mobile.slotAddress.indexOf(addressOf(move));
  }

  private act(move: Move, thing: number, slot: number, events?: BalanceEvent[]): void {
    const { board } = this;
    const from = board.place[thing];
    this.placeBefore.set(board.place);
    this.justSlipped = 0;
    this.justReturned = 0;
    const slipping = board.act(thing, slot);
    events?.push({
      type: 'act',
      action: unpack(move) as Action,
      from: spotOrNull(this.mobile, from),
      after: this.position(),
    });
    if (thing < FIRST_LOOSE && hasBit(this.unknown, thing)) this.reveal(thing, events);
    if (slipping !== 0) this.slip(slipping, slot === TRAY ? from : slot, events);
    if (!board.isWon) return;
    this.status = 'won';
    events?.push({ type: 'win', slipFree: this.slips === 0, after: this.position() });
  }

  private reveal(piece: number, events?: BalanceEvent[]): void {
    this.unknown &= ~(1 << piece);
    events?.push({ type: 'reveal', piece, weight: this.mobile.weights[piece], after: this.position() });
  }

  private slip(arms: number, slot: number, events?: BalanceEvent[]): void {
    const { board, mobile } = this;
    const hung = events && [...board.place];
    const inTray = board.piecesInTray;
    board.drop(arms);
    this.justReturned = board.piecesInTray - inTray;
    this.slips++;
    this.slipsAt[slot]++;
    this.justSlipped = arms;
    if (!hung) return;
    const returned = hung.flatMap((from, piece) =>
      from === board.place[piece] ? [] : { piece, from: mobile.spot(from) },
    );
    events.push({ type: 'slip', arms: armIds(mobile, arms), returned, after: this.position() });
  }

  private get canUndo(): boolean {
    return this.justSlipped !== 0 && this.boosters.undo > 0 && this.status === 'playing';
  }

  private legalBoosters(): Booster[] {
    const { clamp, scale } = this.boosters;
    const clampable = clamp > 0 ? this.mobile.arms.filter((_, arm) => this.board.isHung(arm)) : [];
    return [
      ...(this.canUndo ? [{ type: 'undo' } as const] : []),
      ...clampable.map(({ id }): Booster => ({ type: 'clamp', arm: id })),
      ...members(scale > 0 ? this.unknown : 0).map((piece): Booster => ({ type: 'scale', piece })),
    ];
  }

  private boost(move: Move, events?: BalanceEvent[]): boolean {
    const booster = this.legalBoosters().find((one) => pack(one) === move);
    if (!booster) return false;
    this.boosters[booster.type]--;
    if (booster.type === 'undo') {
      this.board.restore(this.placeBefore);
      this.justReturned = 0;
      this.justSlipped = 0;
    } else if (booster.type === 'clamp') {
      this.board.clamp[this.mobile.arms.findIndex(({ id }) => id === booster.arm)] = CLAMP_ACTIONS;
    }
    events?.push({ type: 'booster', booster, after: this.position() });
    if (booster.type === 'scale') this.reveal(booster.piece, events);
    return true;
  }

  private standing(): Standing {
    const { unknown, slips, boosters, canUndo } = this;
    return { unknown, slips, boosters, canUndo, won: this.status === 'won' };
  }

  private position(): BalancePosition {
    return positionOf(this.board, this.standing());
  }
}
