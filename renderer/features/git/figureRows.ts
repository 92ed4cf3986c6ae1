import { valueAt } from '../../../shared/base/json';
import { formatCount, percent } from '../../../shared/base/text';
import { figuresOf } from '../../../shared/campaign/curve';
import type { LevelRow } from '../../../shared/check/table';
import type { Game } from '../../../shared/core/game';
import { MARKERS } from '../../board/StatusMark';

const NONE = '–';

function figureText(value: unknown, isShare = false): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'number') return typeof value === 'string' ? value : NONE;
  if (isShare) return percent(value);
  return Number.isInteger(value) ? formatCount(value) : String(Number(value.toFixed(2)));
}

function botsText(row: LevelRow): string {
  const { result } = figuresOf(row);
  return result
    ? `${percent(result.rate)} (${percent(result.low)} to ${percent(result.high)})`
    : 'No fresh report';
}

/** Each figure that either version has, with its text for each. */
export function figureRows(game: Game, versions: readonly LevelRow[]): { label: string; cells: string[] }[] {
  const row = (label: string, cell: (version: LevelRow) => string): { label: string; cells: string[] } => ({
    label,
    cells: versions.map(cell),
  });
  return [
    row('Status', ({ status }) => MARKERS[status].label),
    row('Solver', ({ inspection }) =>
      inspection.fingerprint === null ? NONE : game.headline(inspection.metrics),
    ),
    row('Bots', botsText),
    ...game.columns.map(({ key, label, isShare }) =>
      row(label, ({ inspection }) => figureText(valueAt(inspection.metrics, key.split('.')), isShare)),
    ),
  ].filter(({ cells }) => cells.some((cell) => cell !== NONE));
}
