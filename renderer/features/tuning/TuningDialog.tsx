import './tuning.css';
import { useEffect, type ReactNode } from 'react';
import type { Game } from '../../../shared/core/game';
import { plural } from '../../../shared/base/text';
import { Modal } from '../../ui/Modal';
import { gameById } from '../../session/documents/entry';
import { useView } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import { BatchResults } from './TuningResults';
import { BatchSetup } from './TuningSetup';
import { clearBatch, openProposals, showEarlier, stopBatch, useBatch } from './tuningState';
import { modeWords } from './modeWords';

/** Closing stops the work. Proposals that still wait for an answer are there when the dialog is next opened. */
function leave(): void {
  if (useView.getState().dialog?.kind === 'batch') return;
  stopBatch();
  if (openProposals(useBatch.getState()) === 0) clearBatch();
}

export function BatchDialog(): ReactNode {
  const game = gameById(useWorkspace((workspace) => workspace.game));
  const batch = useBatch((state) => state.batch);
  useEffect(() => leave, []);
  if (!game) return null;
  return (
    <Modal title="Balance levels" look="wide">
      {batch?.game === game ? (
        <BatchResults batch={batch} />
      ) : (
        <>
          <EarlierRuns game={game} />
          <BatchSetup game={game} />
        </>
      )}
    </Modal>
  );
}

function EarlierRuns({ game }: { readonly game: Game }): ReactNode {
  return useBatch((state) => state.earlier).map(
    (results, i) =>
      results.batch?.game === game && (
        <p key={i} className="small soft">
          <button type="button" className="link" onClick={() => showEarlier(results)}>
            Back to {plural(openProposals(results), 'unsaved proposal')}
          </button>{' '}
          · {modeWords(game, results.batch.settings.mode).label} · seed {results.batch.settings.seed}
        </p>
      ),
  );
}
