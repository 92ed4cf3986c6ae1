import {
  ArchiveRestore,
  ArrowDown,
  ArrowUp,
  FolderPlus,
  ChevronDown,
  ChevronUp,
  CopyPlus,
  FileJson,
  FileSpreadsheet,
  Package,
  PencilLine,
  Plus,
  Trash2,
} from 'lucide-react';
import { deleteLevels, levelsToDelete } from './deleting';
import { gameById } from '../../session/documents/entry';
import { exportCsv, exportLevel, exportLevels } from './exporting';
import { duplicateLevel } from './manageLevels';
import { neighbour, openNeighbour, shownLevels } from '../../session/navigation';
import { showDialog } from '../../session/view';
import { openEntry, workspaceStore } from '../../session/documents/workspace';
import { stepDestination, stepLevel } from './arranging';
import { selectShelf, type ShelfSection } from '../../session/documents/shelf';
import { hasDraft, type Action, type PlacedActions } from '../../session/actions/action';
import type { Session } from '../../session/session';

const hasLevels = (session: Session): boolean => shownLevels(session).length > 0;

function openSection(session: Session): ShelfSection | undefined {
  const state = workspaceStore(session).getState();
  const shelf = selectShelf(session, state);
  return shelf.find(({ ids }) => ids.includes(state.openId ?? 0)) ?? shelf.at(0);
}

const ORDER_ACTIONS: readonly Action[] = [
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

export const LIBRARY_ACTIONS: PlacedActions = {
  'file/save': [
    {
      id: 'trash',
      label: 'Restore from Recently deleted…',
      detail: 'Lists what was deleted, and the versions that were passed over.',
      icon: ArchiveRestore,
      during: 'always',
      run: (session) => showDialog(session, { kind: 'trash' }),
    },
  ],
  'file/export': [
    {
      id: 'exportLevel',
      during: 'library',
      label: 'Export this level as JSON',
      icon: FileJson,
      enabled: hasDraft,
      run: exportLevel,
    },
    {
      id: 'exportLevels',
      during: 'always',
      label: 'Export all levels as JSON (ZIP)',
      icon: Package,
      enabled: hasLevels,
      run: (session) => exportLevels(session, false),
    },
    {
      id: 'exportTraces',
      during: 'always',
      label: 'Export with winning traces (ZIP)',
      icon: Package,
      applies: (game) => game.hasTraces,
      enabled: hasLevels,
      run: (session) => exportLevels(session, true),
    },
    {
      id: 'exportCsv',
      during: 'always',
      label: 'Export reports as CSV',
      icon: FileSpreadsheet,
      enabled: hasLevels,
      run: exportCsv,
    },
  ],
  'level/order': ORDER_ACTIONS,
  'level/manage': [
    {
      id: 'new',
      during: 'library',
      label: 'New level…',
      icon: Plus,
      keys: ['N'],
      enabled: (session) => !gameById(session, workspaceStore(session).getState().game)!.unavailable,
      run: (session) => showDialog(session, { kind: 'newLevel' }),
    },
    {
      id: 'duplicate',
      during: 'library',
      label: 'Duplicate level',
      icon: CopyPlus,
      keys: ['Mod+D'],
      enabled: hasDraft,
      run: (session) => duplicateLevel(session, openEntry(session)!.id),
    },
    {
      id: 'rename',
      during: 'library',
      label: 'Rename level…',
      icon: PencilLine,
      keys: ['F2'],
      enabled: hasDraft,
      run: (session) => showDialog(session, { kind: 'rename' }),
    },
    {
      id: 'delete',
      during: 'library',
      label: (session) =>
        levelsToDelete(session).length > 1
          ? `Delete ${levelsToDelete(session).length} levels`
          : 'Delete level',
      icon: Trash2,
      enabled: (session) => levelsToDelete(session).length > 0,
      run: (session) => deleteLevels(session, levelsToDelete(session)),
    },
  ],
  'level/open': [
    {
      id: 'previousLevel',
      during: 'library',
      label: 'Previous level',
      icon: ChevronUp,
      keys: ['PageUp'],
      repeats: true,
      enabled: (session) => neighbour(session, -1) !== undefined,
      run: (session) => openNeighbour(session, -1),
    },
    {
      id: 'nextLevel',
      during: 'library',
      label: 'Next level',
      icon: ChevronDown,
      keys: ['PageDown'],
      repeats: true,
      enabled: (session) => neighbour(session, 1) !== undefined,
      run: (session) => openNeighbour(session, 1),
    },
  ],
};
