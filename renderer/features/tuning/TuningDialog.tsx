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
import { batchStore, clearBatch, openProposals, showEarlier, stopBatch, useBatch } from './tuningState';
import { modeWords } from './modeWords';
import { useSession, type Session } from '../../session/session';

/** Closing stops the work. Proposals that still wait for an answer are there when the dialog is next opened. */
function leave(session: Session): void {
  if (viewStore(session).getState().dialog?.kind === 'tuning') return;
  stopBatch(session);
  if (openProposals(batchStore(session).getState()) === 0) clearBatch(session);
}

export function TuningDialog(): ReactNode {
  const session = useSession();
  const game = gameById(
    session,
    useWorkspace((workspace) => workspace.game),
  );
  const batch = useBatch((state) => state.batch);
  useEffect(() => () => leave(session), [session]);
  if (!game) return null;
  return (
    <Modal title="Balance levels" look="wide">
      {batch?.game === game ? (
        <TuningResults batch={batch} />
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
  return useBatch((state) => state.earlier).map(
    (results, i) =>
      results.batch?.game === game && (
        <p key={i} className="small soft">
          <button type="button" className="link" onClick={() => showEarlier(session, results)}>
            Back to {plural(openProposals(results), 'unsaved proposal')}
          </button>{' '}
          · {modeWords(game, results.batch.settings.mode).label} · seed {results.batch.settings.seed}
        </p>
      ),
  );
}
