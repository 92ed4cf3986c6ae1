import type { Bot, Tally } from '../core/bots';
import type { Game } from '../core/game';
import type { Attempt } from '../core/replay';
import { finish, type Job } from '../base/job';
import { Rng } from '../base/rng';
import type { Move, Sim } from '../core/sim';
import { joinTimed } from '../core/ticks';
import { botSimOf, type PlayableGame } from '../core/playable';

export interface RecordedAttempt extends Attempt {
  readonly won: boolean;
}

export function emptyTallies(game: Game, level: unknown): Tally[] {
  const size = game.bots.measureCount(level);
  return game.bots.profiles.map(() => ({
    runs: 0,
    wins: 0,
    clears: 0,
    attempts: 0,
    sums: new Float64Array(size),
  }));
}

export function addTallies(totals: readonly Tally[], more: readonly Tally[]): void {
  totals.forEach((total, profile) => {
    const part = more[profile];
    total.runs += part.runs;
    total.wins += part.wins;
    total.clears += part.clears;
    total.attempts += part.attempts;
    part.sums.forEach((value, i) => (total.sums[i] += value));
  });
}

/** Plays any game's bots on one level. Every buffer is made here, so memory does not grow with runs. */
export class BotRunner {
  private readonly sim: Sim;
  private readonly bots: Bot[][];
  private readonly rng = new Rng();

  constructor(
    private readonly game: PlayableGame,
    private readonly level: unknown,
    private readonly seed: number,
  ) {
    this.sim = botSimOf(game, level);
    this.bots = game.bots.population(seed).map((group) => group.map((one) => game.createBot(level, one)));
  }

  /** Plays runs `from` up to, but not including, `to` for every profile, or `only` for the one with that id. */
  play(from: number, to: number, only?: string): Tally[] {
    return finish(this.playing(from, to, only));
  }

  /** It pauses between runs, and no run depends on the one before, so several of these may take turns. */
  *playing(from: number, to: number, only?: string): Job<Tally[]> {
    const tallies = emptyTallies(this.game, this.level);
    for (const [profile, tally] of tallies.entries()) {
      if (only !== undefined && this.game.bots.profiles[profile].id !== only) continue;
      for (let run = from; run < to; run++) {
        this.playRun(profile, run, tally);
        yield { tried: tally.runs };
      }
    }
    return tallies;
  }

  /** The attempts of one run, exactly as the report counted them. */
  record(profile: number, run: number): RecordedAttempt[] {
    const attempts: RecordedAttempt[] = [];
    this.playRun(profile, run, emptyTallies(this.game, this.level)[profile], attempts);
    return attempts;
  }

  private playRun(profile: number, run: number, tally: Tally, record?: RecordedAttempt[]): void {
    const { sim, rng } = this;
    const group = this.bots[profile];
    const bot = group[run % group.length];
    const boardSeed = this.game.bots.boardSeed(this.seed, run);
    rng.reseed(this.game.bots.botSeed(this.seed, profile, run));
    bot.reset();
    tally.runs++;
    for (let attempt = 0; ; attempt++) {
      const moves: Move[] | undefined = record && [];
      const won = this.playAttempt(bot, boardSeed + attempt, moves);
      sim.measure(tally.sums);
      tally.attempts++;
      if (moves)
        record?.push({
          seed: boardSeed + attempt,
          moves: this.game.realTime ? joinTimed(moves) : moves,
          won,
        });
      if (won) {
        tally.clears++;
        if (attempt === 0) tally.wins++;
      }
      if (won || !bot.retry?.(sim, rng)) return;
    }
  }

  private playAttempt(bot: Bot, seed: number, moves: Move[] | undefined): boolean {
    const { sim, rng } = this;
    sim.reset(seed);
    while (sim.status === 'playing') {
      const move = bot.choose(sim, rng);
      if (move === null) break;
      if (!sim.play(move)) throw new Error(`A ${this.game.title} bot chose an illegal move.`);
      moves?.push(move);
    }
    return sim.status === 'won';
  }
}
