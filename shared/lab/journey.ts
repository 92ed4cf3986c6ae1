import type { Bot } from '../core/bots';
import type { CampaignRules, Purse, Spender } from '../core/campaignRules';
import type { Game } from '../core/game';
import type { Job } from '../base/job';
import { drawAt, Rng } from '../base/rng';
import type { Sim } from '../core/sim';
import type { Person } from './people';
import type { ArmPlan } from './plan';
import type { Steering } from './steering';
import type { Setup, Venue } from './venue';

export const NEAR_MISS_PROGRESS = 0.9;

/** Receives the common cells of an attempt's row from `level` on, then the game's, then the steerer's. */
type AttemptListener = (cells: number[], steered: readonly number[]) => void;

class Wallet implements Purse {
  earned = 0;
  spent = 0;

  earn(amount: number): void {
    this.earned += amount;
  }

  pay(price: number): boolean {
    if (this.earned - this.spent < price) return false;
    this.spent += price;
    return true;
  }
}

/** One player's way through a campaign. */
export class Journey {
  readonly wallet = new Wallet();
  attempts = 0;
  private readonly spender: Spender;
  private readonly rng = new Rng();
  /** The bot's moves in this attempt, with the one being played. */
  private moves = 0;

  constructor(
    private readonly game: Game,
    private readonly rules: CampaignRules,
    private readonly arm: ArmPlan,
    private readonly person: Person,
    private readonly steering: Steering | undefined,
    private readonly onAttempt: AttemptListener,
  ) {
    this.spender = rules.createSpender(arm.economy, this.wallet);
  }

  /** Tries a level until it is won, which gives true, or the player quits. It pauses before each attempt. */
  *clears(venue: Venue): Job<boolean> {
    const { person, rng } = this;
    // Each attempt has its own seeds, so a change to one attempt leaves the boards of all the others alone.
    const levelSeed = drawAt(person.seed, venue.stage.number);
    const learner = venue.usual.bot(person.settings);
    for (let attempt = 1; ; attempt++) {
      yield { tried: this.attempts };
      const setup = this.steering ? venue.under(this.steering.knobs(venue.stage)) : venue.usual;
      // A bot that learns from its losses keeps its memory when the knobs change. Any other starts afresh.
      const bot = learner.retry ? learner : setup.bot(person.settings);
      if (attempt === 1 || !bot.retry) bot.reset();
      setup.sim.reset(drawAt(levelSeed, 2 * attempt));
      rng.reseed(drawAt(drawAt(levelSeed, 2 * attempt + 1), this.arm.stream ?? 0));
      if (this.attempt(venue, setup, bot, attempt)) return true;
      const isWilling = bot.retry?.(setup.sim, rng) ?? false;
      if (person.patience === null ? !isWilling : attempt >= person.patience) return false;
    }
  }

  private attempt({ stage }: Venue, { sim, level }: Setup, bot: Bot, number: number): boolean {
    const { spender, steering, wallet } = this;
    const { earned, spent } = wallet;
    spender.begin?.(sim, stage);
    this.moves = 0;
    steering?.begin?.(sim, () => this.moves);
    this.playOut(sim, bot);
    let continued = 0;
    while (sim.status === 'lost' && spender.takeContinue?.(sim)) {
      continued = 1;
      this.playOut(sim, bot);
    }
    const won = sim.status === 'won';
    const { progress } = sim;
    const moves = sim.inputChanges ?? this.moves;
    const isNearMiss = !won && (this.rules.isNearMiss?.(sim) ?? progress >= NEAR_MISS_PROGRESS);
    const own = spender.end(sim, stage);
    this.attempts++;
    this.onAttempt(
      [
        stage.number,
        number,
        +won,
        progress,
        +isNearMiss,
        continued,
        wallet.earned - earned,
        wallet.spent - spent,
        moves,
        ...own,
      ],
      steering?.ended({ stage, level, sim, won, moves }) ?? [],
    );
    return won;
  }

  private playOut(sim: Sim, bot: Bot): void {
    const { spender, rng } = this;
    while (sim.status === 'playing') {
      const move = bot.choose(sim, rng);
      if (move === null) break;
      this.moves++;
      spender.beforeMove?.(sim, move);
      if (!sim.play(move)) throw new Error(`A ${this.game.title} bot chose an illegal move.`);
      spender.afterMove?.(sim);
    }
  }
}
