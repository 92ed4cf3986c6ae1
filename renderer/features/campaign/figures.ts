import { valueAt } from '../../../shared/base/json';
import { formatCount, percent } from '../../../shared/base/text';
import type { LevelRow } from '../../../shared/check/table';
import type { Game } from '../../../shared/core/game';

/** One of the solver's figures, for every level that has it. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly byFile: ReadonlyMap<string, number>;
  readonly format: (value: number) => string;
}

/** The one that the chart starts with. */
export const SCORE = 'difficulty';

const plain = (value: number): string =>
  Number.isInteger(value) ? formatCount(value) : String(Number(value.toFixed(2)));

/** The difficulty score, then each of the game's columns that holds a number for some level. */
export function figuresOf(game: Game, rows: readonly LevelRow[]): Figure[] {
  const checked = rows.filter(({ inspection }) => inspection.fingerprint !== null);
  const byFile = (read: (metrics: object) => unknown): Map<string, number> =>
    new Map(
      checked.flatMap(({ file, inspection }) => {
        const value = read(inspection.metrics);
        return typeof value === 'number' ? [[file, value]] : [];
      }),
    );
  const columns = game.columns
    .filter(({ key }) => key !== SCORE)
    .map(({ key, label, isShare }) => ({
      ...{ key, label, format: isShare ? percent : plain },
      byFile: byFile((metrics) => valueAt(metrics, key.split('.'))),
    }));
  return [
    {
      key: SCORE,
      label: 'Difficulty score',
      format: plain,
      byFile: byFile((metrics) => game.difficulty(metrics)),
    },
    ...columns.filter((figure) => figure.byFile.size > 0),
  ];
}
