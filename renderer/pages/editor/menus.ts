import {
  ArchiveRestore,
  ChevronDown,
  ChevronUp,
  CopyPlus,
  FileJson,
  FileSpreadsheet,
  Flame,
  Keyboard,
  Maximize,
  Package,
  PencilLine,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Save,
  Search,
  Smartphone,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { Game } from '../../../shared/core/game';
import { isUserGame } from '../../../shared/userGames/userGame';
import { focusCanvas } from '../../ui/focus';
import { cancel } from '../../board/grid/keyboardTools';
import { fit, zoomBy } from '../../board/canvas/viewport';
import { uiOf } from '../../games/registry';
import { inLab, labStore, saveLabForm } from '../../features/lab/labState';
import { deleteLevels, levelsToDelete } from '../../features/library/deleting';
import { isMidGesture, stepHistory } from '../../session/documents/editing';
import { gameById, isUnsaved } from '../../session/documents/entry';
import { exportCsv, exportLevel, exportLevels } from '../../features/library/exporting';
import type { History } from '../../session/documents/history';
import { duplicateLevel } from '../../features/library/manageLevels';
import { neighbour, openNeighbour, shownLevels } from '../../session/navigation';
import { setTrust } from '../../session/ownGames';
import { saveAll, saveLevel } from '../../session/documents/saving';
import { showDialog, startPlaytest, viewStore } from '../../session/view';
import { allEntries, openDraft, openEntry, workspaceStore } from '../../session/documents/workspace';
import { SUGGEST_ACTIONS } from '../../features/suggest/actions';
import { gameFilesStore } from '../../session/workers/workerGames';
import { BATCH, ORDER_ACTIONS, PAGE_ACTIONS } from '../../features/campaign/actions';
import { overlayAction, type Action, type Menu } from '../../session/actions/action';
import {
  BRUSH_ACTIONS,
  CLIPBOARD_ACTIONS,
  CURSOR_GROUPS,
  EDGE_ACTIONS,
  FLIP_ACTIONS,
  GRID_LINES,
  SWATCH_ACTIONS,
  TOOL_ACTIONS,
} from '../../board/grid/actions';
import type { Session } from '../../session/session';

const ZOOM_STEP = 1.25;

const hasDraft = (session: Session): boolean => openDraft(session) !== undefined;
const hasLevels = (session: Session): boolean => shownLevels(session).length > 0;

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

const FILE: Menu = {
  label: 'File',
  groups: [
    [
      {
        id: 'save',
        label: 'Save',
        icon: Save,
        keys: ['Mod+S'],
        during: 'always',
        reach: 'typing',
        enabled: (session) =>
          inLab(session) ? labStore(session).getState().save !== null : hasDraft(session),
        run: (session) =>
          inLab(session) ? saveLabForm(session) : saveLevel(session, openEntry(session)!.id),
      },
      {
        id: 'saveAll',
        label: 'Save all',
        during: 'always',
        enabled: (session) => allEntries(session).some(isUnsaved),
        run: saveAll,
      },
      {
        id: 'trash',
        label: 'Restore from Recently deleted…',
        detail: 'Lists what was deleted, and the versions that were passed over.',
        icon: ArchiveRestore,
        during: 'always',
        run: (session) => showDialog(session, { kind: 'trash' }),
      },
    ],
    [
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
        applies: (game) => game.trace !== undefined,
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
      {
        id: 'testerFile',
        during: 'library',
        label: 'Playtest file for testers…',
        icon: Smartphone,
        enabled: hasLevels,
        run: (session) => showDialog(session, { kind: 'testerFile' }),
      },
    ],
    [
      {
        id: 'trust',
        during: 'always',
        label: 'Trust this workspace’s games',
        detail: 'Runs the code in its games folder.',
        applies: isUserGame,
        checked: (session) =>
          gameFilesStore(session)
            .getState()
            .files.some(({ trusted }) => trusted),
        run: (session) =>
          setTrust(
            session,
            !gameFilesStore(session)
              .getState()
              .files.some(({ trusted }) => trusted),
          ),
      },
    ],
  ],
};

const EDIT: Menu = {
  label: 'Edit',
  groups: [
    [
      historyAction('undo', 'Undo', { icon: Undo2, keys: ['Mod+Z'] }),
      historyAction('redo', 'Redo', { icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'] }),
    ],
    [
      ...CLIPBOARD_ACTIONS,
      {
        id: 'cancel',
        label: 'Cancel or deselect',
        keys: ['Escape'],
        run: (session) => {
          cancel(session);
          focusCanvas();
        },
      },
    ],
    FLIP_ACTIONS,
  ],
};

const VIEW: Menu = {
  label: 'View',
  groups: [
    PAGE_ACTIONS,
    [
      {
        id: 'zoomIn',
        label: 'Zoom in',
        icon: ZoomIn,
        keys: ['Mod++', 'Mod+='],
        repeats: true,
        enabled: hasDraft,
        run: (session) => zoomBy(session, ZOOM_STEP),
      },
      {
        id: 'zoomOut',
        label: 'Zoom out',
        icon: ZoomOut,
        keys: ['Mod+-'],
        repeats: true,
        enabled: hasDraft,
        run: (session) => zoomBy(session, 1 / ZOOM_STEP),
      },
      { id: 'fit', label: 'Fit to view', icon: Maximize, keys: ['Mod+0'], enabled: hasDraft, run: fit },
    ],
    [
      GRID_LINES,
      overlayAction({
        id: 'heatmap',
        label: 'Heatmap',
        detail: 'Shows where the bots get stuck.',
        icon: Flame,
        keys: ['H'],
      }),
    ],
  ],
};

const LEVEL: Menu = {
  label: 'Level',
  groups: [
    [
      {
        id: 'play',
        during: 'library',
        label: 'Play',
        detail: 'Plays the level as it is now, saved or not.',
        icon: Play,
        keys: ['Mod+Enter', 'P'],
        reach: 'typing',
        enabled: hasDraft,
        run: (session) => startPlaytest(session, { mode: 'play' }),
      },
      {
        id: 'restart',
        label: 'Restart the playtest',
        icon: RotateCcw,
        keys: ['R'],
        during: 'play',
        run: (session) => viewStore(session).setState(({ restarts }) => ({ restarts: restarts + 1 })),
      },
      {
        id: 'stopPlaying',
        label: 'Back to the editor',
        keys: ['Escape'],
        during: 'play',
        run: (session) => viewStore(session).setState({ playtest: null }),
      },
    ],
    [...SUGGEST_ACTIONS, BATCH],
    ORDER_ACTIONS,
    [
      {
        id: 'new',
        during: 'library',
        label: 'New level…',
        icon: Plus,
        keys: ['N'],
        enabled: (session) => !shownGame(session).unavailable,
        run: (session) => showDialog(session, { kind: 'new' }),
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
    [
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
  ],
};

const HELP: Menu = {
  label: 'Help',
  groups: [
    [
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
    ],
  ],
};

const TOOLS: Menu = { label: 'Tools', groups: [TOOL_ACTIONS, BRUSH_ACTIONS, SWATCH_ACTIONS] };
const GRID: Menu = { label: 'Grid', groups: [EDGE_ACTIONS, ...CURSOR_GROUPS] };

const menusByGame = new Map<Game, readonly Menu[]>();

function shownGame(session: Session): Game {
  return gameById(session, workspaceStore(session).getState().game)!;
}

function keeping(menus: readonly Menu[], keep: (action: Action) => boolean): Menu[] {
  return menus
    .map(({ label, groups }) => ({
      label,
      groups: groups.map((group) => group.filter(keep)).filter((group) => group.length > 0),
    }))
    .filter(({ groups }) => groups.length > 0);
}

function allMenusOf(game: Game): readonly Menu[] {
  const own = { label: game.title, groups: uiOf(game).actions ?? [] };
  const menus =
    menusByGame.get(game) ??
    keeping([FILE, EDIT, TOOLS, GRID, own, VIEW, LEVEL, HELP], ({ applies }) => applies?.(game) ?? true);
  menusByGame.set(game, menus);
  return menus;
}

/** The menus while a game is shown. */
export function menusOf(session: Session, game = shownGame(session)): Menu[] {
  return keeping(allMenusOf(game), ({ unlisted }) => !unlisted);
}

export function actionsOf(session: Session, game = shownGame(session)): Action[] {
  return allMenusOf(game).flatMap(({ groups }) => groups.flat());
}

export function actionById(session: Session, id: string): Action | undefined {
  return actionsOf(session).find((action) => action.id === id);
}
