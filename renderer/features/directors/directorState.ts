import type { JsonObject } from '../../../shared/base/json';
import { FLOW_BAND, type FlowBand } from '../../../shared/directors/flowBand';
import { COMPARISON_PLAYERS, type DirectorComparison } from '../../../shared/lab/directorComparison';
import { AnalysisWorker } from '../../session/workers/analysisWorker';
import { perSession, sessionStore, storeHook } from '../../session/session';

/** Its own, so that the charts follow the sliders while a comparison takes the others. */
export const directorWorker = perSession((session) => new AnalysisWorker(session, 'directors'));

export interface Compared {
  readonly result: DirectorComparison;
  readonly director: JsonObject;
  /** Names the levels and settings that were played. */
  readonly course: string;
}

export type Signals = Readonly<{ name: string; text: string }>;

interface DirectorState {
  readonly band: FlowBand;
  readonly players: number;
  /** The campaign to play, if the game has it. */
  readonly folder: string | null;
  /** By the director's file and the campaign's folder. */
  readonly compared: Readonly<Record<string, Compared | undefined>>;
  /** By the director's file. */
  readonly signals: Readonly<Record<string, Signals | undefined>>;
}

export const directorsStore = sessionStore<DirectorState>(() => ({
  band: FLOW_BAND,
  players: COMPARISON_PLAYERS,
  folder: null,
  compared: {},
  signals: {},
}));
export const useDirectors = storeHook(directorsStore);
