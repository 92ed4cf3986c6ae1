import { digest } from '../../check/report';
import type { JsonObject } from '../../base/json';
import type { Run } from '../../lab/run';
import { cellAt, columnOf, rowsOf, tableOf, type Table } from '../../lab/table';
import { BUCKETS } from '../../stats/assignment';
import type { TestLevel } from '../results';
import type { Named } from './csvLevels';
import { liveEvents } from './liveEvents';
import type { LivePart, LiveRow } from './liveRows';
import { LIVE, isLive, testerKey, type Tester } from './tester';
import { rowsOfParts } from './repeats';
import { Calendar } from './times';
import { unnumberedPart, type UnnumberedPlayer } from './unnumbered';

/** A tester of a playtest, with how many of the events each imported file had. */
export interface Returned extends Tester {
  readonly parts: readonly Readonly<{ batch: number; file: string; events: number }>[];
}

/** A player of a live game. */
export interface Player extends Pick<Tester, 'build' | 'tester' | 'simulated'> {
  readonly parts: readonly LivePart[];
}

type Labelled = readonly [label: string, version: string];
type PackedRow = [type: LiveRow['type'], at: string, fields: JsonObject, level?: number];
type PackedPart = Omit<LivePart, 'rows'> & { levels: Labelled[]; rows: PackedRow[] };
type PackedPlayer = Omit<Player, 'parts'> & { parts: PackedPart[] };
type PackedTester = Omit<Tester, 'levels'> & { levels: string[]; parts?: Returned['parts'] };
type Packed = PackedPlayer | PackedTester;

/** One person as stored, with what the store needs to know without unpacking them. */
export interface Entry {
  readonly key: string;
  readonly text: string;
  readonly isLive: boolean;
  readonly simulated: boolean;
  readonly levels: readonly Labelled[];
}

/**
 * Everyone in a run, as the `imports` and `versions` tables hold them. Each stays text until it is needed, since
 * a live game's players would not all fit in memory as objects. They share their levels, each form stored once.
 */
export class TesterStore {
  readonly calendar = new Calendar();
  readonly versions = new Map<string, TestLevel>();
  /** The versions that each label of a CSV has led to, the latest last. */
  readonly labels = new Map<string, Set<string>>();
  readonly holds = { players: false, testers: false, simulated: false };
  private readonly entries = new Map<string, Entry>();
  private readonly pairs = new Map<string, Labelled>();
  private readonly ids = new WeakMap<TestLevel, string>();

  constructor({ imported }: Pick<Run, 'imported'>) {
    if (!imported) return;
    for (const { id, level } of rowsOf(imported.versions))
      this.setVersion(String(id), JSON.parse(String(level)) as TestLevel);
    const results = columnOf(imported.imports, 'results');
    for (let row = 0; row < imported.imports.length; row++) {
      const text = String(cellAt(results, row));
      this.put(this.entryOf(JSON.parse(text) as Packed, text));
    }
  }

  get size(): number {
    return this.entries.size;
  }

  keys(): string[] {
    return [...this.entries.keys()];
  }

  setVersion(id: string, level: TestLevel): void {
    this.versions.set(id, level);
    this.ids.set(level, id);
  }

  put(entry: Entry): void {
    this.entries.set(entry.key, entry);
    this.holds[entry.isLive ? 'players' : 'testers'] = true;
    this.holds.simulated = entry.simulated;
    if (!entry.isLive) return;
    for (const [label, id] of entry.levels) {
      if (!this.labels.has(label)) this.labels.set(label, new Set());
      this.labels.get(label)!.delete(id);
      this.labels.get(label)!.add(id);
    }
  }

  delete(key: string): void {
    this.entries.delete(key);
  }

  get(key: string): Player | Returned | undefined {
    const text = this.entries.get(key)?.text;
    if (text === undefined) return undefined;
    const packed = JSON.parse(text) as Packed;
    if (!('events' in packed)) return this.playerOf(packed);
    const one = this.testerOf(packed);
    if (!isLive(one))
      return { ...one, parts: packed.parts ?? [{ batch: 0, file: one.file, events: one.events.length }] };
    const { build, tester, simulated } = one;
    return { build, tester, simulated, parts: [unnumberedPart(one as UnnumberedPlayer, this.calendar)] };
  }

  pack(one: Player | Returned): Entry {
    if ('events' in one) return this.entryOf({ ...one, levels: one.levels.map((level) => this.idOf(level)) });
    const parts = one.parts.map((part): PackedPart => {
      const places = new Map<Named, number>();
      const rows = part.rows.map(({ type, at, fields, named }): PackedRow => {
        if (!named) return [type, at, fields];
        if (!places.has(named)) places.set(named, places.size);
        return [type, at, fields, places.get(named)];
      });
      return {
        ...part,
        levels: [...places.keys()].map(({ label, level }) => [label, this.idOf(level)]),
        rows,
      };
    });
    return this.entryOf({ ...one, parts });
  }

  /** In the order of their rows in `players`. */
  *testers(): Generator<Tester> {
    for (const { text } of this.entries.values()) {
      const packed = JSON.parse(text) as Packed;
      yield 'events' in packed ? this.testerOf(packed) : asTester(this.playerOf(packed));
    }
  }

  levelsInUse(): Set<TestLevel> {
    const used = new Set<TestLevel>();
    for (const { levels } of this.entries.values())
      for (const [, id] of levels) used.add(this.versions.get(id)!);
    return used;
  }

  tables(firstId: number): Record<'imports' | 'versions', Table> {
    const used = this.levelsInUse();
    return {
      imports: tableOf(
        [
          { name: 'player_id', type: 'integer' },
          { name: 'results', type: 'text' },
        ],
        [...this.entries.values()].map(({ text }, i) => [firstId + i, text]),
      ),
      versions: tableOf(
        [
          { name: 'id', type: 'text' },
          { name: 'level', type: 'text' },
        ],
        [...this.versions]
          .filter(([, level]) => used.has(level))
          .map(([id, level]) => [id, JSON.stringify(level)]),
      ),
    };
  }

  private entryOf(packed: Packed, text = JSON.stringify(packed)): Entry {
    const levels =
      'events' in packed
        ? packed.levels.map((id) => this.pairOf(String(this.versions.get(id)!.place), id))
        : packed.parts.flatMap((part) => part.levels.map(([label, id]) => this.pairOf(label, id)));
    return {
      key: testerKey(packed),
      text,
      isLive: isLive(packed),
      simulated: packed.simulated ?? false,
      levels,
    };
  }

  /** Most players have played the same levels, so they share the pairs. */
  private pairOf(label: string, id: string): Labelled {
    if (!this.pairs.has(id + label)) this.pairs.set(id + label, [label, id]);
    return this.pairs.get(id + label)!;
  }

  private idOf(level: TestLevel): string {
    if (!this.ids.has(level)) {
      // A version that was renamed keeps its id, so another level under its old name needs a different one.
      const text = digest(level);
      let id = text;
      while (this.versions.has(id) && digest(this.versions.get(id)) !== text) id = digest(id);
      if (!this.versions.has(id)) this.versions.set(id, level);
      this.ids.set(level, id);
    }
    return this.ids.get(level)!;
  }

  private testerOf(packed: PackedTester): Tester {
    return { ...packed, levels: packed.levels.map((id) => this.versions.get(id)!) };
  }

  private playerOf(packed: PackedPlayer): Player {
    const parts = packed.parts.map(({ levels, rows, ...part }): LivePart => {
      const named = levels.map(([label, id]) => ({ label, level: this.versions.get(id)! }));
      return {
        ...part,
        rows: rows.map(([type, at, fields, level]) => ({
          type,
          at,
          moment: this.calendar.read(at, part.clock),
          named: level === undefined ? undefined : named[level],
          fields,
        })),
      };
    });
    return { ...packed, parts };
  }
}

function asTester({ tester, simulated, parts }: Player): Tester {
  const [experiment, arm] = parts.find(({ assigned }) => assigned)?.assigned ?? [null, null];
  const { events, levels, questions } = liveEvents(rowsOfParts(parts));
  // A CSV does not say how players were meant to be shared out, so every arm is given the same.
  const arms = arm === null ? [] : [{ name: arm, buckets: BUCKETS }];
  const { file } = parts.at(-1)!;
  return {
    build: LIVE,
    title: 'Live game',
    tester,
    simulated,
    file,
    saved: '',
    experiment,
    arm,
    arms,
    events,
    levels,
    questions,
  };
}

/** In the order of their rows in `players`. */
export function testersOf(run: Pick<Run, 'imported'>): Tester[] {
  return [...new TesterStore(run).testers()];
}
