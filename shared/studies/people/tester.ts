import type { JsonObject } from '../../base/json';
import type { ImportSummary } from '../../lab/run';
import type { Results, TestLevel } from '../results';

/** The `build` of every player of a live game. */
export const LIVE = 'live';

/** Everything that a run holds about one person. Its other tables of imported rows are worked out from these. */
export interface Tester extends Omit<Results, 'format' | 'kind'> {
  /** The name of the last file that added to it. */
  readonly file: string;
}

/** A level that a CSV names, but that is not in the workspace or has changed since, has no fields. */
export function hasDesign({ document }: { readonly document: JsonObject }): boolean {
  return Object.keys(document).length > 0;
}

export function levelKey({ game, file }: Pick<TestLevel, 'game' | 'file'>): string {
  return `${game}:${file.normalize()}`;
}

export function sourceOf({ simulated }: Pick<Tester, 'simulated'>): ImportSummary['source'] {
  return simulated ? 'simulated' : 'human';
}

export function testerKey({ build, tester }: Pick<Tester, 'build' | 'tester'>): string {
  return JSON.stringify([build, tester]);
}

export function isLive({ build }: Pick<Tester, 'build'>): boolean {
  return build === LIVE;
}
