import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listWords } from '../../shared/base/text';
import type { Reading } from '../../shared/codecs/codec';
import type { Source } from '../../shared/codecs/intake';
import { Matcher } from '../../shared/codecs/match';
import type { Catalogue } from '../../shared/core/catalogue';
import type { Game } from '../../shared/core/game';
import { fileStem } from '../../shared/level/fileName';
import { matchWord } from '../../shared/level/normalise';
import { GAMES_FOLDER } from '../../shared/userGames/gameFile';
import { isUserGame, userGame } from '../../shared/userGames/userGame';
import { UserError } from '../disk/errors';
import { isSkipped } from '../disk/paths';
import { readSnapshot } from '../disk/snapshot';
import { findGameFiles, isBuiltIn } from '../games/gameFiles';
import { copyStarterGame, type Write } from '../games/newGame';
import { readGame } from '../games/readGame';
import { shippedGame } from '../games/shippedGames';
import { starterIds } from '../games/starters';
import { readAnswers } from './tileAnswers';

/** The game that levels are added to. */
export interface Destination {
  readonly game: Game;
  /** Writes the game's own files, if the workspace does not have it yet. */
  readonly install?: (write: Write) => Promise<void>;
  /** Games that the levels fit just as well. */
  readonly rivals?: readonly Game[];
}

export interface Setting {
  /** A real path. The folder need not exist yet. */
  readonly root: string;
  readonly games: Catalogue;
  /** The ids of the games that have a campaign or a folder there. */
  readonly inUse: ReadonlySet<string>;
}

const HALF = 0.5;

/** The levels' game may be one whose code the user has not trusted. */
export class NeedsTrust extends UserError {}

function unusable(game: Game): UserError {
  const { code, message } = game.unavailable!;
  return code === 'skipped' ? new NeedsTrust(`${game.title}: ${message}`) : new UserError(message);
}

async function starter(root: string, id: string): Promise<Destination> {
  return { game: userGame(await shippedGame(id)), install: (write) => copyStarterGame(root, id, write) };
}

async function called(name: string, { root, games }: Setting): Promise<Destination | undefined> {
  const id = matchWord(name, [...games.map((game) => game.id), ...(await starterIds())]);
  const game = games.find((one) => one.id === id);
  if (game?.unavailable) throw unusable(game);
  return game ? { game } : id === undefined ? undefined : starter(root, id);
}

/** It is read in a folder of its own, so that a preview or a refusal leaves the workspace as it is. */
async function brought(
  { name, extension, bytes }: NonNullable<Reading['game']>,
  { root, games }: Setting,
): Promise<Destination> {
  const present = await findGameFiles(root);
  for (const game of games.filter(isUserGame).filter(({ source }) => source.file.endsWith(`.${extension}`))) {
    const there = (await readSnapshot(join(root, game.source.file)))?.bytes;
    if (there && Buffer.compare(there, bytes) === 0 && !game.unavailable) return { game };
  }
  const isTaken = (id: string): boolean =>
    present.has(id) || isBuiltIn(id) || isSkipped(id) || existsSync(join(root, id, 'campaign.json'));
  let id = fileStem(name);
  for (let count = 2; isTaken(id); count++) id = `${fileStem(name)}-${count}`;
  const file = `${GAMES_FOLDER}/${id}.${extension}`;
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'levelwright-')));
  try {
    await mkdir(join(scratch, GAMES_FOLDER));
    await writeFile(join(scratch, file), bytes);
    const source = await readGame(scratch, { id, file, version: 0, trusted: true });
    if (source.problem !== undefined) throw new UserError(source.problem);
    return { game: userGame(source), install: (write) => write(file, bytes) };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The share of the kinds of tile that a game has a piece for. */
async function fitOf(root: string, game: Game, sources: readonly Source[]): Promise<number> {
  const uses = new Matcher(game, await readAnswers(root, game.id)).survey(
    sources.flatMap(({ levels }) => levels),
  );
  return uses.length === 0 ? 1 : uses.filter(({ isMatched }) => isMatched).length / uses.length;
}

/** The game whose pieces fit best. One that the workspace uses comes before one that it does not. */
async function fitting(
  sources: readonly Source[],
  setting: Setting,
  preferred?: string,
): Promise<Destination> {
  const { root, games, inUse } = setting;
  const ranked = [];
  for (const game of games.filter((one) => !one.unavailable && (one.grid ?? one.stacks))) {
    const use = game.id === preferred ? 3 : isUserGame(game) ? 2 : Number(inUse.has(game.id));
    ranked.push({ game, use, fit: await fitOf(root, game, sources) });
  }
  ranked.sort((a, b) => b.fit - a.fit || b.use - a.use);
  const [best] = ranked;
  const closed = games.find(({ unavailable }) => unavailable);
  if (closed && (best.fit < 1 || best.use === 0)) throw unusable(closed);
  const hinted = sources.flatMap((source) => source.starter ?? []);
  // A game of the designer's own that has half of the pieces is more likely meant than a starter, unless the
  // format implies its rules: nearly any game has a wall and a player.
  if (best.fit < 1 && (hinted.length > 0 || !(isUserGame(best.game) && best.fit >= HALF))) {
    let nearest: { found?: Destination; fit: number } = { fit: best.fit };
    for (const id of hinted.length > 0 ? new Set(hinted) : await starterIds()) {
      if (games.some((game) => game.id === id)) continue;
      const found = await starter(root, id);
      const fit = await fitOf(root, found.game, sources);
      if (fit === 1) return found;
      if (fit >= HALF && fit > nearest.fit) nearest = { found, fit };
    }
    // The designer is then asked about the other tiles in that starter's pieces.
    if (nearest.found && best.fit < HALF) return nearest.found;
  }
  const rivals = ranked.slice(1).filter(({ fit, use }) => fit === best.fit && use === best.use);
  return { game: best.game, rivals: rivals.map(({ game }) => game) };
}

/** `asked` settles the game. `preferred` only wins a tie. */
export async function destinationOf(
  sources: readonly Source[],
  setting: Setting,
  { asked, preferred }: Readonly<{ asked?: string; preferred?: string }>,
): Promise<Destination> {
  const whole = sources.find(({ game }) => game);
  if (whole && sources.length > 1) throw new UserError(`${whole.name} is a whole game. Add it by itself.`);
  if (whole) return brought({ ...whole.game!, name: asked ?? whole.game!.name }, setting);
  if (asked !== undefined) {
    const found = await called(asked, setting);
    if (found) return found;
    const ids = new Set([...setting.games.map(({ id }) => id), ...(await starterIds())]);
    throw new UserError(`There is no game called "${asked}". Choose ${listWords([...ids], 'or')}.`);
  }
  const names = new Set(sources.flatMap(({ levels }) => levels.map(({ fields }) => fields?.game)));
  const named = [...names].filter((name) => typeof name === 'string');
  if (named.length > 1)
    throw new UserError(`The levels are for ${listWords(named, 'and')}. Add one game's at a time.`);
  const found = named.length > 0 ? await called(named[0], setting) : undefined;
  if (found) return found;
  if (named.length > 0 && sources.some(({ levels }) => levels.some(({ board }) => !board)))
    throw new UserError(`The levels are for the game "${named[0]}", which this workspace does not have.`);
  return fitting(sources, setting, preferred);
}
