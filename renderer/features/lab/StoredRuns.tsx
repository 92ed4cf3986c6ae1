import { HardDrive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import { useSession } from '../../session/session';
import { closeDialog, showDialog } from '../../session/view';
import { Modal } from '../../ui/Modal';
import { Tip } from '../../ui/controls/Tip';
import { Toggle } from '../../ui/controls/Toggle';
import { describeRun, removeRuns, sizeOf, useRuns, type ListedRun } from './runs';

function useStoredRuns(): ListedRun[] {
  return useRuns((state) => state.runs).filter(({ unsaved }) => !unsaved);
}

export function StoredRunsButton(): ReactNode {
  const session = useSession();
  const runs = useStoredRuns();
  if (runs.length === 0) return null;
  return (
    <Tip label="See the stored runs, and clear them">
      <button
        type="button"
        className="row small soft stored-runs-button"
        onClick={() => showDialog(session, { kind: 'storedRuns' })}
      >
        <HardDrive /> {plural(runs.length, 'run')}, {sizeOf(runs)}
      </button>
    </Tip>
  );
}

/** Bots can play again. People cannot, and a run that cannot be read may hold their results. */
function caution({ record }: ListedRun): string | undefined {
  if (!record) return 'may hold imported results';
  return record.imported && 'holds imported results';
}

export function StoredRunsDialog(): ReactNode {
  const session = useSession();
  const runs = useStoredRuns();
  // By revision too, so that a run which appears or changes meanwhile is not deleted unseen.
  const keyOf = ({ id, revision }: ListedRun): string => `${id}/${revision}`;
  const [ticked, setTicked] = useState(() => runs.filter((run) => !caution(run)).map(keyOf));
  const [forGood, setForGood] = useState(false);
  const chosen = runs.filter((run) => ticked.includes(keyOf(run)));
  const tick = (key: string, on: boolean): void =>
    setTicked(on ? [...ticked, key] : ticked.filter((other) => other !== key));
  const remove = (): void => {
    closeDialog(session);
    void removeRuns(session, chosen, { forGood });
  };
  return (
    <Modal title="Stored runs">
      <p className="soft">The runs of all games take {sizeOf(runs)} in this workspace’s runs folder.</p>
      <ul className="stored-runs" aria-label="Stored runs">
        {runs.map((run) => (
          <li key={run.id}>
            <Toggle
              label={describeRun(run)}
              detail={[sizeOf([run]), run.record?.game, caution(run)].filter(Boolean).join(' · ')}
              on={ticked.includes(keyOf(run))}
              onChange={(on) => tick(keyOf(run), on)}
            />
          </li>
        ))}
      </ul>
      <Toggle
        label="Free the space now"
        detail={forGood ? 'This cannot be undone.' : 'Otherwise Recently deleted keeps them for 30 days.'}
        on={forGood}
        onChange={setForGood}
      />
      <footer>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Cancel
        </button>
        <button type="button" className="button danger" disabled={chosen.length === 0} onClick={remove}>
          Delete {plural(chosen.length, 'run')} ({sizeOf(chosen)}){forGood && ' for good'}
        </button>
      </footer>
    </Modal>
  );
}
