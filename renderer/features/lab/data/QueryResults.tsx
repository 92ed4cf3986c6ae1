import { memo, type ReactNode } from 'react';
import { showCell } from '../../../../shared/lab/sql/cells';
import type { CellValue } from '../../../../shared/lab/table';
import { DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import { useSql, type Answer } from './sqlState';

const LONGEST_CELL = 200;

export function QueryResults(): ReactNode {
  const { answer, problem, busy, slow } = useSql();
  return (
    <>
      {problem !== undefined && (
        <p className="lab-note" data-tone="bad" role="alert">
          {problem}
        </p>
      )}
      {busy && slow && (
        <p className="lab-note" role="status">
          This is taking a while. A join with no ON, or a recursion with no end, may never finish; Stop ends
          it safely.
        </p>
      )}
      {answer && (
        <div className="sql-result" data-outdated={busy || problem !== undefined}>
          <ResultTable key={answer.id} answer={answer} />
        </div>
      )}
    </>
  );
}

const ResultTable = memo(function ResultTable({ answer }: { readonly answer: Answer }): ReactNode {
  const columns = answer.columns.map((label, i): DataColumn<readonly CellValue[]> => {
    const isNumeric = answer.rows.some((row) => typeof row[i] === 'number');
    // A column of shares lines up better when its 1 and its 0 have decimals too.
    const hasDecimals = answer.rows.some((row) => typeof row[i] === 'number' && !Number.isInteger(row[i]));
    const format = (value: number): string =>
      hasDecimals && Number.isInteger(value) ? value.toFixed(4) : showCell(value);
    return { label, value: (row) => clipped(row[i]), format: isNumeric ? format : undefined };
  });
  return <DataTable label="Result" columns={columns} rows={answer.rows} />;
});

function clipped(cell: CellValue): CellValue {
  return typeof cell === 'string' && cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
}
