import type { Session } from '../../renderer/session/session';
import { BUILT_IN_GAMES } from '../../shared/games/registry';

/** A session with no handler and no workers behind it, for tools that only change a draft. */
export function idleSession() {
  return { games: BUILT_IN_GAMES, closed: new AbortController().signal } as Session;
}
