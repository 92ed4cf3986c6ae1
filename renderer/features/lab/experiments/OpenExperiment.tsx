import { Equal, Play, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JsonObject } from '../../../../shared/base/json';
import { plural } from '../../../../shared/base/text';
import { sameSetup } from '../../../../shared/lab/inputs';
import type { RunRecord } from '../../../../shared/lab/run';
import { Tip } from '../../../ui/controls/Tip';
import { finishEditing } from '../../../session/documents/editing';
import { DocumentHeader } from '../DocumentParts';
import type { LabDocument } from '../../../session/documents/labDocuments';
import { experimentDocuments } from '../../../session/documents/documentStores';
import { useBusy } from '../job';
import { JobFailure } from '../JobStatus';
import { RunCommands, RunPicker } from '../RunParts';
import { whenRun, type ListedRun } from '../runs';
import { ExperimentForm } from './ExperimentForm';
import { ExperimentResult } from './ExperimentResult';
import {
  readDraft,
  runExperiment,
  showOf,
  useExperiments,
  useRunsByExperiment,
  type Tab,
} from './experimentState';
import { useSession } from '../../../session/session';

const TABS: readonly (readonly [Tab, string])[] = [
  ['setup', 'Setup'],
  ['result', 'Result'],
];

function describe({ record }: ListedRun): string {
  const { aa, players, seed } = record!;
  return `${aa ? 'A/A check · ' : ''}${whenRun(record!)} · ${plural(players, 'player')} · seed ${seed}`;
}

function setupChanged(draft: JsonObject, record: RunRecord): boolean {
  const { experiment } = readDraft(draft);
  return !experiment || !sameSetup(record, experiment);
}

export function OpenExperiment({ document }: { readonly document: LabDocument }): ReactNode {
  const session = useSession();
  const { file, draft } = document;
  const shown = useExperiments((state) => state.shown[file]);
  const runs = useRunsByExperiment().get(file) ?? [];
  const run =
    runs.find(({ id }) => id === shown?.run) ?? runs.find(({ record }) => !record!.aa) ?? runs.at(0);
  const tab = shown?.tab ?? 'setup';
  const disabled = useBusy() || !draft;
  return (
    <>
      <DocumentHeader store={experimentDocuments(session)} document={document}>
        <Tip
          label="Runs the control against itself"
          detail="It should find no clear difference. That checks the method and shows how much is chance."
        >
          <button
            type="button"
            className="button"
            disabled={disabled}
            onClick={() => void runExperiment(session, file, true)}
          >
            <Equal /> A/A check
          </button>
        </Tip>
        <button
          type="button"
          className="button primary"
          disabled={disabled}
          onClick={() => void runExperiment(session, file, false)}
        >
          <Play /> Run experiment
        </button>
      </DocumentHeader>
      <JobFailure owner={file} />
      {draft && (
        <>
          <div className="lab-header run-header">
            <nav className="tabs grow" aria-label="Experiment">
              {TABS.map(([id, name]) => (
                <button
                  key={id}
                  type="button"
                  aria-current={id === tab}
                  onClick={() => {
                    finishEditing(session);
                    showOf(session, file, { tab: id });
                  }}
                >
                  {name}
                  {id === 'result' && runs.length > 0 && (
                    <span className="soft" aria-hidden>
                      {` · ${plural(runs.length, 'run')}`}
                    </span>
                  )}
                </button>
              ))}
            </nav>
            {tab === 'result' && run && (
              <>
                <RunPicker
                  label="Run"
                  runs={runs}
                  chosen={run}
                  describe={describe}
                  onChoose={(id) => showOf(session, file, { run: id })}
                />
                <RunCommands run={run} owner={file} />
              </>
            )}
          </div>
          {tab === 'setup' ? (
            <ExperimentForm file={file} document={draft} />
          ) : run ? (
            <ExperimentResult
              key={run.id}
              owner={file}
              run={run}
              setupChanged={setupChanged(draft, run.record!)}
            />
          ) : (
            <div className="empty">
              <Split />
              <h2>It has not been run yet</h2>
              <p>Press Run experiment, and the verdict appears here with its intervals.</p>
            </div>
          )}
        </>
      )}
    </>
  );
}
