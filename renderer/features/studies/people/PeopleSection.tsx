import './people.css';
import { FileUp, Pencil, Undo2, Users } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { countImported, isMixed } from '../../../../shared/lab/run';
import { filesOfBatch, historyOf } from '../../../../shared/studies/people/history';
import { Dropdown } from '../../../session/actions/MenuItems';
import { showDialog } from '../../../session/view';
import { JobFailure, Pending, RunCommands, RunPicker, useRuns, whenRun, type ListedRun } from '../../lab/kit';
import { useLoaded } from '../../../session/useAsked';
import { IconButton } from '../../../ui/controls/IconButton';
import { ImportReports } from './ImportReports';
import {
  importFiles,
  loadStudy,
  NEW_RUN,
  PEOPLE,
  peopleStore,
  renameResults,
  shownRun,
  takeImportBack,
  usePeople,
} from './peopleState';
import { StudyView } from './StudyView';
import { useSession } from '../../../session/session';

function describe({ record }: ListedRun): string {
  return [record!.name, whenRun(record!), countImported(record!.imported!)].join(' · ');
}

export function PeopleSection(): ReactNode {
  const session = useSession();
  const { runs, loaded } = useRuns();
  const { chosen, importing } = usePeople();
  const withResults = runs.filter(({ record }) => record?.imported);
  const run = shownRun(runs, chosen);
  const { value: study, problem } = useLoaded(importing > 0 ? undefined : run, (listed) =>
    loadStudy(session, listed),
  );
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
          importFiles(session, [...(target.files ?? [])]);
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
            onChoose={(id) => peopleStore(session).setState({ chosen: id || NEW_RUN, reports: [] })}
          />
          {run && !isMixed(run.record) && (
            <IconButton
              icon={Pencil}
              label="Name this set of results"
              disabled={importing > 0}
              onClick={() =>
                showDialog(session, {
                  kind: 'name',
                  title: 'Name this set of results',
                  initial: run.record!.name,
                  onSubmit: (name) => renameResults(session, run, name),
                })
              }
            />
          )}
          {run && button}
          {run && <TakeBack run={run} />}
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
            <button type="button" className="button" onClick={() => showDialog(session, { kind: 'study' })}>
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

function TakeBack({ run }: { readonly run: ListedRun }): ReactNode {
  const session = useSession();
  const busy = usePeople(({ importing }) => importing > 0);
  return (
    <Dropdown
      trigger={
        <button type="button" className="button quiet" disabled={busy}>
          <Undo2 /> Take back
        </button>
      }
    >
      {historyOf(run.record!)
        .toReversed()
        .map((batch) => (
          <DropdownMenu.Item
            key={batch.number}
            className="menu-item"
            onSelect={() => takeImportBack(session, run, batch)}
          >
            {whenRun({ ...run.record!, date: batch.date })}: {filesOfBatch(batch)}
          </DropdownMenu.Item>
        ))}
    </Dropdown>
  );
}
