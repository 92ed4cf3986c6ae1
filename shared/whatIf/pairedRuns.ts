import type { Job } from '../base/job';
import { formatCount, percent } from '../base/text';
import { BotRunner } from '../check/botRunner';
import type { PlayableGame } from '../core/playable';
import { exactPairs } from '../stats/exact';
import type { Verdict } from './effect';

/** Two levels are compared after this many runs, and again each time that the count doubles. */
export const FIRST_LOOK = 125;
/** A map asks about hundreds of cells, several times each, so the usual 5% would light many by luck. */
const SIGNIFICANCE = 0.0005;
/** Win rates are the same once their difference is known to be within this. */
const MARGIN = 0.05;

export interface BotFigures {
  readonly profile: string;
  readonly runs: number;
  readonly before: number;
  readonly after: number;
}

/** Which runs of the game's judging bot win one level. Run n has the same seeds on every level. */
export class Wins {
  readonly profile: number;
  private readonly runner: BotRunner;
  private readonly won: boolean[] = [];

  constructor(
    readonly game: PlayableGame,
    level: unknown,
    seed: number,
  ) {
    const { bots } = game;
    this.runner = new BotRunner(game, level, seed);
    const { profile } = bots.judge(bots.summarise(level, this.runner.play(0, 0)), undefined);
    this.profile = profile ? bots.profiles.findIndex(({ id }) => id === profile) : bots.profiles.length - 1;
  }

  *upTo(runs: number): Job<boolean[]> {
    while (this.won.length < runs) {
      this.won.push(this.runner.record(this.profile, this.won.length).some(({ won }) => won));
      yield { tried: this.won.length, total: runs };
    }
    return this.won.slice(0, runs);
  }
}

/**
 * Plays both levels until McNemar's test shows a difference, the difference is shown to be small, or `mostRuns` are
 * spent. A level with an error has no runs, and is compared as one that is never won.
 */
export function* botVerdict(
  before: Wins | undefined,
  after: Wins,
  mostRuns: number,
): Job<Verdict & { bots: BotFigures }> {
  const { id, label } = after.game.bots.profiles[after.profile];
  for (let runs = Math.min(FIRST_LOOK, mostRuns); ; runs = Math.min(2 * runs, mostRuns)) {
    const was = before ? yield* before.upTo(runs) : [];
    const is = yield* after.upTo(runs);
    const count = (passes: (run: number) => boolean): number => is.filter((_, run) => passes(run)).length;
    const [lost, gained] = [count((run) => was[run] && !is[run]), count((run) => !was[run] && is[run])];
    const bots = {
      profile: id,
      runs,
      before: count((run) => was[run]) / runs,
      after: count((run) => is[run]) / runs,
    };
    const reason = `${label} bot wins ${percent(bots.before)} → ${percent(bots.after)} of ${formatCount(runs)} runs.`;
    if (!before && gained > 0)
      return { effect: 'easier', reason: `The level can then be won. ${reason}`, bots };

    const { low, high, p } = exactPairs(lost, gained, runs);
    if (p < SIGNIFICANCE) return { effect: gained > lost ? 'easier' : 'harder', reason, bots };
    // Two levels that no bot wins may be far apart.
    const isWon = bots.before > 0 && bots.after > 0;
    if (isWon && low > -MARGIN && high < MARGIN) return { effect: 'same', reason, bots };
    if (runs < mostRuns) continue;
    const doubt = isWon ? 'That may be luck.' : 'That is too few wins to compare.';
    return { effect: 'unknown', reason: `${reason} ${doubt}`, bots };
  }
}
