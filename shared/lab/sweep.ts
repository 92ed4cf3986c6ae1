import type { Game } from '../core/game';
import { listWords } from '../base/text';
import type { PlayPlan } from './plan';
import type { Prepared } from './prepare';
import { analyse, type Comparison, type ExperimentResults } from './results';
import type { Run } from './run';
import { LabRefused } from './limits';
import { campaignRulesOf } from './settings';
import { checkSize, playChecked, type LaneOptions } from './simulate';

const FACTORS = [0.5, 1.5];
/** The population's patience, as against any setting of the bots themselves. */
const QUITTING = 'quitting';

export interface SweepStep {
  readonly parameter: string;
  readonly label: string;
  readonly factor: number;
  /** The primary metric for each arm, then the guardrails. */
  readonly contrasts: readonly Comparison[];
  /** The primary metric has the same outcome as before in every arm, and the same guardrails are broken. */
  readonly holds: boolean;
}

export interface Sweep {
  readonly steps: readonly SweepStep[];
  readonly holds: boolean;
  readonly sentence: string;
}

interface SweepOptions extends LaneOptions {
  /** Lets the page analyse each step in a worker. */
  readonly analyse?: (run: Run) => Promise<ExperimentResults>;
}

/** Plays `run` again with one bot parameter at a time halved, then raised by half. Null if cancelled. */
export async function sweep(
  game: Game,
  { plan }: Prepared,
  run: Run,
  options: SweepOptions,
): Promise<Sweep | null> {
  if (!(await checkSweepSize(game, plan, options))) return null;
  const resultsOf = options.analyse ?? ((one: Run) => analyse(game, one));
  const before = conclusionOf(await resultsOf(run));
  const variations = variationsOf(game, plan);
  const steps: SweepStep[] = [];
  for (const { varied, ...step } of variations) {
    const onProgress = (share: number): void =>
      options.onProgress?.((steps.length + share) / variations.length);
    const played = await playChecked(varied, { ...options, onProgress });
    if (!played) return null;
    const results = await resultsOf({ ...run, tables: { ...run.tables, ...played } });
    steps.push({ ...step, contrasts: results.contrasts, holds: conclusionOf(results) === before });
  }
  return { steps, holds: steps.every(({ holds }) => holds), sentence: sentenceOf(steps) };
}

/** Bots that play better or for longer make more attempts. False if cancelled. Throws `LabRefused`. */
export async function checkSweepSize(game: Game, plan: PlayPlan, options: LaneOptions): Promise<boolean> {
  for (const { varied, label, factor } of variationsOf(game, plan)) {
    const goesOn = await checkSize(varied, options).catch((error: unknown) => {
      throw error instanceof LabRefused
        ? new LabRefused(`With "${label}" at ${factor * 100}%, ${error.message}`)
        : error;
    });
    if (!goesOn) return false;
  }
  return true;
}

function variationsOf(
  game: Game,
  plan: PlayPlan,
): (Pick<SweepStep, 'parameter' | 'label' | 'factor'> & { varied: PlayPlan })[] {
  const own = Object.entries(campaignRulesOf(game).botSettings ?? {}).flatMap(([parameter, { label }]) =>
    FACTORS.map((factor) => ({
      parameter,
      label,
      factor,
      varied: { ...plan, botFactors: { [parameter]: factor } },
    })),
  );
  const [{ population }] = plan.arms;
  const { patience } = population;
  if (!patience) return own;
  const quitting = FACTORS.map((factor) => {
    const [min, max] = [patience.min, patience.max].map((losses) => Math.round(losses * factor));
    const arms = plan.arms.map((arm) => ({ ...arm, population: { ...population, patience: { min, max } } }));
    return { parameter: QUITTING, label: 'Losses before quitting', factor, varied: { ...plan, arms } };
  });
  return [...own, ...quitting];
}

function conclusionOf({ contrasts }: ExperimentResults): string {
  return contrasts.map(({ role, effect }) => (role === 'primary' ? effect : effect === 'worse')).join();
}

function sentenceOf(steps: readonly SweepStep[]): string {
  if (steps.length === 0) return "This game's bots have no parameter to vary.";
  const changed = steps
    .filter(({ holds }) => !holds)
    .map(({ label, factor }) => `"${label}" at ${factor * 100}%`);
  return changed.length === 0
    ? 'The verdict holds with each bot parameter halved, and raised by half.'
    : `The verdict depends on the bots: it changes with ${listWords(changed, 'or')} of the usual value.`;
}
