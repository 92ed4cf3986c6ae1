import { dirname } from 'node:path';
import { DEFAULT_SEED, makeReport, usualRunsOf } from '../../../shared/check/report';
import type { Suggestion } from '../../../shared/suggest/suggest';
import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { FOREIGN_REPORT, hasForeignReport } from '../../../shared/level/envelope';
import type { CommandGames } from '../../games/commandGames';
import { readLevelFile, writeLevelFile } from '../../workspace/levelFile';
import { UserError } from '../../disk/errors';
import { warn } from '../output';
import { loadRows, type DiskRow } from '../rows';
import { findSources } from '../sources';

export async function loadOne(path: string, games: CommandGames, command: string): Promise<DiskRow> {
  const { levels } = await findSources([path], games);
  if (levels.length !== 1) throw new UserError(`${path} is a folder; "${command}" takes one level file.`);
  return (await loadRows(levels, games.all))[0];
}

/** The other levels of the game in and under the level's folder, which is where its campaign's levels are. */
export async function rivalsOf(
  { file, path }: DiskRow,
  game: Game,
  games: CommandGames,
): Promise<JsonObject[]> {
  const rivals: JsonObject[] = [];
  for (const other of (await findSources([file, dirname(file)], games)).levels) {
    const read = other.path === path ? null : await readLevelFile(games.all, other.path, other.file);
    if (read?.game === game.id && read.document) rivals.push(read.document);
  }
  return rivals;
}

/** Throws a `UserError`, and writes nothing, if the file has changed since it was read. */
export async function writeSuggestion(
  row: DiskRow,
  game: Game,
  { document, results, runs }: Suggestion,
): Promise<void> {
  const run = { runs, seed: DEFAULT_SEED };
  const measured = results &&
    runs === usualRunsOf(game) && { report: makeReport(game, game.parse(document).level, results, run) };
  await writeLevelFile([game], row.path, row.file, { ...document, ...measured }, row.revision);
  if (measured && hasForeignReport(row.document)) warn(`${row.file}: ${FOREIGN_REPORT}`);
}
