import './experiments.css';
import { Play, Plus, Split } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import { IconButton } from '../../../ui/controls/IconButton';
import { titleOf } from '../../../session/documents/entry';
import { refuse } from '../../../session/notices';
import { useWorkspace, workspaceStore } from '../../../session/documents/workspace';
import { DocumentList } from '../DocumentParts';
import { documentTitle, type LabDocument } from '../../../session/documents/labDocuments';
import { experimentDocuments } from '../../../session/documents/documentStores';
import { useBusy } from '../job';
import { JobFailure } from '../JobStatus';
import { RunCommands } from '../RunParts';
import { whenRun, type ListedRun } from '../runs';
import { newExperiment } from './ExperimentForm';
import { ExperimentResult } from './ExperimentResult';
import {
  experimentsStore,
  runExperiment,
  showOf,
  useExperiments,
  useRunsByExperiment,
} from './experimentState';
import { OpenExperiment } from './OpenExperiment';
import { objectsIn, subjectOf } from './subject';
import { useSession, type Session } from '../../../session/session';

async function addExperiment(session: Session): Promise<void> {
  const taken = experimentDocuments(session).all().map(documentTitle);
  let number = 1;
  while (taken.includes(`Experiment ${number}`)) number++;
  const document = newExperiment(session, workspaceStore(session).getState(), `Experiment ${number}`);
  if (!document)
    return void refuse(session, 'An experiment needs a level to play. Make one in the Edit view first.');
  const file = await experimentDocuments(session).create(document);
  if (file !== undefined) showOf(session, file, { tab: 'setup' });
}

export function ExperimentsSection(): ReactNode {
  const session = useSession();
  const workspace = useWorkspace();
  const { documents, openFile, loaded } = experimentDocuments(session).use();
  const owned = useRunsByExperiment();
  const strays = (loaded && owned.get(null)) || [];
  const strayId = useExperiments(({ strayRun }) => strayRun);
  const stray = openFile === null ? strays.find(({ id }) => id === strayId) : undefined;
  const busy = useBusy();
  const subject = ({ draft }: LabDocument): ReturnType<typeof subjectOf> =>
    subjectOf(session, workspace, draft ?? {});
  const open = stray
    ? undefined
    : (documents.find(({ file }) => file === openFile) ??
      documents.find((one) => subject(one)?.game.id === workspace.game) ??
      documents.at(0));
  // Once shown it stays open, even if an edit moves it to another game.
  const shownFile = open?.file;
  useEffect(
    () => void (shownFile !== undefined && experimentDocuments(session).open(shownFile)),
    [session, shownFile],
  );
  const detail = (document: LabDocument): string => {
    const on = subject(document);
    const where = on
      ? `${on.game.title} · ${on.campaign === null ? titleOf(on.played[0]) : 'campaign'} · `
      : '';
    return where + plural(objectsIn(document.draft?.arms).length, 'arm');
  };
  return (
    <>
      <aside className="lab-side" aria-label="List of experiments">
        <header className="lab-header">
          <h2 className="grow">Experiments</h2>
          <button
            type="button"
            className="button"
            aria-label="New experiment"
            onClick={() => void addExperiment(session)}
          >
            <Plus /> New
          </button>
        </header>
        <DocumentList
          store={experimentDocuments(session)}
          label="Experiments"
          documents={documents}
          openFile={shownFile}
          detail={detail}
          aside={(document) => (
            <IconButton
              icon={Play}
              label={`Run ${documentTitle(document)}`}
              disabled={busy || !document.draft}
              onClick={() => void runExperiment(session, document.file, false)}
            />
          )}
        />
        <StrayRuns runs={strays} shown={stray} />
      </aside>
      <div className="lab-main">
        {open && <OpenExperiment key={open.file} document={open} />}
        {stray && (
          <>
            <header className="lab-header">
              <h2 className="grow clip">{stray.record!.name}</h2>
              <RunCommands run={stray} owner={stray.id} />
            </header>
            <JobFailure owner={stray.id} />
            <ExperimentResult key={stray.id} owner={stray.id} run={stray} />
          </>
        )}
        {loaded && !open && !stray && (
          <div className="empty">
            <Split />
            <h2>No experiments yet</h2>
            <p>
              An experiment has bots play two or more versions of a level or a campaign, and says whether the
              change helped.
            </p>
            <button type="button" className="button primary" onClick={() => void addExperiment(session)}>
              <Plus /> Make the first one
            </button>
          </div>
        )}
      </div>
    </>
  );
}

/** A run outlives its experiment's file. */
function StrayRuns({
  runs,
  shown,
}: {
  readonly runs: readonly ListedRun[];
  readonly shown: ListedRun | undefined;
}): ReactNode {
  const session = useSession();
  if (runs.length === 0) return null;
  const choose = (strayRun: string): void => {
    experimentsStore(session).setState({ strayRun });
    experimentDocuments(session).open(null);
  };
  return (
    <>
      <h3 className="small soft stray-title">Runs of other experiments</h3>
      <ul className="lab-list" aria-label="Runs of other experiments">
        {runs.map((run) => (
          <li key={run.id} data-current={run === shown}>
            <button
              type="button"
              className="grow"
              aria-current={run === shown}
              onClick={() => choose(run.id)}
            >
              <strong>{run.record!.name}</strong>
              <small className="soft">{whenRun(run.record!)}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
