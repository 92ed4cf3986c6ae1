import { feedLanes } from '../base/lanes';
import { sumBy } from '../base/numbers';
import type { Signal } from '../base/signal';
import type { Climbed, Generated, GenerateTask } from './request';

/** A worker's `Climber`. Once the search has ended, a call may give null, fail or never return. */
export interface ClimbLane {
  climb(task: GenerateTask, number: number): Promise<Climbed | null>;
  twins(task: GenerateTask, level: Generated, others: readonly Generated[]): Promise<string[] | null>;
}

export interface Generation {
  /** No two are twins. */
  readonly levels: readonly Generated[];
  /** How many of them, from the first, no climb that is still under way can displace. */
  readonly settled: number;
  readonly tried: number;
  /** How many levels met the aim, but were twins of others that did. */
  readonly twins: number;
  /** Null until the search has ended by itself: with all that were asked for, or with nothing new for a long time. */
  readonly end: 'enough' | 'barren' | null;
}

/** After this many climbs in a row that add nothing, there is taken to be nothing left. */
const MOST_BARREN_CLIMBS = 40;

/**
 * Shares numbered climbs among the lanes, and takes their levels in the order of the numbers. So a search that is not
 * stopped gives the same levels on any number of lanes. The caller should then end whatever the lanes are still doing.
 */
export function generate(
  task: GenerateTask,
  count: number,
  lanes: readonly ClimbLane[],
  signal: Signal,
  onChange?: (generation: Generation) => void,
): Promise<Generation> {
  const harvest = new Harvest(count);
  let [next, isOver] = [0, false];
  return new Promise((resolve, reject) => {
    const end = (): void => {
      isOver = true;
      signal.removeEventListener('abort', end);
      resolve(harvest.state());
    };
    signal.addEventListener('abort', end);
    feedLanes(lanes, signal, async (lane, stopped) => {
      while (!isOver && !stopped() && harvest.state().levels.length < count) {
        const number = next++;
        const climbed = await lane.climb(task, number);
        if (!climbed || isOver) return;
        const { found } = climbed;
        const twins = found ? await lane.twins(task, found, harvest.enter(found)) : [];
        if (!twins || isOver) return;
        harvest.add(number, climbed, twins);
        const state = harvest.state();
        onChange?.(state);
        if (state.end) end();
      }
    }).then(end, reject);
  });
}

/** What the climbs have brought so far, in whatever order they ended. */
class Harvest {
  private readonly climbs: (Climbed | undefined)[] = [];
  private readonly entered = new Map<string, Generated>();
  private readonly twinPairs = new Set<string>();

  constructor(private readonly count: number) {}

  /** Gives the levels that came before it. Each is compared with all of those, so every pair is compared once. */
  enter(level: Generated): Generated[] {
    const earlier = [...this.entered.values()].filter(({ fingerprint }) => fingerprint !== level.fingerprint);
    this.entered.set(level.fingerprint, level);
    return earlier;
  }

  add(number: number, climbed: Climbed, twins: readonly string[]): void {
    this.climbs[number] = climbed;
    for (const other of twins) this.twinPairs.add(pairOf(climbed.found!.fingerprint, other));
  }

  state(): Generation {
    const levels: Generated[] = [];
    const counted: Climbed[] = [];
    let [barren, settled, hasGap] = [0, 0, false];
    let end: Generation['end'] = null;
    for (const climbed of this.climbs) {
      hasGap ||= !climbed;
      if (!climbed) continue;
      counted.push(climbed);
      const { found } = climbed;
      const isNew = found && !levels.some((level) => this.areTwins(level, found));
      if (isNew) levels.push(found);
      if (!hasGap) settled = levels.length;
      barren = isNew ? 0 : barren + 1;
      if (!hasGap && barren === MOST_BARREN_CLIMBS) end = 'barren';
      if (!hasGap && levels.length === this.count) end = 'enough';
      if (end || levels.length === this.count) break;
    }
    const twins = counted.filter(({ found }) => found).length - levels.length;
    return { levels, settled, tried: sumBy(counted, ({ tried }) => tried), twins, end };
  }

  private areTwins({ fingerprint: a }: Generated, { fingerprint: b }: Generated): boolean {
    return a === b || this.twinPairs.has(pairOf(a, b));
  }
}

function pairOf(a: string, b: string): string {
  return a < b ? a + b : b + a;
}
