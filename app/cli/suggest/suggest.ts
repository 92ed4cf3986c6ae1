import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_SEED, usualRunsOf } from '../../../shared/check/report';
import {
  CannotSuggest,
  GOALS,
  searchFor,
  type Goal,
  type SuggestionSearch,
  type SuggestState,
} from '../../../shared/suggest/suggest';
import type { Job } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { planOf } from '../../../shared/level/envelope';
import { type PlayableGame, hasRules } from '../../../shared/core/playable';
import type { GameOptions } from '../../games/commandGames';
import { UserError } from '../../disk/errors';
import { EXIT, exitCodeFor } from '../exitCode';
import { complain, findingLines, findingsJson, print, printJson } from '../output';
import { ProgressBar } from '../progress';
import type { DiskRow } from '../rows';
import { frozenPlace } from './freeze';
import { freezeOption, readRate, readSeconds } from './options';
import { loadOne, rivalsOf, writeSuggestion } from './files';
import { suggestJson, suggestLines } from './output';

const DEFAULT_SECONDS = 10;
/** The rest of the time is for the full bot runs of the best. */
const SEARCH_SHARE = 0.85;
/** Those runs may go this far over the time, since their figures are the ones that get quoted. */
const GRACE_MS = 2000;

interface SuggestOptions extends GameOptions {
  readonly goal?: Goal;
  readonly target?: number;
  readonly freeze?: readonly string[];
  readonly seconds: number;
  readonly variation?: number;
  readonly write?: boolean;
  readonly json?: boolean;
}

export function registerSuggest(program: Command): void {
  program
    .command('suggest')
    .description('search for small edits that bring a level nearer a goal, or fill in its shape')
    .argument('<file>', 'a level file')
    .addOption(
      new Option('--goal <goal>', 'default: the first of the first three that is not met').choices(GOALS),
    )
    .option('--target <rate>', 'the bot result to reach, such as 0.8 or 80%', readRate)
    .addOption(freezeOption())
    .option('--seconds <n>', 'how long to search', readSeconds, DEFAULT_SECONDS)
    .option('--variation <n>', 'with --goal fill: another number finds other levels', readVariation)
    .option('--write', 'store the best suggestion in the file, if it meets the goal')
    .option('--json', 'print one JSON document')
    .action(async (file: string, options: SuggestOptions) => {
      process.exitCode = await suggest(file, options).catch((error: unknown) => {
        throw error instanceof CannotSuggest ? new UserError(error.message) : error;
      });
    });
}

function readVariation(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at most nine digits.');
}

async function suggest(path: string, options: SuggestOptions): Promise<number> {
  const row = await loadOne(path, options.games, 'suggest');
  const { file, game, document, inspection } = row;
  if (!game || !hasRules(game) || !document || inspection.fingerprint === null) {
    complain(`Edits can be suggested only for a valid level, and ${file} is not one.`);
    if (options.json) printJson({ file, findings: findingsJson(inspection.findings), suggestions: [] });
    else print(findingLines(file, inspection.findings));
    return exitCodeFor(inspection.findings);
  }
  const { state, exhausted } = runFor(await startSearch(row, game, document, options), options);
  const best = state.suggestions.at(0);
  const written = options.write && best?.meetsGoal === true;
  if (written) await writeSuggestion(row, game, best);
  const outcome = {
    file,
    game,
    state,
    exhausted,
    written,
    target: options.target ?? planOf(document).target,
  };
  if (options.json) printJson(suggestJson(outcome));
  else print(suggestLines(outcome));
  if (written === false && state.goal !== null) return EXIT.findings;
  return state.suggestions.length > 0 ? EXIT.done : exitCodeFor(inspection.findings);
}

async function startSearch(
  row: DiskRow,
  game: PlayableGame,
  document: JsonObject,
  { goal, target, freeze, variation, games }: SuggestOptions,
): Promise<SuggestionSearch> {
  if (target !== undefined && goal !== undefined && goal !== 'target' && goal !== 'fill') {
    throw new UserError(`--target sets the goal, so it cannot be used with --goal ${goal}.`);
  }
  if (variation !== undefined && goal !== 'fill') throw new UserError('--variation needs --goal fill.');
  const rivals = goal === 'fill' ? await rivalsOf(row, game, games) : undefined;
  const frozen = freeze && frozenPlace(game, document, freeze);
  return searchFor(game, document, {
    goal,
    target,
    frozen,
    rivals,
    variation,
    runs: usualRunsOf(game),
    seed: DEFAULT_SEED,
  });
}

function runFor(
  search: SuggestionSearch,
  { seconds, write }: SuggestOptions,
): { state: SuggestState; exhausted: boolean } {
  const start = performance.now();
  const allowed = seconds * 1000;
  const progress = new ProgressBar(1);
  const finishesWithin = (job: Job<void>, limit: number): boolean => {
    for (let spent = 0; spent < limit; spent = performance.now() - start) {
      progress.show(Math.min(1, spent / allowed));
      if (job.next().done) return true;
    }
    return false;
  };
  try {
    const exhausted = finishesWithin(search.run(), allowed * SEARCH_SHARE);
    // Only a full run can show that a level is fit to be written, so that one is waited for.
    if (!exhausted) finishesWithin(search.wrapUp(), write ? Infinity : allowed + GRACE_MS);
    return { state: search.state(), exhausted };
  } finally {
    progress.clear();
  }
}
