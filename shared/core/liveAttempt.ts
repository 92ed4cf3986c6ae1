import { sameJson } from '../base/json';
import type { Frame } from './replay';
import type { Move, Params, Sim } from './sim';
import { appendTimed, cutTimed, tickByTick } from './ticks';

export interface Ticked {
  readonly frame: Frame;
  /** Fewer than were asked for, if the attempt ended sooner. */
  readonly ticks: number;
  /** What a director set at each safe point so far. */
  readonly knobChanges: readonly Params[];
}

interface Kept {
  readonly key: string;
  readonly sim: Sim;
  readonly moves: Move[];
  readonly knobChanges: Params[];
  ticks: number;
}

/**
 * Plays an attempt in real time, which is asked for whole on every tick. Only the new ticks are played, yet no
 * answer depends on an earlier call, so the worker may be replaced in mid-attempt.
 */
export class LiveAttempt {
  private kept?: Kept;

  /** `setting` is all that `start` depends on. A director adds to the list that `start` is given. */
  play(setting: unknown, moves: readonly Move[], start: (knobChanges: Params[]) => Sim): Ticked {
    const key = JSON.stringify(setting);
    let { kept } = this;
    // A rule that throws leaves its state half changed.
    this.kept = undefined;
    const [known, added] = cutTimed(moves, kept?.ticks ?? 0);
    const goesOn = kept?.key === key && sameJson(known, kept.moves);
    if (!kept || !goesOn) {
      const knobChanges: Params[] = [];
      kept = { key, sim: start(knobChanges), moves: [], knobChanges, ticks: 0 };
    }
    const { sim } = kept;
    for (const tick of tickByTick(goesOn ? added : moves)) {
      if (sim.status !== 'playing') break;
      if (!sim.play(tick)) throw new Error('These moves cannot be played on this level.');
      appendTimed(kept.moves, tick);
      kept.ticks++;
    }
    const frame = { view: sim.view(), events: [], status: sim.status, progress: sim.progress, legal: [] };
    this.kept = kept;
    return { frame, ticks: kept.ticks, knobChanges: [...kept.knobChanges] };
  }
}
