import { ArrowDown, ArrowUp, ChartSpline, FlaskConical, FolderPlus, Gauge, PencilRuler } from 'lucide-react';
import { stepDestination, stepLevel } from '../library/arranging';
import { selectShelf, type ShelfSection } from '../../session/documents/shelf';
import { showDialog, showPage, viewStore } from '../../session/view';
import { workspaceStore } from '../../session/documents/workspace';
import type { Action } from '../../session/actions/action';
import type { Session } from '../../session/session';

function openSection(session: Session): ShelfSection | undefined {
  const state = workspaceStore(session).getState();
  const shelf = selectShelf(session, state);
  return shelf.find(({ ids }) => ids.includes(state.openId ?? 0)) ?? shelf.at(0);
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

export const BATCH: Action = {
  id: 'batch',
  label: 'Balance levels…',
  detail: 'Measures many levels, or searches each one’s budget for its target.',
  icon: Gauge,
  during: 'library',
  enabled: (session) => openSection(session) !== undefined,
  run: (session) => showDialog(session, { kind: 'batch' }),
};

export const ORDER_ACTIONS: readonly Action[] = [
  ...([-1, 1] as const).map((direction): Action => ({
    id: direction < 0 ? 'levelEarlier' : 'levelLater',
    label: `Move level ${direction < 0 ? 'earlier' : 'later'}`,
    icon: direction < 0 ? ArrowUp : ArrowDown,
    keys: [direction < 0 ? 'Mod+ArrowUp' : 'Mod+ArrowDown'],
    during: 'library',
    enabled: (session) =>
      stepDestination(session, workspaceStore(session).getState().openId ?? 0, direction) !== undefined,
    run: (session) => stepLevel(session, workspaceStore(session).getState().openId!, direction),
  })),
  {
    id: 'newChapter',
    label: 'New chapter…',
    icon: FolderPlus,
    during: 'library',
    enabled: (session) => openSection(session) !== undefined,
    run: (session) => showDialog(session, { kind: 'chapter', folder: openSection(session)!.folder }),
  },
];
