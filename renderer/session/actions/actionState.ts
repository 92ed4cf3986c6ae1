import { useSyncExternalStore } from 'react';
import { isMac } from '../../ui/host';
import { useGrid } from '../../board/grid/gridState';
import { useLab } from '../../features/lab/labState';
import { complain } from '../notices';
import { useSelection } from '../selection';
import { useView } from '../view';
import { useWorkspace } from '../documents/workspace';
import { labelOf, type Action } from './action';
import { showChord } from '../../ui/keys';
import { watchActions, watchForActions } from './changes';

[useWorkspace, useView, useGrid, useSelection, useLab].forEach(watchForActions);

export function existsNow({ during }: Action): boolean {
  const { playtest, page } = useView.getState();
  if (during === 'always' || playtest) return during === 'always' || during === 'play';
  return during === 'library' ? page !== 'lab' : during === undefined && page === 'edit';
}

export function isAvailable(action: Action): boolean {
  return existsNow(action) && (action.enabled?.() ?? true);
}

export function runAction(action: Action): void {
  if (isAvailable(action)) Promise.resolve(action.run()).catch(complain);
}

export function shownKeys({ keys = [] }: Action): string[] {
  return keys.map((chord) => showChord(chord, isMac));
}

export function useActionState(action: Action): { label: string; enabled: boolean; checked?: boolean } {
  return {
    label: useSyncExternalStore(watchActions, () => labelOf(action)),
    enabled: useSyncExternalStore(watchActions, () => isAvailable(action)),
    checked: useSyncExternalStore(watchActions, () => action.checked?.()),
  };
}
