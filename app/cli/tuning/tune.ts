import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { needsWriting, tuneLevels } from '../../../shared/tuning/tune';
import { tuningsCsv } from '../../../shared/tuning/csv';
import { TUNE_MODES, type TuneMode, type TuneSubject, type Tuning } from '../../../shared/tuning/types';
import { FOREIGN_REPORT, hasForeignReport } from '../../../shared/level/envelope';
import { unreadable } from '../../../shared/level/read';
import type { Catalogue } from '../../../shared/core/catalogue';
import { UserError } from '../../disk/errors';
import { readLevelFile, writeLevelFile } from '../../workspace/levelFile';
import { BotPool } from '../check/botPool';
import { DEFAULT_RUNS, usualRunsOf } from '../../../shared/check/report';
import { withRunOptions, type RunOptions } from '../check/bots';
import { csvOption, reserveCsv } from '../csvFile';
import { EXIT, exitCodeFor } from '../exitCode';
import { complain, print, printJson, warn } from '../output';
import { ProgressBar } from '../progress';
import { findSources, type Source } from '../sources';
import { tuneJson, tuneLines, type TunedFile } from './output';

/** What a shell reports for a program that Ctrl+C stopped. */
const INTERRUPTED = 130;

interface TuneOptions extends RunOptions {
  readonly mode: TuneMode;
  readonly write?: boolean;
  readonly csv?: string;
  readonly json?: boolean;
}

interface DiskSubject extends TuneSubject, Source {
  readonly revision: string | null;
}

export function registerTune(program: Command, workerScript: string): void {
  const mode = new Option(
    '--mode <mode>',
    "verify: measure only; budget: search for each level's target; fine: one step either way",
  );
  withRunOptions(program.command('tune').addOption(mode.choices(TUNE_MODES).makeOptionMandatory()))
    .description('balance many levels against their targets')
    .argument('<path...>', 'level files, or folders to search')
    .option('--write', 'store the new budgets and fresh reports in the level files')
    .addOption(csvOption())
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: TuneOptions) => {
      process.exitCode = await tune(paths, options, workerScript);
    });
}

async function tune(paths: readonly string[], options: TuneOptions, workerScript: string): Promise<number> {
  const writeCsv = await reserveCsv(options.csv, 'tune');
  const subjects: DiskSubject[] = [];
  for (const source of (await findSources(paths, options.games)).levels)
    subjects.push(await readSubject(source, options.games.all));

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Not `once`: under npm or npx one Ctrl+C arrives twice, and the second must not cut a write short.
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    const usual = subjects.reduce((most, { game }) => Math.max(most, usualRunsOf(game)), 0);
    const settled = { ...options, runs: options.runs ?? (usual || DEFAULT_RUNS) };
    const tuned = await tuneFiles(subjects, settled, workerScript, interruption.signal);
    const tuningRun = { ...settled, tuned, unfinished: subjects.length - tuned.length };
    if (options.json) printJson(tuneJson(tuningRun));
    else print(tuneLines(tuningRun));
    await writeCsv(() => tuningsCsv(tuned));
    return tuningRun.unfinished > 0 ? INTERRUPTED : exitCodeOf(tuned);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

/** It is checked later, on a thread. */
async function readSubject(source: Source, games: Catalogue): Promise<DiskSubject> {
  const read = await readLevelFile(games, source.path, source.file);
  return {
    ...source,
    game: games.find(({ id }) => id === read?.game) ?? null,
    document: read?.document ?? null,
    findings: read?.findings ?? [unreadable('The file was moved or deleted before it could be read.')],
    revision: read?.revision ?? null,
  };
}

/** The finished levels, in the order given. Each is written as it finishes, so a stop loses none of them. */
async function tuneFiles(
  subjects: readonly DiskSubject[],
  { mode, runs, seed, jobs, write, games }: TuneOptions & { readonly runs: number },
  workerScript: string,
  stop: AbortSignal,
): Promise<TunedFile[]> {
  const pool = new BotPool(jobs ?? availableParallelism(), workerScript, games);
  const progress = new ProgressBar(subjects.length);
  const tuned = Array<TunedFile | undefined>(subjects.length);
  try {
    await tuneLevels(subjects, { mode, runs, seed }, pool.tuners(), {
      signal: stop,
      onProgress: (done) => progress.show(done),
      onTuned: async (tuning, i) => {
        tuned[i] = write
          ? { ...tuning, saved: await save(subjects[i], tuning, progress, games.all) }
          : tuning;
      },
    });
  } finally {
    progress.clear();
    await pool.stop();
  }
  return tuned.flatMap((one) => one ?? []);
}

async function save(
  from: DiskSubject,
  tuning: Tuning,
  progress: ProgressBar,
  games: Catalogue,
): Promise<TunedFile['saved']> {
  const { document, report } = tuning;
  if (!needsWriting(tuning)) return report && 'unchanged';
  try {
    const refusal = hasForeignReport(from.document) && `${from.file}: ${FOREIGN_REPORT}`;
    if (refusal && tuning.outcome !== 'changed') throw new UserError(refusal);
    await writeLevelFile(games, from.path, from.file, { ...document, report }, from.revision);
    if (refusal) {
      progress.clear();
      warn(refusal);
    }
    return 'written';
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    progress.clear();
    complain(error.message);
    return 'failed';
  }
}

/** It speaks of the files as they are now: an error that a proposal would mend counts until it is written. */
function exitCodeOf(tuned: readonly TunedFile[]): number {
  if (tuned.some(({ saved, outcome }) => saved === 'failed' || outcome === 'failed')) return EXIT.unusable;
  return exitCodeFor(
    tuned.flatMap((one) => (one.saved === 'written' ? one : one.before).inspection.findings),
  );
}
