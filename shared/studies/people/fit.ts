import { formatCount, plural } from '../../base/text';
import { dot, fitShares, normalised, shareIntervals } from '../../stats/mixture';
import type { BotTries, Try } from './botTries';

/** The least that a fit is made from. */
const NEEDED = { players: 10, levels: 3, tries: 100 } as const;
/** An interval wider than this says little about a share. */
const WIDEST_USEFUL = 0.5;
const MOST_FOLDS = 10;
/** Further off than this many times what luck explains, a fit does not describe the results. */
const POOR_FIT = 2;
const LEAST_POOR_ERROR = 0.05;

export type Sample = Readonly<Record<keyof typeof NEEDED, number>>;

export interface Fit {
  /** In the order of the game's profiles, with 95% intervals. */
  readonly shares: readonly Readonly<{ share: number; low: number; high: number }>[];
  readonly isLoose: boolean;
  /**
   * Mean errors in a level's first-try rate: of a mix fitted without that level, of the present mix, and what
   * the luck of so few people would cause even under the true mix.
   */
  readonly error: Readonly<Record<'leftOut' | 'present' | 'luck', number>>;
}

/** `fit` is null when there is too little to go on. */
export type Fitted = Readonly<{ sample: Sample; fit: Fit | null }>;

export function isEnough({ players, levels, tries }: Sample): boolean {
  return players >= NEEDED.players && levels >= NEEDED.levels && tries >= NEEDED.tries;
}

export function isPoor({ leftOut, luck }: Fit['error']): boolean {
  return leftOut > Math.max(LEAST_POOR_ERROR, POOR_FIT * luck);
}

export function points(error: number): string {
  return `${(error * 100).toFixed(1)} points`;
}

export function describeSample({ tries, players, levels }: Sample): string {
  return `${plural(tries, 'first try', 'first tries')} by ${plural(players, 'player')} on ${plural(levels, 'level')}`;
}

export function tooFewFor(what: string, sample: Sample): string {
  return `There are too few attempts to fit ${what}: ${describeSample(sample)}. It takes at least ${formatCount(NEEDED.tries)} first tries by ${NEEDED.players} players on ${NEEDED.levels} levels of one game.`;
}

/** Takes each person to play like one profile throughout, and finds the likeliest share of each. */
export function fitMix({ tries, runs }: BotTries, present: readonly number[]): Fitted {
  const forms = [...new Set(tries.map(({ form }) => form))];
  const sample = {
    players: new Set(tries.map(({ player }) => player)).size,
    levels: forms.length,
    tries: tries.length,
  };
  if (!isEnough(sample) || present.length < 2) return { sample, fit: null };
  const shares = shareIntervals([...likelihoodsOf(tries, runs).values()]);
  const error = { leftOut: 0, present: 0, luck: 0 };
  const folds = Math.min(MOST_FOLDS, forms.length);
  for (let fold = 0; fold < folds; fold++) {
    const leftOut = new Set(forms.filter((_, i) => i % folds === fold));
    const units = likelihoodsOf(
      tries.filter(({ form }) => !leftOut.has(form)),
      runs,
    );
    const fitted = fitShares([...units.values()]).shares;
    for (const form of leftOut) {
      const unseen = tries.filter((one) => one.form === form);
      const reach = reachOf(unseen, units, fitted);
      const winsUnder = (mix: readonly number[]): number => {
        const arrived = normalised(mix.map((share, i) => share * reach[i]));
        return unseen.reduce((sum, { chances }) => sum + dot(arrived, chances), 0);
      };
      const [wins, expected] = [unseen.filter(({ won }) => won).length, winsUnder(fitted)];
      error.leftOut += Math.abs(wins - expected) / tries.length;
      error.present += Math.abs(wins - winsUnder(present)) / tries.length;
      error.luck +=
        Math.sqrt(Math.max(0, (2 / Math.PI) * expected * (1 - expected / unseen.length))) / tries.length;
    }
  }
  return {
    sample,
    fit: { shares, error, isLoose: shares.some(({ low, high }) => high - low > WIDEST_USEFUL) },
  };
}

/** By player. */
function likelihoodsOf(tries: readonly Try[], runs: BotTries['runs']): Map<number, number[]> {
  const logs = new Map<number, number[]>();
  for (const { player, form, won, chances } of tries) {
    if (!logs.has(player))
      logs.set(
        player,
        chances.map(() => 0),
      );
    const [own, bots] = [logs.get(player)!, runs.get(form)!];
    chances.forEach((chance, i) => {
      // Half a win and half a loss are added, so that one surprise rules no profile out.
      const eased = (chance * bots + 0.5) / (bots + 1);
      own[i] += Math.log(won ? eased : 1 - eased);
    });
  }
  return new Map(
    [...logs].map(([player, own]) => [player, own.map((log) => Math.exp(log - Math.max(...own)))]),
  );
}

/** How well each profile is represented among those who tried a level. Weak players drop out sooner. */
function reachOf(
  tried: readonly Try[],
  units: ReadonlyMap<number, number[]>,
  shares: readonly number[],
): number[] {
  const reach = shares.map(() => 0);
  for (const { player } of tried) {
    const unit = units.get(player) ?? shares.map(() => 1);
    const whole = dot(shares, unit);
    unit.forEach((likelihood, i) => (reach[i] += likelihood / whole));
  }
  // A profile that the fit found nobody of gives no evidence of who dropped out.
  return reach.map((sum, i) => (shares[i] * units.size < 1 ? tried.length : sum));
}
