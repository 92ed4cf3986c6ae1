import { inspect, uninspectable, type Inspection } from '../../shared/check/inspect';
import { reportOf } from '../../shared/check/report';
import { standingOf, unreadStatus } from '../../shared/check/status';
import type { LevelRow } from '../../shared/check/table';
import { finish } from '../../shared/base/job';
import type { JsonObject } from '../../shared/base/json';
import { nameOf, planOf } from '../../shared/level/envelope';
import { unreadable } from '../../shared/level/read';
import type { LoadedCatalogue } from '../../shared/core/catalogue';
import type { LoadedGame } from '../../shared/core/playable';
import { readLevelFile } from '../workspace/levelFile';
import { Answers } from './answers';
import { findingsJson } from './output';
import { ProgressBar } from './progress';
import type { Source } from './sources';

/** A row, with what a later write to its file needs. */
export interface DiskRow extends LevelRow, Source {
  readonly game: LoadedGame | null;
  readonly revision: string | null;
}

/** A level that has been read, and not yet checked. */
export interface ReadLevel extends Source, Pick<DiskRow, 'revision' | 'text'> {
  readonly game: LoadedGame;
  readonly document: JsonObject;
}

/** Reads and checks each level. One that cannot be read is still a row. */
export async function loadRows(sources: readonly Source[], games: LoadedCatalogue): Promise<DiskRow[]> {
  const progress = new ProgressBar(sources.length);
  const answers = new Answers('quick');
  const rows: DiskRow[] = [];
  try {
    for (const source of sources) {
      progress.show(rows.length);
      const read = await readRow(source, games);
      if ('status' in read) {
        rows.push(read);
        continue;
      }
      const { file, game, document } = read;
      const inspection = await answers.recallOr(read, () => finish(inspect(game, document)));
      rows.push({ ...read, ...rowWith(file, game, document, inspection) });
    }
    await answers.written();
    return rows;
  } finally {
    progress.clear();
  }
}

/** A file that gives no level needs no check, so it is a row already. */
export async function readRow(source: Source, games: LoadedCatalogue): Promise<DiskRow | ReadLevel> {
  const read = await readLevelFile(games, source.path, source.file);
  const disk = { ...source, revision: read?.revision ?? null, text: read?.text };
  const game = games.find((one) => one.id === read?.game);
  if (game && read?.document) return { ...disk, game, document: read.document };
  const findings = read?.findings ?? [unreadable('The file was moved or deleted before it could be read.')];
  return {
    ...disk,
    game: null,
    document: null,
    inspection: uninspectable(findings),
    status: unreadStatus(findings),
    heading: read?.heading,
  };
}

export function checkedRow(
  file: string,
  game: LoadedGame,
  document: JsonObject,
): LevelRow & { readonly game: LoadedGame } {
  return rowWith(file, game, document, finish(inspect(game, document)));
}

export function rowWith(
  file: string,
  game: LoadedGame,
  document: JsonObject,
  inspection: Inspection,
): LevelRow & { readonly game: LoadedGame } {
  return {
    file,
    game,
    document,
    ...standingOf(game, inspection, reportOf(game, document), planOf(document)),
  };
}

/** The keys that every command's `--json` gives for a level. */
export function rowJson({ file, game, document, heading, status, inspection }: LevelRow): object {
  const findings = findingsJson(inspection.findings);
  return {
    file,
    game: game?.id ?? heading?.game ?? null,
    name: nameOf(document ?? heading ?? null, file),
    status,
    findings,
  };
}
