import { dirname, join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { LANGUAGE_IDS, type LanguageId } from '../../../shared/api/exportProtocol';
import { listWords } from '../../../shared/base/text';
import { matchWord } from '../../../shared/level/normalise';
import type { GameOptions } from '../../games/commandGames';
import type { ExportJob } from '../../exports/exportJob';
import { UserError } from '../../disk/errors';
import { EXIT } from '../exitCode';
import { complain, print, printJson, warn } from '../output';
import { outcomeJson, runExport } from './exportRun';

interface ExportOptions extends GameOptions, Omit<ExportJob, 'paths'> {
  readonly watch?: boolean;
  readonly trust?: boolean;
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
    .addOption(
      new Option(
        '--as <format>',
        "write another program's format: sokoban, tiled, ldtk, csv, puzzlescript or a game's own",
      ).conflicts(['traces', 'types']),
    )
    .option('--traces', "add each level's winning line, with the state after every move")
    .option('--types <languages>', `add classes that load the levels: ${LANGUAGE_IDS.join(',')}`, languagesIn)
    .option('--watch', 'export again whenever a level is saved, until Ctrl+C')
    .option('--allow-unwon', 'also export levels that neither the solver nor a bot has won')
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: ExportOptions) => {
      process.exitCode = await exportLevels(paths, options, workerScript);
    });
}

async function exportLevels(
  paths: readonly string[],
  { games, watch, trust, json, ...options }: ExportOptions,
  workerScript: string,
): Promise<number> {
  if (options.out === '') throw new UserError('--out is empty; it must name a folder.');
  const job = { ...options, paths };
  if (watch) {
    const { watchAndExport } = await import('./exportWatch');
    await watchAndExport(job, { trust, json }, join(dirname(workerScript), 'exportWorker.js'));
    return EXIT.done;
  }
  const outcome = await runExport(job, games, workerScript);
  if (json) printJson(outcomeJson(job, outcome));
  else if (outcome.refusals.length > 0) complain(outcome.lines.join('\n'));
  else {
    outcome.warnings.forEach(warn);
    print(outcome.lines);
  }
  return outcome.exitCode;
}

function languagesIn(text: string, earlier: readonly LanguageId[] = []): LanguageId[] {
  // PowerShell turns a list with commas into one with spaces.
  const named = text.split(/[\s,]+/).map((name) => {
    const language = LANGUAGE_IDS.find((id) => matchWord(name, [id]));
    if (!language) throw new InvalidArgumentError(`The languages are ${listWords(LANGUAGE_IDS, 'and')}.`);
    return language;
  });
  return [...earlier, ...named];
}
