import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import { TuningTableRow } from './TuningTableRow';
import { setAccepted, type TuningRun, type TuningRow } from './tuningState';
import { useSession } from '../../session/session';

const ROW_HEIGHT = 38;
const HEAD_HEIGHT = 32;

interface TuningTableProps {
  readonly tuningRun: TuningRun;
  readonly rows: readonly TuningRow[];
  readonly accepted: ReadonlySet<number>;
  readonly locked: boolean;
}

/** Only the rows in view are in the page. */
export function TuningTable({ tuningRun, rows, accepted, locked }: TuningTableProps): ReactNode {
  const session = useSession();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEAD_HEIGHT,
    overscan: 8,
  });
  const open = rows.filter(({ state }) => state === 'open').map(({ id }) => id);
  const chosen = open.filter((id) => accepted.has(id)).length;
  const all = chosen > 0 && chosen === open.length;

  return (
    <div
      ref={scroller}
      className="tuning-table"
      role="table"
      tabIndex={0}
      aria-label="Results"
      aria-rowcount={rows.length + 1}
      style={{ height: HEAD_HEIGHT + ROW_HEIGHT * Math.max(3, tuningRun.size) + 2 }}
    >
      <div role="rowgroup" style={{ height: list.getTotalSize() }}>
        <div className="tuning-row tuning-head" role="row" aria-rowindex={1} style={{ height: HEAD_HEIGHT }}>
          <span role="columnheader">
            <label className="row">
              <input
                type="checkbox"
                ref={(box) => void (box && (box.indeterminate = chosen > 0 && !all))}
                checked={all}
                disabled={locked || open.length === 0}
                onChange={() => setAccepted(session, open, !all)}
              />
              Accept all
            </label>
          </span>
          <span role="columnheader">{tuningRun.game.budget?.label}</span>
          <span role="columnheader">Bot result</span>
          <span role="columnheader">Target</span>
          <span role="columnheader">Against the target</span>
          <span role="columnheader">
            {tuningRun.settings.mode === 'verify' ? 'Status' : 'Status if accepted'}
          </span>
          <span role="columnheader">What happens</span>
        </div>
        {list.getVirtualItems().map(({ index, start }) => (
          <TuningTableRow
            key={rows[index].id}
            row={rows[index]}
            index={index}
            top={start}
            height={ROW_HEIGHT}
            accepted={accepted.has(rows[index].id)}
            locked={locked}
          />
        ))}
      </div>
    </div>
  );
}
