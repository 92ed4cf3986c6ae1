import { builtArms, looseId } from './arms';
import { lowestBit } from './bits';
import { PIECE_COLORS } from './level';
import { FIRST_LOOSE, numberedThing, spotAddress } from './moves';
import type { Arm, ArmId, BalanceLevel, Card, Spot, Step } from './types';

/** The slot of a thing that is not hung. */
export const TRAY = -1;
/** The parent of the root, and of a loose arm in the tray. */
export const NO_ARM = -1;

interface MobileArm {
  readonly id: ArmId;
  readonly design: Arm;
  readonly parent: number;
  readonly parentHook: number;
  /** Its open hooks, as a set of slots. */
  readonly slots: number;
}

/** A card, with its colour as an index into `PIECE_COLORS`. */
interface CardRule {
  readonly kind: Card['kind'];
  readonly color: number;
  /** The slots that its colour may not take, wherever the other pieces hang. */
  readonly barred: number;
}

/**
 * A level in numbers. Arms are numbered in the order of the view, so a parent comes before its children.
 * A slot is an open hook; they are numbered arm by arm, from left to right.
 */
export class Mobile {
  readonly arms: readonly MobileArm[];
  /** The number of built arms, which is also the number of the first loose one. */
  readonly built: number;
  readonly builtSlots: number;
  readonly slotArm: readonly number[];
  readonly slotHook: readonly number[];
  readonly slotAddress: readonly number[];
  /** The numbers of the pieces, then of the loose arms. */
  readonly things: readonly number[];
  readonly weights: readonly number[];
  readonly colors: readonly number[];
  /** How many pieces a win hangs. */
  readonly toHang: number;
  readonly cards: readonly CardRule[];
  readonly cardsByColor: readonly (readonly CardRule[])[];
  /** With the slip bonus. */
  readonly threshold: number;

  constructor(readonly level: BalanceLevel) {
    const built = builtArms(level.arm);
    const loose = level.looseArms.map(({ hooks }, i) => ({
      id: looseId(i),
      arm: { hooks, wind: 0, locked: [], fixed: [], arms: [] },
      place: null,
    }));
    const all = [...built, ...loose];
    const slots = all.flatMap(({ arm }, index) => openHooks(arm).map((hook) => ({ arm: index, hook })));
    const slotsWhere = (test: (slot: (typeof slots)[number]) => boolean): number =>
      slots.reduce((set, slot, i) => (test(slot) ? set | (1 << i) : set), 0);

    this.arms = all.map(({ id, arm, place }, index) => ({
      id,
      design: arm,
      parent: place ? all.findIndex((other) => other.id === place.arm) : NO_ARM,
      parentHook: place?.hook ?? 0,
      slots: slotsWhere((slot) => slot.arm === index),
    }));
    this.built = built.length;
    this.builtSlots = slotsWhere((slot) => slot.arm < built.length);
    this.slotArm = slots.map((slot) => slot.arm);
    this.slotHook = slots.map((slot) => slot.hook);
    this.slotAddress = slots.map((_, slot) => spotAddress(this.spot(slot)));
    this.things = [...level.tray.keys(), ...loose.map((_, i) => FIRST_LOOSE + i)];
    this.weights = level.tray.map((piece) => piece.weight);
    this.colors = level.tray.map((piece) => PIECE_COLORS.indexOf(piece.color));
    this.toHang = level.tray.length - level.decoys;
    this.cards = level.cards.map((card) => ({
      kind: card.kind,
      color: PIECE_COLORS.indexOf(card.color),
      barred: slotsWhere(({ hook }) => isBarred(card, hook)),
    }));
    this.cardsByColor = PIECE_COLORS.map((_, color) => this.cards.filter((card) => card.color === color));
    this.threshold = level.slipThreshold === 0 ? 0 : level.slipThreshold + level.slipBonus;
  }

  /** The arm that a loose arm, numbered as a thing, is. */
  armOfThing(thing: number): number {
    return this.built + thing - FIRST_LOOSE;
  }

  spot(slot: number): Spot {
    return { arm: this.arms[this.slotArm[slot]].id, hook: this.slotHook[slot] };
  }

  step(thing: number, slot: number): Step {
    return { ...numberedThing(thing), ...this.spot(slot) };
  }

  /** Whether a card holds when the pieces of its colour are on `slots`. More pieces never mend one. */
  holds(card: CardRule, slots: number): boolean {
    if (card.kind === 'together') return slots === 0 || (slots & ~this.slotsBeside(slots)) === 0;
    if (card.kind !== 'apart') return (slots & card.barred) === 0;
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      if ((rest & (rest - 1) & this.slotsBeside(rest)) !== 0) return false;
    }
    return true;
  }

  /** How many cards of one colour do not hold when its pieces are on `slots`. */
  brokenCards(color: number, slots: number): number {
    const cards = this.cardsByColor[color];
    let broken = 0;
    for (let i = 0; i < cards.length; i++) if (!this.holds(cards[i], slots)) broken++;
    return broken;
  }

  /** All slots of the arm that has the first of `slots`. */
  private slotsBeside(slots: number): number {
    return this.arms[this.slotArm[lowestBit(slots)]].slots;
  }
}

function openHooks({ hooks, locked, fixed, arms }: Arm): number[] {
  const taken = [...locked, ...[...fixed, ...arms].map(({ hook }) => hook)];
  return hooks.filter((hook) => !taken.includes(hook)).sort((a, b) => a - b);
}

function isBarred(card: Card, hook: number): boolean {
  if (card.kind === 'side') return card.side === 'left' ? hook > 0 : hook < 0;
  return card.kind === 'distance' && Math.abs(hook) !== card.distance;
}
