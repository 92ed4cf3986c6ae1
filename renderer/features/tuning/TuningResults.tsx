import { Download } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { tuningsCsv } from '../../../shared/tuning/csv';
import { formatCount, plural } from '../../../shared/base/text';
import { nameOf } from '../../../shared/level/envelope';
import { fileStem } from '../../../shared/level/fileName';
import { useTimeLeft } from '../../ui/controls/useTimeLeft';
import { download } from '../../ui/host';
import { complain } from '../../session/notices';
import { TuningTable } from './TuningTable';
import {
  clearTuning,
  stopTuning,
  useTuning,
  writeAccepted,
  type TuningRun,
  type TuningRow,
} from './tuningState';
import { modeWords } from './modeWords';
import { closeDialog } from '../../session/view';
import { useSession } from '../../session/session';

export function TuningResults({ tuningRun }: { readonly tuningRun: TuningRun }): ReactNode {
  const session = useSession();
  const { rows, accepted, work, stopping } = useTuning();
  const { game, settings } = tuningRun;
  const chosen = rows.filter(({ id, state }) => state === 'open' && accepted.has(id)).length;
  const refused = rows.filter(({ state }) => state === 'refused');
  const busy = work !== null;
  const way = useRef<HTMLButtonElement>(null);
  // The button that began the work has gone or is disabled, and the keyboard needs a place to be.
  useEffect(() => {
    if (busy) way.current?.focus();
  }, [busy]);
  const saveCsv = (): void =>
    download(
      `${fileStem(`${game.id} ${settings.mode}`)}.csv`,
      tuningsCsv(rows.map((row) => row.tuning)),
      'text/csv',
    );

  return (
    <>
      <div className="row tuning-summary">
        {work ? (
          <Meter {...work} />
        ) : (
          <p className="grow" role="status" aria-label="Batch result">
            {summaryOf(tuningRun, rows)}
          </p>
        )}
        <p className="small soft figure">
          {modeWords(game, settings.mode).label} · {plural(settings.runs, 'run')} for each bot · seed{' '}
          {settings.seed}
        </p>
      </div>
      <TuningTable tuningRun={tuningRun} rows={rows} accepted={accepted} locked={work?.kind === 'writing'} />
      {refused.length > 0 && (
        <ul className="reasons tuning-refusals" aria-label="Not written">
          {refused.map(({ id, tuning, refusal }) => (
            <li key={id}>
              “{nameOf(tuning.document, tuning.file)}” was not written. {refusal}
            </li>
          ))}
        </ul>
      )}
      <footer className="tuning-footer">
        <button type="button" className="button" disabled={busy} onClick={() => clearTuning(session)}>
          New run
        </button>
        <button type="button" className="button" disabled={rows.length === 0} onClick={saveCsv}>
          <Download />
          Download CSV
        </button>
        <p className="grow small soft">Bot result: {game.bots.resultMeaning}</p>
        <button
          ref={way}
          type="button"
          className="button"
          onClick={busy ? () => stopTuning(session) : () => closeDialog(session)}
        >
          {stopping ? 'Stopping…' : busy ? 'Cancel' : 'Close'}
        </button>
        <button
          type="button"
          className="button primary"
          disabled={busy || chosen === 0}
          onClick={() => void writeAccepted(session).catch((problem) => complain(session, problem))}
        >
          {chosen === 0 ? 'Save accepted' : `Save ${formatCount(chosen)} accepted`}
        </button>
      </footer>
    </>
  );
}

function Meter({
  kind,
  done,
  total,
}: {
  readonly kind: string;
  readonly done: number;
  readonly total: number;
}): ReactNode {
  const label = kind === 'writing' ? 'Saving' : 'Bots are playing';
  const left = useTimeLeft(done / total);
  return (
    <>
      <p className="figure">
        {label}: {formatCount(Math.floor(done))} of {plural(total, 'level')} done{left && `, ${left}`}
      </p>
      <div
        className="meter grow"
        role="progressbar"
        aria-label={label}
        aria-valuenow={Math.floor((done / total) * 100)}
      >
        <i style={{ width: `${(done / total) * 100}%` }} />
      </div>
    </>
  );
}

function summaryOf({ size }: TuningRun, rows: readonly TuningRow[]): string {
  const count = (words: string, test: (row: TuningRow) => boolean): string[] => {
    const found = rows.filter(test).length;
    return found === 0 ? [] : [`${formatCount(found)} ${words}`];
  };
  const outcomes = [
    ...count('measured', ({ tuning }) => tuning.outcome === 'measured'),
    ...count('with a new value', ({ tuning }) => tuning.outcome === 'changed'),
    ...count('kept', ({ tuning }) => tuning.outcome === 'kept'),
    ...count('skipped', ({ tuning }) => !tuning.report),
  ];
  const writes = [
    ...count('saved', ({ state }) => state === 'written'),
    ...count('not written', ({ state }) => state === 'refused'),
  ];
  const levels = plural(size, 'level');
  const head = rows.length < size ? `Cancelled after ${formatCount(rows.length)} of ${levels}` : levels;
  const measuring = outcomes.length > 0 ? `${head}: ${outcomes.join(', ')}.` : `${head}.`;
  return writes.length > 0 ? `${measuring} ${writes.join(', ')}.` : measuring;
}
