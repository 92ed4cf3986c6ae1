import { useMemo } from 'react';
import type { PlayPlan } from '../../../shared/lab/plan';
import { FLOW_BAND, usualWindow, type FlowBand } from '../../../shared/directors/flowBand';
import { AnalysisWorker } from '../../session/workers/analysisWorker';
import { perSession, sessionStore, storeHook } from '../../session/session';

/** Its own, so that the charts follow the sliders while a comparison takes the others. */
export const directorWorker = perSession((session) => new AnalysisWorker(session, 'directors'));

export function ownDirectorFile(game: string): string {
  return `directors/${game}.json`;
}

export type Signals = Readonly<{ name: string; text: string }>;

interface DirectorState {
  /** With no `window`, it suits the campaign's length. */
  readonly band: Omit<FlowBand, 'window'> & Partial<FlowBand>;
  /** The bots in each arm, by game, where the designer has chosen a number. */
  readonly players: Readonly<Record<string, number | undefined>>;
  /** The game that the tab last showed. */
  readonly game?: string;
  /** The campaign to play, if the game has it. */
  readonly folder: string | null;
  /** The id of the comparison on show, by the director's file. */
  readonly compared: Readonly<Record<string, string | undefined>>;
  /** By the director's file. */
  readonly signals: Readonly<Record<string, Signals | undefined>>;
}

export const directorsStore = sessionStore<DirectorState>(() => ({
  band: { low: FLOW_BAND.low, high: FLOW_BAND.high },
  players: {},
  folder: null,
  compared: {},
  signals: {},
}));
export const useDirectors = storeHook(directorsStore);

export function useFlowBand(plan: PlayPlan | undefined): FlowBand {
  const band = useDirectors((state) => state.band);
  const levels = plan?.arms[0].stages.length ?? Infinity;
  return useMemo(() => ({ window: usualWindow(levels), ...band }), [band, levels]);
}
