import type { Game } from '../../../shared/core/game';
import { uiOf } from '../../games/registry';
import { gameById } from '../../session/documents/entry';
import { workspaceStore } from '../../session/documents/workspace';
import type { Action, Menu, MenuGroup } from '../../session/actions/action';
import type { Session } from '../../session/session';

import { BOARD_ACTIONS, GRID_MENU, TOOLS_MENU } from '../../board/actions';
import { FEATURES } from './features';
import { WINDOW_ACTIONS } from './windowActions';

const PLACED = [WINDOW_ACTIONS, BOARD_ACTIONS, ...FEATURES.map(({ actions }) => actions)];

function menu(label: string, ...groups: MenuGroup[]): Menu {
  return { label, groups: groups.map((group) => PLACED.flatMap((actions) => actions?.[group] ?? [])) };
}

const FILE = menu('File', 'file/save', 'file/export', 'file/formats', 'file/games');
const EDIT = menu('Edit', 'edit/history', 'edit/selection', 'edit/flip');
const VIEW = menu('View', 'view/pages', 'view/zoom', 'view/overlays');
const LEVEL = menu('Level', 'level/play', 'level/improve', 'level/order', 'level/manage', 'level/open');
const HELP = menu('Help', 'help/find');

const menusByGame = new WeakMap<Game, readonly Menu[]>();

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
    keeping(
      [FILE, EDIT, TOOLS_MENU, GRID_MENU, own, VIEW, LEVEL, HELP],
      ({ applies }) => applies?.(game) ?? true,
    );
  menusByGame.set(game, menus);
  return menus;
}

/** The menus while a game is shown. */
export function menusOf(session: Session, game = shownGame(session)): Menu[] {
  return keeping(allMenusOf(game), ({ unlisted, offered }) => !unlisted && (offered?.(session) ?? true));
}

export function actionsOf(session: Session, game = shownGame(session)): Action[] {
  return allMenusOf(game).flatMap(({ groups }) => groups.flat());
}

const actionsByGame = new WeakMap<Game, ReadonlyMap<string, Action>>();

/** Every button asks at every edit. */
export function actionById(session: Session, id: string): Action | undefined {
  const game = shownGame(session);
  if (!actionsByGame.has(game))
    actionsByGame.set(
      game,
      new Map(
        actionsOf(session)
          .toReversed()
          .map((action) => [action.id, action]),
      ),
    );
  return actionsByGame.get(game)!.get(id);
}
