import { isResized, type DiffSide, type LevelDiff } from '../../../shared/library/diff';
import type { GridDiff, Size } from '../../../shared/library/diffCells';
import type { FieldChange } from '../../../shared/library/diffFields';
import type { Finding } from '../../../shared/core/finding';
import type { Game } from '../../../shared/core/game';
import { valueAt, type Json } from '../../../shared/base/json';
import { plural } from '../../../shared/base/text';
import { findingLines, tableLines } from '../output';
import { rateText } from '../check/summary';

/** A diff as paragraphs for a terminal. */
export function diffLines(game: Game, diff: LevelDiff): string[] {
  const { before, after, grid, objects = [], stacks = [], fields } = diff;
  const [onlyBefore, onlyAfter] = [absentFrom(after, before.findings), absentFrom(before, after.findings)];
  return [
    `${before.file} → ${after.file}`,
    ...(diff.same ? ['No cell or field differs.'] : diff.samePlay ? ['No change affects play.'] : []),
    ...(grid ? gridLines(grid) : []),
    ...paragraph(
      'Objects',
      objects.map(({ description }) => description),
    ),
    ...paragraph(
      'Stacks',
      stacks.map(({ description }) => description),
    ),
    ...paragraph('Fields', fields.map(fieldLine)),
    '',
    ...figureTable(game, diff),
    ...findingLines('Findings that are gone', onlyBefore),
    ...findingLines('New findings', onlyAfter),
    ...findingLines(
      'Findings in both',
      after.findings.filter((finding) => !onlyAfter.includes(finding)),
    ),
  ];
}

function paragraph(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', heading, ...lines.map((line) => `  ${line}`)];
}

function gridLines(grid: GridDiff): string[] {
  return [
    ...paragraph('Size', isResized(grid) ? [sizeLine(grid)] : []),
    ...grid.layers.flatMap(({ label, cells }) =>
      paragraph(
        `${label}: ${plural(cells.length, 'cell')}`,
        cells.map(
          ({ x, y, before, after }) => `row ${y + 1}, column ${x + 1}: ${before.label} → ${after.label}`,
        ),
      ),
    ),
  ];
}

function sizeLine({ before, after, shift }: GridDiff): string {
  const text = ({ width, height }: Size): string => `${width} × ${height}`;
  const edges = [
    [shift.x, 'column', 'left'],
    [after.width - before.width - shift.x, 'column', 'right'],
    [shift.y, 'row', 'top'],
    [after.height - before.height - shift.y, 'row', 'bottom'],
  ] as const;
  const changes = edges
    .filter(([count]) => count !== 0)
    .map(
      ([count, unit, edge]) =>
        `${plural(Math.abs(count), unit)} ${count > 0 ? 'added' : 'removed'} at the ${edge}`,
    );
  return `${text(before)} → ${text(after)}: ${changes.join(', ')}`;
}

/** The path is spelled as `bots --set` takes it. */
function fieldLine({ path, before, after }: FieldChange): string {
  const [field, from, to] = [path.join('.'), JSON.stringify(before), JSON.stringify(after)];
  if (before === undefined) return `${field}: added ${to}`;
  return after === undefined ? `${field}: removed ${from}` : `${field}: ${from} → ${to}`;
}

function figureTable(game: Game, { before, after }: LevelDiff): string[] {
  const row = (label: string, cell: (side: DiffSide) => string): string[] => {
    const [from, to] = [cell(before), cell(after)];
    return [label, from, to, from === to ? '' : 'changed'];
  };
  return tableLines(
    ['Figure', 'Before', 'After', ''].map((label) => ({ label })),
    [
      row('Status', ({ status }) => status),
      row('Solver', ({ headline }) => headline ?? '–'),
      ...game.columns.map(({ key, label }) =>
        row(label, ({ metrics }) => metricText(valueAt(metrics, key.split('.')))),
      ),
      row('Bots (stored)', ({ botResult }) => (botResult ? rateText(botResult) : 'no fresh report')),
    ],
  );
}

function metricText(value: Json | undefined): string {
  if (value === undefined || value === null) return '–';
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function absentFrom(side: DiffSide, findings: readonly Finding[]): Finding[] {
  return findings.filter(
    ({ code, message }) => !side.findings.some((other) => other.code === code && other.message === message),
  );
}
