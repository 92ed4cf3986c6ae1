import { readFile } from 'node:fs/promises';
import { CsvError } from '../../../shared/csv/csvTable';
import { decodeText } from '../../../shared/base/decode';
import type { JsonObject } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';
import { listWords } from '../../../shared/base/text';
import { describeValue } from '../../../shared/base/validation';
import { DirectorError, type Director } from '../../../shared/directors/director';
import { directorOf, readDirector, withParams, type DirectorFinding } from '../../../shared/directors/file';
import { LevelForms } from '../../../shared/directors/player';
import { leansOnKeyOrder } from '../../../shared/directors/upgrade';
import { writeDirector } from '../../../shared/directors/write';
import { planOf } from '../../../shared/level/envelope';
import { matchWord, readNumber } from '../../../shared/level/normalise';
import { parseObject } from '../../../shared/level/parseJson';
import type { CommandGames } from '../../games/commandGames';
import { writeAtomically } from '../../disk/atomicWrite';
import { UserError, explained } from '../../disk/errors';
import { patchedBytes, readSnapshot } from '../../disk/snapshot';
import type { Override } from '../overrides';
import { loadRows } from '../rows';
import { findSources } from '../sources';

export interface LoadedDirector {
  readonly document: JsonObject;
  readonly director: Director;
  /** What a preset or `--set` changed. */
  readonly params: Params;
  readonly warnings: readonly DirectorFinding[];
}

/** Runs a step, and puts the file's name before each line of what is wrong with it. */
export function inFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof DirectorError || error instanceof CsvError)) throw error;
    throw new UserError(error.message.replace(/^/gm, () => `${file}: `));
  }
}

/** A small file's text, or null if there is no such file. */
export async function readIfPresent(file: string): Promise<string | null> {
  const snapshot = await readSnapshot(file);
  if (snapshot && 'problem' in snapshot) throw new UserError(`${file}: ${snapshot.problem}`);
  return snapshot?.text ?? null;
}

export async function readSignalsText(file: string): Promise<string> {
  const decoded = decodeText(await explained(`${file} cannot be read`, () => readFile(file)));
  if ('problem' in decoded) throw new UserError(`${file}: ${decoded.problem}`);
  return decoded.text;
}

export async function loadDirector(
  file: string,
  preset?: string,
  set: readonly Override[] = [],
): Promise<LoadedDirector> {
  const text = await readIfPresent(file);
  if (text === null) throw new UserError(`${file} cannot be opened: there is no such file.`);
  const { document, director, problems, warnings } = readDirector(text);
  if (!document || !director) {
    throw new UserError([...problems, ...warnings].map(({ message }) => `${file}: ${message}`).join('\n'));
  }
  const presets = [...director.presets.keys()];
  const chosen =
    preset === undefined ? {} : director.presets.get(pick(preset, presets, `${file} has no preset`));
  const names = director.params.map(({ name }) => name);
  const params = { ...chosen, ...numbersSet(set, names, `${file} has no param`) };
  const changed = withParams(document, params);
  return { document: changed, director: inFile(file, () => directorOf(changed)), params, warnings };
}

/** False if there was nothing to upgrade. A director with a fault is refused. */
export async function upgradeFile(file: string): Promise<boolean> {
  const before = await readSnapshot(file);
  const { document } = await loadDirector(file);
  const typed = before && 'text' in before ? parseObject(before.text) : undefined;
  if (!typed || typed.problem !== undefined || !leansOnKeyOrder(typed.value)) return false;
  const bytes = patchedBytes(before, (text) => writeDirector(document, text));
  await explained(`${file} was not upgraded`, () =>
    writeAtomically(file, bytes, async () => {
      if ((await readSnapshot(file))?.revision !== before!.revision)
        throw new UserError(`${file} was not upgraded, as another program has just changed it.`);
    }),
  );
  return true;
}

/** `--set NAME=VALUE` options, under the names' own spellings. */
export function numbersSet(set: readonly Override[], names: readonly string[], lacks: string): Params {
  const entries = set.map(({ field, value }): [string, number] => {
    const number = readNumber(value, true);
    if (number === undefined)
      throw new UserError(`"${field}" is ${describeValue(value)}; it must be a number.`);
    return [pick(field, names, lacks), number];
  });
  return Object.fromEntries(entries);
}

function pick(typed: string, names: readonly string[], lacks: string): string {
  const name = matchWord(typed, names);
  if (name !== undefined) return name;
  throw new UserError(`${lacks} "${typed}".${names.length > 0 ? ` It has ${listWords(names, 'and')}.` : ''}`);
}

export async function loadLevelForms(file: string, games: CommandGames): Promise<LevelForms> {
  const { levels, campaigns } = await findSources([file], games);
  if (levels.length !== 1 || campaigns.length > 0) throw new UserError(`${file} must be one level file.`);
  const [{ game, document, inspection }] = await loadRows(levels, games.all);
  const level = document && game?.parse(document).level;
  if (!game || !document || level === undefined)
    throw new UserError(`${file}: ${inspection.findings[0].message}`);
  return new LevelForms(game, level, planOf(document));
}
