import { join } from 'node:path';
import { listingFindings } from '../../../shared/campaign/findings';
import { INDEX_FILE, buildExport, exportRefusals, type Refusal } from '../../../shared/library/exportLevels';
import { playForProof } from '../../../shared/check/proof';
import type { LevelRow } from '../../../shared/check/table';
import { TRACES_INDEX, buildTraces } from '../../../shared/library/traces';
import { TYPES_FOLDER } from '../../../shared/library/types/model';
import type { Finding } from '../../../shared/core/finding';
import type { Job } from '../../../shared/base/job';
import { formatCount, plural } from '../../../shared/base/text';
import type { CommandGames } from '../../games/commandGames';
import { ExportTarget } from '../../exports/exportFiles';
import type { ExportJob, ExportOutcome } from '../../exports/exportJob';
import { EXIT, exitCodeFor } from '../exitCode';
import { ProgressBar } from '../progress';
import { loadRowsDeeply } from '../check/deepChecks';
import { findSources } from '../sources';
import { TRUST_ADVICE } from '../check/summary';

/** Checks the levels, and exports all of them or none. */
export async function runExport(
  job: ExportJob,
  games: CommandGames,
  workerScript: string,
  beforeWriting?: () => void,
): Promise<ExportOutcome> {
  if (job.as !== undefined) return (await import('./exportAsRun')).runExportAs(job, games, beforeWriting);
  const { paths, out, traces, types = [], allowUnwon } = job;
  const { levels, campaigns, folders, skipped } = await findSources(paths, games);
  const rows = await loadRowsDeeply(levels, games, workerScript);
  const refusals = [
    ...skipped.map(({ file, reason }) => ({ file, reason: `It was skipped. ${reason}` })),
    ...exportRefusals(rows, campaigns),
    ...(allowUnwon ? [] : rows.flatMap(unwonRefusal)),
  ];
  if (refusals.length > 0) {
    const findings = [
      ...rows.flatMap((row) => row.inspection.findings),
      ...campaigns.flatMap((campaign) => listingFindings(campaign, rows)),
    ];
    const exitCode = Math.max(EXIT.findings, exitCodeFor(findings));
    const nothing = { files: [], removed: [], changed: [], warnings: [] };
    return { ...nothing, refusals, lines: refusalLines(refusals, findings), exitCode };
  }

  const target = await ExportTarget.open(out, { rows, campaigns, folders });
  const { placing, kept, gone } = target.merge;
  const built = buildExport(rows, campaigns, placing);
  const traced = traces || target.hasTraces ? withProgress(buildTraces(rows, campaigns, placing)) : undefined;
  beforeWriting?.();
  const written = await target.write(built, traced, { languages: types, games: games.all });
  const others = kept.length > 0 ? `, with ${formatCount(kept.length)} from before` : '';
  return {
    ...written,
    refusals,
    warnings: [...built.warnings, ...(traced?.warnings ?? []), ...written.warnings],
    lines: [
      `Exported ${plural(rows.length, 'level')}; ${join(out, INDEX_FILE)} lists them in order${others}.`,
      ...(types.length > 0 ? [`${join(out, TYPES_FOLDER)} has the classes that load them.`] : []),
      ...(traced
        ? [`Traced ${plural(traced.entries.length, 'level')}; ${join(out, TRACES_INDEX)} lists the traces.`]
        : []),
      ...(traces ? untraced(rows) : []),
      ...gone.map(({ file }) => `Removed ${join(out, file)}, whose level is gone.`),
    ],
    exitCode: EXIT.done,
  };
}

export function outcomeJson({ out }: ExportJob, outcome: ExportOutcome): object {
  const { files, removed, changed, refusals, warnings } = outcome;
  return { out, files, removed, changed, refusals, warnings };
}

function untraced(rows: readonly LevelRow[]): string[] {
  const games = new Set(rows.flatMap(({ game }) => (game && !game.hasTraces ? game.title : [])));
  return [...games].map((title) => `${title} has no traces, as chance decides its play.`);
}

function unwonRefusal(row: LevelRow): Refusal[] {
  const reason = withProgress(playForProof(row));
  return reason ? [{ file: row.file, reason: `${reason} To export it anyway, add --allow-unwon.` }] : [];
}

function refusalLines(refusals: readonly Refusal[], findings: readonly Finding[]): string[] {
  const advice = findings.some(({ code }) => code === 'skipped') ? [TRUST_ADVICE] : [];
  return ['Nothing was exported.', ...refusals.map(({ file, reason }) => `  ${file}: ${reason}`), ...advice];
}

function withProgress<T>(job: Job<T>): T {
  let bar: ProgressBar | undefined;
  try {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
      bar ??= new ProgressBar(step.value.total ?? 1);
      bar.show(step.value.tried);
    }
  } finally {
    bar?.clear();
  }
}
