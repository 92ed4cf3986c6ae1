import { judgementOf, levelsCsv, type Column } from '../check/table';
import type { Tuning } from './types';

/** The levels' usual table, as balancing would leave them, with what changed. */
export function tuningsCsv(tunings: readonly Tuning[]): string {
  const labels = new Set(
    tunings.flatMap((row) => judgementOf(row)?.figures?.map(({ label }) => label) ?? []),
  );
  return levelsCsv(tunings, {
    afterTarget: [
      ['oldBudget', (row) => row.oldBudget],
      ['newBudget', (row) => row.newBudget],
      ['oldBotResult', (row) => judgementOf(row.before)?.result.rate],
      ['outcome', (row) => row.outcome],
      ['note', (row) => row.note],
    ],
    figures: [...labels].map(figureColumn),
  });
}

/** A figure that is worked out from several profiles has only a label, so "Skill gap" heads `skillGap`. */
function figureColumn(label: string): Column {
  return [
    label.toLowerCase().replace(/ (.)/g, (_, letter: string) => letter.toUpperCase()),
    (row) => judgementOf(row)?.figures?.find((figure) => figure.label === label)?.value,
  ];
}
