import type { Rate } from '../../core/bots';
import { SIGNIFICANCE } from '../../stats/difference';
import { holm } from '../../stats/holm';
import { dot } from '../../stats/mixture';
import { wilson } from '../../stats/wilson';
import type { BotTries } from './botTries';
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
  for (const { form, chances } of tries) expected.set(form, (expected.get(form) ?? 0) + dot(shares, chances));
  const rows = forms.flatMap(({ level, firstTries }, form) => {
    if (level.game !== game) return [];
    const [count, bots] = [firstTries.length, runs.get(form)];
    return {
      form,
      people: count > 0 ? wilson(firstTries.filter(({ won }) => won).length, count) : null,
      bots: bots === undefined ? null : wilson(Math.min(1, expected.get(form)! / count) * bots, bots),
    };
  });
  const tested = rows.filter(({ people, bots }) => people && bots);
  const adjusted = holm(tested.map(({ people, bots }) => surprise(people!, bots!)));
  return rows.map((row) => {
    const isSure = adjusted[tested.indexOf(row)] < SIGNIFICANCE;
    return { ...row, verdict: !isSure ? null : row.people!.rate < row.bots!.rate ? 'harder' : 'easier' };
  });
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
