import { DEFAULT_SEED } from '../../../shared/check/report';
import type { Appraisal, Goal, Suggestion, SuggestState } from '../../../shared/suggest/suggest';
import type { Game } from '../../../shared/core/game';
import { formatCount, percent, plural } from '../../../shared/base/text';
import { standInText, unneededText } from '../../../shared/suggest/wording';
import { findingsJson } from '../output';

interface SuggestOutcome {
  readonly file: string;
  readonly game: Game;
  readonly target: number | undefined;
  readonly state: SuggestState;
  /** The search ended by itself, and not for lack of time. */
  readonly exhausted: boolean;
  /** Undefined unless writing was asked for. */
  readonly written: boolean | undefined;
}

export function suggestJson({ file, game, target, state, exhausted, written }: SuggestOutcome): object {
  const { goal, standIn, before, tried, twins, suggestions } = state;
  return {
    file,
    game: game.id,
    goal,
    standIn,
    target: target ?? null,
    seed: DEFAULT_SEED,
    tried,
    twins,
    exhausted,
    written: written ?? false,
    before: before && { ...before, findings: findingsJson(before.findings) },
    suggestions: suggestions.map(({ description, document, metrics, findings, results, ...rest }) => ({
      description,
      level: document,
      metrics,
      findings: findingsJson(findings),
      ...rest,
    })),
  };
}

export function suggestLines(outcome: SuggestOutcome): string[] {
  const { file, game, target, state, exhausted } = outcome;
  const { goal, standIn, before, suggestions } = state;
  const opening = [file, ...(before ? [`Now:  ${figures(game, before)}`] : [])];
  if (goal === null && exhausted) {
    return [
      ...opening,
      'There is nothing to improve. To search for something else, give --goal or --target.',
    ];
  }
  return [
    ...opening,
    ...(goal ? [`Goal: ${goalText(game, goal, target)}`] : []),
    ...(standIn ? [standInText(standIn)] : []),
    ...suggestions.flatMap((suggestion, i) => suggestionLines(game, suggestion, i + 1)),
    '',
    closing(outcome),
  ];
}

function closing({ state: { goal, tried, twins, suggestions }, exhausted, written }: SuggestOutcome): string {
  const effort =
    goal === 'fill'
      ? `Tried ${plural(tried, 'filling')}${twins ? `, dropped ${plural(twins, 'twin')} of other levels` : ''}`
      : `Tried ${plural(tried, 'edit')}${exhausted ? ', which is all there are' : ''}`;
  if (suggestions.length === 0) {
    const stuck =
      goal === 'fill' ? 'The drawing itself may have to change.' : 'It may take more than two changes.';
    return `${effort}, and found nothing nearer the goal. ${exhausted ? stuck : 'More --seconds may find one.'}`;
  }
  if (written === undefined)
    return `${effort}. The file is unchanged; --write stores the first, and --json gives each edited level.`;
  return written
    ? `${effort}. The first is now in the file.`
    : `${effort}. None meets the goal, so the file is unchanged.`;
}

function goalText(game: Game, goal: Goal, target: number | undefined): string {
  return {
    solvable: 'make it solvable, with no error',
    warnings: 'clear the warnings',
    target: `reach a bot result of ${percent(target ?? 0)}`,
    easier: 'make it easier',
    harder: 'make it harder',
    longer: 'make the shortest win longer',
    shorter: 'make the shortest win shorter',
    'one-solution': 'leave one solution only',
    'no-unneeded': 'leave no unneeded piece',
    fill: `search ${game.fillVaries} for a level that passes${target === undefined ? '' : ` at ${percent(target)}`}`,
  }[goal];
}

function suggestionLines(game: Game, suggestion: Suggestion, place: number): string[] {
  const { description, meetsGoal, result, runs, estimate } = suggestion;
  const caveat = result && estimate ? ` (bots: an estimate from only ${formatCount(runs)} runs)` : '';
  return [
    '',
    `${String(place).padStart(2)}. ${description}`,
    `    ${meetsGoal ? 'Meets the goal' : 'Nearer the goal'}: ${figures(game, suggestion)}${caveat}`,
  ];
}

export function figures(game: Game, { metrics, findings, result }: Appraisal): string {
  return [
    game.headline(metrics),
    ...[unneededText(game, metrics) ?? []].flat(),
    ...(result
      ? [
          `${result.label.toLowerCase()} ${percent(result.rate)} (${percent(result.low)} to ${percent(result.high)})`,
        ]
      : []),
    findings.map(({ code }) => code).join(', ') || 'no findings',
  ].join('; ');
}
