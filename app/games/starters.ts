import { existsSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Starter } from '../../shared/api/gameProtocol';
import { listWords } from '../../shared/base/text';
import { GAMES_FOLDER, SCRIPT_EXTENSION } from '../../shared/userGames/gameFile';
import { UserError, nullIfMissing } from '../disk/errors';
import { installationAt } from '../disk/installation';

/** A workspace like any other, which holds each starter's game, art and campaign. */
export const STARTERS_FOLDER = installationAt(import.meta.dirname).starters;

const listSchema = z.object({
  default: z.string(),
  starters: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      group: z.enum(['puzzle', 'action']).default('puzzle'),
      summary: z.string(),
      shows: z.string(),
    }),
  ),
});

async function readList(): Promise<z.infer<typeof listSchema>> {
  const text = await readFile(join(STARTERS_FOLDER, GAMES_FOLDER, 'starters.json'), 'utf8');
  return listSchema.parse(JSON.parse(text));
}

/** The file of a starter, or of its copy that is called `id`. */
export function starterFile(starter: string, id = starter): string {
  const isScript = existsSync(join(STARTERS_FOLDER, GAMES_FOLDER, `${starter}.${SCRIPT_EXTENSION}`));
  return `${GAMES_FOLDER}/${id}.${isScript ? SCRIPT_EXTENSION : 'ts'}`;
}

export async function listStarters(): Promise<Starter[]> {
  const { starters } = await readList();
  return Promise.all(
    starters.map(async (starter) => {
      const svg = await readFile(join(STARTERS_FOLDER, 'pictures', `${starter.id}.svg`), 'base64');
      return { ...starter, file: starterFile(starter.id), picture: `data:image/svg+xml;base64,${svg}` };
    }),
  );
}

export async function starterIds(): Promise<string[]> {
  return (await readList()).starters.map(({ id }) => id);
}

/** The id of the starter that the user asked for, or of the default one. */
export async function starterCalled(name?: string): Promise<string> {
  const list = await readList();
  const ids = list.starters.map(({ id }) => id);
  const id = name?.trim().toLowerCase() ?? list.default;
  if (ids.includes(id)) return id;
  throw new UserError(`There is no starter called "${name}". Choose ${listWords(ids, 'or')}.`);
}

/** By name, the files in a folder of the starters' workspace, if it has that folder. */
export async function starterFilesIn(folder: string): Promise<[name: string, bytes: Buffer][]> {
  const names = (await readdir(join(STARTERS_FOLDER, folder)).catch(nullIfMissing)) ?? [];
  return Promise.all(
    names
      .filter((name) => !name.startsWith('.'))
      .map(async (name) => [name, await readFile(join(STARTERS_FOLDER, folder, name))] as [string, Buffer]),
  );
}
