import '../questions/questions.css';
import './people.css';
import { CircleCheck, CircleX, CopyCheck, FileUp, Users, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { plural } from '../../../shared/core/text';
import { countImported } from '../../../shared/lab/run';
import type { FileReport } from '../../../shared/playtests/people/importResults';
import { IconButton } from '../../controls/IconButton';
import { showDialog } from '../../store/view';
import { JobFailure } from '../JobStatus';
import { Pending, RunCommands, RunPicker } from '../RunParts';
import { useLoaded, useRuns, whenRun, type ListedRun } from '../runs';
import { importFiles, loadStudy, NEW_RUN, PEOPLE, shownRun, usePeople } from './peopleState';
import { StudyView } from './StudyView';

function describe({ record }: ListedRun): string {
  return [record!.name, whenRun(record!), countImported(record!.imported!)].join(' · ');
}

export function PeopleSection(): ReactNode {
  const { runs, loaded } = useRuns();
  const { chosen, importing } = usePeople();
  const withResults = runs.filter(({ record }) => record?.imported);
  const run = shownRun(runs, chosen);
  const { value: study, problem } = useLoaded(importing > 0 ? undefined : run, loadStudy);
  const picker = useRef<HTMLInputElement>(null);
  if (!loaded) return null;
  const button = (
    <button
      type="button"
      className={run ? 'button' : 'button primary'}
      onClick={() => picker.current?.click()}
    >
      <FileUp /> Import results…
    </button>
  );
  return (
    <div className="lab-main people">
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="Results files"
        onChange={({ target }) => {
          importFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <JobFailure owner={PEOPLE} />
      {withResults.length > 0 && (
        <header className="lab-header run-header">
          <RunPicker
            label="Results"
            runs={withResults}
            chosen={run}
            none="Start a new set of results"
            describe={describe}
            onChoose={(id) => usePeople.setState({ chosen: id || NEW_RUN, reports: [] })}
          />
          {run && button}
          <span className="grow" />
          {run && <RunCommands run={run} owner={PEOPLE} />}
        </header>
      )}
      <ImportReports />
      {importing > 0 ? (
        <div className="empty" aria-busy>
          <p>Importing…</p>
        </div>
      ) : !run ? (
        <div className="empty">
          <Users />
          <h2>No results from people yet</h2>
          <p>
            Send testers a playtest file. Drop the files that they send back anywhere on this window, or a CSV
            of a live game’s events, to see whether people agree with the bots.
          </p>
          <div className="row">
            {button}
            <button type="button" className="button" onClick={() => showDialog({ kind: 'testerFile' })}>
              Make a playtest file…
            </button>
          </div>
        </div>
      ) : study ? (
        <StudyView key={run.id} study={study} summary={run.record!.imported!} />
      ) : (
        <Pending run={run} problem={problem} />
      )}
    </div>
  );
}

const ICONS: Readonly<Record<FileReport['status'], ReactNode>> = {
  imported: <CircleCheck className="good" />,
  duplicate: <CopyCheck className="soft" />,
  refused: <CircleX className="bad" />,
};

function ImportReports(): ReactNode {
  const { reports, failure } = usePeople();
  if (reports.length === 0 && failure === undefined) return null;
  const plain = reports.filter(({ status, warnings }) => status === 'imported' && warnings.length === 0);
  const listed = plain.length > 1 ? reports.filter((report) => !plain.includes(report)) : reports;
  return (
    <div className="people-reports" role="status" aria-label="Last import">
      <ul tabIndex={0} aria-label="Files">
        {failure !== undefined && (
          <li>
            {ICONS.refused} <span>{failure}</span>
          </li>
        )}
        {plain.length > 1 && (
          <li>
            {ICONS.imported}
            <span>
              <strong>{plural(plain.length, 'file')}</strong> added{' '}
              {plural(
                plain.reduce((sum, { attempts }) => sum + attempts, 0),
                'attempt',
              )}
              .
            </span>
          </li>
        )}
        {listed.map(({ file, status, message, warnings }, i) => (
          <li key={i}>
            {ICONS[status]}
            <span>
              <strong>{file}</strong> {[message, ...warnings].join(' ')}
            </span>
          </li>
        ))}
      </ul>
      <IconButton
        icon={X}
        label="Dismiss"
        onClick={() => usePeople.setState({ reports: [], failure: undefined })}
      />
    </div>
  );
}
