import type { Game } from '../../../shared/core/game';
import { capitalise, formatCount } from '../../../shared/base/text';
import type { Detectable } from '../../../shared/lab/detectable';
import type { Comparison, ExperimentResults } from '../../../shared/lab/results';
import type { Run } from '../../../shared/lab/run';
import type { Sweep } from '../../../shared/lab/sweep';
import { showChange, shownAs, showP, showValue } from '../../../shared/stats/verdict';
import { headingOf } from './labRun';
import { shortName, tableLines } from '../output';

export interface Outcome {
  readonly run: Run;
  readonly results: ExperimentResults;
  readonly detectable: Detectable;
  readonly sweep?: Sweep;
}

const UNTESTED = { control: null, treatment: null, difference: null, low: null, high: null, p: null };

function comparisonJson(comparison: Comparison): object {
  const {
    id: metric,
    level,
    role,
    kind,
    arm,
    profile,
    test,
    holm: pHolm,
    outcome,
    effect,
    rates,
    sentence: verdict,
  } = comparison;
  const within = profile === null ? {} : { profile };
  return {
    metric,
    level,
    role,
    kind,
    arm,
    ...within,
    ...(test ?? UNTESTED),
    pHolm,
    outcome,
    effect,
    rates,
    verdict,
  };
}

/** `groups`, `srm` and `metrics` are as `compare` prints them. */
export function experimentJson({ run: { record }, results, detectable, sweep }: Outcome): object {
  const { name, game, seed, players, aa = false, notes } = record;
  const { paired, groups, srm, contrasts, byProfile, verdict } = results;
  return {
    name,
    game,
    seed,
    players,
    paired,
    aa,
    groups: Object.fromEntries(groups.map((group) => [group.name, group.count])),
    srm,
    metrics: contrasts.map(comparisonJson),
    byProfile: byProfile.map(comparisonJson),
    detectable: detectable.difference,
    verdict,
    sensitivity: sweep && {
      holds: sweep.holds,
      steps: sweep.steps.map(({ parameter, factor, holds, contrasts }) => ({
        parameter,
        factor,
        holds,
        metrics: contrasts.map(comparisonJson),
      })),
    },
    notes,
  };
}

const FIGURES = ['Control', 'This arm', 'Difference', '95% interval', 'p', 'Holm p'];

function figuresOf(comparison: Comparison): string[] {
  const { test, holm, rates } = comparison;
  const kind = shownAs(comparison);
  if (!test) return FIGURES.map(() => '');
  const side = (key: 'control' | 'treatment'): string => {
    const reach = rates
      ? ` (${[rates[key].low, rates[key].high].map((end) => (end * 100).toFixed(1)).join('–')})`
      : '';
    return showValue(test[key], kind) + reach;
  };
  const [difference, low, high] = [test.difference, test.low, test.high].map((value) =>
    showChange(value, kind),
  );
  return [side('control'), side('treatment'), difference, `${low} to ${high}`, showP(test.p), showP(holm)];
}

function comparisonLines(title: string, rows: readonly (readonly [string, Comparison])[]): string[] {
  if (rows.length === 0) return [];
  const columns = [
    { label: 'Arm' },
    ...FIGURES.map((label) => ({ label, align: 'right' as const })),
    { label: 'Result' },
  ];
  return [
    '',
    title,
    ...tableLines(
      columns,
      rows.map(([label, one]) => [label, ...figuresOf(one), one.effect]),
    ),
  ];
}

export function experimentLines(game: Game, { run, results, detectable, sweep }: Outcome): string[] {
  const { groups, contrasts, byProfile, paired } = results;
  const [{ metric: primary }] = contrasts;
  const sizes = groups.map(({ name, count }) => `${formatCount(count)} in "${name}"`).join(', ');
  const profileLabel = (id: string | null): string =>
    game.bots.profiles.find((one) => one.id === id)?.label ?? '';
  const { difference, kind } = detectable;
  const smallest =
    difference !== null && showChange(difference, kind).slice(1) + (kind === 'proportion' ? ' points' : '');
  return [
    headingOf(run.record, run.tables.attempts.length),
    ...(run.record.experiment?.hypothesis ? [`Hypothesis: ${run.record.experiment.hypothesis}`] : []),
    `${paired ? 'Every bot plays every arm' : sizes}. The control is "${groups[0].name}".`,
    ...[...new Set(contrasts.map(({ metric }) => metric))].flatMap((name) =>
      comparisonLines(
        `${name === primary ? 'Primary' : 'Guardrail'}: ${name}`,
        contrasts.filter(({ metric }) => metric === name).map((one) => [shortName(one.arm), one]),
      ),
    ),
    ...comparisonLines(
      `${capitalise(primary)}, by profile`,
      byProfile.map((one) => [`${shortName(one.arm)}, ${profileLabel(one.profile)}`, one]),
    ),
    ...(sweep ? sweepLines(primary, sweep) : []),
    '',
    results.verdict,
    ...(smallest ? [`This sample can detect a difference of about ${smallest}.`] : []),
    ...(sweep ? [sweep.sentence] : []),
  ];
}

function sweepLines(primary: string, { steps }: Sweep): string[] {
  const rows = steps.flatMap(({ label, factor, contrasts }) =>
    contrasts
      .filter(({ role }) => role === 'primary')
      .map((one) => [`${shortName(one.arm)}, ${label} ×${factor}`, one] as const),
  );
  return comparisonLines(`${capitalise(primary)}, with other bots`, rows);
}
