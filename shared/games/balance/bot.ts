import type { Bot } from '../../core/bots';
import { bitCount } from '../../base/numbers';
import { drawAt, type Rng } from '../../base/rng';
import type { Move } from '../../core/sim';
import { hasBit, lowestBit } from './bits';
import { slotSet, tipsOver, type Board } from './board';
import { MAX_ARMS } from './level';
import { NO_ARM, TRAY } from './mobile';
import { FIRST_LOOSE } from './moves';
import type { BalanceSim } from './sim';
import { Visits } from './visits';

export type Temperament = Readonly<Record<'misdrop' | 'patience' | 'attention' | 'noise', number>>;

/** What a bot takes an unrevealed piece to weigh. */
const GUESSED_WEIGHT = 3;
const PRICE_PER_UNHUNG = 2;
const PRICE_PER_CARD = 4;
const PRICE_PER_VISIT = 4;
const PRICE_OF_SLIP = 20;
const NOTHING = -1;

/**
 * Plays the cheapest action. No action is played out to price it: the thing is lifted once, and hanging it
 * changes one chain of arms. No term of a price is negative, so pricing stops as soon as it passes the best.
 */
export class BalanceBot implements Bot<BalanceSim> {
  private readonly visits = new Visits();
  /** The torques with the thing in hand lifted off. */
  private readonly lifted = new Int32Array(MAX_ARMS);
  private turns = 0;
  private noiseSeed = 0;
  private bestPrice = Infinity;
  private bestThing = NOTHING;
  private bestSlot = TRAY;

  constructor(private readonly temperament: Temperament) {}

  reset(): void {
    this.turns = 0;
    this.visits.clear();
  }

  choose({ board, unknown }: BalanceSim, rng: Rng): Move | null {
    const { things, level } = board.mobile;
    const { patience, attention, misdrop } = this.temperament;
    if (this.turns++ >= patience * (things.length - level.decoys)) return null;
    const watching = level.preview && rng.float() < attention;
    // Each move has its own draw of this stream, so skipping one changes no other.
    this.noiseSeed = rng.int(2 ** 31);
    this.bestPrice = Infinity;
    this.bestThing = NOTHING;
    this.visits.standAt(board.place);
    const brokenCards = board.brokenCards;
    for (let i = 0; i < things.length; i++) {
      const thing = things[i];
      const isGuess = hasBit(unknown, thing);
      const weight = isGuess ? GUESSED_WEIGHT : board.weightOf(thing);
      this.priceThing(board, thing, weight, brokenCards, watching && !isGuess);
    }
    const thing = this.bestThing;
    if (thing === NOTHING) return null;
    const fumbles = this.bestSlot !== TRAY && rng.float() < misdrop;
    const slot = fumbles ? neighbourOf(board, this.bestSlot, rng) : this.bestSlot;
    this.shiftVisits(board, thing, slot);
    this.visits.add();
    return board.moveTo(thing, slot);
  }

  private priceThing(board: Board, thing: number, weight: number, brokenCards: number, wary: boolean): void {
    const { mobile, parent, parentHook } = board;
    const { arms, slotHook } = mobile;
    const { lifted } = this;
    const from = board.place[thing];
    const tilt = this.lift(board, from, weight);
    const isPiece = thing < FIRST_LOOSE;
    const color = isPiece ? mobile.colors[thing] : NOTHING;
    const hasCards = isPiece && mobile.cardsByColor[color].length > 0;
    const sameColor = hasCards ? board.colorSlots[color] ^ slotSet(from) : 0;
    const otherCards = brokenCards - (hasCards ? mobile.brokenCards(color, board.colorSlots[color]) : 0);
    const leavesTray = Number(from === TRAY);
    const unhung = isPiece ? unhungPrice(board, -leavesTray, 0) : unhungPrice(board, 0, -leavesTray);
    const base = tilt + unhung + PRICE_PER_CARD * otherCards;

    for (let targets = board.targets(thing); targets !== 0;) {
      const arm = mobile.slotArm[lowestBit(targets)];
      const slots = targets & arms[arm].slots;
      targets ^= slots;
      // The arms above feel the same pull whichever hook of this arm takes the weight.
      let armPrice = base - Math.abs(lifted[arm]);
      for (let at = arm; parent[at] !== NO_ARM; at = parent[at]) {
        const above = lifted[parent[at]];
        armPrice += Math.abs(above + parentHook[at] * weight) - Math.abs(above);
      }
      if (armPrice >= this.bestPrice) continue;
      for (let rest = slots; rest !== 0; rest &= rest - 1) {
        const slot = lowestBit(rest);
        let price = armPrice + Math.abs(lifted[arm] + slotHook[slot] * weight);
        if (price >= this.bestPrice) continue;
        if (hasCards) price += PRICE_PER_CARD * mobile.brokenCards(color, sameColor | (1 << slot));
        this.offer(board, thing, slot, weight, price, wary);
      }
    }

    if (from === TRAY) return;
    if (!isPiece) return this.offer(board, thing, TRAY, weight, tilt + looseRemovalPrice(board, thing), wary);
    const cards = otherCards + (hasCards ? mobile.brokenCards(color, sameColor) : 0);
    this.offer(board, thing, TRAY, weight, tilt + unhungPrice(board, 1, 0) + PRICE_PER_CARD * cards, wary);
  }

  /** Fills `lifted`, and returns the sum of its absolute values. */
  private lift(board: Board, from: number, weight: number): number {
    const { lifted } = this;
    const arms = board.mobile.arms.length;
    for (let arm = 0; arm < arms; arm++) lifted[arm] = board.torque[arm];
    this.pull(board, from, -weight);
    let tilt = 0;
    for (let arm = 0; arm < arms; arm++) tilt += Math.abs(lifted[arm]);
    return tilt;
  }

  private pull({ mobile, parent, parentHook }: Board, slot: number, weight: number): void {
    if (slot === TRAY) return;
    let lever = mobile.slotHook[slot];
    for (let arm = mobile.slotArm[slot]; arm !== NO_ARM; lever = parentHook[arm], arm = parent[arm]) {
      this.lifted[arm] += lever * weight;
    }
  }

  /** Adds noise, visits and the fear of a slip to the price of a position, and keeps the action if it is the best. */
  private offer(
    board: Board,
    thing: number,
    slot: number,
    weight: number,
    plain: number,
    wary: boolean,
  ): void {
    if (plain >= this.bestPrice) return;
    const noise = (this.temperament.noise * drawAt(this.noiseSeed, board.moveTo(thing, slot))) / 2 ** 32;
    if (plain + noise >= this.bestPrice) return;
    this.shiftVisits(board, thing, slot);
    let price = plain + PRICE_PER_VISIT * this.visits.count();
    this.shiftVisits(board, thing, slot);
    if (price + noise >= this.bestPrice) return;
    if (wary && this.wouldSlip(board, slot, weight)) price += PRICE_OF_SLIP;
    if (price + noise >= this.bestPrice) return;
    this.bestPrice = price + noise;
    this.bestThing = thing;
    this.bestSlot = slot;
  }

  private wouldSlip(board: Board, slot: number, weight: number): boolean {
    const { arms, threshold } = board.mobile;
    let slips = false;
    this.pull(board, slot, weight);
    for (let arm = 0; arm < arms.length; arm++)
      slips ||= board.clamp[arm] === 0 && tipsOver(board.torque[arm], this.lifted[arm], threshold);
    this.pull(board, slot, -weight);
    return slips;
  }

  /** Points `visits` at the position that an action gives. Doing it again points it back. */
  private shiftVisits({ mobile, place }: Board, thing: number, slot: number): void {
    this.visits.shift(thing, place[thing], slot);
    if (thing < FIRST_LOOSE || slot !== TRAY) return;
    const { slots } = mobile.arms[mobile.armOfThing(thing)];
    for (let piece = 0; piece < mobile.weights.length; piece++) {
      if ((slotSet(place[piece]) & slots) !== 0) this.visits.shift(piece, place[piece], TRAY);
    }
  }
}

/** The price of the tray once it has this many more pieces and loose arms. */
function unhungPrice(board: Board, pieces: number, looseArms: number): number {
  const surplus = board.piecesInTray + pieces - board.mobile.level.decoys;
  return PRICE_PER_UNHUNG * (Math.abs(surplus) + board.looseInTray + looseArms);
}

/** The tray and the cards once a loose arm is off with its pieces, less the tilt that leaves with it. */
function looseRemovalPrice(board: Board, thing: number): number {
  const { mobile } = board;
  const arm = mobile.armOfThing(thing);
  const { slots } = mobile.arms[arm];
  let price = unhungPrice(board, bitCount(slots & ~board.free), 1) - Math.abs(board.torque[arm]);
  for (const card of mobile.cards) {
    if (!mobile.holds(card, board.colorSlots[card.color] & ~slots)) price += PRICE_PER_CARD;
  }
  return price;
}

/** Another free slot of the same arm, or `slot` itself if there is none. */
function neighbourOf({ mobile, free }: Board, slot: number, rng: Rng): number {
  let others = free & mobile.arms[mobile.slotArm[slot]].slots & ~(1 << slot);
  if (others === 0) return slot;
  for (let skip = rng.int(bitCount(others)); skip > 0; skip--) others &= others - 1;
  return lowestBit(others);
}
