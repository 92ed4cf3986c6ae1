import { DEFAULT_SEED } from '../check/report';
import { gameIn } from '../core/catalogue';
import type { Game } from '../core/game';
import { CONTROLS } from '../directors/controls';
import { withParams } from '../directors/file';
import { FLOW_BAND, usualWindow, type FlowBand } from '../directors/flowBand';
import { nameOf } from '../level/envelope';
import { BUCKETS } from '../stats/assignment';
import { CAMPAIGN_FILE } from '../level/campaign';
import { FORMAT } from '../level/format';
import {
  directorFingerprint,
  loadDirector,
  prepareArm,
  stagesOf,
  type PreparedArm,
  type Trial,
} from './arms';
import { bucketCounts, type Experiment } from './experiment';
import { joinPath, loadCampaign, loadSingle, type LabFiles, type Loaded, type LoadedLevel } from './load';
import { chooseMetrics } from './metrics';
import { withNumberedMetrics } from './places';
import type { PlayPlan } from './plan';
import type { ComparisonSetup, RunRecord } from './run';
import { LabRefused, usualPlayersOf } from './limits';
import { campaignRulesOf, readSettings } from './settings';

/** A run that is ready to play. Making one takes no solver and no bot. */
export interface Prepared {
  readonly record: Omit<RunRecord, 'date'>;
  readonly plan: PlayPlan;
  readonly levels: readonly Omit<LoadedLevel, 'game' | 'level'>[];
  readonly trials: readonly Trial[];
}

interface PrepareOptions extends LabFiles {
  readonly players?: number;
  readonly seed?: number;
}

/** Throws `LabRefused`. */
export async function prepareSimulation(folder: string, options: PrepareOptions): Promise<Prepared> {
  const loaded = await loadCampaign(options, joinPath(folder));
  const plan = { name: null, ...loaded.settings, stages: stagesOf(loaded, loaded.levels) };
  const everyone = { kind: 'buckets', name: '', counts: [BUCKETS] } as const;
  return assemble(loaded, [{ plan, trials: [], variants: [], directors: [], notes: [] }], everyone, options);
}

/** With `aa`, every arm plays the control. `file` is the experiment's, from the workspace. Throws `LabRefused`. */
export async function prepareExperiment(
  designed: Experiment,
  options: PrepareOptions & { readonly aa?: boolean; readonly file?: string },
): Promise<Prepared> {
  const { name, level, campaign = '', population, economy } = designed;
  const found = await (level === undefined
    ? loadCampaign(options, campaignFolderOf(campaign))
    : loadSingle(options, joinPath(level)));
  const loaded = {
    ...found,
    name,
    settings: readSettings(found.game, { population, economy }, found.settings),
  };
  const experiment = withNumberedMetrics(options.aa ? asAA(designed) : designed, loaded);
  chooseMetrics(loaded.game, experiment, loaded.levels.length);
  const arms: PreparedArm[] = [];
  for (const [i, arm] of experiment.arms.entries()) {
    const prepared = await prepareArm(options, loaded, arm).catch((error: unknown) => {
      throw error instanceof LabRefused
        ? new LabRefused(`In the arm "${arm.name}": ${error.message}`)
        : error;
    });
    // With the same luck too, the arms of a paired A/A run could not differ at all.
    arms.push(options.aa ? { ...prepared, plan: { ...prepared.plan, stream: i } } : prepared);
  }
  const { record, ...rest } = assemble(
    loaded,
    arms,
    level === undefined
      ? { kind: 'buckets', name, counts: bucketCounts(experiment.arms) }
      : { kind: 'paired' },
    { players: options.players ?? experiment.players, seed: options.seed ?? experiment.seed },
  );
  return {
    ...rest,
    record: {
      ...record,
      experiment,
      ...(options.file && { experimentFile: options.file }),
      ...(options.aa && { aa: true }),
    },
  };
}

export const COMPARISON_ARMS = ['fixed', 'adaptive', 'random'] as const;
export const COMPARISON_PLAYERS = 1000;

/** The players of each arm, unless others are asked for. A game whose attempts are long has fewer. */
export function comparisonPlayersOf(game: Game): number {
  return Math.min(COMPARISON_PLAYERS, usualPlayersOf(game));
}

/** Every player plays each arm, on the same boards. Throws `LabRefused`. */
export async function prepareComparison(
  folder: string,
  setup: Omit<ComparisonSetup, 'band'> & { readonly band?: Partial<FlowBand> },
  options: PrepareOptions,
): Promise<Prepared> {
  const { record, plan, ...rest } = await prepareSimulation(folder, options);
  const { file, params = {}, band } = setup;
  const game = gameIn(options.games, plan.game);
  const { players = comparisonPlayersOf(game) } = options;
  const adaptive = withParams(await loadDirector(options, game, file), params);
  const directors = { ...CONTROLS, adaptive };
  return {
    ...rest,
    record: {
      ...record,
      players,
      name: `${nameOf(adaptive, file)} on ${record.name}`,
      directors: [{ file, fingerprint: directorFingerprint(adaptive) }],
      comparison: {
        ...setup,
        band: { ...FLOW_BAND, ...band, window: band?.window ?? usualWindow(record.levels.length) },
      },
    },
    plan: {
      ...plan,
      players,
      arms: COMPARISON_ARMS.map((name) => ({ ...plan.arms[0], name, director: directors[name] })),
      assignment: { kind: 'paired' },
    },
  };
}

function asAA(experiment: Experiment): Experiment {
  const [{ name, changes }] = experiment.arms;
  const arms = experiment.arms.map((arm, i) => ({
    ...arm,
    name: i === 0 ? name : `${name}, copy ${i}`,
    changes,
  }));
  return { ...experiment, arms };
}

/** A campaign may be named by its folder or by its file. */
export function campaignFolderOf(campaign: string): string {
  const path = joinPath(campaign);
  return path.toLowerCase().split('/').at(-1) === CAMPAIGN_FILE ? joinPath(path, '..') : path;
}

function assemble(
  loaded: Loaded,
  arms: readonly PreparedArm[],
  assignment: PlayPlan['assignment'],
  { players = usualPlayersOf(loaded.game), seed = DEFAULT_SEED }: Pick<PrepareOptions, 'players' | 'seed'>,
): Prepared {
  const { name, campaign, settings, levels } = loaded;
  const game = loaded.game.id;
  const { botsVersion } = campaignRulesOf(loaded.game);
  return {
    record: {
      format: FORMAT,
      name,
      game,
      seed,
      players,
      campaign,
      settings,
      ...(botsVersion !== undefined && { botsVersion }),
      levels: stagesOf(loaded, levels).map(({ plan, endsChapter }, i) => {
        const { file, fingerprint } = levels[i];
        return { file, fingerprint, ...plan, endsChapter };
      }),
      variants: arms.flatMap((arm) => arm.variants),
      directors: arms.flatMap((arm) => arm.directors),
      notes: [...loaded.notes, ...arms.flatMap((arm) => arm.notes)],
    },
    plan: { game, seed, players, arms: arms.map((arm) => arm.plan), assignment },
    levels: levels.map(({ game, level, ...plain }) => plain),
    trials: arms.flatMap((arm) => arm.trials),
  };
}
