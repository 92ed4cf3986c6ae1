import type { Signal } from '../base/signal';
import { reportOf, sameMeasurement } from '../check/report';
import { tuneLevel } from './tuneLevel';
import type { Tuner, TuneSettings, TuneSubject, Tuning } from './types';

export interface TuneWatcher {
  /** Levels finish in any order. The tuners that did this one wait for it before they take another. */
  readonly onTuned: (tuning: Tuning, index: number) => void | Promise<void>;
  /** `done` counts levels, and may have a fraction. */
  readonly onProgress?: (done: number) => void;
  readonly signal?: Signal;
}

/**
 * Tunes the levels. Each tuner takes whole levels, so none waits for another at the end of a
 * measurement; with fewer levels than tuners, they work in teams. Results do not depend on who did what.
 */
export async function tuneLevels(
  subjects: readonly TuneSubject[],
  settings: TuneSettings,
  tuners: readonly Tuner[],
  { onTuned, onProgress, signal }: TuneWatcher,
): Promise<void> {
  const shares = Array<number>(Math.min(subjects.length, tuners.length)).fill(0);
  let handedOut = 0;
  let finished = 0;

  async function work(team: number): Promise<void> {
    const members = tuners.filter((_, i) => i % shares.length === team);
    const onShare = (share: number): void => {
      shares[team] = share;
      onProgress?.(shares.reduce((sum, one) => sum + one, finished));
    };
    while (handedOut < subjects.length && !signal?.aborted) {
      const index = handedOut++;
      const tuning = await tuneLevel(subjects[index], settings, { tuners: members, signal, onShare });
      if (!tuning) return;
      await onTuned(tuning, index);
      finished++;
      onShare(0);
    }
  }

  await Promise.all(shares.map((_, team) => work(team)));
}

/** False when the level was not measured, or its file already holds this design and this measurement. */
export function needsWriting({ game, document, report, outcome }: Tuning): boolean {
  if (!game || !document || !report) return false;
  if (outcome === 'changed') return true;
  const stored = reportOf(game, document);
  return !stored || !sameMeasurement(stored, report);
}
