import { ArrowDown, ArrowUp, ChartSpline, FlaskConical, FolderPlus, Gauge, PencilRuler } from 'lucide-react';
import { stepDestination, stepLevel } from '../library/arranging';
import { selectShelf, type ShelfSection } from '../../session/documents/shelf';
import { showDialog, showPage, useView } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import type { Action } from '../../session/actions/action';

function openSection(): ShelfSection | undefined {
  const state = useWorkspace.getState();
  const shelf = selectShelf(state);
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
  checked: () => useView.getState().page === page,
  run: () => showPage(page),
}));

export const BATCH: Action = {
  id: 'batch',
  label: 'Balance levels…',
  detail: 'Measures many levels, or searches each one’s budget for its target.',
  icon: Gauge,
  during: 'library',
  enabled: () => openSection() !== undefined,
  run: () => showDialog({ kind: 'batch' }),
};

export const ORDER_ACTIONS: readonly Action[] = [
  ...([-1, 1] as const).map((direction): Action => ({
    id: direction < 0 ? 'levelEarlier' : 'levelLater',
    label: `Move level ${direction < 0 ? 'earlier' : 'later'}`,
    icon: direction < 0 ? ArrowUp : ArrowDown,
    keys: [direction < 0 ? 'Mod+ArrowUp' : 'Mod+ArrowDown'],
    during: 'library',
    enabled: () => stepDestination(useWorkspace.getState().openId ?? 0, direction) !== undefined,
    run: () => stepLevel(useWorkspace.getState().openId!, direction),
  })),
  {
    id: 'newChapter',
    label: 'New chapter…',
    icon: FolderPlus,
    during: 'library',
    enabled: () => openSection() !== undefined,
    run: () => showDialog({ kind: 'chapter', folder: openSection()!.folder }),
  },
];
