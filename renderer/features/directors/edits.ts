import {
  isList,
  isObject,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../../shared/base/json';
import { nameProblem } from '../../../shared/directors/director';
import { entriesIn } from '../../../shared/directors/file';

export type Group = 'inputs' | 'params' | 'state' | 'steps' | 'outputs';

const BLANK = {
  inputs: {},
  params: { value: 0.5, min: 0, max: 1, step: 0.01 },
  state: 0,
  steps: { value: '0' },
  outputs: { value: '0' },
} satisfies Record<Group, Json>;
/** The groups whose names formulas read. A step may share its name with a state entry. */
const READABLE: readonly Group[] = ['inputs', 'params', 'state', 'steps'];

export function entriesOf(document: JsonObject, group: 'params' | 'presets'): [string, Json | undefined][] {
  const entries = document[group];
  return isObject(entries) ? Object.entries(entries) : [];
}

function has(document: JsonObject, group: Group, name: string): boolean {
  return entriesIn(document, group).some((entry) => entry.name === name);
}

/** Why an entry cannot take this name. A new step or state entry may join its twin; a renamed one may not. */
export function nameRefusal(
  document: JsonObject,
  group: Group,
  name: string,
  isNew: boolean,
): string | undefined {
  const mayJoin = isNew && (group === 'steps' || group === 'state');
  const rivals = group === 'outputs' ? [group] : mayJoin ? (['inputs', 'params', group] as const) : READABLE;
  return (
    nameProblem(name) ??
    (rivals.some((rival) => has(document, rival, name)) ? `"${name}" is taken.` : undefined)
  );
}

export function added(document: JsonObject, group: Group, name: string): JsonObject {
  if (group === 'params' || group === 'state') return withValue(document, [group, name], BLANK[group]);
  return withValue(document, [group, entriesIn(document, group).length], { name, ...BLANK[group] });
}

/** `path` is the entry's own, as `entriesIn` gives it. */
export function removed(document: JsonObject, path: JsonPath): JsonObject {
  const without = withValue(document, path, undefined);
  if (path[0] !== 'params') return without;
  return entriesOf(without, 'presets').reduce(
    (edited, [preset]) => withValue(edited, ['presets', preset, path[1]], undefined),
    without,
  );
}

/** Puts back the entry that `before` had at `path`, and keeps the edits made since. */
export function restored(document: JsonObject, before: JsonObject, path: JsonPath): JsonObject {
  const [group, at] = path as [Group, string | number];
  const [entries, entry] = [document[group], valueAt(before, path)!];
  if (isList(entries)) return { ...document, [group]: entries.toSpliced(Number(at), 0, entry) };
  const edited = withValue(document, path, entry);
  if (group !== 'params') return edited;
  return entriesOf(before, 'presets').reduce(
    (next, [preset, values]) => withValue(next, ['presets', preset, at], valueAt(values, [at])),
    edited,
  );
}

/** Swaps a step with the one before it. */
export function raised(document: JsonObject, at: number): JsonObject {
  const { steps } = document;
  if (!isList(steps) || at < 1) return document;
  return { ...document, steps: steps.toSpliced(at - 1, 2, steps[at], steps[at - 1]) };
}

/** Formulas and presets follow the new name, and so does a step's state entry. */
export function renamed(document: JsonObject, path: JsonPath, to: string): JsonObject {
  const group = path[0] as Group;
  const namesakes = (one: Group, name: string): JsonPath[] =>
    entriesIn(document, one).flatMap((entry) => (entry.name === name ? [entry.path] : []));
  const from = entriesIn(document, group).find((entry) => entry.path[1] === path[1])!.name;
  const rekeyed = (entries: Json | undefined): Json | undefined =>
    isObject(entries)
      ? Object.fromEntries(Object.entries(entries).map(([key, value]) => [key === from ? to : key, value]))
      : entries;
  const rename = (edited: JsonObject, [one, at]: JsonPath): JsonObject =>
    typeof at === 'number'
      ? withValue(edited, [one, at, 'name'], to)
      : withValue(edited, [one], rekeyed(edited[one]));
  // Of two entries with one name, the other keeps it, and the formulas with it.
  if (group === 'outputs' || from === '' || namesakes(group, from).length > 1) return rename(document, path);
  let edited = READABLE.flatMap((one) => namesakes(one, from)).reduce(rename, document);
  for (const [preset, values] of entriesOf(edited, 'presets'))
    edited = withValue(edited, ['presets', preset], rekeyed(values));
  const formulas = ['steps', 'outputs'].flatMap((one) =>
    entriesIn(edited, one).map((entry) => [...entry.path, 'value']),
  );
  for (const place of formulas) {
    const text = valueAt(edited, place);
    if (typeof text !== 'string') continue;
    // A word before a bracket is a function.
    const respelt = text.replace(/([\p{L}\p{M}\p{N}_]+)(\s*\()?/gu, (word) => (word === from ? to : word));
    edited = withValue(edited, place, respelt);
  }
  return edited;
}
