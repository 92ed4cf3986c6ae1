import './questions.css';
import { Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LevelFacts } from '../../../../shared/lab/views/funnel';
import { editFile } from '../../../session/navigation';
import { refuse } from '../../../session/notices';
import { entryByFile } from '../../../session/documents/workspace';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import type { Figures } from '../../../../shared/lab/views/figures';
import type { Series, Tagged } from './series';
import { useSession, type Session } from '../../../session/session';

export function openPlayed(
  session: Session,
  { series, level }: { readonly series: Series; readonly level: number },
): void {
  const { file } = series.record.levels[level - 1];
  if (entryByFile(session, file)) editFile(session, file);
  else refuse(session, `${file} is no longer in the workspace.`);
}

export function LevelLink({
  row,
  children,
}: {
  readonly row: Tagged<LevelFacts>;
  readonly children?: ReactNode;
}): ReactNode {
  const session = useSession();
  return (
    <button type="button" className="link" onClick={() => openPlayed(session, row)}>
      {children ?? row.name}
    </button>
  );
}

export const LEVEL_COLUMNS: readonly DataColumn<Tagged<LevelFacts>>[] = [
  { label: 'Level', value: ({ level }) => level, format: String },
  { label: 'Name', value: ({ name }) => name, render: (row) => <LevelLink row={row} /> },
];

export function Swatch({ color }: { readonly color: string }): ReactNode {
  return <i className="swatch-key" style={{ background: color }} />;
}

export function ChartTitle({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <p className="chart-title">
      <strong>{title}</strong>
      {children}
    </p>
  );
}

interface QuestionProps<Row> {
  readonly question: string;
  readonly series: readonly Series[];
  readonly answer: (figures: Figures) => string;
  readonly table: {
    readonly label: string;
    readonly columns: readonly DataColumn<Tagged<Row>>[];
    readonly rows: readonly Tagged<Row>[];
  };
  /** The charts. Without any, the table shows at once. */
  readonly children?: ReactNode;
}

/** A designer's question, its answer in a sentence, the charts, and the table behind them. */
export function Question<Row>({ question, series, answer, table, children }: QuestionProps<Row>): ReactNode {
  const [open, setOpen] = useState(false);
  const several = series.length > 1;
  const who: DataColumn<Tagged<Row>> = { label: 'Of', value: (row) => row.series.label };
  const data = { ...table, columns: several ? [who, ...table.columns] : table.columns };
  const hasRows = table.rows.length > 0;
  return (
    <section className="lab-card" aria-label={question}>
      <header className="row question-header">
        <h3 className="grow">{question}</h3>
        {hasRows && children && (
          <button type="button" className="button quiet" aria-pressed={open} onClick={() => setOpen(!open)}>
            <Table2 /> Table
          </button>
        )}
        {hasRows && <CsvButton {...data} />}
      </header>
      {series.map(({ label, color, figures }) => (
        <p key={label} className="answer">
          {several && (
            <strong>
              <Swatch color={color} /> {label}.{' '}
            </strong>
          )}
          {answer(figures)}
        </p>
      ))}
      {hasRows && children}
      {hasRows && (open || !children) && <DataTable {...data} />}
    </section>
  );
}
