import { BotRunner } from '../../shared/analysis/botRunner';
import type { Tally } from '../../shared/core/bots';
import { GAMES } from '../../shared/games/registry';

/** One level to measure, as plain data that can be sent to a thread. */
export interface BotTask {
  /** The same for every slice of one measurement, so that its runner is built once. */
  readonly id: number;
  readonly game: string;
  readonly level: unknown;
  readonly seed: number;
}

/** Plays slices of runs, in a worker thread or on the main one. */
export class BotService {
  private current?: { readonly id: number; readonly runner: BotRunner };

  play({ id, game, level, seed }: BotTask, from: number, to: number): Tally[] {
    if (this.current?.id !== id) {
      const rules = GAMES.find((one) => one.id === game);
      if (!rules) throw new Error(`There is no game called "${game}".`);
      this.current = { id, runner: new BotRunner(rules, level, seed) };
    }
    return this.current.runner.play(from, to);
  }
}
