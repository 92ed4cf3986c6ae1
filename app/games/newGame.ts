import { lstat, mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { capitalise } from '../../shared/base/text';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { GAMES_FOLDER } from '../../shared/userGames/gameFile';
import { gameIdFor } from '../../shared/userGames/gameName';
import publicTypes from '../../shared/userGames/public.d.ts?raw';
import { writeFlushed } from '../disk/atomicWrite';
import { UserError, explained } from '../disk/errors';
import { isSkipped, locateInside } from '../disk/paths';
import { assertReplaceable, writeOutput, type Output } from '../outputs/guard';
import { findGameFiles, isBuiltIn } from './gameFiles';
import { STARTERS_FOLDER, starterCalled, starterFilesIn } from './starters';

const ART_FOLDER = 'art';
const TYPES_FILE = `${GAMES_FOLDER}/levelwright.d.ts`;
const CONFIG_FILE = `${GAMES_FOLDER}/tsconfig.json`;
/** It lets a code editor check a game file, with nothing installed in the workspace. */
const CONFIG = {
  compilerOptions: {
    ...{ strict: true, noEmit: true, target: 'es2023', lib: ['es2023'], types: [], module: 'preserve' },
    paths: { levelwright: ['./levelwright.d.ts'] },
  },
};
const TYPES: Output = {
  what: "Levelwright's types",
  recognises: (bytes) => bytes.toString().startsWith('// The types of a Levelwright game file.'),
  byContentAlone: true,
};

type Files = [path: string, data: string | Buffer][];

/** From the game file. Each game has its own, so that repainting one leaves the others alone. */
const artFolder = (id: string): string => `${ART_FOLDER}/${id}/`;

/** Copies a starter into the workspace at `root`, under a name of its own. It writes everything or nothing. */
export async function createGame(
  root: string,
  name: string,
  from?: string,
): Promise<{ game: string; files: string[] }> {
  const id = idFor(name);
  const files = await copyOf(await starterCalled(from), id);
  const isThere = (path: string): Promise<boolean> => lstat(join(root, path)).then(Boolean, () => false);
  const taken = (await findGameFiles(root)).get(id) ?? [];
  for (const folder of [id, `${GAMES_FOLDER}/${artFolder(id)}`])
    if (await isThere(folder)) taken.push(folder);
  if (taken.length > 0)
    throw new UserError(
      `${join(root, taken[0])} is there already, so nothing was written. Choose another name.`,
    );
  if (!(await isThere(CONFIG_FILE))) files.push([CONFIG_FILE, `${JSON.stringify(CONFIG, null, 2)}\n`]);
  await assertReplaceable(join(root, TYPES_FILE), TYPES);
  await writeAllOrNone(root, files, () => writeOutput(join(root, TYPES_FILE), publicTypes, TYPES));
  return { game: id, files: [...files.map(([path]) => path), TYPES_FILE] };
}

/** The editor writes nowhere but in its workspace, whatever links that holds. `root` must be a real path. */
export async function assertGamesInside(root: string): Promise<void> {
  for (const path of [GAMES_FOLDER, `${GAMES_FOLDER}/${ART_FOLDER}`, TYPES_FILE])
    await locateInside(root, path);
}

function idFor(name: string): string {
  const id = gameIdFor(name);
  if (id === null) throw new UserError(`"${name}" cannot name a game. Use letters, digits and hyphens.`);
  if (isBuiltIn(id) || isSkipped(id)) throw new UserError(`The name "${id}" is taken. Choose another.`);
  return id;
}

async function copyOf(starter: string, id: string): Promise<Files> {
  const title = capitalise(id.replace(/[-_]/g, ' '));
  const text = (await readFile(join(STARTERS_FOLDER, GAMES_FOLDER, `${starter}.ts`), 'utf8'))
    .replace(/title: '.*'/, `title: '${title}'`)
    .replaceAll(artFolder(starter), artFolder(id));
  const art = await starterFilesIn(`${GAMES_FOLDER}/${artFolder(starter)}`);
  const levels = (await starterFilesIn(starter)).map(([name, bytes]): Files[number] => {
    const own = bytes.toString().replace(`"game": "${starter}"`, `"game": "${id}"`);
    return [
      `${id}/${name}`,
      name === CAMPAIGN_FILE ? own.replace(/"name": ".*"/, `"name": "${title}"`) : own,
    ];
  });
  return [
    ...art.map(([name, bytes]): Files[number] => [`${GAMES_FOLDER}/${artFolder(id)}${name}`, bytes]),
    [`${GAMES_FOLDER}/${id}.ts`, text],
    ...levels,
  ];
}

/** None of `files` may exist. If one of them or `finish` fails, all that was made is removed again. */
async function writeAllOrNone(root: string, files: Files, finish: () => Promise<void>): Promise<void> {
  const made: string[] = [];
  try {
    for (const [file, data] of files) {
      const path = join(root, file);
      await explained(`${path} cannot be written, so the game was not made`, async () => {
        const folder = await mkdir(dirname(path), { recursive: true });
        if (folder !== undefined) made.push(folder);
        await writeFlushed(path, data);
        made.push(path);
      });
    }
    await finish();
  } catch (error) {
    for (const path of made.reverse())
      await rm(path, { recursive: true, force: true }).catch(() => undefined);
    throw error;
  }
}
