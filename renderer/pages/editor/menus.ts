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
import { inLab, saveLabForm, useLab } from '../../features/lab/labState';
import { deleteLevels, levelsToDelete } from '../../features/library/deleting';
import { isMidGesture, stepHistory } from '../../session/documents/editing';
import { gameById, isUnsaved } from '../../session/documents/entry';
import { exportCsv, exportLevel, exportLevels } from '../../features/library/exporting';
import type { History } from '../../session/documents/history';
import { duplicateLevel } from '../../features/library/manageLevels';
import { neighbour, openNeighbour, shownLevels } from '../../session/navigation';
import { setTrust } from '../../session/ownGames';
import { saveAll, saveLevel } from '../../session/documents/saving';
import { showDialog, startPlaytest, useView } from '../../session/view';
import { allEntries, openDraft, openEntry, useWorkspace } from '../../session/documents/workspace';
import { SUGGEST_ACTIONS } from '../../features/suggest/actions';
import { useGameFiles } from '../../session/workers/workerGames';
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

const ZOOM_STEP = 1.25;

const hasDraft = (): boolean => openDraft() !== undefined;
const hasLevels = (): boolean => shownLevels().length > 0;

function historyAction(direction: keyof History, verb: string, rest: Pick<Action, 'icon' | 'keys'>): Action {
  const isEditing = (): boolean => useView.getState().page === 'edit' && !useView.getState().playtest;
  const step = (): string | undefined =>
    (isEditing() ? openDraft() : useLab.getState().form)?.history?.[direction].at(-1)?.label;
  return {
    id: direction,
    name: verb,
    ...rest,
    label: () => `${verb} ${step()?.replace(/^./, (first) => first.toLowerCase()) ?? ''}`.trim(),
    during: 'always',
    repeats: true,
    // The level's first gesture is not in its history until it ends, which undoing makes it do.
    enabled: () => step() !== undefined || (direction === 'undo' && isMidGesture()),
    run: () => (isEditing() ? stepHistory(direction) : useLab.getState().form?.step(direction)),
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
        enabled: () => (inLab() ? useLab.getState().save !== null : hasDraft()),
        run: () => (inLab() ? saveLabForm() : saveLevel(openEntry()!.id)),
      },
      {
        id: 'saveAll',
        label: 'Save all',
        during: 'always',
        enabled: () => allEntries().some(isUnsaved),
        run: saveAll,
      },
      {
        id: 'trash',
        label: 'Restore from Recently deleted…',
        detail: 'Lists what was deleted, and the versions that were passed over.',
        icon: ArchiveRestore,
        during: 'always',
        run: () => showDialog({ kind: 'trash' }),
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
        run: () => exportLevels(false),
      },
      {
        id: 'exportTraces',
        during: 'always',
        label: 'Export with winning traces (ZIP)',
        icon: Package,
        applies: (game) => game.trace !== undefined,
        enabled: hasLevels,
        run: () => exportLevels(true),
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
        run: () => showDialog({ kind: 'testerFile' }),
      },
    ],
    [
      {
        id: 'trust',
        during: 'always',
        label: 'Trust this workspace’s games',
        detail: 'Runs the code in its games folder.',
        applies: isUserGame,
        checked: () => useGameFiles.getState().files.some(({ trusted }) => trusted),
        run: () => setTrust(!useGameFiles.getState().files.some(({ trusted }) => trusted)),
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
        run: () => {
          cancel();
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
        run: () => zoomBy(ZOOM_STEP),
      },
      {
        id: 'zoomOut',
        label: 'Zoom out',
        icon: ZoomOut,
        keys: ['Mod+-'],
        repeats: true,
        enabled: hasDraft,
        run: () => zoomBy(1 / ZOOM_STEP),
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
        run: () => startPlaytest({ mode: 'play' }),
      },
      {
        id: 'restart',
        label: 'Restart the playtest',
        icon: RotateCcw,
        keys: ['R'],
        during: 'play',
        run: () => useView.setState(({ restarts }) => ({ restarts: restarts + 1 })),
      },
      {
        id: 'stopPlaying',
        label: 'Back to the editor',
        keys: ['Escape'],
        during: 'play',
        run: () => useView.setState({ playtest: null }),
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
        enabled: () => !shownGame().unavailable,
        run: () => showDialog({ kind: 'new' }),
      },
      {
        id: 'duplicate',
        during: 'library',
        label: 'Duplicate level',
        icon: CopyPlus,
        keys: ['Mod+D'],
        enabled: hasDraft,
        run: () => duplicateLevel(openEntry()!.id),
      },
      {
        id: 'rename',
        during: 'library',
        label: 'Rename level…',
        icon: PencilLine,
        keys: ['F2'],
        enabled: hasDraft,
        run: () => showDialog({ kind: 'rename' }),
      },
      {
        id: 'delete',
        during: 'library',
        label: () =>
          levelsToDelete().length > 1 ? `Delete ${levelsToDelete().length} levels` : 'Delete level',
        icon: Trash2,
        enabled: () => levelsToDelete().length > 0,
        run: () => deleteLevels(levelsToDelete()),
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
        enabled: () => neighbour(-1) !== undefined,
        run: () => openNeighbour(-1),
      },
      {
        id: 'nextLevel',
        during: 'library',
        label: 'Next level',
        icon: ChevronDown,
        keys: ['PageDown'],
        repeats: true,
        enabled: () => neighbour(1) !== undefined,
        run: () => openNeighbour(1),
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
        run: () => showDialog({ kind: 'palette' }),
      },
      {
        id: 'shortcuts',
        label: 'Keyboard shortcuts',
        icon: Keyboard,
        keys: ['?'],
        during: 'always',
        run: () => showDialog({ kind: 'shortcuts' }),
      },
    ],
  ],
};

const TOOLS: Menu = { label: 'Tools', groups: [TOOL_ACTIONS, BRUSH_ACTIONS, SWATCH_ACTIONS] };
const GRID: Menu = { label: 'Grid', groups: [EDGE_ACTIONS, ...CURSOR_GROUPS] };

const menusByGame = new Map<Game, readonly Menu[]>();

function shownGame(): Game {
  return gameById(useWorkspace.getState().game)!;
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
export function menusOf(game = shownGame()): Menu[] {
  return keeping(allMenusOf(game), ({ unlisted }) => !unlisted);
}

export function actionsOf(game = shownGame()): Action[] {
  return allMenusOf(game).flatMap(({ groups }) => groups.flat());
}

export function actionById(id: string): Action | undefined {
  return actionsOf().find((action) => action.id === id);
}
