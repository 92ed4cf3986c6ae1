import { sameJson } from '../base/json';
import { capitalise, listWords, plural } from '../base/text';
import { fingerprint } from '../check/report';
import { nameOf } from '../level/envelope';
import { baseName } from '../level/fileName';
import type { Change, Experiment } from './experiment';
import type { LabFiles } from './load';
import { placeIn } from './places';
import { prepareComparison, prepareExperiment, prepareSimulation, type Prepared } from './prepare';
import type { PlayedFile, RunRecord } from './run';
import { LabRefused } from './limits';

/** What went into a run, and whether it is still what the workspace holds. Names of files are no part of it. */

type Inputs = Prepared['record'];

/** Files are named as the first of the two runs has them. */
interface InputChanges {
  readonly designs: readonly string[];
  /** Levels with another role or target. */
  readonly plans: readonly string[];
  readonly order: boolean;
  readonly chapters: boolean;
  readonly population: boolean;
  readonly economy: boolean;
  readonly bots: boolean;
  readonly directors: readonly string[];
}

export interface Staleness {
  /** `unknown` when nothing is seen to have changed, but not everything could be looked at. */
  readonly state: 'fresh' | 'stale' | 'unknown';
  readonly reason: string;
}

export const FRESH: Staleness = { state: 'fresh', reason: '' };
const NAMED_AT_MOST = 3;

/** A run from the first release has no record of roles, targets, chapter ends or directors. */
export function recordsEverything({ directors }: Inputs): boolean {
  return directors !== undefined;
}

export function inputChanges(run: Inputs, other: Inputs): InputChanges {
  const isComplete = recordsEverything(run) && recordsEverything(other);
  const inStep = (mine: readonly PlayedFile[], theirs: readonly PlayedFile[]): boolean =>
    mine.length === theirs.length &&
    mine.every(
      ({ file, fingerprint }, i) => file === theirs[i].file || fingerprint === theirs[i].fingerprint,
    );
  const order = !inStep(run.levels, other.levels) && (run.campaign !== null || other.campaign !== null);
  const byFile = new Map(other.levels.map((level) => [level.file, level]));
  const pairs = [
    ...run.levels.map((level, i) => [level, order ? byFile.get(level.file) : other.levels.at(i)] as const),
    ...run.variants.map((level, i) => [level, other.variants.at(i)] as const),
  ];
  const differing = (...keys: (keyof PlayedFile)[]): string[] => [
    ...new Set(
      pairs
        .filter(([mine, theirs]) => theirs && keys.some((key) => mine[key] !== theirs[key]))
        .map(([{ file }]) => file),
    ),
  ];
  const directors = (isComplete ? run.directors! : []).filter(
    ({ fingerprint }, i) => fingerprint !== other.directors!.at(i)?.fingerprint,
  );
  return {
    designs: differing('fingerprint'),
    plans: isComplete ? differing('role', 'target') : [],
    order,
    chapters: isComplete && !order && differing('endsChapter').length > 0,
    population: !sameJson(run.settings.population, other.settings.population),
    economy: !sameJson(run.settings.economy, other.settings.economy),
    bots: run.botsVersion !== other.botsVersion,
    directors: [...new Set(directors.map(({ file }) => file))],
  };
}

/** Whether two experiments ask the same of the levels that `run` played. What they are called does not count. */
export function sameSetup(run: Inputs, experiment: Experiment): boolean {
  const place = (level?: string | number): unknown =>
    level === undefined ? null : (placeIn(run, level) ?? level);
  const setupOf = ({
    id,
    name,
    format,
    hypothesis,
    questions,
    primary,
    guardrails,
    arms,
    ...rest
  }: Experiment): object => ({
    ...rest,
    metrics: [primary, ...guardrails].map((one) => ({ ...one, level: place(one.level) })),
    arms: (run.aa ? arms.slice(0, 1) : arms).map((arm) => ({
      ...arm,
      changes: arm.changes.map((one) => ({ ...one, level: place('level' in one ? one.level : undefined) })),
    })),
  });
  return run.experiment !== undefined && sameJson(setupOf(run.experiment), setupOf(experiment));
}

/** The run's experiment on the files that `now` names in their places, which may have been renamed since. */
function withPathsOf(run: Inputs, now: Inputs): Experiment {
  const { level, arms } = now.experiment!;
  const played = run.experiment!;
  const moved = (change: Change, other: Change | undefined): Change => ({
    ...change,
    ...('file' in change && other && 'file' in other && { file: other.file }),
    ...('level' in change && change.level && { level: String(placeIn(run, change.level)) }),
  });
  return {
    ...played,
    level: played.level && level,
    arms: played.arms.map((arm, i) => ({
      ...arm,
      changes: arm.changes.map((change, j) => moved(change, arms.at(i)?.changes.at(j))),
    })),
  };
}

/**
 * Prepares the run again from `files`, and compares. `designed` is its experiment as that is now; without it, the
 * experiment is taken as it was run.
 */
export async function stalenessOf(
  files: LabFiles,
  run: RunRecord,
  designed?: Experiment,
): Promise<Staleness> {
  if (run.players === 0) return FRESH;
  if (!files.games.some(({ id, unavailable }) => id === run.game && !unavailable))
    return {
      state: 'unknown',
      reason: `Its game, "${run.game}", is not loaded, so its levels were not checked.`,
    };
  let now: Prepared;
  try {
    now = await prepareAgain(files, run, designed);
  } catch (error) {
    if (!(error instanceof LabRefused)) throw error;
    return { state: 'stale', reason: `It can no longer be played as it was. ${error.message}` };
  }
  const changed = changesSince(renumbered(run, now, files), now);
  const isRedesigned =
    designed && !sameSetup({ ...now.record, experiment: withPathsOf(run, now.record) }, designed);
  if (isRedesigned) changed.push('the experiment’s setup');
  if (changed.length > 0) {
    const verb = changed.length === 1 ? 'has' : 'have';
    return {
      state: 'stale',
      reason: `${capitalise(listWords(changed, 'and'))} ${verb} changed since this run.`,
    };
  }
  if (recordsEverything(run)) return FRESH;
  return {
    state: 'unknown',
    reason:
      'Its levels and settings are unchanged, but the version that made it kept no record of roles, targets, chapter ends or directors. Run it again to be sure.',
  };
}

function prepareAgain(files: LabFiles, run: RunRecord, designed?: Experiment): Promise<Prepared> {
  const { experiment, comparison, campaign, players, aa } = run;
  const options = { ...files, players };
  if (experiment) return prepareExperiment(designed ?? experiment, { ...options, aa });
  if (comparison) return prepareComparison(campaign ?? '', comparison, options);
  return prepareSimulation(campaign ?? '', options);
}

/** A run by an earlier release has other fingerprints for an own game's unchanged levels. */
function renumbered(run: RunRecord, { levels }: Prepared, { games }: LabFiles): RunRecord {
  const game = games.find(({ id }) => id === run.game);
  if (game?.formerVersion === undefined) return run;
  const today = new Map(
    levels.map((one) => [
      fingerprint(game, game.parse(one.document).level, game.formerVersion),
      one.fingerprint,
    ]),
  );
  return {
    ...run,
    levels: run.levels.map((one) => ({
      ...one,
      fingerprint: today.get(one.fingerprint) ?? one.fingerprint,
    })),
  };
}

function changesSince(run: RunRecord, { record, levels }: Prepared): string[] {
  const changes = inputChanges(run, record);
  const documents = new Map(levels.map(({ file, document }) => [file, document]));
  const named = (files: readonly string[]): string[] => [
    ...files.slice(0, NAMED_AT_MOST).map((file) => `“${nameOf(documents.get(file) ?? null, file)}”`),
    ...(files.length > NAMED_AT_MOST ? [plural(files.length - NAMED_AT_MOST, 'other level')] : []),
  ];
  const phrases = {
    [`the role or target of ${listWords(named(changes.plans), 'and')}`]: changes.plans.length > 0,
    'the list of levels that bots can play': changes.order,
    'the division into chapters': changes.chapters,
    'the population': changes.population,
    'the economy': changes.economy,
    'the way that bots play a campaign': changes.bots,
  };
  return [
    ...named(changes.designs),
    ...Object.keys(phrases).filter((phrase) => phrases[phrase]),
    ...changes.directors.map((file) => `the director ${baseName(file)}`),
  ];
}
