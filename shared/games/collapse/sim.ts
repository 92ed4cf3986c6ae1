import type { Move, Outcome, Sim } from '../../core/sim';
import { EventRecorder } from './events';
import { SLOTS } from './level';
import { childOf, MoveTree, START, type Position } from './moveTree';
import { targetCells } from './preview';
import type { CollapseEvent, CollapseLevel, CollapseView, Picture, Slot } from './types';

/** What `measure` adds up over lost attempts: near misses, then one count for each cell of the level. */
export const NEAR_MISSES = 0;
export const FIRST_CELL = 1;
export const NEAR_MISS_BLOCKS = 2;

const MAX_LOOKAHEAD = 3;
const UNKNOWN = -1;

/** An attempt is a walk down the level's move tree, so what one attempt works out serves all later ones. */
export class CollapseSim implements Sim<CollapseView, CollapseEvent> {
  readonly moveCapacity = SLOTS;
  readonly blocks: number;
  private at: Position = START;
  private readonly tree: MoveTree;
  /** Answers of `fewestLeft`, by position, moves to plan, and known buttons still in the queue. */
  private readonly plans: Int16Array;
  private readonly survivors = new Map<Position, Uint16Array>();

  constructor(private readonly level: CollapseLevel) {
    this.tree = new MoveTree(level, true);
    this.blocks = this.tree.left(START);
    this.plans = new Int16Array(this.tree.size * MAX_LOOKAHEAD * MAX_LOOKAHEAD).fill(UNKNOWN);
  }

  get status(): Outcome {
    return this.tree.status(this.at);
  }

  get progress(): number {
    return this.blocks === 0 ? 0 : 1 - this.tree.left(this.at) / this.blocks;
  }

  /** The blocks still standing. */
  get left(): number {
    return this.tree.left(this.at);
  }

  get position(): Position {
    return this.at;
  }

  get buttonsSeen(): number {
    return this.tree.buttonsSeen(this.at);
  }

  reset(): void {
    this.at = START;
  }

  /** A slot's shown number, or 0 if it cannot be pressed. */
  shown(slot: number): number {
    return this.tree.shown(this.at, slot);
  }

  moves(out: Int32Array): number {
    let count = 0;
    for (let slot = 0; slot < SLOTS; slot++) if (this.shown(slot) > 0) out[count++] = slot;
    return count;
  }

  play(slot: Move, events?: CollapseEvent[]): boolean {
    if (!Number.isInteger(slot) || slot < 0 || slot >= SLOTS || this.shown(slot) === 0) return false;
    const from = this.at;
    this.at = this.tree.play(from, slot);
    if (events) this.describeMove(from, slot, events);
    return true;
  }

  /** The best that a plan starting with this playable slot can do, for a player who knows `known` buttons. */
  fewestLeft(slot: number, lookahead: number, known: number): number {
    // Buttons further back in the queue cannot reach a slot in time to be pressed.
    const queued = Math.min(known - this.buttonsSeen, lookahead - 1);
    const key = (childOf(this.at, slot) * MAX_LOOKAHEAD + lookahead - 1) * MAX_LOOKAHEAD + queued;
    if (this.plans[key] === UNKNOWN) {
      this.plans[key] = this.tree.fewestLeft(this.tree.play(this.at, slot), lookahead - 1, known);
    }
    return this.plans[key];
  }

  measure(sums: Float64Array): void {
    const left = this.tree.left(this.at);
    if (left === 0) return;
    if (left <= NEAR_MISS_BLOCKS) sums[NEAR_MISSES]++;
    let cells = this.survivors.get(this.at);
    if (!cells) this.survivors.set(this.at, (cells = this.tree.boardAt(this.at).origins()));
    for (let i = 0; i < cells.length; i++) sums[FIRST_CELL + cells[i]]++;
  }

  view(): CollapseView {
    const { tree, level, at } = this;
    const picture = tree.boardAt(at).picture();
    return {
      ...picture,
      slots: Array.from({ length: SLOTS }, (_, slot) => this.viewSlot(picture, slot)),
      queued: Math.max(0, level.buttons.length - this.buttonsSeen),
      moves: level.moves,
      movesLeft: level.moves - tree.movesMade(at),
      blocks: this.blocks,
      left: tree.left(at),
    };
  }

  private viewSlot(picture: Picture, slot: number): Slot | null {
    const index = this.tree.buttonIn(this.at, slot);
    const button = this.level.buttons.at(index);
    return button ? { button: index, color: button.color, targets: targetCells(picture, button) } : null;
  }

  private describeMove(from: Position, slot: number, events: CollapseEvent[]): void {
    const { tree, level, at } = this;
    const { color } = level.buttons[tree.buttonIn(from, slot)];
    tree.boardAt(at, (board) => new EventRecorder(board, slot, color, events));
    const refill = tree.buttonIn(at, slot);
    events.push({ type: 'refill', slot, button: refill < level.buttons.length ? refill : null });
    if (this.status !== 'playing') events.push({ type: 'end', won: tree.isWon(at), left: tree.left(at) });
  }
}
