import { FolderX } from 'lucide-react';
import { Suspense, useEffect, type ReactNode } from 'react';
import { focusCanvas, returnFocusAfterClick } from '../../ui/focus';
import { Contained } from '../../ui/controls/Contained';
import { Tooltip } from '../../ui/controls/Tooltip';
import { Dialogs } from './Dialogs';
import { Columns } from './Columns';
import { Notices } from './Notices';
import { OpenPlaytest } from '../../features/playtest';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';
import { isUnsaved, titleOf } from '../../session/documents/entry';
import { downloadUnsaved } from '../../features/library';
import { useView } from '../../session/view';
import {
  selectOpen,
  useWorkspace,
  workspaceStore,
  type WorkspaceState,
} from '../../session/documents/workspace';
import { useSession } from '../../session/session';
import { labPage } from '../../features/lab';
import { FEATURES } from './features';

const LabPage = labPage(FEATURES);

function windowTitle(state: WorkspaceState): string {
  const entry = selectOpen(state);
  const level = entry && `${isUnsaved(entry) ? '• ' : ''}${titleOf(entry)}`;
  return [level, state.name, 'Levelwright'].filter(Boolean).join(' – ');
}

export function App(): ReactNode {
  const session = useSession();
  const phase = useWorkspace((state) => state.phase);
  const trouble = useWorkspace((state) => state.trouble);
  const playtest = useView((view) => view.playtest);
  const inLab = useView((view) => view.page === 'lab');
  useEffect(
    () => workspaceStore(session).subscribe((state) => void (document.title = windowTitle(state))),
    [session],
  );
  useEffect(() => {
    if (!playtest) focusCanvas();
  }, [playtest]);

  if (phase === 'loading') return null;
  if (phase === 'failed') {
    return (
      <main className="window empty" role="alert">
        <FolderX />
        <h2>The workspace could not be opened</h2>
        <p>{trouble}</p>
      </main>
    );
  }
  return (
    <>
      <div className="window">
        <TopBar />
        {trouble && (
          <div className="banner row" role="alert">
            <span className="grow">{trouble}</span>
            <button type="button" className="button" onClick={() => downloadUnsaved(session)}>
              Download unsaved levels
            </button>
          </div>
        )}
        <main className="window-body">
          {/* The editor stays mounted under the playtest, so that it comes back exactly as it was. */}
          {inLab ? (
            <div className="editor" inert={playtest !== null}>
              <Contained>
                <Suspense>
                  <LabPage />
                </Suspense>
              </Contained>
            </div>
          ) : (
            <div className="editor" inert={playtest !== null} onClick={returnFocusAfterClick}>
              <Columns />
              <StatusBar />
            </div>
          )}
          {playtest && (
            <div className="playtest-cover">
              <Contained>
                <OpenPlaytest request={playtest} />
              </Contained>
            </div>
          )}
        </main>
      </div>
      <Dialogs />
      <Notices />
      <Tooltip />
    </>
  );
}
