import type { BotResults, Judgement, Tally } from '../core/bots';
import type { Edit } from '../core/edits';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { wilson } from '../stats/wilson';
import { addTallies, BotRunner, emptyTallies } from '../check/botRunner';
import type { Inspection } from '../check/inspect';
import { withBotProof } from '../check/proof';
import type { PlayableGame } from '../core/playable';

export type Estimate = Readonly<{ rate: number; low: number; high: number }>;

export interface Measured extends Pick<Judgement, 'result' | 'tolerance'> {
  /** The share of all profiles' runs that win at the first attempt. */
  readonly firstTry: Estimate;
}

const RUNS_PER_SLICE = 2;

/** A level with the edits that made it and all that is known of it. More runs carry on from the last. */
export class Trial {
  /** For each profile. */
  runs = 0;
  measured: Measured | null = null;
  results: BotResults | null = null;
  private tallies: Tally[] | undefined;

  constructor(
    private readonly game: PlayableGame,
    private readonly level: unknown,
    readonly document: JsonObject,
    public inspection: Inspection,
    readonly edits: readonly Edit[],
  ) {}

  /**
   * Plays until there are `runs` runs. It may be dropped at any yield, and called again. With `only`, which
   * must then be given every time, the other profiles do not play.
   */
  *playTo(runs: number, seed: number, only?: string): Job<void> {
    const { game, level } = this;
    if (this.runs >= runs || !this.inspection.playable) return;
    const runner = new BotRunner(game, level, seed);
    const tallies = (this.tallies ??= emptyTallies(game, level));
    const playedSoFar = (): number => Math.max(...tallies.map((tally) => tally.runs));
    // The tallies may be ahead of `this.runs`, if an earlier job was dropped.
    for (let played = playedSoFar(); played < runs; played = playedSoFar()) {
      addTallies(tallies, yield* runner.playing(played, Math.min(runs, played + RUNS_PER_SLICE), only));
      yield { tried: played };
    }
    this.adopt(game.bots.summarise(level, tallies), playedSoFar());
  }

  adopt(results: BotResults, runs: number): void {
    const { result, tolerance } = this.game.bots.judge(results, undefined);
    const profiles = Object.values(results.profiles);
    const total = (key: 'wins' | 'runs'): number => profiles.reduce((sum, profile) => sum + profile[key], 0);
    this.measured = { result, tolerance, firstTry: wilson(total('wins'), total('runs')) };
    this.inspection = withBotProof(this.inspection, results);
    this.results = results;
    this.runs = runs;
  }
}
