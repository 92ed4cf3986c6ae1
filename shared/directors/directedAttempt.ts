import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import type { Attempt } from '../core/replay';
import type { Params } from '../core/sim';
import { DirectorError, labelFor, type Director } from './director';
import { directorOf } from './file';
import type { Turned } from './knobs';
import { DirectedPlayer, signalsOf, type Heard, type LevelForms, type SavedPlayer } from './player';
import { own } from './run';
import { showValue } from './table';
import type { PlayableGame } from '../core/playable';

/** A director, and where it stood with the player when the attempt began. */
export interface Sitting {
  readonly director: JsonObject;
  readonly seed: number;
  readonly saved?: SavedPlayer;
}

export type Reading = Readonly<{ label: string; text: string }>;

/** Knobs for the rules, and the same in words. */
export interface Setting extends Pick<Turned, 'knobs' | 'refusals'> {
  readonly readings: readonly Reading[];
}

/** One row of signals and all that came of it, in words. */
export interface Briefing {
  readonly after: 'win' | 'loss' | 'giving up' | 'safe point';
  readonly signals: readonly Reading[];
  readonly steps: readonly Reading[];
  readonly outputs: readonly Reading[];
  /** On the same level. */
  readonly next: Setting;
}

export interface DirectedAttempt {
  readonly start: Setting;
  readonly safePoints: readonly Briefing[];
  /** What follows if the attempt ends here. Null before its first move, since that is no attempt yet. */
  readonly ending: { readonly briefing: Briefing; readonly saved: SavedPlayer } | null;
}

/** Plays an attempt under a director, from its start. Null if a move is illegal. Throws a `DirectorError`. */
export function directAttempt(
  forms: LevelForms<PlayableGame>,
  sitting: Sitting,
  { seed, moves }: Attempt,
): DirectedAttempt | null {
  const { game } = forms;
  const director = directorOf(sitting.director);
  const player = new DirectedPlayer(director, game, sitting.seed, sitting.saved);
  const brief = (after: Briefing['after'], heard: Heard): Briefing => ({
    after,
    ...readingsOf(director, game, heard),
    next: settingOf(game, forms.under(heard.row.outputs)),
  });
  const turned = player.begin(forms);
  const sim = game.createSim(turned.level);
  const safePoints: Briefing[] = [];
  let made = 0;
  player.listen(
    forms,
    sim,
    () => made,
    (heard) => safePoints.push(brief('safe point', heard)),
  );
  sim.reset(seed);
  for (const move of moves) {
    made++;
    if (!sim.play(move)) return null;
  }
  const played = { start: settingOf(game, turned), safePoints, ending: null };
  if (made === 0) return played;
  try {
    const after = ({ won: 'win', lost: 'loss', playing: 'giving up' } as const)[sim.status];
    const briefing = brief(after, player.end(turned.level, sim, made));
    return { ...played, ending: { briefing, saved: player.save() } };
  } catch (error) {
    // A formula that would fail only if the player gave up now is no reason to stop the game.
    if (error instanceof DirectorError && sim.status === 'playing') return played;
    throw error;
  }
}

function settingOf(game: Game, { knobs, refusals }: Turned): Setting {
  const readings = Object.entries(game.knobs).map(([name, { label, min, max, step }]) => {
    const value = own(knobs, name);
    const names = min === 0 && max === 1 && step === 1 ? ['off', 'on'] : undefined;
    return { label, text: value === undefined ? 'as designed' : showValue(value, names) };
  });
  return { knobs, refusals, readings };
}

function readingsOf(
  director: Director,
  game: Game,
  { signals, row }: Heard,
): Pick<Briefing, 'signals' | 'steps' | 'outputs'> {
  const read = (
    values: Params,
    { name, label, names }: { name: string; label: string; names?: readonly string[] },
  ): Reading => ({
    label,
    text: showValue(values[name], names),
  });
  return {
    signals: Object.keys(signals).map((name) =>
      read(signals, { name, label: own(signalsOf(game), name)?.label ?? labelFor(name) }),
    ),
    steps: director.steps
      .filter(({ name }) => !Object.hasOwn(row.outputs, name))
      .map((step) => read(row.steps, step)),
    outputs: director.outputs.map((output) => read(row.outputs, output)),
  };
}
