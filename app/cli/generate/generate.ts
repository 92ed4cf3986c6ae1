import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { formatCount } from '../../../shared/base/text';
import { DEFAULT_SEED, usualRunsOf } from '../../../shared/check/report';
import { hasRules } from '../../../shared/core/playable';
import { generate, type Generation } from '../../../shared/generate/generate';
import {
  LONGEST_WIN,
  MOST_LEVELS,
  whyNotGenerate,
  type Aim,
  type GenerateTask,
} from '../../../shared/generate/request';
import { UserError } from '../../disk/errors';
import type { GameOptions } from '../../games/commandGames';
import { BotPool } from '../check/botPool';
import { EXIT } from '../exitCode';
import { complain, findingLines, findingsJson, print, printJson } from '../output';
import { ProgressBar } from '../progress';
import { loadOne } from '../suggest/files';
import { frozenPlace } from '../suggest/freeze';
import { freezeOption, readRate, readSeconds } from '../suggest/options';
import { wholeNumber } from '../wholeNumber';
import { assertFolder, rivalsOf, writeLevels } from './files';
import { generateJson, generateLines, shortfall } from './output';

const DEFAULT_SECONDS = 60;

interface GenerateOptions extends GameOptions {
  readonly count: number;
  readonly shortest?: readonly [number, number];
  readonly target?: number;
  readonly out: string;
  readonly freeze?: readonly string[];
  readonly seconds: number;
  readonly seed: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function registerGenerate(program: Command, workerScript: string): void {
  program
    .command('generate')
    .description('search for many different levels that meet a goal, starting from one')
    .argument('<level>', 'the level to start from')
    .requiredOption('--count <n>', 'how many levels to find', wholeNumber(1, MOST_LEVELS))
    .addOption(
      new Option('--shortest <a..b>', 'the moves of the shortest win, such as 12..20')
        .argParser(readRange)
        .conflicts('target'),
    )
    .option('--target <rate>', 'the bot result to reach, such as 0.8 or 80%', readRate)
    .requiredOption('--out <dir>', 'the folder for the new levels; no file is replaced')
    .addOption(freezeOption())
    .option('--seconds <n>', 'the longest to search', readSeconds, DEFAULT_SECONDS)
    .option('--seed <n>', 'another number finds other levels', wholeNumber(0, 2 ** 32 - 1), DEFAULT_SEED)
    .option('--jobs <n>', 'threads to use (default: one for each core)', wholeNumber(1, 1024))
    .option('--json', 'print one JSON document')
    .action(async (level: string, options: GenerateOptions) => {
      process.exitCode = await generateFrom(level, options, workerScript);
    });
}

function readRange(text: string): [number, number] {
  const [, first, last = first] = /^\s*(\d+)(?:\s*(?:\.\.|-)\s*(\d+))?\s*$/.exec(text) ?? [];
  const [least, most] = [Number(first), Number(last)];
  if (least >= 1 && least <= most && most <= LONGEST_WIN) return [least, most];
  throw new InvalidArgumentError(
    `It must be the least and the most moves, from 1 to ${formatCount(LONGEST_WIN)}, such as 12..20.`,
  );
}

function aimOf({ shortest, target }: GenerateOptions): Aim {
  if (shortest) return { shortest };
  if (target !== undefined) return { target };
  throw new UserError('Give a goal: --shortest, such as 12..20, or --target, such as 60%.');
}

async function generateFrom(path: string, options: GenerateOptions, workerScript: string): Promise<number> {
  const { count, out, seed, games } = options;
  const aim = aimOf(options);
  const row = await loadOne(path, games, 'generate');
  const { file, game, document, inspection } = row;
  if (!game || !hasRules(game) || !document || !inspection.playable) {
    complain(`Levels can be generated only from a level that can be played, and ${file} is not one.`);
    if (options.json) printJson({ file, findings: findingsJson(inspection.findings), levels: [] });
    else print(findingLines(file, inspection.findings));
    return inspection.findings.some(({ code }) => code === 'unreadable') ? EXIT.unusable : EXIT.findings;
  }
  const refusal = whyNotGenerate(game, document, aim);
  if (refusal) throw new UserError(refusal);
  const frozen = frozenPlace(game, document, options.freeze ?? []);
  await assertFolder(out);
  const rivals = await rivalsOf(row, game, out, games.all);
  const bots = { runs: usualRunsOf(game), seed: DEFAULT_SEED };
  const task = { id: 0, game: game.id, document, aim, frozen, rivals, seed, bots };

  const generation = await search(task, options, workerScript);
  const written = await writeLevels(row, game, generation.levels, out);
  const outcome = { file, game, aim, count, seed, generation, written };
  if (options.json) printJson(generateJson(outcome));
  else print(generateLines(outcome));
  if (written.length === count) return EXIT.done;
  complain(shortfall(outcome));
  return EXIT.findings;
}

/** Ctrl+C ends it as the time does, so what was found is still written. */
async function search(
  task: GenerateTask,
  options: GenerateOptions,
  workerScript: string,
): Promise<Generation> {
  const { count, seconds, jobs = availableParallelism(), games } = options;
  const pool = new BotPool(jobs, workerScript, games);
  const progress = new ProgressBar(count);
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  const timer = setTimeout(stop, seconds * 1000);
  process.on('SIGINT', stop);
  try {
    progress.show(0);
    return await generate(task, count, pool.climbLanes(), stopping.signal, ({ levels }) =>
      progress.show(levels.length, { forecast: false }),
    );
  } finally {
    clearTimeout(timer);
    progress.clear();
    await pool.stop();
    process.off('SIGINT', stop);
  }
}
