import { isList, isObject, withValue, type Json, type JsonObject, type JsonPath } from '../base/json';
import { baseName } from '../level/fileName';
import { matchWord, readNumber } from '../level/normalise';
import { joinPath } from './load';
import { campaignFolderOf } from './prepare';
import type { PlayedFile, RunRecord } from './run';

/** Where experiments and runs name levels. An experiment is taken as it was typed, valid or not. */

/** `title` is the level's name from then on. */
export type Renaming = Readonly<{ from: string; to: string; title?: string }>;

interface Field {
  readonly path: JsonPath;
  readonly value: Json | undefined;
}

/** `inCampaign` when it may also be a path from the campaign's folder, or a level's number. */
type Reference = Readonly<{ path: JsonPath; named: string; inCampaign: boolean }>;

function fieldOf({ path, value }: Field, name: string): Field {
  const key = (isObject(value) && matchWord(name, Object.keys(value))) || name;
  return { path: [...path, key], value: isObject(value) ? value[key] : undefined };
}

function itemsOf({ path, value }: Field): Field[] {
  return isList(value) ? value.map((item, i) => ({ path: [...path, i], value: item })) : [];
}

function referencesIn(experiment: JsonObject): Reference[] {
  const root = { path: [], value: experiment };
  const measures = [fieldOf(root, 'primary'), ...itemsOf(fieldOf(root, 'guardrails'))];
  const changes = itemsOf(fieldOf(root, 'arms')).flatMap((arm) => itemsOf(fieldOf(arm, 'changes')));
  const references = (fields: readonly Field[], inCampaign: boolean): Reference[] =>
    fields.flatMap(({ path, value }) =>
      typeof value === 'string' || typeof value === 'number'
        ? { path, named: String(value), inCampaign }
        : [],
    );
  return [
    ...references([fieldOf(root, 'level'), ...changes.map((change) => fieldOf(change, 'file'))], false),
    ...references(
      [...measures, ...changes].map((one) => fieldOf(one, 'level')),
      true,
    ),
  ];
}

/** The folder of the campaign that an experiment is played on. */
export function campaignOf(experiment: JsonObject): string | undefined {
  const { value } = fieldOf({ path: [], value: experiment }, 'campaign');
  return typeof value === 'string' ? campaignFolderOf(value) : undefined;
}

function readings({ named, inCampaign }: Reference, campaign: string | undefined): string[] {
  return [joinPath(named), ...(inCampaign && campaign ? [joinPath(campaign, named)] : [])];
}

/** Every path that the experiment may mean. */
export function filesNamedBy(experiment: JsonObject): string[] {
  return referencesIn(experiment).flatMap((one) => readings(one, campaignOf(experiment)));
}

export function isSameFile(a: string, b: string): boolean {
  return a.normalize() === b.normalize();
}

/** A level is renamed within its folder, so the rest of a path keeps its spelling. */
export function respelt(typed: string, to: string): string {
  return typed.replace(/[^\\/]*$/, () => baseName(to));
}

/** Returns `experiment` itself when it does not name the level. */
export function experimentAfter(experiment: JsonObject, { from, to }: Renaming): JsonObject {
  return referencesIn(experiment)
    .filter((one) => readings(one, campaignOf(experiment)).some((file) => isSameFile(file, from)))
    .reduce((edited, { path, named }) => withValue(edited, path, respelt(named, to)), experiment);
}

export function namesByNumber(experiment: JsonObject): boolean {
  return referencesIn(experiment).some((one) => numberIn(one) !== undefined);
}

function numberIn({ named, inCampaign }: Reference): number | undefined {
  return inCampaign ? readNumber(named, false) : undefined;
}

/** Names by its file each level whose number would mean another level in the order `after`. */
export function withLevelsPinned(
  experiment: JsonObject,
  before: readonly string[],
  after: readonly string[],
): JsonObject {
  return referencesIn(experiment).reduce((edited, reference) => {
    const at = (numberIn(reference) ?? 0) - 1;
    return before[at] === undefined || before[at] === after[at]
      ? edited
      : withValue(edited, reference.path, before[at]);
  }, experiment);
}

export function filesPlayedIn({ levels, variants, notes, imported }: RunRecord): string[] {
  return [...levels, ...variants, ...notes, ...(imported?.levels ?? [])].map(({ file }) => file);
}

/** Returns `level` itself when it is another. */
export function levelAfter<T extends Pick<PlayedFile, 'file'>>(level: T, { from, to, title }: Renaming): T {
  if (!isSameFile(level.file, from)) return level;
  return { ...level, file: to, ...('name' in level && title !== undefined && { name: title }) };
}

export function recordAfter(record: RunRecord, renaming: Renaming): RunRecord {
  const { levels, variants, notes, imported, experiment } = record;
  const moved = <T extends Pick<PlayedFile, 'file'>>(one: T): T => levelAfter(one, renaming);
  return {
    ...record,
    levels: levels.map(moved),
    variants: variants.map(moved),
    notes: notes.map(moved),
    ...(imported && { imported: { ...imported, levels: imported.levels.map(moved) } }),
    ...(experiment && { experiment: experimentAfter(experiment, renaming) as RunRecord['experiment'] }),
  };
}
