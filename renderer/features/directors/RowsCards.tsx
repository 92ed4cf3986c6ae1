import { Download, FolderOpen, TriangleAlert } from 'lucide-react';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { decodeText } from '../../../shared/base/decode';
import type { JsonObject } from '../../../shared/base/json';
import type { Game } from '../../../shared/core/game';
import { measuredNote, type MeasuredTable } from '../../../shared/lab/measuredTable';
import type { Params } from '../../../shared/core/sim';
import type { Director, Output } from '../../../shared/directors/director';
import { configText, tableConfig } from '../../../shared/directors/remoteConfig';
import { showValue, tidy } from '../../../shared/directors/table';
import { fileStem } from '../../../shared/level/fileName';
import { download } from '../../ui/host';
import { Dimmed } from '../../ui/controls/Dimmed';
import { Chart } from '../../ui/charts/Chart';
import { CsvButton, DataTable, type DataColumn } from '../../ui/charts/DataTable';
import { complain } from '../../session/notices';
import type { PlainRow, PlainRows } from '../../session/workers/directorService';
import { directorsStore, directorWorker, useDirectors, type Signals } from './directorState';
import { rateColumns, useMeasuring } from './measuring';
import { plotOutput } from './plots';
import { sampleSignals } from './shipped';
import { useLatest, type Latest } from './useLatest';
import { useSession } from '../../session/session';

const FINDINGS_AT_ONCE = 4;

/** A director with no fault. */
export interface Sound {
  readonly document: JsonObject;
  readonly director: Director;
}

/** Rows stay with the director that made them, whose columns they have. */
type Made = PlainRows & { readonly director: Director };
type NumberedRow = PlainRow & { readonly index: number };

function useRows(sound: Sound | undefined, signals?: string): Latest<Made> {
  const session = useSession();
  const start = useMemo(() => {
    if (!sound) return undefined;
    const { document, director } = sound;
    return () =>
      directorWorker(session)
        .call((service) => service.directorRows(document, signals))
        .then((rows) => ({ ...rows, director }));
  }, [session, sound, signals]);
  return useLatest(start);
}

interface TableCardProps {
  readonly file: string;
  readonly sound: Sound | undefined;
  readonly game: Game;
}

export function TableCard({ file, sound, game }: TableCardProps): ReactNode {
  const latest = useRows(sound);
  const { measured, controls } = useMeasuring(file, game, latest.outdated ? undefined : latest.value);
  const isSwept = latest.value?.director.inputs.some(({ values }) => values) ?? true;
  return (
    <RowsCard
      title="Table"
      latest={latest}
      measured={measured}
      config={({ director, rows }) => tableConfig(director, rows)}
    >
      <p className="small soft">
        {isSwept
          ? 'The first answer to each combination of the inputs’ values.'
          : 'No input lists values, so there is one row: the director’s first answer.'}
      </p>
      {controls}
    </RowsCard>
  );
}

export function SignalsCard({
  file,
  sound,
}: {
  readonly file: string;
  readonly sound: Sound | undefined;
}): ReactNode {
  const session = useSession();
  const opened = useDirectors((state) => state.signals[file]);
  const signals = opened ?? (sound && sampleSignals(sound.director.inputs.map(({ name }) => name)));
  const latest = useRows(signals && sound, signals?.text);
  const picker = useRef<HTMLInputElement>(null);
  const open = async (chosen: File): Promise<void> => {
    const decoded = decodeText(new Uint8Array(await chosen.arrayBuffer()));
    if ('problem' in decoded) throw new Error(`${chosen.name}: ${decoded.problem}`);
    const read: Signals = { name: chosen.name, text: decoded.text };
    directorsStore(session).setState((state) => ({ signals: { ...state.signals, [file]: read } }));
  };
  return (
    <RowsCard
      title="On recorded signals"
      latest={latest}
      config={({ rows }) => rows[rows.length - 1].outputs}
    >
      <div className="row">
        <p className="grow small soft">
          {signals
            ? `${signals.name}, one row after another.`
            : 'Open a CSV file with a column for each input, and a row for each report.'}
        </p>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          <FolderOpen /> Open signals…
        </button>
        <input
          ref={picker}
          type="file"
          accept=".csv,.tsv,.txt"
          aria-label="Signals file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) open(target.files[0]).catch((problem) => complain(session, problem));
            target.value = '';
          }}
        />
      </div>
      {latest.value && (
        <div className="director-outputs">
          {latest.value.director.outputs.map((output) => (
            <OutputChart key={output.name} output={output} rows={latest.value!.rows} />
          ))}
        </div>
      )}
    </RowsCard>
  );
}

function OutputChart({
  output: { name, label, names },
  rows,
}: {
  readonly output: Output;
  readonly rows: readonly PlainRow[];
}): ReactNode {
  const draw = useCallback(
    (width: number, height: number) =>
      plotOutput(
        rows.map(({ outputs }) => outputs[name]),
        names,
        width,
        height,
      ),
    [rows, name, names],
  );
  return (
    <figure>
      <figcaption className="clip">{label}</figcaption>
      <Chart label={`${label}, row by row`} height={84} draw={draw} />
    </figure>
  );
}

interface RowsCardProps {
  readonly title: string;
  readonly latest: Latest<Made>;
  readonly measured?: MeasuredTable;
  readonly config: (made: Made) => Params;
  readonly children: ReactNode;
}

function RowsCard({
  title,
  latest: { value, problem, outdated },
  measured,
  config,
  children,
}: RowsCardProps): ReactNode {
  const table = useMemo(
    () =>
      value && {
        label: title,
        columns: columnsOf(value, measured),
        rows: value.rows.map((row, index) => ({ ...row, index })),
      },
    [title, value, measured],
  );
  const exportConfig = (made: Made): void =>
    download(`${fileStem(made.director.name)}-config.json`, configText(config(made)), 'application/json');
  return (
    <section className="lab-card" aria-label={title}>
      <header className="row">
        <h3 className="grow">{title}</h3>
        {value && table && (
          <fieldset className="row" disabled={outdated}>
            <CsvButton {...table} />
            <button
              type="button"
              className="button quiet"
              aria-label={`${title} as remote config`}
              onClick={() => exportConfig(value)}
            >
              <Download /> Remote config
            </button>
          </fieldset>
        )}
      </header>
      <Dimmed when={outdated && (value ?? problem) !== undefined} grace={400} className="stack">
        {children}
        {problem !== undefined && (
          <p className="lab-note" data-tone="bad" role="alert">
            {problem}
          </p>
        )}
        {value && <Findings findings={[...(measured?.findings ?? []), ...value.findings]} />}
        {table && <DataTable {...table} />}
        {measured && <p className="small soft">{measuredNote(measured)}</p>}
      </Dimmed>
    </section>
  );
}

function Findings({ findings }: Pick<PlainRows, 'findings'>): ReactNode {
  const [shown, setShown] = useState(FINDINGS_AT_ONCE);
  if (findings.length === 0) return null;
  return (
    <ul className="lab-note director-findings" aria-label="Findings">
      {findings.slice(0, shown).map(({ message }) => (
        <li key={message}>
          <TriangleAlert className="warn" /> {message}
        </li>
      ))}
      {findings.length > shown && (
        <li>
          <button type="button" className="link" onClick={() => setShown(shown + 50)}>
            Show more of the {findings.length} findings
          </button>
        </li>
      )}
    </ul>
  );
}

function columnsOf(
  { director: { inputs, outputs }, findings }: Made,
  measured?: MeasuredTable,
): DataColumn<NumberedRow>[] {
  const repeated = new Map(
    findings.flatMap(({ code, rows }) =>
      code === 'repeated-settings' ? rows.slice(1).map((row) => [row, rows[0]] as const) : [],
    ),
  );
  const notHarder = new Set(measured?.findings.map(({ rows }) => rows[0]));
  const remark = ({ index, clamped }: NumberedRow): string =>
    [
      ...(repeated.has(index) ? [`Repeats row ${repeated.get(index)! + 1}`] : []),
      ...(notHarder.has(index) ? ['Not harder'] : []),
      ...(clamped.length > 0 ? ['Clamped'] : []),
    ].join('. ');
  const show = (value: number): string => showValue(value);
  return [
    { label: 'Row', value: ({ index }) => index + 1, format: String },
    ...inputs.map(({ name, label }) => ({
      label,
      value: (row: NumberedRow) => row.inputs[name],
      format: show,
    })),
    ...outputs.map(({ name, label, names }) => ({
      label,
      value: (row: NumberedRow) => tidy(row.outputs[name]),
      format: show,
      render: (row: NumberedRow) => (
        <strong className={row.clamped.includes(name) ? 'warn' : undefined}>
          {showValue(row.outputs[name], names)}
        </strong>
      ),
    })),
    ...(measured ? rateColumns(measured) : []),
    ...(notHarder.size > 0 || findings.some(({ rows }) => rows.length > 0)
      ? [{ label: 'Remark', value: remark }]
      : []),
  ];
}
