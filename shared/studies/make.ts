import { digest } from '../check/report';
import { rulesVersionsOf, type Game } from '../core/game';
import { bucketCounts, type Experiment } from '../lab/experiment';
import { joinPath, loadCampaign, tryLevel, type LabFiles, type Loaded } from '../lab/load';
import { prepareExperiment, type Prepared } from '../lab/prepare';
import { LabRefused } from '../lab/limits';
import type { Survey, SurveyTask } from '../lab/service';
import { defaultSettings } from '../lab/settings';
import { CAMPAIGN_FILE, readCampaign } from '../level/campaign';
import { nameOf } from '../level/envelope';
import { FORMAT } from '../level/format';
import { BUCKETS } from '../stats/buckets';
import { artProblems } from '../userGames/art';
import type { GameSource } from '../userGames/gameFile';
import type { Bundle, TestArm } from './bundle';
import {
  directorForTesters,
  economyForTesters,
  gameForTesters,
  levelForTesters,
  withEndingsLast,
} from './forTesters';
import type { Question } from '../level/questions';
import type { TestLevel } from './results';

export interface StudyOrder extends LabFiles {
  /** From the workspace, in the order of play. */
  readonly levels: readonly string[];
  /** Left out, the name of the levels' campaign or game. */
  readonly title?: string;
  readonly experiment?: Experiment;
  readonly questions: readonly Question[];
  /** Checks a level, wherever solvers may run. */
  readonly survey: (game: string, task: SurveyTask) => Survey | Promise<Survey>;
  /** A workspace's own game with its code. Undefined for a built-in one. */
  readonly sourceOf: (game: string) => Promise<GameSource | undefined>;
}

interface MadeStudy {
  readonly bundle: Bundle;
  readonly warnings: readonly string[];
}

type LevelRefusal = Readonly<{ file: string; reason: string; unreadable?: boolean }>;

/** Levels with errors, each with its reason. Nobody's time is spent on a level that may not be winnable. */
export class LevelsRefused extends LabRefused {
  constructor(readonly refusals: readonly LevelRefusal[]) {
    super(refusals.map(({ file, reason }) => `${file}: ${reason}`).join('\n'));
  }
}

/** Throws `LabRefused`. */
export async function makeStudy(order: StudyOrder): Promise<MadeStudy> {
  const { experiment, questions } = order;
  if (order.levels.length === 0) throw new LabRefused('A playtest needs at least one level.');
  const { designed, names } = await loadDesigned(order);
  const warnings: string[] = [];
  const arms = experiment ? await armsOf(experiment, designed, order, warnings) : [designed];
  const ids = [...new Set(designed.levels.map(({ game }) => game))];
  const sources = await Promise.all(ids.map(order.sourceOf));
  warnings.push(...sources.flatMap((source) => (source ? artProblems(source) : [])));
  const content = {
    title: order.title?.trim() || (names.length === 1 ? names[0] : 'Puzzles'),
    experiment: experiment?.name ?? null,
    arms,
    questions: questions.map(({ id, kind, text, low, high }) => ({
      id,
      kind,
      text,
      ...(kind === 'scale' && { low, high }),
    })),
    games: sources.flatMap((source) => (source ? gameForTesters(source) : [])),
  };
  // Through JSON, so that the digest is of what the file will hold.
  const plain = JSON.parse(JSON.stringify(content)) as Omit<Bundle, 'format' | 'build'>;
  return { bundle: { format: FORMAT, build: digest(plain), ...plain }, warnings };
}

async function loadDesigned(order: StudyOrder): Promise<{ designed: TestArm; names: string[] }> {
  const campaigns = new Map<string, Loaded | null>();
  const designed: TestArm = { name: null, buckets: BUCKETS, levels: [], economies: {} };
  const [names, faults] = [new Set<string>(), [] as LevelRefusal[]];
  for (const file of order.levels) {
    const loaded = await tryLevel(order, file);
    if ('code' in loaded) {
      faults.push({ file, reason: loaded.message, unreadable: loaded.code === 'unreadable' });
      continue;
    }
    const { game, document, fingerprint } = loaded;
    const { problem } = await order.survey(game.id, { document });
    if (problem !== undefined) faults.push({ file, reason: problem });
    const { home, at } = (await placeOf(file, order, campaigns)) ?? {};
    const chapter = home?.levels[at!].chapter ?? null;
    const name = nameOf(document, file);
    names.add(home?.name ?? game.title);
    designed.economies[game.id] ??= economyForTesters(
      game,
      (home?.settings ?? defaultSettings(game)).economy,
    );
    designed.levels.push({
      level: designed.levels.length + 1,
      game: game.id,
      gameVersion: rulesVersionsOf(game)[0],
      file,
      name,
      fingerprint,
      campaign: home?.campaign ?? null,
      chapter: null,
      place: at === undefined ? null : at + 1,
      endsChapter: home !== undefined && home.levels.at(at! + 1)?.chapter !== chapter,
      document: levelForTesters(game, document, name),
      knobs: {},
    });
  }
  if (faults.length > 0) throw new LevelsRefused(faults);
  return { designed: { ...designed, levels: withEndingsLast(designed.levels) }, names: [...names] };
}

/** The nearest campaign above a level that lists it. `known` keeps each folder's. */
async function placeOf(
  file: string,
  files: LabFiles,
  known: Map<string, Loaded | null>,
): Promise<{ home: Loaded; at: number } | undefined> {
  const steps = file.split('/');
  for (let depth = steps.length - 1; depth >= 0; depth--) {
    const folder = steps.slice(0, depth).join('/');
    if (!known.has(folder)) {
      const campaign = await files.read(joinPath(folder, CAMPAIGN_FILE)).then(readCampaign, () => null);
      const listed = campaign?.chapters.flatMap(({ levels }) =>
        levels.map((one) => ({ file: joinPath(folder, one) })),
      );
      // A damaged campaign is refused, as leaving it out would change the economy unseen.
      if (campaign?.document && indexOfFile(listed!, file) < 0) continue;
      known.set(folder, campaign && (await loadCampaign(files, folder)));
    }
    const home = known.get(folder);
    const at = home ? indexOfFile(home.levels, file) : -1;
    if (home && at >= 0) return { home, at };
  }
  return undefined;
}

function indexOfFile(levels: readonly { readonly file: string }[], file: string): number {
  return levels.findIndex((level) => level.file.normalize() === file.normalize());
}

async function armsOf(
  experiment: Experiment,
  designed: TestArm,
  order: StudyOrder,
  warnings: string[],
): Promise<TestArm[]> {
  const prepared = await prepareExperiment(experiment, order);
  const covered = designed.levels.filter(({ file }) => indexOfFile(prepared.levels, file) >= 0);
  if (covered.length === 0) {
    throw new LabRefused(
      `The experiment "${experiment.name}" is about ${experiment.level ?? `the campaign in ${experiment.campaign}`}, which has no level in this playtest.`,
    );
  }
  const game = order.games.find(({ id }) => id === prepared.plan.game)!;
  const counts = bucketCounts(experiment.arms);
  const arms: TestArm[] = [];
  for (const [i, { name, economy, director }] of prepared.plan.arms.entries()) {
    const levels: TestLevel[] = [];
    for (const level of designed.levels)
      levels.push(
        covered.includes(level) ? await asPlayedIn(i, game, level, prepared, order, warnings) : level,
      );
    arms.push({
      name,
      buckets: counts[i],
      levels,
      economies: { ...designed.economies, [game.id]: economyForTesters(game, economy) },
      director: director && {
        game: game.id,
        document: directorForTesters(director),
        levels: covered.map(({ level }) => level),
      },
    });
  }
  if (new Set(arms.map(({ name, buckets, ...played }) => JSON.stringify(played))).size === 1)
    warnings.push(
      `The arms of "${experiment.name}" change none of these levels, so all testers play the same.`,
    );
  return arms;
}

async function asPlayedIn(
  arm: number,
  game: Game,
  level: TestLevel,
  { plan, levels, trials }: Prepared,
  { survey }: StudyOrder,
  warnings: string[],
): Promise<TestLevel> {
  const { name } = plan.arms[arm];
  const at = indexOfFile(levels, level.file);
  let played = level;
  for (const { document, knobs } of trials.filter(
    (one) => one.arm === name && one.file === levels[at].file,
  )) {
    const { problem } = await survey(plan.game, { document, knobs });
    if (problem === undefined)
      played = { ...played, document: levelForTesters(game, document, level.name), knobs: knobs ?? {} };
    else if (knobs) warnings.push(`${level.file}: "${name}" plays it without its knobs: ${problem}`);
    else throw new LevelsRefused([{ file: level.file, reason: `As "${name}" plays it: ${problem}` }]);
  }
  return played;
}
