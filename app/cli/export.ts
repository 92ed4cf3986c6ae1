import { join } from 'node:path';
import type { Command } from 'commander';
import { listingFindings } from '../../shared/analysis/campaignFindings';
import { INDEX_FILE, TRACES_FOLDER, buildExport, isReadable } from '../../shared/analysis/exportLevels';
import { TRACES_INDEX, buildTraces, type Traces } from '../../shared/analysis/traces';
import type { Job } from '../../shared/core/job';
import { plural } from '../../shared/core/text';
import type { TextFile } from '../../shared/level/jsonSchema';
import { writeOutput } from '../outputs/guard';
import { UserError } from '../workspace/errors';
import { holdsExport } from '../workspace/exportFolder';
import { readSnapshot } from '../workspace/snapshot';
import { EXIT, exitCodeFor } from './exitCode';
import { complain, print, printJson, warn } from './output';
import { ProgressBar } from './progress';
import { loadRows } from './rows';
import { findSources, realLocation, type Source } from './sources';

interface ExportOptions {
  readonly out: string;
  readonly traces?: boolean;
  readonly json?: boolean;
}

export function registerExport(program: Command): void {
  program
    .command('export')
    .description('write game-ready JSON with an ordered index; writes nothing if a level has an error')
    .argument('<path...>', 'level files, or folders to search')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--traces', "add each level's winning line, with the state after every move")
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: ExportOptions) => {
      process.exitCode = await exportLevels(paths, options);
    });
}

async function exportLevels(paths: readonly string[], { out, traces, json }: ExportOptions): Promise<number> {
  if (out === '') throw new UserError('--out is empty; it must name a folder.');
  const target = await realLocation(out);
  const isRepeat = await holdsExport(target);
  const { levels, campaigns } = await findSources(paths);
  const rows = await loadRows(levels);
  const built = buildExport(rows, campaigns);
  const { refusals } = built;
  const lines = traces && refusals.length === 0 ? withProgress(buildTraces(rows, campaigns)) : undefined;
  const files = [...built.files.slice(0, -1), ...(lines?.files ?? []), ...built.files.slice(-1)];
  const warnings = [...built.warnings, ...(lines?.warnings ?? [])];
  if (isRepeat && !traces && files.length > 0 && (await readSnapshot(join(out, TRACES_INDEX)))) {
    warnings.push(
      `${join(out, TRACES_FOLDER)} is from an earlier export and may be out of date; --traces renews it.`,
    );
  }
  await assertReplaceable(out, files, levels, isRepeat);
  await writeFiles(out, files);

  if (json) printJson({ out, files: files.map((file) => file.path), refusals, warnings });
  else {
    warnings.forEach(warn);
    if (refusals.length === 0)
      print([
        `Exported ${plural(rows.filter(isReadable).length, 'level')}; ${join(out, INDEX_FILE)} lists them in order.`,
        ...(lines
          ? [`Traced ${plural(lines.traced, 'level')}; ${join(out, TRACES_INDEX)} lists the traces.`]
          : []),
      ]);
    else
      complain(
        ['Nothing was exported.', ...refusals.map(({ file, reason }) => `  ${file}: ${reason}`)].join('\n'),
      );
  }
  if (refusals.length === 0) return EXIT.done;
  const findings = [
    ...rows.flatMap((row) => row.inspection.findings),
    ...campaigns.flatMap((campaign) => listingFindings(campaign, rows)),
  ];
  return Math.max(EXIT.findings, exitCodeFor(findings));
}

function withProgress(job: Job<Traces>): Traces {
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

/** An export drops notes and reports, so writing one over a designer's files would lose work. */
async function assertReplaceable(
  out: string,
  files: readonly TextFile[],
  sources: readonly Source[],
  isRepeat: boolean,
): Promise<void> {
  const sourcePaths = new Set(sources.map((source) => source.path));
  const refuse = (reason: string): UserError =>
    new UserError(`Nothing was exported: ${reason}. Choose another --out.`);
  for (const { path, text } of files) {
    const place = join(out, path);
    if (sourcePaths.has(await realLocation(place)))
      throw refuse(`it would replace the source level ${place}`);
    const present = isRepeat ? null : await readSnapshot(place);
    if (present && !('text' in present && present.text === text)) {
      throw refuse(`it would replace ${place}, which is not part of an earlier export`);
    }
  }
}

/** In order, so that the index, which comes last, never lists a file that is not there yet. */
async function writeFiles(out: string, files: readonly TextFile[]): Promise<void> {
  for (const { path, text } of files)
    await writeOutput(join(out, path), text, {
      what: 'an export',
      recognises: () => true,
      byContentAlone: true,
    });
}
