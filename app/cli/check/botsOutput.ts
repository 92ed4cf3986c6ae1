import { judgementOf, type LevelRow } from '../../../shared/check/table';
import { usualRunsOf } from '../../../shared/check/report';
import type { BotResults, Figure } from '../../../shared/core/bots';
import type { Game } from '../../../shared/core/game';
import { formatCount, percent, plural } from '../../../shared/base/text';
import { nameOf } from '../../../shared/level/envelope';
import { shortName, tableLines, type Column } from '../output';
import { rowJson } from '../rows';
import { problemLines, rateText, targetText } from './summary';

/** A level after `bots`. Its report and status are those of this measurement, stored or not. */
export interface Outcome extends LevelRow {
  /** Absent when bots could not play the level. */
  readonly results?: BotResults;
  readonly saved?: 'written' | 'unchanged' | 'failed';
}

interface Settings {
  /** Left out, each game had its usual number. */
  readonly runs?: number;
  readonly seed: number;
  readonly save?: boolean;
}

export function botsJson(outcome: Outcome, { runs = usualRunsOf(outcome.game), seed }: Settings): object {
  const { results = { profiles: {}, heatmap: null }, saved } = outcome;
  return { ...rowJson(outcome), runs, seed, ...results, ...judgementOf(outcome)?.printed, saved };
}

export function botsLines(outcomes: readonly Outcome[], { runs, seed, save }: Settings): string[] {
  const played = outcomes.filter((outcome) => outcome.results);
  const games = [...new Set(played.flatMap((outcome) => outcome.game ?? []))];
  const unplayed = outcomes.length - played.length;
  const count = (saved: Outcome['saved']): number =>
    outcomes.filter((outcome) => outcome.saved === saved).length;
  const counts = (games.length > 0 ? games : [outcomes.at(0)?.game]).map((game) =>
    plural(runs ?? usualRunsOf(game), 'run'),
  );
  return [
    `Bot results: ${[...new Set(counts)].join(' or ')} for each profile, seed ${seed}, with 95% intervals.`,
    ...games.flatMap((game) => ['', ...profileTable(game, played), '', ...resultTable(game, played)]),
    ...outcomes.flatMap(problemLines),
    '',
    `${plural(played.length, 'level')} measured${unplayed > 0 ? `; ${unplayed} could not be played` : ''}.`,
    ...(save
      ? [`${plural(count('written'), 'report')} saved; ${count('unchanged')} already up to date.`]
      : []),
  ];
}

function profileTable(game: Game, outcomes: readonly Outcome[]): string[] {
  const { profiles, figures } = game.bots;
  const columns: Column[] = [
    { label: 'File' },
    { label: 'Bot' },
    { label: game.bots.rateLabel },
    ...figures.map(({ label }): Column => ({ label, align: 'right' })),
  ];
  const rows = outcomes.flatMap(({ file, game: its, results }) =>
    its === game && results
      ? profiles.map(({ id, label }, i) => [
          i === 0 ? file : '',
          label,
          rateText(results.profiles[id]),
          ...figures.map((figure) => figureText(figure, results.profiles[id][figure.key])),
        ])
      : [],
  );
  return tableLines(columns, rows);
}

function resultTable(game: Game, outcomes: readonly Outcome[]): string[] {
  const judged = outcomes.flatMap((outcome) => {
    const result = outcome.game === game && judgementOf(outcome)?.result;
    return result ? [{ outcome, result }] : [];
  });
  return tableLines(
    ['File', 'Name', judged[0].result.label, 'Target', 'Status'].map((label) => ({ label })),
    judged.map(({ outcome, result }) => [
      outcome.file,
      shortName(nameOf(outcome.document, outcome.file)),
      rateText(result),
      targetText(outcome),
      outcome.status,
    ]),
  );
}

function figureText({ format }: Figure, value: number | null | undefined): string {
  if (typeof value !== 'number') return '-';
  if (format === 'percent') return percent(value);
  return format === 'count' ? formatCount(value) : value.toFixed(2);
}
