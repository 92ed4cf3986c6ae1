import { missOf } from '../stats/target';
import type { Gauge } from './goals';
import type { Trial } from './trial';

const MOST_LISTED = 10;
const MOST_OF_A_KIND = 3;
const MOST_USES_OF_A_PLACE = 2;
/** More than are listed, since some will disappoint in their full run. */
const KEPT_OF_A_KIND = 24;
/** Among hundreds of edits, some always look good on a dozen runs by luck alone. */
const LEAST_SURE_RUNS = 100;

const NEIGHBOURS = 4;
const NEIGHBOUR_RUNS = 300;

/** In bands of the bot result. A second change must gain more than sampling error, and a new warning far more. */
const HANDICAPS = { secondChange: 1, newWarning: 4 };

/** Lower comes first, entry by entry. */
export type Rank = readonly number[];

export function byRank<T>(items: readonly T[], rankOf: (item: T) => Rank): T[] {
  const compare = (a: Rank, b: Rank): number => {
    const first = a.findIndex((value, i) => value !== b[i]);
    return first < 0 ? 0 : a[first] - b[first];
  };
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => compare(a.rank, b.rank))
    .map(({ item }) => item);
}

/** The best trials so far. They are kept kind by kind, so that one fertile kind cannot crowd out the rest. */
export class Shortlist {
  private readonly byKind = new Map<string, Trial[]>();

  /** Among equal trials, the one whose bot result is nearest `preferredRate` comes first. */
  constructor(
    private readonly gauge: Gauge,
    private readonly before: Trial,
    private readonly fullRuns: number,
    private readonly preferredRate: () => number | undefined,
  ) {}

  /** Says whether the trial is kept. */
  offer(trial: Trial): boolean {
    const kind = kindOf(trial);
    const rivals = this.byKind.get(kind) ?? [];
    if (!this.gauge.improves(trial, false)) return false;
    if (rivals.some(({ inspection }) => inspection.fingerprint === trial.inspection.fingerprint))
      return false;
    const kept = this.ranked([...rivals, trial], false).slice(0, KEPT_OF_A_KIND);
    this.byKind.set(kind, kept);
    return kept.includes(trial);
  }

  /** With `sure`, by what the runs so far vouch for; otherwise by what they hint at. */
  best(sure: boolean): Trial[] {
    const listed: Trial[] = [];
    const leastRuns = sure && this.gauge.needsBots ? Math.min(LEAST_SURE_RUNS, this.fullRuns) : 0;
    const trials = [...this.byKind.values()].flat().filter(({ runs }) => runs >= leastRuns);
    for (const trial of this.ranked(trials, sure)) {
      if (!isNearCopy(trial, listed)) listed.push(trial);
      if (listed.length === MOST_LISTED) break;
    }
    return listed;
  }

  /**
   * A trial one step from a listed one that just misses, such as one more move. A few unlucky runs may have
   * buried it, and `best` hides it behind the listed one.
   */
  overlooked(): Trial | undefined {
    if (!this.gauge.needsBots) return undefined;
    for (const listed of this.best(true)) {
      if (listed.runs < this.fullRuns || listed.edits.length > 1 || this.gauge.gap(listed) === 0) continue;
      const [place] = placesOf(listed);
      const others = (this.byKind.get(kindOf(listed)) ?? []).filter(
        (trial) => trial !== listed && placesOf(trial)[0] === place,
      );
      const nearest = byRank(others, ({ edits }) => [Math.abs(edits[0].size - listed.edits[0].size)]).slice(
        0,
        NEIGHBOURS,
      );
      const unsure = nearest.find(({ runs }) => runs < Math.min(this.fullRuns, NEIGHBOUR_RUNS));
      if (unsure) return unsure;
    }
    return undefined;
  }

  private handicap({ edits, inspection }: Trial): number {
    const old = this.before.inspection.findings.map(({ code }) => code);
    const warns = inspection.findings.some(({ code }) => !old.includes(code));
    return (edits.length - 1) * HANDICAPS.secondChange + (warns ? HANDICAPS.newWarning : 0);
  }

  private ranked(trials: readonly Trial[], sure: boolean): Trial[] {
    const { gauge } = this;
    const preferred = this.preferredRate();
    return byRank(
      trials.filter((trial) => gauge.improves(trial, sure)),
      (trial) => [
        (sure ? gauge.sureGap(trial) : gauge.gap(trial)) + (gauge.needsBots ? this.handicap(trial) : 0),
        gauge.loss?.(trial) ?? 0,
        trial.edits.length,
        trial.edits.reduce((sum, { size }) => sum + size, 0),
        trial.inspection.findings.length,
        preferred === undefined || !trial.measured ? 0 : missOf(trial.measured.result.rate, preferred),
      ],
    );
  }
}

function kindOf({ edits }: Trial): string {
  return edits
    .map(({ kind }) => kind)
    .sort()
    .join(' and ');
}

function placesOf({ edits }: Trial): string[] {
  return edits.map(({ touches }) => JSON.stringify(touches));
}

function isNearCopy(trial: Trial, listed: readonly Trial[]): boolean {
  const kind = kindOf(trial);
  if (listed.filter((other) => kindOf(other) === kind).length >= MOST_OF_A_KIND) return true;
  const places = placesOf(trial);
  const others = listed.map(placesOf);
  // A better suggestion changes the same places, or only one of them.
  if (others.some((other) => other.every((place) => places.includes(place)))) return true;
  const isWorn = (place: string): boolean =>
    others.filter((other) => other.includes(place)).length >= MOST_USES_OF_A_PLACE;
  return places.length > 1 && places.some(isWorn);
}
