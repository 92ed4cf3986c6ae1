import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { inCampaignOrder } from '../../../shared/campaign/order';
import { messageOf, plural } from '../../../shared/base/text';
import { finish } from '../../../shared/base/job';
import { inspect } from '../../../shared/check/inspect';
import { gameIn } from '../../../shared/core/catalogue';
import { Answers } from '../answers';
import { LabService, surveyOf } from '../../../shared/lab/service';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import type { Bundle } from '../../../shared/studies/bundle';
import { LevelsRefused, makeStudy } from '../../../shared/studies/make';
import { studyPage } from '../../../shared/studies/page';
import { DEFAULT_QUESTIONS, type Question } from '../../../shared/level/questions';
import { readQuestions } from '../../../shared/studies/questionsFile';
import { TEMPLATE_FILE } from '../../../shared/studies/template';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { assertReplaceable, writeOutput } from '../../outputs/guard';
import { STUDY_FILE } from '../../outputs/kinds';
import { UserError } from '../../disk/errors';
import { isInside } from '../../disk/paths';
import { EXIT } from '../exitCode';
import { loadExperiment, workspaceOf } from '../lab/experiment';
import { filesUnder, readTextFile, refusing } from '../lab/labRun';
import { complain, print, printJson, warn } from '../output';
import { findSources, realLocation } from '../sources';

interface StudyOptions extends GameOptions {
  readonly out: string;
  readonly experiment?: string;
  readonly questions?: string;
  readonly title?: string;
  readonly json?: boolean;
}

export function registerStudy(program: Command, rendererFolder: string): void {
  program
    .command('playtest')
    .description('write one HTML file in which people play levels offline')
    .argument('<path...>', 'level files, or folders to search, in the order of play')
    .requiredOption('--out <file>', 'the HTML file to write')
    .option('--experiment <file>', "assign each tester, blind, to one of this experiment's arms")
    .option('--questions <file>', "the closing questionnaire, in place of the experiment's or the usual one")
    .option('--title <text>', "what testers see first (default: the campaign's name)")
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: StudyOptions) => {
      process.exitCode = await refusing('', () =>
        writeStudy(paths, options, rendererFolder).catch((error: unknown) => report(error, options)),
      );
    });
}

async function writeStudy(
  paths: readonly string[],
  options: StudyOptions,
  rendererFolder: string,
): Promise<number> {
  const { out, title, games } = options;
  if (!/.\.html?$/i.test(basename(out)))
    throw new UserError(`--out is "${out}"; it must end in .html, so that a browser opens it.`);
  await assertReplaceable(out, STUDY_FILE);
  const experiment = options.experiment === undefined ? undefined : await loadExperiment(options.experiment);
  const questions =
    options.questions === undefined
      ? (experiment?.questions ?? DEFAULT_QUESTIONS)
      : await loadQuestions(options.questions);
  const levels = await levelsInOrder(paths, games);
  const workspace = await realLocation(
    options.experiment === undefined ? workspaceHolding(levels) : workspaceOf(options.experiment),
  );
  const service = new LabService(games.all);
  const answers = new Answers('quick');
  const { bundle, warnings } = await makeStudy({
    ...filesUnder(workspace, games.all),
    ...{ title, experiment, questions },
    levels: levels.map((path) => relative(workspace, path).split(sep).join('/')),
    async survey(id, task) {
      if (task.knobs) return service.survey(id, task);
      const [game, { document }] = [gameIn(games.all, id), task];
      return surveyOf(
        game,
        await answers.recallOr({ game, document }, () => finish(inspect(game, document))),
      );
    },
    sourceOf: (id) => games.withArt(id),
  });
  await answers.written();
  const page = studyPage(await readFile(join(rendererFolder, TEMPLATE_FILE), 'utf8'), bundle);
  await writeOutput(out, page, STUDY_FILE);
  const bytes = Buffer.byteLength(page);
  if (options.json) printJson({ out, bytes, ...bundleJson(bundle), refusals: [], warnings });
  else {
    warnings.forEach(warn);
    const arms = experiment ? `, in ${plural(bundle.arms.length, 'arm')}` : '';
    print([
      `Wrote ${out} (${(bytes / 1e6).toFixed(1)} MB): ${plural(levels.length, 'level')}${arms}, and ${plural(questions.length, 'question')}.`,
      'Send it to your testers. "levelwright import" reads the results that they send back.',
    ]);
  }
  return EXIT.done;
}

function bundleJson({ build, title, experiment, arms, questions }: Bundle): object {
  return {
    ...{ build, title, experiment },
    arms: arms.flatMap(({ name }) => name ?? []),
    levels: arms[0].levels.map(({ file, game, name, fingerprint }) => ({ file, game, name, fingerprint })),
    questions: questions.map(({ id }) => id),
  };
}

function report(error: unknown, { json }: StudyOptions): number {
  if (!(error instanceof LevelsRefused)) throw error;
  const { refusals } = error;
  if (json)
    printJson({ out: null, refusals: refusals.map(({ file, reason }) => ({ file, reason })), warnings: [] });
  else
    complain(
      ['No playtest was written.', ...refusals.map(({ file, reason }) => `  ${file}: ${reason}`)].join('\n'),
    );
  return refusals.some(({ unreadable }) => unreadable) ? EXIT.unusable : EXIT.findings;
}

/** Paths keep their order, and a folder's levels take their campaign's. */
async function levelsInOrder(paths: readonly string[], games: CommandGames): Promise<string[]> {
  const found = new Set<string>();
  for (const path of paths) {
    const { levels, campaigns } = await findSources([path], games);
    for (const { row } of inCampaignOrder(levels, campaigns)) found.add(row.path);
  }
  return [...found];
}

/** A campaign is a folder of a workspace, so the workspace is the nearest folder above all of the levels' own. */
function workspaceHolding(levels: readonly string[]): string {
  const homes = levels.map((level) => campaignAbove(dirname(level)) ?? dirname(level));
  let workspace = dirname(homes.at(0) ?? resolve('.'));
  const holdsAll = (): boolean => homes.every((home) => isInside(workspace, home));
  while (!holdsAll() && dirname(workspace) !== workspace) workspace = dirname(workspace);
  return workspace;
}

function campaignAbove(folder: string): string | undefined {
  if (existsSync(join(folder, CAMPAIGN_FILE))) return folder;
  return dirname(folder) === folder ? undefined : campaignAbove(dirname(folder));
}

async function loadQuestions(file: string): Promise<Question[]> {
  const read = await readTextFile(file).then(readQuestions, (error: unknown) => {
    throw new UserError(`${file} cannot be read: ${messageOf(error)}`);
  });
  if (read.problem !== undefined) throw new UserError(`${file}: ${read.problem}`);
  for (const warning of read.warnings) warn(`${file}: ${warning}`);
  return read.questions;
}
