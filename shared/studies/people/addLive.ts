import { attempt } from 'es-toolkit';
import { plural } from '../../base/text';
import { LabRefused } from '../../lab/limits';
import type { TestLevel } from '../results';
import { Ambiguous, ambiguous, type Choices } from './choices';
import { plainId, withoutZeros } from './ids';
import { liveAttempts } from './liveEvents';
import type { LivePart, LiveRow } from './liveRows';
import { LIVE, testerKey } from './tester';
import type { LiveFile, LivePlayer } from './readLiveCsv';
import { merged, rowsOfParts } from './repeats';
import { assertOrderIsClear, outcomesOf } from './rowOrder';
import type { Entry, Player, TesterStore } from './store';

/** What a file would add to a run. Nothing is stored until `entries` are put into the store. */
export interface Addition {
  players: number;
  attempts: number;
  events: number;
  /** Rows or events that the run had already, or that the file lists twice. */
  repeats: number;
  /** Empty if the file has nothing new, not even a detail. */
  readonly entries: Entry[];
  readonly sources: Set<boolean>;
  readonly played: Set<TestLevel>;
  readonly warnings: string[];
}

interface Origin {
  readonly batch: number;
  readonly file: string;
}

/** Throws `LabRefused`, which may be `Ambiguous`. */
export function addLive(store: TesterStore, read: LiveFile, origin: Origin, choices: Choices): Addition {
  const sum: Addition = {
    ...{ players: 0, attempts: 0, events: 0, repeats: 0 },
    ...{ entries: [], sources: new Set(), played: new Set(), warnings: [...read.warnings] },
  };
  const respelt = respeltIds(store, read);
  const shared = {
    ...origin,
    size: read.size,
    clock: read.clock,
    ...(choices.overlap === 'new' && { isNew: true }),
  };
  let [unsure, renumbered, hasChanged, isSameFile] = [0, 0, false, true];
  let example = '';
  for (const player of read.players) {
    const { simulated, assigned } = player;
    const other = respelt.get(player.tester);
    const tester = other !== undefined && plainId(other) === player.tester ? other : player.tester;
    const earlier = playerIn(store, tester, choices);
    if (!earlier && other !== undefined) assertNotRespelt(player, playerIn(store, other, choices)!);
    const parts = earlier?.parts ?? [];
    const before = rowsOfParts(parts);
    // Even `new` adds a file only once.
    const isAgain = shared.isNew && repeatsPart(player, parts, read.size, origin.file);
    const part: LivePart = { ...shared, ...(isAgain && { isNew: undefined }), assigned, rows: player.rows };
    const next = merged(before, part);
    isSameFile &&=
      next.added.length === 0 && (next.unsure.length === 0 || repeatsPart(player, parts, read.size));
    if (next.unsure.length > 0) example ||= tester;
    unsure += next.unsure.length;
    if (next.clash && !shared.isNew) throw contradiction(tester, next.clash);
    assertOrderIsClear(tester, next.rows, read.isTimeDoubtful && next.added.length > 0);
    for (const row of next.added) if (row.named) sum.played.add(unmoved(row));

    const [had, has] = [liveAttempts(before), liveAttempts(next.rows)];
    sum.players += +!earlier;
    sum.attempts += has.length - had.length;
    sum.events += next.added.length;
    sum.repeats += player.repeats + player.rows.length - next.added.length;
    renumbered += has.filter((one) => one.isRenumbered).length - had.filter((one) => one.isRenumbered).length;
    hasChanged ||=
      next.added.length > 0 ||
      next.hasFilled ||
      (assigned !== undefined && !parts.some((one) => one.assigned)) ||
      // Version 0.1 stored events in the file's order if it could not read their dates.
      (parts.every(({ batch }) => batch === 0) && outcomesOf(before) !== outcomesOf(before.map(withoutTime)));
    sum.sources.add(simulated);
    sum.entries.push(
      store.pack({ build: LIVE, tester, simulated: simulated || undefined, parts: [...parts, part] }),
    );
  }
  if (unsure > 0 && !isSameFile && !choices.overlap)
    throw ambiguous(
      'overlap',
      `${plural(unsure, 'row is', 'rows are')} like earlier ones (player "${example}" has one), and no time of day or event_id tells whether they are the same events.`,
    );
  if (renumbered > 0)
    sum.warnings.push(
      `An attempt number came again ${plural(renumbered, 'time')}. Those attempts were counted on from the earlier ones.`,
    );
  return hasChanged ? sum : { ...sum, entries: [] };
}

/** Rows that repeat earlier ones under one order of day and month, and not the other, show which it is. */
export function withDatesSettled(choices: Choices, add: (choices: Choices) => Addition): Addition {
  try {
    return add(choices);
  } catch (error) {
    if (!(error instanceof Ambiguous) || error.ask.choice !== 'dates') throw error;
    const [day, month] = (['day-first', 'month-first'] as const).map(
      (dates) => attempt<Addition, Error>(() => add({ ...choices, dates }))[1],
    );
    if (!day || !month || day.repeats === month.repeats) throw error;
    return day.repeats > month.repeats ? day : month;
  }
}

function contradiction(player: string, { at, named }: LiveRow): Ambiguous {
  return new Ambiguous(
    `An earlier import has the other result for player "${player}" on "${named!.level.name}" at ${at}. If this file corrects that import, take it back first.`,
    { choice: 'overlap', answers: [{ value: 'new', label: 'They are two attempts' }] },
  );
}

function withoutTime(row: LiveRow): LiveRow {
  return { ...row, moment: undefined };
}

/** An answer about dates also settles the player's earlier dates that were left open. */
function playerIn(store: TesterStore, tester: string, { dates }: Choices): Player | undefined {
  const player = store.get(testerKey({ build: LIVE, tester })) as Player | undefined;
  if (!player || !dates) return player;
  const parts = player.parts.map((part) => {
    const clock = { ...part.clock, dates };
    if (!part.rows.some(({ moment }) => moment?.dayFirst !== undefined)) return part;
    return {
      ...part,
      clock,
      rows: part.rows.map((row) => ({ ...row, moment: store.calendar.read(row.at, clock) })),
    };
  });
  return { ...player, parts };
}

/** Whether an earlier file of as many rows had all of these. Version 0.1 did not keep files apart. */
function repeatsPart({ rows }: LivePlayer, parts: readonly LivePart[], size: number, file?: string): boolean {
  return parts.some(
    (part) =>
      (part.size === size || part.batch === 0) &&
      (file === undefined || part.file === file) &&
      merged(part.rows, { rows }).added.length === 0,
  );
}

function unmoved({ named }: LiveRow): TestLevel {
  const { label, level, before } = named!;
  if (!before) return level;
  throw ambiguous(
    'levels',
    `Level "${label}" was "${before.name}" in an earlier import and is "${level.name}" now, and this file has new rows about it.`,
  );
}

/** The file's ids that the run has only in another spelling, such as 7 for 7.0 or 007. */
function respeltIds(store: TesterStore, { ids }: LiveFile): Map<string, string> {
  const absent = store.keys().flatMap((key) => {
    const [build, tester] = JSON.parse(key) as string[];
    return build === LIVE && !ids.has(tester) ? [[withoutZeros(tester), tester] as const] : [];
  });
  const stored = new Map(absent);
  const alike = [...ids.keys()].filter((id) => stored.has(withoutZeros(id)));
  return new Map(alike.map((id) => [id, stored.get(withoutZeros(id))!]));
}

function assertNotRespelt({ tester, rows }: LivePlayer, other: Player): void {
  if (merged(rowsOfParts(other.parts), { rows }).added.length < rows.length)
    throw new LabRefused(
      `Player "${tester}" repeats rows of player "${other.tester}": a spreadsheet dropped the zeros in front of the ids. Use the original export, or bring that column into the spreadsheet as text.`,
    );
}
