import type { Bot } from '../core/bots';
import { KnobRefused } from '../core/game';
import type { Params, Sim } from '../core/sim';
import type { Stage } from './plan';
import { botSimOf, type PlayableGame } from '../core/playable';

/** A level with its knobs turned, and what is needed to play it. All players share it, one at a time. */
export class Setup {
  readonly sim: Sim;
  private readonly bots = new Map<Params, Bot>();

  constructor(
    private readonly game: PlayableGame,
    readonly level: unknown,
  ) {
    this.sim = botSimOf(game, level);
  }

  bot(settings: Params): Bot {
    let bot = this.bots.get(settings);
    if (!bot) this.bots.set(settings, (bot = this.game.createBot(this.level, settings)));
    return bot;
  }
}

/** A knob with fine steps could otherwise fill the memory with setups. */
const MOST_SETUPS = 128;

/** One stage, set up once for each set of knobs that it is played with. */
export class Venue {
  readonly usual: Setup;
  private readonly steered = new Map<string, Setup>();

  constructor(
    private readonly game: PlayableGame,
    readonly stage: Stage,
  ) {
    this.usual = this.turned({}) ?? new Setup(game, stage.level);
  }

  under(knobs: Params): Setup {
    const key = JSON.stringify(knobs);
    let setup = this.steered.get(key);
    if (setup) return setup;
    if (this.steered.size === MOST_SETUPS) this.steered.clear();
    this.steered.set(key, (setup = this.turned(knobs) ?? this.usual));
    return setup;
  }

  /** Undefined when no knob is turned, or the level refuses. */
  private turned(steered: Params): Setup | undefined {
    const { level, plan } = this.stage;
    const knobs = { ...this.stage.knobs, ...steered };
    if (Object.keys(knobs).length === 0) return undefined;
    try {
      return new Setup(this.game, this.game.applyKnobs(level, knobs, plan));
    } catch (error) {
      if (error instanceof KnobRefused) return undefined;
      throw error;
    }
  }
}
