import { ChartSpline, FlaskConical, PencilRuler, Keyboard, Redo2, Save, Search, Undo2 } from 'lucide-react';
import { isUserGame } from '../../../shared/userGames/userGame';
import { inLab, labStore, saveLabForm } from '../../features/lab';
import { isMidGesture, stepHistory } from '../../session/documents/editing';
import type { History } from '../../session/documents/history';
import { setTrust } from '../../session/ownGames';
import { hasUnsaved } from '../../session/documents/documentStores';
import { saveAll, saveLevel } from '../../session/saving';
import { showDialog, showPage, viewStore } from '../../session/view';
import { openDraft, openEntry } from '../../session/documents/workspace';
import { gameFilesStore } from '../../session/workers/workerGames';
import { hasDraft, type Action, type PlacedActions } from '../../session/actions/action';
import type { Session } from '../../session/session';
import { CLIPBOARD_ACTIONS } from './clipboard';
import { isGameCode } from '../../../shared/userGames/gameFile';

function runsCode(session: Session): boolean {
  return gameFilesStore(session)
    .getState()
    .files.some(({ file, trusted }) => trusted && isGameCode(file));
}

function historyAction(direction: keyof History, verb: string, rest: Pick<Action, 'icon' | 'keys'>): Action {
  const isEditing = (session: Session): boolean =>
    viewStore(session).getState().page === 'edit' && !viewStore(session).getState().playtest;
  const step = (session: Session): string | undefined =>
    (isEditing(session) ? openDraft(session) : labStore(session).getState().form)?.history?.[direction].at(-1)
      ?.label;
  return {
    id: direction,
    name: verb,
    ...rest,
    label: (session) =>
      `${verb} ${step(session)?.replace(/^./, (first) => first.toLowerCase()) ?? ''}`.trim(),
    during: 'always',
    repeats: true,
    // The level's first gesture is not in its history until it ends, which undoing makes it do.
    enabled: (session) => step(session) !== undefined || (direction === 'undo' && isMidGesture(session)),
    run: (session) =>
      isEditing(session)
        ? stepHistory(session, direction)
        : labStore(session).getState().form?.step(direction),
  };
}

export const PAGE_ACTIONS = (
  [
    ['edit', 'Edit', PencilRuler, 'Shift+E'],
    ['campaign', 'Campaign', ChartSpline, 'Shift+C'],
    ['lab', 'Lab', FlaskConical, 'Shift+A'],
  ] as const
).map(([page, name, icon, key]): Action => ({
  id: `${page}Page`,
  name,
  label: `${name} view`,
  icon,
  keys: [key],
  during: 'always',
  checked: (session) => viewStore(session).getState().page === page,
  run: (session) => showPage(session, page),
}));

/** The commands that belong to no one feature. */
export const WINDOW_ACTIONS: PlacedActions = {
  'file/save': [
    {
      id: 'save',
      label: 'Save',
      icon: Save,
      keys: ['Mod+S'],
      during: 'always',
      reach: 'typing',
      enabled: (session) => (inLab(session) ? labStore(session).getState().save !== null : hasDraft(session)),
      run: (session) => (inLab(session) ? saveLabForm(session) : saveLevel(session, openEntry(session)!.id)),
    },
    {
      id: 'saveAll',
      label: 'Save all',
      during: 'always',
      enabled: hasUnsaved,
      run: saveAll,
    },
  ],
  'file/games': [
    {
      id: 'trust',
      during: 'always',
      label: 'Trust this workspace’s games',
      detail: 'Runs the code in its games folder.',
      applies: (game) => isUserGame(game) && isGameCode(game.source.file),
      checked: runsCode,
      run: (session) => setTrust(session, !runsCode(session)),
    },
  ],
  'edit/history': [
    historyAction('undo', 'Undo', { icon: Undo2, keys: ['Mod+Z'] }),
    historyAction('redo', 'Redo', { icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'] }),
  ],
  'edit/selection': CLIPBOARD_ACTIONS,
  'view/pages': PAGE_ACTIONS,
  'help/find': [
    {
      id: 'palette',
      label: 'Find a command or level…',
      icon: Search,
      keys: ['Mod+K', 'Mod+Shift+P'],
      during: 'always',
      reach: 'typing',
      run: (session) => showDialog(session, { kind: 'palette' }),
    },
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      keys: ['?'],
      during: 'always',
      run: (session) => showDialog(session, { kind: 'shortcuts' }),
    },
    {
      id: 'rebind',
      label: 'Change shortcuts…',
      during: 'always',
      run: (session) => showDialog(session, { kind: 'rebind' }),
    },
  ],
};
