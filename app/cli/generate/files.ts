import { existsSync } from 'node:fs';
import { access, constants, readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { JsonObject } from '../../../shared/base/json';
import type { Catalogue } from '../../../shared/core/catalogue';
import type { Game } from '../../../shared/core/game';
import type { Generated } from '../../../shared/generate/request';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { nameOf } from '../../../shared/level/envelope';
import { fileStem, numberedName } from '../../../shared/level/fileName';
import { writePlainLevel } from '../../../shared/level/write';
import { explained, nullIfMissing } from '../../disk/errors';
import { findGameFiles, workspaceAbove } from '../../games/gameFiles';
import { writeOutputs } from '../../outputs/guard';
import { NEW_LEVEL } from '../../outputs/kinds';
import { readLevelFile } from '../../workspace/levelFile';
import { foldPath } from '../../disk/naming';
import { findFiles } from '../../workspace/scan';
import type { DiskRow } from '../rows';

export interface Written extends Generated {
  readonly file: string;
}

function andAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...andAbove(dirname(folder))];
}

/** Before the search, so that a mistyped folder costs no time. It makes nothing. */
export function assertFolder(out: string): Promise<void> {
  return explained(`${out} cannot be written`, async () => {
    const nearest = andAbove(resolve(out)).find((folder) => existsSync(folder))!;
    if (!(await stat(nearest)).isDirectory()) throw new Error(`${nearest} is a file, not a folder`);
    await access(nearest, constants.W_OK);
  });
}

/** The folder whose `games` holds game files, or else the level's campaign's, or else its own. */
async function workspaceOf(level: string): Promise<string> {
  const root = await workspaceAbove(dirname(level));
  if (root !== null && (await findGameFiles(root)).size > 0) return root;
  return andAbove(dirname(level)).find((folder) => existsSync(join(folder, CAMPAIGN_FILE))) ?? dirname(level);
}

/** The game's other levels in the workspace and in `out`. */
export async function rivalsOf(
  { path }: DiskRow,
  game: Game,
  out: string,
  games: Catalogue,
): Promise<JsonObject[]> {
  const paths = new Set<string>();
  for (const folder of [await workspaceOf(path), resolve(out)].filter((one) => existsSync(one)))
    for (const file of (await findFiles(folder)).levels) paths.add(join(folder, file));
  paths.delete(path);
  const rivals: JsonObject[] = [];
  for (const other of paths) {
    const read = await readLevelFile(games, other, other);
    if (read?.game === game.id && read.document) rivals.push(read.document);
  }
  return rivals;
}

/** Each is named after the starting level, with the next number whose file is free. */
export async function writeLevels(
  { file, path, document }: DiskRow,
  game: Game,
  levels: readonly Generated[],
  out: string,
): Promise<Written[]> {
  const taken = new Set(((await readdir(out).catch(nullIfMissing)) ?? []).map(foldPath));
  const title = nameOf(document, file);
  const fileFor = (number: number): string => `${fileStem(title)}-${number}.json`;
  let number = 0;
  const written = levels.map((level): Written => {
    do number++;
    while (taken.has(foldPath(fileFor(number))));
    const named = { ...level.document, name: numberedName(title, number) };
    return { ...level, document: named, file: join(out, fileFor(number)).split(sep).join('/') };
  });
  const source = (await readLevelFile([game], path, file))?.text;
  await writeOutputs(
    written.map((one) => [one.file, writePlainLevel(game, one.document, source), NEW_LEVEL]),
  );
  return written;
}
