import type { Population } from '../core/campaignRules';
import type { Game } from '../core/game';
import { clamp } from '../base/numbers';
import { drawAt, Rng } from '../base/rng';
import type { Params } from '../core/sim';
import { campaignRulesOf } from './settings';

/** One simulated player. It depends on the run's seed and the player's number, and on nothing else. */
export interface Person {
  /** Every draw of the player's comes from it. */
  readonly seed: number;
  readonly profile: string;
  readonly settings: Params;
  /** Losses in a row before quitting. Null: the bot decides. */
  readonly patience: number | null;
}

/** Keeps the players' seeds apart from the draws that a game makes its profiles from. */
const PLAYER_STREAM = 0x6c616221;

export class People {
  private readonly groups: readonly (readonly Params[])[];

  constructor(
    private readonly game: Game,
    private readonly seed: number,
    botFactors: Params = {},
  ) {
    this.groups = game.bots
      .population(seed)
      .map((group) => group.map((one) => scaled(game, one, botFactors)));
  }

  draw(player: number, { shares, patience }: Population): Person {
    const { profiles } = this.game.bots;
    const rng = new Rng(drawAt(this.seed ^ PLAYER_STREAM, player));
    const seed = rng.int(2 ** 31);
    let rest = rng.float() * profiles.reduce((total, { id }) => total + shares[id], 0);
    const found = profiles.findIndex(({ id }) => (rest -= shares[id]) < 0);
    const profile = found >= 0 ? found : profiles.findLastIndex(({ id }) => shares[id] > 0);
    const group = this.groups[profile];
    return {
      seed,
      profile: profiles[profile].id,
      settings: group[rng.int(group.length)],
      patience: patience && patience.min + rng.int(patience.max - patience.min + 1),
    };
  }
}

function scaled(game: Game, settings: Params, factors: Params): Params {
  const { botSettings = {} } = campaignRulesOf(game);
  const changed = Object.entries(factors).map(([name, factor]): [string, number] => {
    const { min, max, step } = botSettings[name];
    const value = settings[name] * factor;
    return [name, clamp(step > 0 ? Math.round(value / step) * step : value, min, max)];
  });
  return { ...settings, ...Object.fromEntries(changed) };
}
