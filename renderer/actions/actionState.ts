import { useSyncExternalStore } from 'react';
import { isMac } from '../api/host';
import { useGrid } from '../canvas/grid/gridState';
import { useLab } from '../lab/labState';
import { complain } from '../store/notices';
import { useSelection } from '../store/selection';
import { useView } from '../store/view';
import { useWorkspace } from '../store/workspace';
import { labelOf, type Action } from './action';
import { showChord } from './keys';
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
