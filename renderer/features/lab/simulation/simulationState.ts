import { DEFAULT_SEED } from '../../../../shared/check/report';
import type { Game } from '../../../../shared/core/game';
import type { JsonObject } from '../../../../shared/base/json';
import { prepareSimulation } from '../../../../shared/lab/prepare';
import { usualPlayersOf } from '../../../../shared/lab/limits';
import { preferencesStore } from '../../../session/preferences';
import { runJob } from '../job';
import { playAndKeep, windowFiles } from '../playing';
import { withShownSettings } from '../../../session/documents/campaignSettings';
import { sessionStore, storeHook, type Session } from '../../../session/session';

export const SIMULATION = 'simulation';
export const EVERYONE = '';
/** No profile's id has a space. */
export const EACH_PROFILE = 'each profile';

/** What is on show for one game. Runs are named by id. */
export interface Shown {
  readonly folder?: string;
  readonly run?: string;
  readonly beside?: string;
  readonly profile?: string;
}

const shownStore = sessionStore<Readonly<Record<string, Shown | undefined>>>(() => ({}));
export const useShown = storeHook(shownStore);

export function show(session: Session, game: string, change: Shown): void {
  shownStore(session).setState((state) => ({ [game]: { ...state[game], ...change } }));
}

/** Games in real time cost far more for each player, so their number is kept apart. */
export function playersPreference({ realTime }: Game): string {
  return realTime ? 'labPlayersInRealTime' : 'labPlayers';
}

export function sizeOf(game: Game, preferences: JsonObject): { players: number; seed: number } {
  const { [playersPreference(game)]: labPlayers, labSeed } = preferences;
  return {
    players: typeof labPlayers === 'number' ? labPlayers : usualPlayersOf(game),
    seed: typeof labSeed === 'number' ? labSeed : DEFAULT_SEED,
  };
}

export function runSimulation(session: Session, game: Game, folder: string): Promise<void> {
  return runJob(session, SIMULATION, 'Simulating', async (controls) => {
    const files = withShownSettings(session, await windowFiles(session), game, folder);
    const prepared = await prepareSimulation(folder, {
      ...files,
      ...sizeOf(game, preferencesStore(session).getState()),
    });
    const run = await playAndKeep(session, prepared, controls);
    if (run !== null) show(session, game.id, { run });
  });
}
