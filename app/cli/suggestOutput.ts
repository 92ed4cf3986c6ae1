import { DEFAULT_RUNS, DEFAULT_SEED } from '../../shared/analysis/report';
import type { Appraisal, Goal, Suggestion, SuggestState } from '../../shared/analysis/suggest';
import type { Game } from '../../shared/core/game';
import { formatCount, percent, plural } from '../../shared/core/text';
import { findingsJson } from './output';

export interface SuggestOutcome {
  readonly file: string;
  readonly game: Game;
  readonly target: number | undefined;
  readonly state: SuggestState;
  /** The search ended by itself, and not for lack of time. */
  readonly exhausted: boolean;
}

export function suggestJson({ file, game, target, state, exhausted }: SuggestOutcome): object {
  const { goal, before, tried, suggestions } = state;
  return {
    file,
    game: game.id,
    goal,
    target: target ?? null,
    seed: DEFAULT_SEED,
    tried,
    exhausted,
    before: before && { ...before, findings: findingsJson(before.findings) },
    suggestions: suggestions.map(({ description, document, metrics, findings, ...rest }) => ({
      description,
      level: document,
      metrics,
      findings: findingsJson(findings),
      ...rest,
    })),
  };
}

export function suggestLines({ file, game, target, state, exhausted }: SuggestOutcome): string[] {
  const { goal, before, tried, suggestions } = state;
  const opening = [file, ...(before ? [`Now:  ${figures(game, before)}`] : [])];
  if (goal === null && exhausted) {
    return [
      ...opening,
      'There is nothing to improve. To search for something else, give --goal or --target.',
    ];
  }
  const effort = `Tried ${plural(tried, 'edit')}${exhausted ? ', which is all there are' : ''}`;
  const advice = exhausted ? 'It may take more than two changes.' : 'More --seconds may find one.';
  return [
    ...opening,
    ...(goal ? [`Goal: ${goalText(goal, target)}`] : []),
    ...suggestions.flatMap((suggestion, i) => suggestionLines(game, suggestion, i + 1)),
    '',
    suggestions.length > 0
      ? `${effort}. The file is unchanged; --json gives each edited level.`
      : `${effort}, and found nothing nearer the goal. ${advice}`,
  ];
}

function goalText(goal: Goal, target: number | undefined): string {
  return {
    solvable: 'make it solvable, with no error',
    warnings: 'clear the warnings',
    target: `reach a bot result of ${percent(target ?? 0)}`,
    easier: 'make it easier',
    harder: 'make it harder',
  }[goal];
}

function suggestionLines(game: Game, suggestion: Suggestion, place: number): string[] {
  const { description, meetsGoal, result, runs } = suggestion;
  const estimate = result && runs < DEFAULT_RUNS ? ` (bots: only ${formatCount(runs)} runs)` : '';
  return [
    '',
    `${String(place).padStart(2)}. ${description}`,
    `    ${meetsGoal ? 'Meets the goal' : 'Nearer the goal'}: ${figures(game, suggestion)}${estimate}`,
  ];
}

function figures(game: Game, { metrics, findings, result }: Appraisal): string {
  return [
    game.headline(metrics),
    ...(result
      ? [
          `${result.label.toLowerCase()} ${percent(result.rate)} (${percent(result.low)} to ${percent(result.high)})`,
        ]
      : []),
    findings.map(({ code }) => code).join(', ') || 'no findings',
  ].join('; ');
}
