import { join } from 'node:path';
import type { Command } from 'commander';
import { listingFindings } from '../../../shared/campaign/findings';
import { INDEX_FILE, buildExport, exportRefusals, type Refusal } from '../../../shared/library/exportLevels';
import { playForProof } from '../../../shared/check/proof';
import type { LevelRow } from '../../../shared/check/table';
import { TRACES_INDEX, buildTraces } from '../../../shared/library/traces';
import type { Finding } from '../../../shared/core/finding';
import type { Job } from '../../../shared/base/job';
import { formatCount, plural } from '../../../shared/base/text';
import type { GameOptions } from '../../games/commandGames';
import { ExportTarget } from '../../exports/exportFiles';
import { UserError } from '../../disk/errors';
import { EXIT, exitCodeFor } from '../exitCode';
import { complain, print, printJson, warn } from '../output';
import { ProgressBar } from '../progress';
import { loadRowsDeeply } from '../check/deepChecks';
import { findSources } from '../sources';
import { TRUST_ADVICE } from '../check/summary';

interface ExportOptions extends GameOptions {
  readonly out: string;
  readonly traces?: boolean;
  readonly allowUnwon?: boolean;
  readonly json?: boolean;
}

export function registerExport(program: Command, workerScript: string): void {
  program
    .command('export')
    .description(
      'write game-ready JSON with an ordered index; writes nothing if a level has an error, is skipped or was never won',
    )
    .argument('<path...>', 'level files, or folders to search')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--traces', "add each level's winning line, with the state after every move")
    .option('--allow-unwon', 'also export levels that neither the solver nor a bot has won')
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: ExportOptions) => {
      process.exitCode = await exportLevels(paths, options, workerScript);
    });
}

async function exportLevels(
  paths: readonly string[],
  { out, traces, allowUnwon, json, games }: ExportOptions,
  workerScript: string,
): Promise<number> {
  if (out === '') throw new UserError('--out is empty; it must name a folder.');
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
    if (json) printJson({ out, files: [], removed: [], refusals, warnings: [] });
    else complain(refusalText(refusals, findings));
    return Math.max(EXIT.findings, exitCodeFor(findings));
  }

  const target = await ExportTarget.open(out, { rows, campaigns, folders });
  const { placing } = target.merge;
  const built = buildExport(rows, campaigns, placing);
  const lines = traces || target.hasTraces ? withProgress(buildTraces(rows, campaigns, placing)) : undefined;
  const { files, removed, warnings: more } = await target.write(built, lines);
  const warnings = [...built.warnings, ...(lines?.warnings ?? []), ...more];
  if (json) printJson({ out, files, removed, refusals, warnings });
  else {
    warnings.forEach(warn);
    const { kept, gone } = target.merge;
    const others = kept.length > 0 ? `, with ${formatCount(kept.length)} from before` : '';
    print([
      `Exported ${plural(rows.length, 'level')}; ${join(out, INDEX_FILE)} lists them in order${others}.`,
      ...(lines
        ? [`Traced ${plural(lines.entries.length, 'level')}; ${join(out, TRACES_INDEX)} lists the traces.`]
        : []),
      ...(traces ? untraced(rows) : []),
      ...gone.map(({ file }) => `Removed ${join(out, file)}, whose level is gone.`),
    ]);
  }
  return EXIT.done;
}

function untraced(rows: readonly LevelRow[]): string[] {
  const games = new Set(rows.flatMap(({ game }) => (game && !game.hasTraces ? game.title : [])));
  return [...games].map((title) => `${title} has no traces, as chance decides its play.`);
}

function unwonRefusal(row: LevelRow): Refusal[] {
  const reason = withProgress(playForProof(row));
  return reason ? [{ file: row.file, reason: `${reason} To export it anyway, add --allow-unwon.` }] : [];
}

function refusalText(refusals: readonly Refusal[], findings: readonly Finding[]): string {
  const advice = findings.some(({ code }) => code === 'skipped') ? [TRUST_ADVICE] : [];
  return [
    'Nothing was exported.',
    ...refusals.map(({ file, reason }) => `  ${file}: ${reason}`),
    ...advice,
  ].join('\n');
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
