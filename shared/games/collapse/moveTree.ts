import type { Move, Outcome } from '../../core/sim';
import { BLOCK, planeOf, type Board } from './board';
import { BoardTable, TOTALS } from './boardTable';
import { SLOTS } from './level';
import { press, type Watcher } from './rules';
import type { CollapseLevel } from './types';

/**
 * A position is a number that spells the moves leading to it, as in a heap with three children to a parent.
 * So the tree needs no links, and a lower number never takes more moves than a higher one.
 */
export type Position = number;
export const START: Position = 0;

export function childOf(position: Position, slot: number): Position {
  return position * SLOTS + 1 + slot;
}

export function parentOf(position: Position): Position {
  return ((position - 1) / SLOTS) | 0;
}

function lastSlot(position: Position): number {
  return (position - 1) % SLOTS;
}

export function movesTo(position: Position): Move[] {
  return position === START ? [] : [...movesTo(parentOf(position)), lastSlot(position)];
}

/** The number of positions that take at most `moves` moves, playable or not. */
export function positionsWithin(moves: number): number {
  return (SLOTS ** (moves + 1) - 1) / (SLOTS - 1);
}

/** In place of the blocks left. It is more than any board has. */
export const UNREACHED = 0x7fff;
/** A face is a button's shown number times this, plus its colour's plane. An empty slot's is 0. */
export const PER_SHOWN = 4;

/** The game on one level: slots, refills and endings. Positions are worked out when they are first played. */
export class MoveTree {
  readonly size: number;
  /** From here on the budget is spent. */
  readonly firstSpent: Position;
  /** The blocks left in each position. Loops over the whole tree read these two, since calls are slow until optimised. */
  readonly lefts: Int16Array;
  // These two describe a slot, and are indexed by the position that pressing it leads to.
  readonly faces: Uint16Array;
  private readonly slotButtons: Uint8Array;
  private readonly table: BoardTable;
  private readonly boards: Int16Array;
  private readonly turns: Uint8Array;
  /** By place in the queue, and 0 past its end. */
  private readonly counts: Uint8Array;
  private readonly planes: Uint8Array;

  /** With `traced`, its boards can say where each block started. */
  constructor(
    readonly level: CollapseLevel,
    traced = false,
  ) {
    this.size = positionsWithin(level.moves);
    this.firstSpent = positionsWithin(level.moves - 1);
    this.table = new BoardTable(level, traced, this.firstSpent);
    this.boards = new Int16Array(this.firstSpent);
    this.lefts = new Int16Array(this.size).fill(UNREACHED);
    this.turns = new Uint8Array(this.size);
    this.slotButtons = new Uint8Array(this.size);
    this.faces = new Uint16Array(this.size);
    const queue = Array.from({ length: SLOTS + level.moves }, (_, i) => level.buttons.at(i));
    this.counts = Uint8Array.from(queue, (button) => button?.count ?? 0);
    this.planes = Uint8Array.from(queue, (button) => (button ? planeOf(button.color) : 0));
    for (let turn = 1; turn <= level.moves; turn++) this.turns.fill(turn, positionsWithin(turn - 1));
    for (let slot = 0; slot < SLOTS; slot++) this.slotButtons[childOf(START, slot)] = slot;
    this.enter(START, 0);
  }

  isReached(position: Position): boolean {
    return this.lefts[position] !== UNREACHED;
  }

  left(position: Position): number {
    return this.lefts[position];
  }

  movesMade(position: Position): number {
    return this.turns[position];
  }

  /** An empty grid is not a win: a win takes a move. */
  isWon(position: Position): boolean {
    return this.lefts[position] === 0 && position !== START;
  }

  status(position: Position): Outcome {
    for (let slot = 0; slot < SLOTS; slot++) if (this.shown(position, slot) > 0) return 'playing';
    return this.isWon(position) ? 'won' : 'lost';
  }

  /** The index in the queue of a slot's button. It is past the end of the queue for an empty slot. */
  buttonIn(position: Position, slot: number): number {
    if (position === START) return slot;
    if (slot === lastSlot(position)) return SLOTS - 1 + this.turns[position];
    return this.slotButtons[childOf(parentOf(position), slot)];
  }

  /** A slot's shown number, or 0 if it cannot be pressed. */
  shown(position: Position, slot: number): number {
    return position < this.firstSpent ? (this.faces[childOf(position, slot)] / PER_SHOWN) | 0 : 0;
  }

  playable(position: Position): Move[] {
    return [0, 1, 2].filter((slot) => this.shown(position, slot) > 0);
  }

  /** The position after pressing a playable slot. */
  play(position: Position, slot: number): Position {
    const next = childOf(position, slot);
    if (this.lefts[next] === UNREACHED) this.reach(next, this.boards[position]);
    return next;
  }

  /** Plays every move from these positions. Their parents' moves must all have been played. */
  playAll(from: Position, to: Position): void {
    const { faces, boards } = this;
    for (let position = from, next = childOf(from, 0); position < to; position++) {
      for (const end = next + SLOTS; next < end; next++)
        if (faces[next] >= PER_SHOWN) this.reach(next, boards[position]);
    }
  }

  /** The position after these moves, or null if one of them cannot be played. */
  follow(moves: readonly Move[]): Position | null {
    let position = START;
    for (const slot of moves) {
      if (!this.playable(position).includes(slot)) return null;
      position = this.play(position, slot);
    }
    return position;
  }

  /**
   * The fewest blocks left by any plan of at most `moves` moves from here that presses only the first `known`
   * buttons of the queue. Buttons come on screen in order, so what a player has seen is always such a prefix.
   */
  fewestLeft(position: Position, moves: number, known: number): number {
    let fewest = this.lefts[position];
    if (moves === 0) return fewest;
    for (let slot = 0; slot < SLOTS; slot++) {
      if (this.shown(position, slot) === 0 || this.slotButtons[childOf(position, slot)] >= known) continue;
      fewest = Math.min(fewest, this.fewestLeft(this.play(position, slot), moves - 1, known));
    }
    return fewest;
  }

  /** How many buttons have been on screen by this position, counting empty slots. */
  buttonsSeen(position: Position): number {
    return SLOTS + this.turns[position];
  }

  /** The board lasts until the tree is next used. `watch` is shown the move that led to it. */
  boardAt(position: Position, watch?: (board: Board) => Watcher): Board {
    if (position === START) return this.table.load(0);
    const board = this.table.load(this.boards[parentOf(position)]);
    press(board, this.level.buttons[this.slotButtons[position]], watch?.(board));
    return board;
  }

  /** Works out a position from its parent's board. */
  private reach(position: Position, before: number): void {
    const { slotButtons } = this;
    if (position >= this.firstSpent) {
      this.lefts[position] = this.table.leftAfter(before, slotButtons[position]);
      return;
    }
    const first = position * SLOTS + 1;
    const pressed = (position - 1) % SLOTS;
    for (let slot = 0; slot < SLOTS; slot++)
      slotButtons[first + slot] = slotButtons[position - pressed + slot];
    slotButtons[first + pressed] = SLOTS - 1 + this.turns[position];
    this.enter(position, this.table.after(before, slotButtons[position]));
  }

  private enter(position: Position, board: number): void {
    const { slotButtons, counts, planes, faces } = this;
    const { totals } = this.table;
    this.boards[position] = board;
    this.lefts[position] = totals[board * TOTALS + BLOCK];
    for (let next = position * SLOTS + 1, end = next + SLOTS; next < end; next++) {
      const count = counts[slotButtons[next]];
      const plane = planes[slotButtons[next]];
      const total = totals[board * TOTALS + plane];
      faces[next] = (count < total ? count : total) * PER_SHOWN + plane;
    }
  }
}
