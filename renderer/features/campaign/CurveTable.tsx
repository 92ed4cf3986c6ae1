import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import type { CurvePoint } from '../../../shared/campaign/curve';
import { valueAt } from '../../../shared/base/json';
import { capitalise, percent } from '../../../shared/base/text';
import { naturalCompare } from '../../../shared/level/order';
import { MARKERS, StatusMark } from '../../board/StatusMark';
import { editFile } from '../../session/navigation';
import { toggleSelected, useSelection } from '../../session/selection';
import { entryByFile } from '../../session/documents/workspace';
import { prefer, usePreferences } from '../../session/preferences';
import { useSession } from '../../session/session';

interface Column {
  readonly label: string;
  readonly detail?: string;
  readonly numeric?: boolean;
  readonly value: (point: CurvePoint) => number | string | null | undefined;
  readonly show?: (point: CurvePoint) => ReactNode;
}

const ROW_HEIGHT = 28;

function gapOf({ result, target }: CurvePoint): number | undefined {
  return result && target !== undefined ? result.rate - target : undefined;
}

function signedPoints(share: number): string {
  const points = Math.round(Math.abs(share) * 100);
  return points === 0 ? '0' : `${share > 0 ? '+' : '−'}${points}`;
}

const COLUMNS: readonly Column[] = [
  { label: 'No.', numeric: true, value: ({ number }) => number },
  {
    label: 'Level',
    value: ({ name }) => name,
    show: ({ name, file }) => <LevelLink name={name} file={file} />,
  },
  { label: 'Chapter', value: ({ chapter }) => chapter ?? 'Unsorted' },
  { label: 'Role', value: ({ role }) => capitalise(role) },
  {
    label: 'Score',
    numeric: true,
    value: ({ difficulty }) => difficulty,
    show: ({ difficulty }) => difficulty?.toFixed(2),
  },
  {
    label: 'Bots',
    numeric: true,
    value: ({ result }) => result?.rate,
    show: ({ result }) =>
      result && (
        <>
          {percent(result.rate)}{' '}
          <small className="soft">±{Math.max(1, Math.round((result.high - result.low) * 50))}</small>
        </>
      ),
  },
  {
    label: 'Target',
    numeric: true,
    value: ({ target }) => target,
    show: ({ target }) => (target === undefined ? null : percent(target)),
  },
  {
    label: 'Off by',
    detail: 'The bots’ result minus the target, in percentage points. It sorts by distance, on either side.',
    numeric: true,
    value: (point) => {
      const gap = gapOf(point);
      return gap && Math.abs(gap);
    },
    show: (point) => {
      const gap = gapOf(point);
      return gap === undefined ? null : signedPoints(gap);
    },
  },
  {
    label: 'Status',
    value: ({ status }) => MARKERS[status].label,
    show: ({ status }) => <StatusMark marker={status} />,
  },
];

/** Levels without the figure come last, in either direction. */
function sorted(points: readonly CurvePoint[], { value }: Column, direction: number): CurvePoint[] {
  return points.toSorted((first, second) => {
    const [a, b] = [value(first) ?? null, value(second) ?? null];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === 'number' ? a - Number(b) : naturalCompare(a, String(b)));
  });
}

export function CurveTable({ points }: { readonly points: readonly CurvePoint[] }): ReactNode {
  const session = useSession();
  const order = usePreferences(({ campaignOrder }) => campaignOrder);
  const by = COLUMNS.find(({ label }) => label === valueAt(order, ['by'])) ?? COLUMNS[0];
  const direction = valueAt(order, ['direction']) === -1 ? -1 : 1;
  const rows = useMemo(() => sorted(points, by, direction), [points, by, direction]);
  const selected = useSelection(({ ids }) => ids);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const Arrow = direction > 0 ? ArrowUp : ArrowDown;
  return (
    <div
      ref={scroller}
      className="curve-table"
      role="table"
      aria-label="Levels"
      aria-rowcount={rows.length + 1}
    >
      <div role="row" className="curve-row head">
        <span role="columnheader">
          <span className="unseen">Selected</span>
        </span>
        {COLUMNS.map((column) => (
          <span
            key={column.label}
            role="columnheader"
            data-numeric={column.numeric}
            aria-sort={column !== by ? undefined : direction > 0 ? 'ascending' : 'descending'}
          >
            <button
              type="button"
              title={column.detail}
              onClick={() =>
                prefer(session, {
                  campaignOrder: { by: column.label, direction: column === by ? -direction : 1 },
                })
              }
            >
              {column.label}
              {column === by && <Arrow />}
            </button>
          </span>
        ))}
      </div>
      <div role="rowgroup" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const point = rows[index];
          const id = entryByFile(session, point.file)?.id ?? 0;
          return (
            <div
              key={point.file}
              role="row"
              className="curve-row"
              aria-rowindex={index + 2}
              style={{ top: start, height: ROW_HEIGHT }}
            >
              <span role="cell">
                <input
                  type="checkbox"
                  aria-label={`Select ${point.name}`}
                  checked={selected.has(id)}
                  onChange={() => toggleSelected(session, id)}
                />
              </span>
              {COLUMNS.map(({ label, numeric, value, show = value }) => (
                <span key={label} role="cell" className="clip" data-numeric={numeric}>
                  {show(point) ?? '–'}
                </span>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function LevelLink({ name, file }: { readonly name: string; readonly file: string }): ReactNode {
  const session = useSession();
  return (
    <button type="button" className="link clip" onClick={() => editFile(session, file)}>
      {name}
    </button>
  );
}
