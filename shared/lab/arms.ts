import { FieldRefused, fieldPath } from '../library/fieldPath';
import { digest } from '../check/report';
import type { Game } from '../core/game';
import { isList, valueAt, withValue, type JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { plural } from '../base/text';
import { readDirector } from '../directors/file';
import { misfit } from '../directors/player';
import { planOf } from '../level/envelope';
import { matchWord } from '../level/normalise';
import { readDocument } from '../level/read';
import type { Arm, Change } from './experiment';
import {
  joinPath,
  loadLevel,
  playable,
  readText,
  type LabFiles,
  type Loaded,
  type LoadedLevel,
} from './load';
import { requiredPlace } from './places';
import type { ArmPlan, Stage } from './plan';
import type { PlayedFile, RunNote } from './run';
import { LabRefused } from './limits';
import type { SurveyTask } from './service';
import { campaignRulesOf, known, readSettings } from './settings';

/** A level that an arm has changed, for a worker to check. */
export interface Trial extends SurveyTask {
  readonly arm: string;
  readonly file: string;
}

export interface PreparedArm {
  readonly plan: ArmPlan;
  readonly trials: readonly Trial[];
  readonly variants: readonly PlayedFile[];
  readonly directors: readonly PlayedFile[];
  readonly notes: readonly RunNote[];
}

type Edit = Extract<Change, { kind: 'field' | 'swap' }>;
type Changing = LoadedLevel & { readonly knobs?: Params };

export function stagesOf({ campaign }: Loaded, levels: readonly Changing[]): Stage[] {
  return levels.map(({ level, document, chapter, knobs = {} }, i) => ({
    number: i + 1,
    endsChapter: campaign !== null && chapter !== levels.at(i + 1)?.chapter,
    level,
    plan: planOf(document),
    knobs,
  }));
}

/** Makes an arm's changes in order. One that is for many levels passes over those that cannot take it. */
export async function prepareArm(
  files: LabFiles,
  loaded: Loaded,
  { name, changes }: Arm,
): Promise<PreparedArm> {
  const { game } = loaded;
  const levels: Changing[] = [...loaded.levels];
  const variants: PlayedFile[] = [];
  const directors: PlayedFile[] = [];
  const notes: RunNote[] = [];
  let { settings } = loaded;
  let director: JsonObject | undefined;
  for (const change of changes) {
    if (change.kind === 'economy') {
      settings = readSettings(game, { economy: { [change.name]: change.value } }, settings);
    } else if (change.kind === 'director') {
      if (director) throw new LabRefused('It has two directors; an arm may have one.');
      director = await loadDirector(files, game, joinPath(change.file));
      directors.push({ file: joinPath(change.file), fingerprint: directorFingerprint(director) });
    } else if (change.kind === 'variant') {
      const [at, ...others] = targetsOf(loaded, change.level);
      if (others.length > 0) throw new LabRefused(`A variant must name the "level" that it replaces.`);
      const { game: own, document, level, file, fingerprint } = await loadLevel(files, joinPath(change.file));
      if (own !== game)
        throw new LabRefused(`${file} is a ${own.title} level; it must be a ${game.title} level.`);
      levels[at] = { ...levels[at], document, level };
      variants.push({ file, fingerprint, ...planOf(document) });
    } else if (change.kind === 'knob') {
      const knob = knobOf(game, change.name, Number(change.value));
      for (const at of targetsOf(loaded, change.level))
        levels[at] = { ...levels[at], knobs: { ...levels[at].knobs, ...knob } };
    } else {
      const refusals = editAll(levels, targetsOf(loaded, change.level), change);
      notes.push(
        ...refusals.map((note) => ({
          ...note,
          message: `"${name}" leaves "${change.name}" as it is: ${note.message}`,
        })),
      );
    }
  }
  for (const change of changes)
    if (change.kind === 'economy') assertUnlocked(game, settings.economy, change.name, levels.length);
  const trials = levels.flatMap(({ file, document, knobs }, i): Trial[] => [
    ...(document === loaded.levels[i].document ? [] : [{ arm: name, file, document }]),
    ...(knobs ? [{ arm: name, file, document, knobs }] : []),
  ]);
  return {
    plan: { name, ...settings, stages: stagesOf(loaded, levels), director },
    trials,
    variants,
    directors,
    notes,
  };
}

function targetsOf(loaded: Loaded, named: string | undefined): number[] {
  return named === undefined ? [...loaded.levels.keys()] : [requiredPlace(loaded, named) - 1];
}

/** Its name, its description and presets that are not chosen steer nobody. */
export function directorFingerprint({ name, description, presets, format, ...steering }: JsonObject): string {
  return digest(steering);
}

/** A change that no bot ever meets would be reported as making no difference. */
function assertUnlocked(game: Game, economy: Params, typed: string, levels: number): void {
  const settings = campaignRulesOf(game).economy;
  const name = matchWord(typed, Object.keys(settings))!;
  const { unlockedBy } = settings[name];
  if (unlockedBy === undefined || economy[unlockedBy] <= levels) return;
  throw new LabRefused(
    `"${name}" matters only from level ${economy[unlockedBy]}, and the experiment plays ${plural(levels, 'level')}. Lower "${unlockedBy}" in its economy.`,
  );
}

function knobOf(game: Game, typed: string, value: number): Params {
  const name = known(typed, Object.keys(game.knobs), `${game.title} has no knob`);
  const { min, max } = game.knobs[name];
  if (value >= min && value <= max) return { [name]: value };
  throw new LabRefused(`"${name}" is ${value}; it must be a number from ${min} to ${max}.`);
}

/** Returns why some levels were passed over, and throws if all were. */
function editAll(levels: Changing[], targets: readonly number[], edit: Edit): RunNote[] {
  const refusals: RunNote[] = [];
  for (const at of targets) {
    const { game, document, file } = levels[at];
    const found = edited(game, document, edit);
    if (typeof found === 'string') refusals.push({ code: 'change-refused', file, message: found });
    else levels[at] = { ...levels[at], ...found };
  }
  if (refusals.length === targets.length) throw new LabRefused(`${refusals[0].file}: ${refusals[0].message}`);
  return refusals;
}

function edited(game: Game, document: JsonObject, edit: Edit): Pick<Changing, 'document' | 'level'> | string {
  try {
    const path = fieldPath(game, document, edit.name, []);
    const value = edit.kind === 'field' ? edit.value : swapped(valueAt(document, path), edit);
    const found = playable(readDocument(withValue(document, path, value), [game]));
    return 'code' in found ? found.message : found;
  } catch (error) {
    if (error instanceof FieldRefused) return error.message;
    throw error;
  }
}

function swapped(
  list: unknown,
  { name, first, second }: Extract<Edit, { kind: 'swap' }>,
): JsonObject[string] {
  if (!isList(list)) throw new FieldRefused(`"${name}" is not a list, so it has no entries to swap.`);
  const last = Math.max(first, second);
  if (last > list.length)
    throw new FieldRefused(
      `"${name}" has no entry ${last}; it has ${plural(list.length, 'entry', 'entries')}.`,
    );
  return list.with(first - 1, list[second - 1]).with(second - 1, list[first - 1]);
}

export async function loadDirector(files: LabFiles, game: Game, file: string): Promise<JsonObject> {
  const { document, director, problems } = readDirector(await readText(files, file));
  const problem = director ? misfit(director, game) : problems[0].message;
  if (document && problem === undefined) return document;
  throw new LabRefused(`${file}: ${problem}`);
}
