import type { Bot } from '../../core/bots';
import type { Rng } from '../../base/rng';
import type { Move } from '../../core/sim';
import { SLOTS } from './level';
import { childOf, parentOf, positionsWithin, START } from './moveTree';
import type { CollapseSim } from './sim';

export type Temperament = Readonly<{
  lookahead: number;
  /** How much noise is in its scores. It grows with each loss. */
  carelessness: number;
  /** How much a high number attracts it. */
  pull: number;
  /** The chance that it holds a loss against the first two moves it made. */
  openingMemory: number;
  /** 1 if it remembers the buttons that it saw in earlier attempts, otherwise 0. */
  queueMemory: number;
  /** Lost attempts before it gives up. */
  patience: number;
}>;

const WINNING_GAIN = 2;
const MARK_PENALTY = 0.2;
/** Only the first two moves are ever marked. */
const OPENINGS = positionsWithin(2);

export class CollapseBot implements Bot<CollapseSim> {
  private losses = 0;
  private buttonsSeen = 0;
  /** Indexed by the position that a move leads to, which stands for its slot and the moves before it. */
  private readonly marks = new Uint8Array(OPENINGS);

  constructor(private readonly temperament: Temperament) {}

  reset(): void {
    this.losses = 0;
    this.buttonsSeen = 0;
    this.marks.fill(0);
  }

  choose(sim: CollapseSim, rng: Rng): Move | null {
    const { lookahead, carelessness, pull, queueMemory } = this.temperament;
    this.buttonsSeen = Math.max(this.buttonsSeen, sim.buttonsSeen);
    const known = queueMemory ? this.buttonsSeen : sim.buttonsSeen;
    const highest = Math.max(sim.shown(0), sim.shown(1), sim.shown(2));
    const noise = carelessness * (1 + this.losses / 4);
    let best: Move | null = null;
    let bestScore = -Infinity;
    for (let slot = 0; slot < SLOTS; slot++) {
      const shown = sim.shown(slot);
      if (shown === 0) continue;
      const left = sim.fewestLeft(slot, lookahead, known);
      const gain = left === 0 ? WINNING_GAIN : 1 - left / sim.blocks;
      const next = childOf(sim.position, slot);
      const marks = next < OPENINGS ? this.marks[next] : 0;
      const score = gain + pull * (shown / highest) + noise * rng.float() - MARK_PENALTY * marks;
      if (score <= bestScore) continue;
      best = slot;
      bestScore = score;
    }
    return best;
  }

  retry(lost: CollapseSim, rng: Rng): boolean {
    if (rng.float() < this.temperament.openingMemory) {
      for (let position = lost.position; position !== START; position = parentOf(position)) {
        if (position < OPENINGS) this.marks[position]++;
      }
    }
    return ++this.losses < this.temperament.patience;
  }
}
