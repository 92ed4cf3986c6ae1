import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isObject, type JsonObject } from '../../shared/base/json';
import { mapValues } from '../../shared/base/records';
import type { TileAnswers } from '../../shared/codecs/match';
import { parseObject } from '../../shared/level/parseJson';
import { patchJson } from '../../shared/level/patch';
import { ANYTHING } from '../../shared/level/shape';
import { GAMES_FOLDER } from '../../shared/userGames/gameFile';
import { writeAtomically } from '../disk/atomicWrite';
import { UserError, explained } from '../disk/errors';
import { locateInside } from '../disk/paths';
import { patchedBytes, readSnapshot, type Snapshot } from '../disk/snapshot';

export const answersFile = (game: string): string => `${GAMES_FOLDER}/${game}.tiles.json`;

async function load(
  root: string,
  game: string,
): Promise<{ snapshot: Snapshot | null; document: JsonObject }> {
  const file = answersFile(game);
  const snapshot = await readSnapshot(await locateInside(root, file));
  if (!snapshot) return { snapshot, document: {} };
  const parsed = 'problem' in snapshot ? snapshot : parseObject(snapshot.text);
  if ('value' in parsed && isObject(parsed.value)) return { snapshot, document: parsed.value };
  throw new UserError(`${file}: ${parsed.problem}`);
}

/** The file has, for each tile, a piece's name, a list of those, or null for a tile that is left out. */
export async function readAnswers(root: string, game: string): Promise<TileAnswers> {
  return mapValues((await load(root, game)).document, (answer, key) => {
    const names = [answer ?? []].flat();
    if (names.every((name) => typeof name === 'string')) return names;
    throw new UserError(
      `${answersFile(game)}: "${key}" must be a piece's name in quotes, a list of those, or null.`,
    );
  });
}

export async function keepAnswers(root: string, game: string, answers: TileAnswers): Promise<void> {
  if (Object.keys(answers).length === 0) return;
  const { snapshot, document } = await load(root, game);
  const given = mapValues(answers, (names) => (names.length > 1 ? names : (names.at(0) ?? null)));
  const path = await locateInside(root, answersFile(game));
  await explained(`${answersFile(game)} cannot be written`, async () => {
    await mkdir(dirname(path), { recursive: true });
    await writeAtomically(
      path,
      patchedBytes(snapshot, (text) => patchJson(text, { ...document, ...given }, { shape: ANYTHING })),
    );
  });
}
