import { groupBy } from 'es-toolkit';
import type { Rate } from '../../core/bots';
import { SIGNIFICANCE } from '../../stats/difference';
import { holm } from '../../stats/holm';
import { dot } from '../../stats/mixture';
import { wilson } from '../../stats/wilson';
import type { BotTries, Try } from './botTries';
import type { Form } from './study';

export interface Beside {
  /** An index into the study's forms. */
  readonly form: number;
  /** First tries won. Null when no first try has a known outcome. */
  readonly people: Rate | null;
  /** Null when bots could not play the level. */
  readonly bots: Rate | null;
  /** How the level is for people, when chance is an unlikely cause. */
  readonly verdict: 'harder' | 'easier' | null;
}

/** `shares` add up to 1. The verdicts allow for the number of levels. */
export function besideBots(
  forms: readonly Form[],
  game: string,
  { tries, runs }: BotTries,
  shares: readonly number[],
): Beside[] {
  const expected = new Map<number, number>();
  const mixes = mixesOfThoseLeft(tries, shares);
  for (const { form, chances } of tries)
    expected.set(form, (expected.get(form) ?? 0) + dot(mixes.get(form)!, chances));
  const rows = forms.flatMap(({ level, firstTries }, form) => {
    if (level.game !== game) return [];
    const [count, bots] = [firstTries.length, runs.get(form)];
    return {
      form,
      people: count > 0 ? wilson(firstTries.filter(({ won }) => won).length, count) : null,
      bots: bots === undefined ? null : wilson(Math.min(1, expected.get(form)! / count) * bots, bots),
    };
  });
  const tested = rows.filter(({ form, people, bots }) => people && bots && !forms[form].isSteered);
  const adjusted = holm(tested.map(({ people, bots }) => surprise(people!, bots!)));
  return rows.map((row) => {
    const isSure = adjusted[tested.indexOf(row)] < SIGNIFICANCE;
    return { ...row, verdict: !isSure ? null : row.people!.rate < row.bots!.rate ? 'harder' : 'easier' };
  });
}

/**
 * By form, the mix of bots to set beside the people who played it. Weaker people leave early, which would make
 * late levels look easier. So `shares` moves by as much as those who played the form differ from everyone, judged
 * by their first tries at the forms before it.
 */
function mixesOfThoseLeft(tries: readonly Try[], shares: readonly number[]): Map<number, number[]> {
  const beliefs = new Map(tries.map(({ player }) => [player, shares]));
  const everyone = shares.map((share) => share * beliefs.size);
  const mixes = new Map<number, number[]>();
  for (const here of Object.values(groupBy(tries, ({ form }) => form))) {
    const mean = (i: number): number =>
      here.reduce((sum, { player }) => sum + beliefs.get(player)![i], 0) / here.length;
    mixes.set(
      here[0].form,
      normalised(shares.map((share, i) => Math.max(0, share + mean(i) - everyone[i] / beliefs.size))),
    );
    for (const { player, won, chances } of here) {
      const before = beliefs.get(player)!;
      // No one try rules a profile out: the bots' chances are only measured.
      const after = normalised(
        before.map((belief, i) => belief * Math.max(0.005, won ? chances[i] : 1 - chances[i])),
      );
      after.forEach((belief, i) => (everyone[i] += belief - before[i]));
      beliefs.set(player, after);
    }
  }
  return mixes;
}

function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** A two-sided exact binomial test, which holds for a handful of people, against the nearer end of the bots' interval. */
function surprise({ wins, runs, rate }: Rate, { low, high }: Rate): number {
  if (rate >= low && rate <= high) return 1;
  return Math.min(1, 2 * (rate < low ? atMost(wins, runs, low) : atMost(runs - wins, runs, 1 - high)));
}

function atMost(wins: number, runs: number, chance: number): number {
  let [logTerm, sum] = [runs * Math.log1p(-chance), 0];
  for (let i = 0; i <= wins; i++) {
    sum += Math.exp(logTerm);
    logTerm += Math.log(((runs - i) / (i + 1)) * (chance / (1 - chance)));
  }
  return sum;
}
