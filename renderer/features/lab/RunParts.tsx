import { Download, History, OctagonAlert, Trash2 } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useEffect, type ReactNode } from 'react';
import { csvTablesOf, DATABASE_FILE, WORKBOOK_FILE } from '../../../shared/lab/files/runFiles';
import { FRESH } from '../../../shared/lab/inputs';
import { countImported, isMixed, type RunRecord } from '../../../shared/lab/run';
import { fileStem } from '../../../shared/level/fileName';
import { Dropdown } from '../../session/actions/MenuItems';
import { download } from '../../ui/host';
import { Choice } from '../../ui/controls/Choice';
import { IconButton } from '../../ui/controls/IconButton';
import { complain } from '../../session/notices';
import { runJob, useBusy } from './job';
import { labStore } from './labState';
import { makeWorkbook, readRunFile } from './runFiles';
import { describeRun, loadRun, removeRun, sizeOf, type ListedRun } from './runs';
import { useStaleness } from './staleness';
import { useSession } from '../../session/session';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const MARKS = { fresh: '', stale: ' · stale', unknown: ' · may be stale' };

interface PickerProps {
  readonly label: string;
  readonly runs: readonly ListedRun[];
  readonly chosen: ListedRun | undefined;
  /** The words for choosing no run, if that is allowed. The id is then empty. */
  readonly none?: string;
  readonly describe?: (run: ListedRun) => string;
  readonly onChoose: (id: string) => void;
}

export function RunPicker({
  label,
  runs,
  chosen,
  none,
  describe = describeRun,
  onChoose,
}: PickerProps): ReactNode {
  const stale = useStaleness(runs.map(({ record }) => record));
  const options = runs.map((run) => ({
    value: run.id,
    label: describe(run) + MARKS[stale.get(run.record)?.state ?? 'fresh'],
  }));
  return (
    <Choice
      label={label}
      value={chosen?.id ?? ''}
      options={none === undefined ? options : [{ value: '', label: none }, ...options]}
      onChange={onChoose}
    />
  );
}

/** Whether the run is stale, and what it left out. */
export function RunNotes({
  record,
  prefix = '',
}: {
  readonly record: RunRecord;
  readonly prefix?: string;
}): ReactNode {
  const { state, reason } = useStaleness([record]).get(record) ?? FRESH;
  return (
    <>
      {reason && (
        <p className="lab-note row" role="status" aria-label="Stale run">
          <History className="warn" />
          <span>
            <strong>
              {prefix}
              {state === 'stale' ? 'Stale.' : 'May be stale.'}
            </strong>{' '}
            {reason}
          </span>
        </p>
      )}
      {record.imported && isMixed(record) && (
        <p className="lab-note" role="status" aria-label="Imported results">
          {prefix}This run also holds the results of {countImported(record.imported)}. Charts, verdicts and
          ready-made queries count its bots alone. In your own SQL, the source of each player tells them
          apart.
        </p>
      )}
      {record.notes.length > 0 && (
        <details className="lab-note" open={record.notes.length === 1}>
          <summary>{prefix}Not every level was played as planned</summary>
          {record.notes.map(({ file, message }, i) => (
            <p key={i}>
              {file}: {message}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

/** Export and delete, for the run on show. `owner` is the job's, for the workbook. */
export function RunCommands({ run, owner }: { readonly run: ListedRun; readonly owner: string }): ReactNode {
  const session = useSession();
  const busy = useBusy();
  useEffect(() => labStore(session).setState({ run: run.id }), [session, run.id]);
  const named = (file: string): string => `${fileStem(run.record?.name ?? run.id)}-${file}`;
  const copy = (file: string, type: string): void =>
    void readRunFile(session, run.id, file).then(
      (bytes) => download(named(file), bytes, type),
      (problem) => complain(session, problem),
    );
  const workbook = (): void =>
    void runJob(session, owner, 'Making the workbook', async (controls) => {
      const bytes = await makeWorkbook(await loadRun(session, run), controls);
      if (bytes) download(named(WORKBOOK_FILE), bytes as Uint8Array<ArrayBuffer>, XLSX);
    });
  const items: [label: string, disabled: boolean, run: () => void][] = [
    ['Excel workbook', busy, workbook],
    ...csvTablesOf(run.record ?? {}).map((name): (typeof items)[number] => [
      `Table of ${name}, as CSV`,
      run.unsaved !== undefined,
      () => copy(`${name}.csv`, 'text/csv'),
    ]),
    ['SQLite database', run.unsaved !== undefined, () => copy(DATABASE_FILE, 'application/vnd.sqlite3')],
  ];
  return (
    <>
      <Dropdown
        trigger={
          <button type="button" className="button" disabled={!run.record}>
            <Download /> Export run
          </button>
        }
      >
        {items.map(([label, disabled, onSelect]) => (
          <DropdownMenu.Item key={label} className="menu-item" disabled={disabled} onSelect={onSelect}>
            {label}
          </DropdownMenu.Item>
        ))}
      </Dropdown>
      <IconButton
        icon={Trash2}
        label="Delete this run"
        detail={run.unsaved ? undefined : `It takes ${sizeOf([run])} in runs/${run.id}.`}
        onClick={() => void removeRun(session, run)}
      />
    </>
  );
}

/** Stands in for a run's results until they are there. */
export function Pending({
  run,
  problem,
}: {
  readonly run: ListedRun;
  readonly problem: string | undefined;
}): ReactNode {
  return problem === undefined ? (
    <div className="empty" aria-busy>
      <p>Reading the run…</p>
    </div>
  ) : (
    <div className="empty" role="alert">
      <OctagonAlert />
      <h2>runs/{run.id} cannot be read</h2>
      <p>{problem}</p>
    </div>
  );
}
