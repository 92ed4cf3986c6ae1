import './batch.css';
import { useEffect, type ReactNode } from 'react';
import { Modal } from '../dialogs/Modal';
import { gameById } from '../store/entry';
import { useView } from '../store/view';
import { useWorkspace } from '../store/workspace';
import { BatchResults } from './BatchResults';
import { BatchSetup } from './BatchSetup';
import { clearBatch, stopBatch, useBatch } from './batchStore';

/** Closing stops the work. Proposals that still wait for an answer are there when the dialog is next opened. */
function leave(): void {
  if (useView.getState().dialog?.kind === 'batch') return;
  stopBatch();
  if (!useBatch.getState().rows.some(({ state }) => state === 'open')) clearBatch();
}

export function BatchDialog(): ReactNode {
  const game = gameById(useWorkspace((workspace) => workspace.game));
  const batch = useBatch((state) => state.batch);
  useEffect(() => leave, []);
  if (!game) return null;
  return (
    <Modal title="Balance levels" look="wide">
      {batch?.game === game ? <BatchResults batch={batch} /> : <BatchSetup game={game} />}
    </Modal>
  );
}
