import { existsSync } from 'node:fs';
import { lstat, mkdir, open, readFile, realpath, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { JsonObject } from '../../shared/base/json';
import { capitalise } from '../../shared/base/text';
import { fingerprint, makeReport, reportOf } from '../../shared/check/report';
import type { Game } from '../../shared/core/game';
import { CAMPAIGN_FILE, readCampaign, writeCampaign } from '../../shared/level/campaign';
import { DOCUMENT_FOLDERS } from '../../shared/level/documentFolder';
import { designOf } from '../../shared/level/envelope';
import { readLevel } from '../../shared/level/read';
import { writeLevel } from '../../shared/level/write';
import { GAMES_FOLDER, isGameCode } from '../../shared/userGames/gameFile';
import { gameIdFor } from '../../shared/userGames/gameName';
import publicTypes from '../../shared/userGames/public.d.ts?raw';
import { userGame } from '../../shared/userGames/userGame';
import { spellingsOf } from '../disk/documentFolders';
import { UserError, explained } from '../disk/errors';
import { isSkipped, locateInside } from '../disk/paths';
import { assertReplaceable, writeOutput, type Output } from '../outputs/guard';
import { findGameFiles, isBuiltIn } from './gameFiles';
import { readGame } from './readGame';
import { copyDocuments } from './starterDocuments';
import { STARTERS_FOLDER, starterCalled, starterFile, starterFilesIn } from './starters';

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

export type Write = (file: string, data: string | Uint8Array) => Promise<void>;

/** From the game file. Each game has its own, so that repainting one leaves the others alone. */
export const artFolder = (id: string): string => `${ART_FOLDER}/${id}/`;

/** Copies a starter into the workspace at `root`, under a name of its own. It writes everything or nothing. */
export async function createGame(
  root: string,
  name: string,
  from?: string,
): Promise<{ game: string; files: string[] }> {
  const id = idFor(name);
  const starter = await starterCalled(from);
  const isThere = (path: string): Promise<boolean> => lstat(join(root, path)).then(Boolean, () => false);
  const taken = (await findGameFiles(root)).get(id) ?? [];
  for (const folder of [id, `${GAMES_FOLDER}/${artFolder(id)}`])
    if (await isThere(folder)) taken.push(folder);
  if (taken.length > 0)
    throw new UserError(
      `${join(root, taken[0])} is there already, so nothing was written. Choose another name.`,
    );
  const isCode = isGameCode(starterFile(starter));
  if (isCode) await assertReplaceable(join(root, TYPES_FILE), TYPES);
  const files = await writeAllOrNone(root, async (write) => {
    await copyGame(starter, id, write);
    const [original, copy] = await Promise.all([gameIn(STARTERS_FOLDER, starter), gameIn(root, starter, id)]);
    for (const [file, bytes] of await starterFilesIn(starter))
      await write(
        `${id}/${file}`,
        (file === CAMPAIGN_FILE ? campaignFor : levelFor)(bytes.toString(), copy, original),
      );
    await copyDocuments(root, starter, copy, write);
    if (!isCode) return;
    if (!(await isThere(CONFIG_FILE))) await write(CONFIG_FILE, `${JSON.stringify(CONFIG, null, 2)}\n`);
    // Last, as it may replace an older copy, which could not be put back.
    await writeOutput(join(root, TYPES_FILE), publicTypes, TYPES);
  });
  return { game: id, files: isCode ? [...files, TYPES_FILE] : files };
}

/** A starter's rules and art without its levels, for levels that come from elsewhere. */
export async function copyStarterGame(root: string, id: string, write: Write): Promise<void> {
  await assertGamesInside(root);
  const isNew = (path: string): boolean => !existsSync(join(root, path));
  // Art that is left from an earlier copy may have been repainted.
  await copyGame(id, id, async (file, data) => {
    if (file === starterFile(id) || isNew(file)) await write(file, data);
  });
  if (!isGameCode(starterFile(id))) return;
  if (isNew(CONFIG_FILE)) await write(CONFIG_FILE, `${JSON.stringify(CONFIG, null, 2)}\n`);
  if (isNew(TYPES_FILE)) await write(TYPES_FILE, publicTypes);
}

/** The editor writes nowhere but in its workspace, whatever links that holds. `root` must be a real path. */
export async function assertGamesInside(root: string): Promise<void> {
  const documents = await Promise.all(DOCUMENT_FOLDERS.map((folder) => spellingsOf(root, folder)));
  for (const path of [GAMES_FOLDER, `${GAMES_FOLDER}/${ART_FOLDER}`, TYPES_FILE, ...documents.flat()])
    await locateInside(root, path);
}

function idFor(name: string): string {
  const id = gameIdFor(name);
  if (id === null) throw new UserError(`"${name}" cannot name a game. Use letters, digits and hyphens.`);
  if (isBuiltIn(id) || isSkipped(id)) throw new UserError(`The name "${id}" is taken. Choose another.`);
  return id;
}

/** In a game's own entries, and not in a menu that it draws. */
const GAME_TITLE = /(?<=^ {2}title: ').*(?=')|(?<=^title ).*/m;

async function copyGame(starter: string, id: string, write: Write): Promise<void> {
  const title = capitalise(id.replace(/[-_]/g, ' '));
  const text = await readFile(join(STARTERS_FOLDER, starterFile(starter)), 'utf8');
  await write(
    starterFile(starter, id),
    text.replace(GAME_TITLE, title).replaceAll(artFolder(starter), artFolder(id)),
  );
  for (const [file, bytes] of await starterFilesIn(`${GAMES_FOLDER}/${artFolder(starter)}`))
    await write(`${GAMES_FOLDER}/${artFolder(id)}${file}`, bytes);
}

/** Only for a starter or its copy, whose code is ours. */
async function gameIn(root: string, starter: string, id = starter): Promise<Game> {
  const source = await readGame(await realpath(root), {
    id,
    file: starterFile(starter, id),
    version: 0,
    trusted: true,
  });
  if (source.problem !== undefined) throw new UserError(source.problem);
  return userGame(source);
}

function campaignFor(text: string, copy: Game): string {
  return writeCampaign({ ...readCampaign(text).document, game: copy.id, name: copy.title }, text);
}

/** The copy has the starter's rules, so a report that is fresh for the one holds for the other. */
function levelFor(text: string, copy: Game, original: Game): string {
  const document = readLevel(text, [original]).document!;
  const own: JsonObject = { ...designOf(document), game: copy.id };
  const [report, { level }] = [reportOf(original, document), original.parse(document)];
  if (!report || report.fingerprint !== fingerprint(original, level)) return writeLevel(copy, own);
  const { fingerprint: old, checksum, rules, runs, seed, ...results } = report;
  return writeLevel(copy, { ...own, report: makeReport(copy, level, results, { runs, seed }) });
}

/** `write` makes a file that must not exist. If `task` fails, all that it made is removed again. */
export async function writeAllOrNone(
  root: string,
  task: (write: Write) => Promise<void>,
  undone = 'the game was not made',
): Promise<string[]> {
  const [files, made]: string[][] = [[], []];
  const write: Write = (file, data) => {
    const path = join(root, file);
    return explained(`${path} cannot be written, so ${undone}`, async () => {
      const folder = await mkdir(dirname(path), { recursive: true });
      if (folder !== undefined) made.push(folder);
      const handle = await open(path, 'wx');
      made.push(path);
      await handle.writeFile(data).finally(() => handle.close());
      files.push(file);
    });
  };
  try {
    await task(write);
    return files;
  } catch (error) {
    for (const path of made.reverse())
      await rm(path, { recursive: true, force: true }).catch(() => undefined);
    throw error;
  }
}
