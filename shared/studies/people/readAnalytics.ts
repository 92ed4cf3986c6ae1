import { sortBy } from 'es-toolkit';
import { isList, isObject, type Json, type JsonObject } from '../../base/json';
import { listWords, plural } from '../../base/text';
import { describeValue } from '../../base/validation';
import { LabRefused } from '../../lab/limits';
import { parseJson } from '../../level/parseJson';
import { EVENT_TYPES } from '../events';
import { RESULTS_KIND } from '../results';
import { namesOf, type EventTable } from './csvCells';

/** Google Analytics for Firebase, as its BigQuery export gives it, turned into the table that a CSV would be. */

/** What Analytics logs by itself. */
const AUTOMATIC =
  /^(?:(?:ad|app|app_store|dynamic_link|fiam|firebase|notification)_\w+|first_open|first_visit|session_start|user_engagement|screen_view|page_view|os_update|in_app_purchase|error|scroll|click)$/;
/** Analytics' names for playtest events. */
const RENAMED = new Map([
  ['earn_virtual_currency', 'currency_earned'],
  ['spend_virtual_currency', 'currency_spent'],
]);
const NEED_NO_LEVEL = /^(?:level_(?:start|end|quit)|config_applied|playtest_end|questionnaire)$/;
const FIELDS = [
  ...['attempt', 'duration', 'duration_ms', 'moves', 'progress', 'near_miss', 'continued', 'reason', 'item'],
  ...['count', 'price', 'early', 'question', 'answer', 'event_id', 'game', 'fingerprint'],
];
/** Each column, with the parameters that it may come from. The first that an event has counts. */
const PARAMETERS = new Map<string, readonly string[]>([
  ['level_name', ['level_name', 'level', 'level_id', 'level_number']],
  ['success', ['success', ...namesOf('result')]],
  ['session', ['ga_session_id', ...namesOf('session')]],
  ['amount', ['amount', 'value']],
  ...FIELDS.map((name): [string, readonly string[]] => [name, namesOf(name)]),
]);
/** These may be user properties too. */
const OF_THE_PLAYER = ['arm', 'experiment', 'simulated'];
const VALUES = ['string_value', 'int_value', 'double_value', 'float_value'];
/** The order in which a device logged events that share a time. */
const BATCH = ['batch_page_id', 'batch_ordering_id', 'batch_event_index'];
const AB_TEST = /^firebase_exp_\d+$/;
/** A comment, or the fence around text that was copied from a chat. */
const ASIDE = /^[ \t]*(?:\/\/|```).*/gm;

interface Event {
  readonly place: number;
  readonly cells: Map<string, string>;
  readonly order: readonly number[];
  readonly tests: readonly (readonly [name: string, variant: string])[];
}

export function isAnalytics(text: string): boolean {
  const start = text.slice(0, 1 << 16).replace(ASIDE, '');
  return (
    /^\s*[[{]/.test(start) &&
    /"(?:event_name|event_params|user_pseudo_id)"\s*:/.test(start) &&
    !start.includes(`"${RESULTS_KIND}"`)
  );
}

/** One event a line, or a list of them. Throws `LabRefused`, without the file's name. */
export function readAnalytics(whole: string): EventTable {
  const text = whole.replace(ASIDE, '');
  const isOneList = /^\s*\[/.test(text);
  const unit = isOneList ? 'Event' : 'Line';
  const events: Event[] = [];
  const strange = new Map<string, number>();
  let nameless = 0;
  for (const [place, record] of isOneList ? entriesIn(text) : linesIn(text)) {
    const refuse = (field: string, allowed: string): never => {
      const found = isObject(record) ? record[field] : undefined;
      throw new LabRefused(
        `${unit} ${place}, "${field}" is ${found === undefined ? 'missing' : describeValue(found)}; it must be ${allowed}.`,
      );
    };
    if (!isObject(record) || typeof record.event_name !== 'string')
      return refuse('event_name', 'the name of an event');
    const name = record.event_name;
    if (AUTOMATIC.test(name)) continue;
    const event = eventOf(record, RENAMED.get(name) ?? name, place, refuse);
    if (!event) strange.set(name, (strange.get(name) ?? 0) + 1);
    else if (!event.cells.has('user_pseudo_id')) nameless++;
    else events.push(event);
  }
  const others = [...strange].slice(0, 8).map(([name, count]) => `"${name}" (${plural(count, 'event')})`);
  const warnings = [
    ...(others.length > 0 ? [`Left out, as they are not playtest events: ${listWords(others, 'and')}.`] : []),
    ...(nameless > 0 ? [`Left out, with no "user_pseudo_id": ${plural(nameless, 'event')}.`] : []),
    ...assignArms(events),
  ];
  if (events.length === 0)
    throw new LabRefused(['It has no level_start or level_end event of any player.', ...warnings].join(' '));
  const columns = new Set(['level_name', 'success']);
  for (const { cells } of events) for (const column of cells.keys()) columns.add(column);
  const hasOrder = events.every(({ order }) => order.at(-1)! >= 0);
  const byStep = [0, 1, 2, 3].map((step) => (event: Event) => event.order[step]);
  const ordered = hasOrder ? sortBy(events, byStep) : events;
  return {
    ...{ unit, warnings, columns: [...columns], delimiter: ',' },
    rows: ordered.map(({ cells }) => Array.from(columns, (column) => cells.get(column) ?? '')),
    lines: ordered.map(({ place }) => place),
  };
}

/** Undefined for what is no playtest event. */
function eventOf(
  record: JsonObject,
  type: string,
  place: number,
  refuse: (field: string, allowed: string) => never,
): Event | undefined {
  if (!EVENT_TYPES.some((one) => one === type)) return undefined;
  const [parameters, properties] = ['event_params', 'user_properties'].map(
    (field) => pairsIn(record[field]) ?? refuse(field, 'a list of keys with their values'),
  );
  const cells = new Map([['event_name', type]]);
  const set = (column: string, candidates: readonly (string | undefined)[]): void => {
    const value = candidates.find(Boolean);
    if (value) cells.set(column, value);
  };
  for (const [column, names] of PARAMETERS)
    set(
      column,
      names.map((name) => parameters.get(name)),
    );
  for (const column of OF_THE_PLAYER)
    set(
      column,
      namesOf(column).flatMap((name) => [parameters.get(name), properties.get(name)]),
    );
  if (!type.startsWith('currency_')) cells.delete('amount');
  // Analytics has a `purchase` too, which is for real money.
  const isOfALevel = cells.has('level_name') && (type !== 'purchase' || cells.has('item'));
  if (!isOfALevel && !NEED_NO_LEVEL.test(type)) return undefined;
  set('user_pseudo_id', [textOf(record.user_pseudo_id), textOf(record.user_id)]);
  const time = textOf(record.event_timestamp);
  if (!/^[1-9]\d{15}$/.test(time)) refuse('event_timestamp', 'microseconds since 1970, which have 16 digits');
  cells.set('event_timestamp', time);
  return {
    ...{ place, cells },
    order: [Number(time), ...BATCH.map((field) => Number(textOf(record[field]) || -1))],
    tests: [...properties].filter(([name, variant]) => AB_TEST.test(name) && variant !== ''),
  };
}

/** A set of results has one experiment. Gives a warning if that leaves some out. */
function assignArms(events: readonly Event[]): string[] {
  if (events.some(({ cells }) => cells.has('arm'))) return [];
  const names = [...new Set(events.flatMap(({ tests }) => tests.map(([name]) => name)))].sort();
  if (names.length > 1)
    return [`Its players are in several A/B tests (${listWords(names, 'and')}), so no arms were read.`];
  for (const { cells, tests } of events)
    for (const [name, variant] of tests) cells.set('experiment', name).set('arm', variant);
  return [];
}

/** Undefined if it is not Analytics' list of `{ key, value: { int_value, … } }`. */
function pairsIn(list: Json | undefined): Map<string, string> | undefined {
  const pairs = new Map<string, string>();
  if (!isList(list)) return (list ?? null) === null ? pairs : undefined;
  for (const pair of list) {
    if (!isObject(pair) || typeof pair.key !== 'string') return undefined;
    const value = pair.value ?? {};
    if (!isObject(value)) return undefined;
    pairs.set(pair.key, VALUES.map((field) => textOf(value[field])).find(Boolean) ?? '');
  }
  return pairs;
}

/** BigQuery writes whole numbers as text, and other programs as numbers. */
function textOf(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value).trim().normalize();
}

function* entriesIn(text: string): Generator<[number, Json]> {
  const parsed = parsedIn(text);
  if ('value' in parsed) for (const [i, entry] of (parsed.value as Json[]).entries()) yield [i + 1, entry];
  else throw new LabRefused(parsed.problem);
}

function* linesIn(text: string): Generator<[number, Json]> {
  for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const parsed = parsedIn(line);
    if (!('value' in parsed))
      throw new LabRefused(`Line ${i + 1} is not one whole event, so the file is cut short or damaged.`);
    yield [i + 1, parsed.value];
  }
}

/** The tolerant reader is slower, so it is asked only about what is not plain JSON. */
function parsedIn(text: string): ReturnType<typeof parseJson> {
  try {
    return { value: JSON.parse(text) as Json };
  } catch {
    return parseJson(text);
  }
}
