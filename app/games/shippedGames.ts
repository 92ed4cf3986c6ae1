import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Description } from '../../shared/userGames/description';
import type { GameSource } from '../../shared/userGames/gameFile';
import { UserError } from '../disk/errors';
import { readSnapshot } from '../disk/snapshot';
import { artFolder } from './newGame';
import { readGame } from './readGame';
import { STARTERS_FOLDER, starterFile, starterIds } from './starters';

const TITLE = /title: '([^'\\\n]*)'/;
const read = new Map<string, Promise<GameSource>>();

/** A starter, from Levelwright's own folder. */
export async function shippedGame(id: string): Promise<GameSource> {
  const known = { id, file: starterFile(id), version: 0, trusted: true };
  if (!read.has(id))
    read.set(
      id,
      realpath(STARTERS_FOLDER).then((root) => readGame(root, known)),
    );
  const source = await read.get(id)!;
  if (source.problem !== undefined) throw new UserError(source.problem);
  return source;
}

/**
 * A game that is not trusted can still be described if its file is a starter's, but for the name. The description
 * comes from Levelwright's own copy, so nothing in the workspace is run.
 */
export async function describedIfShipped(root: string, source: GameSource): Promise<GameSource> {
  if (source.trusted || source.problem !== undefined) return source;
  const snapshot = await readSnapshot(join(root, source.file));
  if (!snapshot || 'problem' in snapshot) return source;
  const nameless = (text: string, id: string): string =>
    text.replaceAll('\r\n', '\n').replace(TITLE, '').replaceAll(artFolder(id), '');
  for (const starter of await starterIds()) {
    const text = await readFile(join(STARTERS_FOLDER, starterFile(starter)), 'utf8').catch(() => undefined);
    if (text === undefined || nameless(text, starter) !== nameless(snapshot.text, source.id)) continue;
    const json = JSON.stringify((await shippedGame(starter)).description);
    const description = JSON.parse(json.replaceAll(artFolder(starter), artFolder(source.id))) as Description;
    const title = TITLE.exec(snapshot.text)?.[1] || description.title;
    return { ...source, description: { ...description, title } };
  }
  return source;
}
