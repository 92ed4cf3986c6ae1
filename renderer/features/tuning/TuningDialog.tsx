import './tuning.css';
import { useEffect, type ReactNode } from 'react';
import type { Game } from '../../../shared/core/game';
import { plural } from '../../../shared/base/text';
import { Modal } from '../../ui/Modal';
import { gameById } from '../../session/documents/entry';
import { viewStore } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import { TuningResults } from './TuningResults';
import { TuningSetup } from './TuningSetup';
import { tuningStore, clearTuning, openProposals, showEarlier, stopTuning, useTuning } from './tuningState';
import { modeWords } from './modeWords';
import { useSession, type Session } from '../../session/session';

/** Closing stops the work. Proposals that still wait for an answer are there when the dialog is next opened. */
function leave(session: Session): void {
  if (viewStore(session).getState().dialog?.kind === 'tuning') return;
  stopTuning(session);
  if (openProposals(tuningStore(session).getState()) === 0) clearTuning(session);
}

export function TuningDialog(): ReactNode {
  const session = useSession();
  const game = gameById(
    session,
    useWorkspace((workspace) => workspace.game),
  );
  const tuningRun = useTuning((state) => state.tuningRun);
  useEffect(() => () => leave(session), [session]);
  if (!game) return null;
  return (
    <Modal title="Balance levels" look="wide">
      {tuningRun?.game === game ? (
        <TuningResults tuningRun={tuningRun} />
      ) : (
        <>
          <EarlierRuns game={game} />
          <TuningSetup game={game} />
        </>
      )}
    </Modal>
  );
}

function EarlierRuns({ game }: { readonly game: Game }): ReactNode {
  const session = useSession();
  return useTuning((state) => state.earlier).map(
    (results, i) =>
      results.tuningRun?.game === game && (
        <p key={i} className="small soft">
          <button type="button" className="link" onClick={() => showEarlier(session, results)}>
            Back to {plural(openProposals(results), 'unsaved proposal')}
          </button>{' '}
          · {modeWords(game, results.tuningRun.settings.mode).label} · seed {results.tuningRun.settings.seed}
        </p>
      ),
  );
}
