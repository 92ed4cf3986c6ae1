import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { inspect, type Inspection } from '../../../shared/check/inspect';
import { wantsDeepCheck } from '../../../shared/check/proof';
import { finish } from '../../../shared/base/job';
import type { LoadedGame } from '../../../shared/core/playable';
import { Answers } from '../answers';
import { measure } from '../../../shared/check/measure';
import { valueAt, type JsonObject } from '../../../shared/base/json';
import {
  DEFAULT_RUNS,
  DEFAULT_SEED,
  makeReport,
  sameMeasurement,
  usualRunsOf,
} from '../../../shared/check/report';
import { standingOf } from '../../../shared/check/status';
import { levelsCsv } from '../../../shared/check/table';
import { FOREIGN_REPORT, hasForeignReport, planOf } from '../../../shared/level/envelope';
import type { Catalogue } from '../../../shared/core/catalogue';
import type { GameOptions } from '../../games/commandGames';
import { UserError, explained } from '../../disk/errors';
import { writeLevelFile } from '../../workspace/levelFile';
import { BotPool } from './botPool';
import { botsJson, botsLines, type Outcome } from './botsOutput';
import { csvOption, reserveCsv } from '../csvFile';
import { EXIT, exitCodeFor } from '../exitCode';
import { complain, print, printJson } from '../output';
import { applyOverrides, collectOverride, type Override } from '../overrides';
import { ProgressBar } from '../progress';
import { checkedRow, loadRows, type DiskRow } from '../rows';
import { findSources } from '../sources';
import { wholeNumber } from '../wholeNumber';

const MOST_RUNS = 10_000_000;

export interface RunOptions extends GameOptions {
  readonly runs?: number;
  readonly seed: number;
  readonly jobs?: number;
}

interface BotsOptions extends RunOptions {
  readonly set?: readonly Override[];
  readonly save?: boolean;
  readonly csv?: string;
  readonly json?: boolean;
}

/** A row with the level that bots play, if they can. */
interface Trial extends DiskRow {
  readonly level?: unknown;
}

export function registerBots(program: Command, workerScript: string): void {
  withRunOptions(program.command('bots'))
    .description('measure levels with bots')
    .argument('<path...>', 'level files, or folders to search')
    .option(
      '--set <field=value>',
      'try another value for a field or a knob; may be repeated',
      collectOverride,
    )
    .addOption(new Option('--save', 'store the reports in the level files').conflicts('set'))
    .addOption(csvOption())
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: BotsOptions) => {
      process.exitCode = await bots(paths, options, workerScript);
    });
}

/** Adds the options that every command that runs bots has. */
export function withRunOptions(command: Command): Command {
  const { MAX_SAFE_INTEGER } = Number;
  return command
    .option(
      '--runs <n>',
      `runs for each bot profile (default: ${DEFAULT_RUNS}, and fewer in real time and in PuzzleScript)`,
      wholeNumber(1, MOST_RUNS),
    )
    .option(
      '--seed <n>',
      'the same seed gives the same results',
      wholeNumber(0, MAX_SAFE_INTEGER),
      DEFAULT_SEED,
    )
    .option('--jobs <n>', 'threads to use (default: one for each core)', wholeNumber(1, 1024));
}

async function bots(paths: readonly string[], options: BotsOptions, workerScript: string): Promise<number> {
  const writeCsv = await reserveCsv(options.csv, 'bots');
  const { levels } = await findSources(paths, options.games);
  // Every setting is tried on every level before any bot runs, so a wrong one fails at once.
  const trials = (await loadRows(levels, options.games.all)).map((row) => trialOf(row, options.set ?? []));
  const pool = new BotPool(options.jobs ?? availableParallelism(), workerScript, options.games);
  const progress = new ProgressBar(trials.length);
  const outcomes: Outcome[] = [];
  try {
    for (const [i, trial] of trials.entries()) {
      progress.show(i);
      const outcome = await play(trial, options, pool, (share) => progress.show(i + share));
      progress.clear();
      outcomes.push(
        options.save ? { ...outcome, saved: await save(trial, outcome, options.games.all) } : outcome,
      );
    }
  } finally {
    progress.clear();
    await pool.stop();
  }

  if (options.json) printJson({ levels: outcomes.map((outcome) => botsJson(outcome, options)) });
  else print(botsLines(outcomes, options));
  await writeCsv(() => levelsCsv(outcomes));
  if (outcomes.some(({ saved }) => saved === 'failed')) return EXIT.unusable;
  return exitCodeFor(outcomes.flatMap(({ inspection }) => inspection.findings));
}

function trialOf(row: DiskRow, overrides: readonly Override[]): Trial {
  const { file, game, document } = row;
  if (!game || !document) return row;
  if (overrides.length === 0) return { ...row, level: game.parse(document).level };
  try {
    const variant = applyOverrides(game, document, overrides);
    return { ...row, ...checkedRow(file, game, variant.document), level: variant.level };
  } catch (error) {
    throw error instanceof UserError ? new UserError(`--set does not fit ${file}: ${error.message}`) : error;
  }
}

async function play(
  trial: Trial,
  { runs = usualRunsOf(trial.game), seed }: BotsOptions,
  pool: BotPool,
  onShare: (share: number) => void,
): Promise<Outcome> {
  const { file, game, document, level } = trial;
  const unplayed = { ...trial, report: undefined };
  if (!game || !document || !trial.inspection.playable) return unplayed;
  const lanes = pool.lanes(game, level, seed);
  const results = await explained(`The bots could not play ${file}`, () =>
    measure(game, level, { runs, lanes, onProgress: (_results, done) => onShare(done / runs) }),
  );
  if (!results) return unplayed;
  const report = makeReport(game, level, results, { runs, seed });
  // A knob may change play without changing any field of the document that was inspected.
  const checked = wantsDeepCheck(game, trial.inspection, results)
    ? await deepCheck(game, document)
    : trial.inspection;
  const inspection = { ...checked, fingerprint: report.fingerprint };
  return { ...trial, results, ...standingOf(game, inspection, report, planOf(document)) };
}

async function deepCheck(game: LoadedGame, document: JsonObject): Promise<Inspection> {
  const answers = new Answers('deep');
  const inspection = await answers.recallOr({ game, document }, () =>
    finish(inspect(game, document, 'deep')),
  );
  await answers.written();
  return inspection;
}

/** A failure is reported at once, and does not keep the other levels from being measured and saved. */
async function save(before: DiskRow, { report }: Outcome, games: Catalogue): Promise<Outcome['saved']> {
  if (!report) return undefined;
  // A report from an earlier release is written again, under today's fingerprint.
  const isRenumbered = valueAt(before.document, ['report', 'fingerprint']) !== report.fingerprint;
  if (before.report && !isRenumbered && sameMeasurement(before.report, report)) return 'unchanged';
  try {
    if (hasForeignReport(before.document)) throw new UserError(`${before.file}: ${FOREIGN_REPORT}`);
    await writeLevelFile(games, before.path, before.file, { ...before.document, report }, before.revision);
    return 'written';
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    complain(error.message);
    return 'failed';
  }
}
