import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { listWords, percent } from '../../../shared/base/text';
import { askGame, hasRules } from '../../../shared/core/playable';
import { readRunSources } from '../../../shared/lab/files/database';
import { DATABASE_FILE } from '../../../shared/lab/files/runFiles';
import { planOf } from '../../../shared/level/envelope';
import {
  describeFit,
  describeTraits,
  fitPuzzler,
  type PuzzlerFit,
} from '../../../shared/studies/people/fitPuzzler';
import { studyOfRun, type Study } from '../../../shared/studies/people/study';
import { WIN_RATES } from '../../../shared/userGames/puzzler/traits';
import { isUserGame, puzzlerOf } from '../../../shared/userGames/userGame';
import { UserError, explained } from '../../disk/errors';
import type { GameOptions } from '../../games/commandGames';
import { keepTraits } from '../../games/puzzlerFile';
import { refusing } from '../lab/labRun';
import { print, printJson, shortName, tableLines } from '../output';
import { ProgressBar } from '../progress';
import { usualWorkspace } from './importResults';

interface FitOptions extends GameOptions {
  readonly game?: string;
  readonly workspace?: string;
  readonly save?: boolean;
  readonly json?: boolean;
}

export function registerFit(program: Command): void {
  program
    .command('fit')
    .description("fit the puzzler bot's skill and patience to a run's imported results")
    .argument('<run>', 'a run folder that results were imported into')
    .option('--game <id>', "the game to fit (default: the run's, if it has one)")
    .option('--workspace <dir>', "where the game is (default: the run's workspace, or this folder)")
    .option('--save', 'keep the fitted values beside the game file, for the bot to use')
    .option('--json', 'print one JSON document')
    .action(fit);
}

async function fit(run: string, options: FitOptions): Promise<void> {
  const database = basename(run) === DATABASE_FILE ? run : join(run, DATABASE_FILE);
  const study = await readStudy(database);
  const id = chosenGame(study, options.game);
  await options.games.loadAbove([options.workspace ?? (await usualWorkspace(dirname(database))) ?? '.']);
  const game = options.games.all.find((one) => one.id === id);
  if (!game) throw new UserError(`There is no game "${id}" here. Name its folder with --workspace.`);
  if (!hasRules(game))
    throw new UserError(`${game.title}: ${game.fault.message} ${game.fault.fix ?? ''}`.trim());
  const present = puzzlerOf(game);
  if (!present || !isUserGame(game))
    throw new UserError(`${game.title} has no puzzler: that bot plays your own games without chance.`);

  const bar = new ProgressBar(1);
  const fitted = await fitPuzzler(
    game,
    study.forms,
    present,
    ({ document, knobs }, tried) => {
      const level = game.applyKnobs(game.parse(document).level, knobs, planOf(document));
      return Promise.resolve(askGame(game, level, WIN_RATES, tried));
    },
    (share) => bar.show(share),
  ).finally(() => bar.clear());
  const { fit, sample, unplayed } = fitted;
  const sentences = describeFit(fitted, present);
  if (!fit) throw new UserError(sentences.join(' '));
  const saved = options.save ? await keepTraits(options.games.homeOf(id), game.source.file, fit) : null;
  if (options.json) return printJson({ run, game: id, sample, unplayed, present, ...fit, saved });
  print([
    ...levelLines(fit),
    '',
    ...sentences,
    saved
      ? `Kept ${describeTraits(fit)} in ${saved}. "levelwright bots --save" renews the reports that this makes stale.`
      : 'Add --save to have the bot use the fitted values.',
  ]);
}

async function readStudy(database: string): Promise<Study> {
  const bytes = await explained(`${database} cannot be read`, () => readFile(database));
  const run = await refusing(`${database}: `, () => readRunSources(bytes));
  if (!run.imported) throw new UserError(`${database} holds no imported results. Add some with "import".`);
  return studyOfRun(run);
}

function chosenGame({ forms }: Study, named: string | undefined): string {
  const ids = [...new Set(forms.map(({ level }) => level.game))].filter(Boolean);
  const id = named?.toLowerCase() ?? (ids.length === 1 ? ids[0] : undefined);
  if (id !== undefined && ids.includes(id)) return id;
  if (ids.length === 0) throw new UserError('None of the imported results is of a known level.');
  throw new UserError(`The results are of ${listWords(ids, 'and')}. Choose one with --game.`);
}

function levelLines({ levels }: PuzzlerFit): string[] {
  const figures = ['First tries', 'People', 'In use', 'Fitted without it'];
  return tableLines(
    [{ label: 'Level' }, ...figures.map((label) => ({ label, align: 'right' as const }))],
    levels.map(({ name, tries, people, present, leftOut }) => [
      shortName(name),
      String(tries),
      ...[people, present, leftOut].map((rate) => percent(rate)),
    ]),
  );
}
