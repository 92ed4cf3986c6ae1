import { uniqBy } from 'es-toolkit';
import { labelOf, type Action } from '../../session/actions/action';
import { bindKeys, canRebind, chosenKeys, keysOf } from '../../session/actions/bindings';
import { gamesOf } from '../../session/games';
import type { Session } from '../../session/session';
import { isMac } from '../../ui/host';
import { isChord, showChord } from '../../ui/keys';
import { actionsOf } from './menus';

/** A browser, the system or a text field takes these before the page sees them. */
const KEPT = /^(Mod\+(Shift\+)?[NWTQ]|Mod\+[OXCVA]|F11|F12)$/;
const KEPT_ON_MAC = /^Mod\+[HM`]$/;
/** The hint, and the keys that games are played with. */
const PLAYED_WITH = /^(H|Enter|\d|Arrow\w+)$/;

/** Another command with the same key. `game` names where, unless that is the game on show. */
export interface Clash {
  readonly action: Action;
  readonly chord: string;
  readonly game?: string;
}

export function nameOf(session: Session, action: Action): string {
  return (action.name ?? labelOf(session, action)).replace(/…$/, '');
}

const existsInPlay = ({ during }: Action): boolean => during === 'play' || during === 'always';

function shareAView(one: Action, other: Action): boolean {
  return [one, other].every(existsInPlay) || [one, other].every(({ during }) => during !== 'play');
}

/** A command keeps its keys from game to game, so each game that has it is looked at. */
export function clashesOf(session: Session, action: Action, keys: readonly string[]): Clash[] {
  const elsewhere = gamesOf(session).map((game) => ({ game: game.title, actions: actionsOf(session, game) }));
  const clashes = [{ game: undefined, actions: actionsOf(session) }, ...elsewhere]
    .filter(({ actions }) => actions.some(({ id }) => id === action.id))
    .flatMap(({ game, actions }) =>
      actions
        .filter((other) => other.id !== action.id && shareAView(action, other))
        .flatMap((other) =>
          keysOf(session, other).flatMap((chord) =>
            keys.includes(chord) ? { action: other, chord, game } : [],
          ),
        ),
    );
  return uniqBy(clashes, ({ action: { id }, chord }) => `${id} ${chord}`);
}

export function describeClash(session: Session, { action, chord, game }: Clash): string {
  return `${showChord(chord, isMac)} is the key of “${nameOf(session, action)}”${game ? ` in ${game}` : ''}.`;
}

/** Why the command cannot have this key at all. */
export function refusalOf(session: Session, action: Action, chord: string | undefined): string | undefined {
  if (!isChord(chord))
    return `That cannot be a shortcut. Press a letter, a digit or a key such as F5, alone or with ${isMac ? '⌘' : 'Ctrl'}. A letter may also have Shift.`;
  const shown = showChord(chord, isMac);
  if (KEPT.test(chord) || (isMac && KEPT_ON_MAC.test(chord)))
    return `${shown} belongs to the system or the browser. Press another key.`;
  if (existsInPlay(action) && PLAYED_WITH.test(chord))
    return `${shown} is needed in a playtest. Press another key.`;
  const fixed = clashesOf(session, action, [chord]).find((clash) => !canRebind(clash.action));
  return fixed && `${describeClash(session, fixed)} That cannot change, so press another key.`;
}

/** Gives the command these keys, and takes them from any other. */
export function rebind(session: Session, action: Action, keys: readonly string[]): void {
  const losers = clashesOf(session, action, keys).map(
    ({ action: other }) => [other, keysOf(session, other).filter((chord) => !keys.includes(chord))] as const,
  );
  bindKeys(session, [...losers, [action, keys]]);
}

export function reboundActions(session: Session): Action[] {
  const all = gamesOf(session).flatMap((game) => actionsOf(session, game));
  return uniqBy(all, ({ id }) => id).filter((action) => chosenKeys(session, action));
}

export function resetAllKeys(session: Session): void {
  bindKeys(
    session,
    reboundActions(session).map((action) => [action, action.keys ?? []]),
  );
}
