import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  INDEX_FILE,
  TRACES_FOLDER,
  exportedLevels,
  indexFile,
  type Export,
  type IndexEntry,
} from '../../shared/library/exportLevels';
import { TRACES_INDEX, tracesIndex, type TraceEntry, type Traces } from '../../shared/library/traces';
import { listWords, plural } from '../../shared/base/text';
import { schemaPath, type TextFile } from '../../shared/level/jsonSchema';
import { UserError, explained } from '../disk/errors';
import { inBatches } from '../workspace/inBatches';
import { foldPath } from '../disk/naming';
import { isInside, realLocation } from '../disk/paths';
import { exportedFile, keepExportReceipt, readEarlierExport, type EarlierExport } from './earlierExport';
import { commitExport, finishKilledExport } from './exportCommit';
import { ExportMerge, type Selection } from './exportMerge';
import { typeFiles, type TypeRequest } from './typeFiles';
import { assertReplaceable } from '../outputs/guard';

export interface Exported {
  /** Paths from the export's folder. */
  readonly files: string[];
  readonly removed: string[];
  readonly changed: string[];
  readonly warnings: string[];
}

/** A folder that has been found fit to export a selection into. */
export class ExportTarget {
  readonly merge: ExportMerge;

  private constructor(
    private readonly shown: string,
    private readonly out: string,
    private readonly earlier: EarlierExport,
    private readonly selection: Selection,
  ) {
    this.merge = new ExportMerge(earlier, selection);
  }

  /** An export drops notes and reports, and its folder is passed over, so it must never be mixed with sources. */
  static async open(folder: string, selection: Selection): Promise<ExportTarget> {
    const refuse = (source: string): UserError =>
      new UserError(
        `Nothing was exported: ${folder} holds the source ${source}, which an export would replace or hide. Choose another folder.`,
      );
    const out = await explained(`${folder} cannot be written`, () => realLocation(resolve(folder)));
    const inside = selection.rows.find(({ path }) => isInside(out, path));
    if (inside) throw refuse(inside.file);
    await finishKilledExport(out);
    const earlier = await readEarlierExport(out, existsSync(out));
    if (earlier.sources.length > 0) throw refuse(join(folder, earlier.sources[0]));
    return new ExportTarget(folder, out, earlier, selection);
  }

  /** Traces that are there must be renewed with their levels, or they would test an engine wrongly. */
  get hasTraces(): boolean {
    return this.earlier.traces !== null;
  }

  /** `built` and `traces` must have been made with `merge.placing`. */
  async write(built: Export, traces: Traces | undefined, types: TypeRequest): Promise<Exported> {
    const { shown, out, earlier, merge } = this;
    const kept = new Set(merge.kept.map(({ file }) => file));
    const entries = merge.entriesWith(built.entries);
    const old = (earlier.traces ?? []).filter(({ level }) => kept.has(level));
    const byLevel = new Map([...old, ...(traces?.entries ?? [])].map((trace) => [trace.level, trace]));
    const traced = entries.flatMap(({ file }): TraceEntry | [] => byLevel.get(file) ?? []);
    const gamesOf = (some: readonly IndexEntry[]): string[] => some.map(({ game }) => game);
    const typed = await typeFiles(out, types, gamesOf(entries), gamesOf(merge.gone));
    const files: TextFile[] = [
      ...[...built.files, ...(traces?.files ?? [])].filter(
        ({ path }) => path !== INDEX_FILE && path !== TRACES_INDEX,
      ),
      ...(traces ? [tracesIndex(traced)] : []),
      ...typed.files,
      // Last, so that it never lists a file that is not there yet.
      indexFile(entries),
    ];
    const wanted = [
      ...files.map(({ path }) => path),
      ...entries.flatMap(({ file, game }) => [file, schemaPath(game)]),
    ];
    const isWanted = new Set(wanted.map(foldPath));
    const spare = [
      ...typed.spare,
      ...merge.gone.flatMap(({ file, game }) => [file, schemaPath(game)]),
      ...(earlier.traces ?? [])
        .filter(({ level }) => !byLevel.has(level))
        .map(({ level }) => `${TRACES_FOLDER}/${level}`),
    ];
    const removed = [...new Set(spare)].filter(
      (path) => !isWanted.has(foldPath(path)) && existsSync(join(out, path)),
    );
    await inBatches([...files.map(({ path }) => path), ...removed], (path) =>
      assertReplaceable(join(shown, path), exportedFile(path, earlier)).catch((error: Error) => {
        throw new UserError(`Nothing was exported: ${error.message}`);
      }),
    );
    const changed = await commitExport(out, files, removed);

    const unlisted = earlier.unlisted.filter((file) => !isWanted.has(foldPath(file)));
    await keepExportReceipt(out, { entries, unlisted, origins: this.origins(kept) });
    const warnings = [...typed.warnings];
    if (unlisted.length > 0)
      warnings.push(
        `${shown} holds ${plural(unlisted.length, 'level')} that no index lists, and that may be somebody's own: ${listWords(unlisted, 'and')}. Delete what you do not need.`,
      );
    return { files: files.map(({ path }) => path), removed, changed, warnings };
  }

  private origins(kept: ReadonlySet<string>): Map<string, string> {
    const { rows, campaigns } = this.selection;
    const pathOf = new Map(rows.map(({ file, path }) => [file, path]));
    const origins = new Map([...this.earlier.origins].filter(([file]) => kept.has(file)));
    for (const { row, path } of exportedLevels(rows, campaigns, this.merge.placing))
      origins.set(path, pathOf.get(row.file)!);
    return origins;
  }
}
