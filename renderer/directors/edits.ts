import { isObject, valueAt, withValue, type Json, type JsonObject } from '../../shared/core/json';
import { nameProblem } from '../../shared/directors/director';

export type Group = 'inputs' | 'params' | 'state' | 'steps' | 'outputs';

const BLANK: Readonly<Record<Group, Json>> = {
  inputs: {},
  params: { value: 0.5, min: 0, max: 1, step: 0.01 },
  state: 0,
  steps: '0',
  outputs: { value: '0' },
};
/** The groups whose names formulas read. A step may share its name with a state entry. */
const READABLE: readonly Group[] = ['inputs', 'params', 'state', 'steps'];

export function entriesOf(document: JsonObject, group: Group | 'presets'): [string, Json | undefined][] {
  const entries = document[group];
  return isObject(entries) ? Object.entries(entries) : [];
}

function has(document: JsonObject, group: Group, name: string): boolean {
  return valueAt(document, [group, name]) !== undefined;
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
  return withValue(document, [group, name], BLANK[group]);
}

export function removed(document: JsonObject, group: Group, name: string): JsonObject {
  const without = withValue(document, [group, name], undefined);
  if (group !== 'params') return without;
  return entriesOf(without, 'presets').reduce(
    (edited, [preset]) => withValue(edited, ['presets', preset, name], undefined),
    without,
  );
}

/** Swaps a step with the one before it. */
export function raised(document: JsonObject, name: string): JsonObject {
  const steps = entriesOf(document, 'steps');
  const at = steps.findIndex(([key]) => key === name);
  return at < 1
    ? document
    : { ...document, steps: Object.fromEntries(steps.toSpliced(at - 1, 2, steps[at], steps[at - 1])) };
}

/** Formulas and presets follow the new name. */
export function renamed(document: JsonObject, group: Group, from: string, to: string): JsonObject {
  const rekeyed = (entries: Json | undefined): Json | undefined =>
    isObject(entries)
      ? Object.fromEntries(Object.entries(entries).map(([key, value]) => [key === from ? to : key, value]))
      : entries;
  let edited = document;
  for (const one of group === 'outputs' ? [group] : READABLE)
    edited = withValue(edited, [one], rekeyed(edited[one]));
  if (group === 'outputs') return edited;
  for (const [preset, values] of entriesOf(edited, 'presets'))
    edited = withValue(edited, ['presets', preset], rekeyed(values));
  const formulas = [
    ...entriesOf(edited, 'steps').map(([name]) => ['steps', name]),
    ...entriesOf(edited, 'outputs').map(([name]) => ['outputs', name, 'value']),
  ];
  for (const path of formulas) {
    const text = valueAt(edited, path);
    if (typeof text !== 'string') continue;
    // A word before a bracket is a function.
    const respelt = text.replace(/([\p{L}\p{M}\p{N}_]+)(\s*\()?/gu, (word) => (word === from ? to : word));
    edited = withValue(edited, path, respelt);
  }
  return edited;
}
