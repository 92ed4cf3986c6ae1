import { sameJson, type JsonObject } from '../base/json';
import { feedLanes } from '../base/lanes';
import type { Signal } from '../base/signal';
import { digest } from '../check/report';
import type { Site } from '../core/sites';
import { FIRST_LOOK } from './pairedRuns';
import { unchanged, type Answer, type Baseline } from './weigh';

/** A worker or a thread that weighs one changed level against the baseline. Null if it was cancelled. */
export type MapLane = (changed: JsonObject, mostRuns: number) => Promise<Answer | null>;

export interface MapOptions<S extends Site> {
  readonly lanes: readonly MapLane[];
  /** The most runs that bots may play for one site. */
  readonly runs: number;
  /** Which of the waiting sites is wanted next. Without it, the first. */
  readonly choose?: (waiting: readonly S[]) => number;
  /** `isFinal` is false for a first look by bots that another answer will replace. */
  readonly onAnswer: (site: S, answer: Answer, isFinal: boolean) => void;
  /** Answers by changed level, to share between the maps of one baseline. */
  readonly known?: Map<string, Answer>;
  /** Awaited after each site. Most sites of a large grid may need no lane, and a page must not freeze over them. */
  readonly pause?: () => Promise<void>;
  readonly signal?: Signal;
}

/**
 * Answers every site. Where bots decide, all sites get a first look before the doubtful ones get all their runs. No
 * answer depends on the order or on the lane. False if it was cancelled.
 */
export async function fillMap<S extends Site>(
  { document, inspection }: Baseline,
  sites: readonly S[],
  { lanes, runs, choose, onAnswer, known = new Map(), pause, signal }: MapOptions<S>,
): Promise<boolean> {
  const isFinal = ({ effect, bots }: Answer): boolean => effect !== 'unknown' || !bots || bots.runs >= runs;
  const [fresh, doubtful]: S[][] = [[...sites], []];

  return feedLanes(lanes, signal, async (lane, stopped) => {
    for (; fresh.length + doubtful.length > 0 && !stopped(); await pause?.()) {
      const waiting = fresh.length > 0 ? fresh : doubtful;
      const [site] = waiting.splice(choose?.(waiting) ?? 0, 1);
      const changed = site.after();
      if (sameJson(changed, document)) {
        onAnswer(site, unchanged(inspection), true);
        continue;
      }
      // Several sites may give one level, as the cells of an object do under the eraser.
      const key = digest(changed);
      let answer: Answer | null | undefined = known.get(key);
      if (!answer || (waiting === doubtful && !isFinal(answer)))
        answer = await lane(changed, waiting === fresh ? Math.min(FIRST_LOOK, runs) : runs);
      if (!answer || stopped()) return;
      known.set(key, answer);
      if (!isFinal(answer)) doubtful.push(site);
      onAnswer(site, answer, isFinal(answer));
    }
  });
}
