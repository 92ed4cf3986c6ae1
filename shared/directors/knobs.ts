import { AS_DESIGNED } from '../core/directing';
import { KnobRefused, type Game, type Plan } from '../core/game';
import { clamp } from '../base/numbers';
import type { Params } from '../core/sim';
import { own } from './run';
import { tidy } from './table';
import type { Knob } from '../core/knob';

/** The output that every game maps onto its own knobs. */
export const DIFFICULTY = 'difficulty';

/** A level as a director has it played. */
export interface Turned {
  readonly level: unknown;
  /** Only the knobs that are turned, as the level took them. */
  readonly knobs: Params;
  /** Why the level did not take a value that was asked for. */
  readonly refusals: readonly string[];
}

/** The nearest value that the knob can take. */
function snap({ min, max, step }: Knob, value: number): number {
  const stepped = step > 0 ? min + Math.round(tidy((value - min) / step)) * step : value;
  // Fixed decimals, since steps that cross zero leave a residue there.
  return clamp(Number(stepped.toFixed(10)), min, max) + 0;
}

/** The knobs that outputs ask for. An output named like a knob wins over what `difficulty` makes of it. */
export function wantedKnobs(game: Game, level: unknown, outputs: Params): Params {
  const difficulty = own(outputs, DIFFICULTY);
  const mapped = difficulty === undefined ? {} : knobsAt(game, level, clamp(difficulty, 0, 1));
  const wanted: Record<string, number> = {};
  for (const [name, knob] of Object.entries(game.knobs)) {
    const named = name === DIFFICULTY ? undefined : own(outputs, name);
    const value = named ?? own(mapped, name);
    if (value === undefined) continue;
    // A knob that `difficulty` leaves at rest stays free for an experiment to turn.
    const isAtRest = named === undefined && !knob.replacesOwn && snap(knob, value) === knob.default;
    if (!isAtRest) wanted[name] = snap(knob, value);
  }
  return wanted;
}

function knobsAt(game: Game, level: unknown, difficulty: number): Params {
  if (game.directing?.knobsAt) return game.directing.knobsAt(level, difficulty);
  const knob = own(game.knobs, DIFFICULTY);
  if (!knob || difficulty === AS_DESIGNED) return {};
  const end = difficulty < AS_DESIGNED ? knob.min : knob.max;
  return { [DIFFICULTY]: knob.default + (end - knob.default) * Math.abs(difficulty / AS_DESIGNED - 1) };
}

/** From the middle outwards, so that of two that fit equally the nearer to the design is taken. */
const CANDIDATES = Array.from({ length: 41 }, (_, i) => AS_DESIGNED + (Math.ceil(i / 2) * (-1) ** i) / 40);

/** The difficulty that comes nearest to the knobs that outputs name. NaN if `difficulty` turns none of them. */
export function nearestDifficulty(game: Game, level: unknown, outputs: Params): number {
  const wanted = Object.entries(wantedKnobs(game, level, outputs));
  const distances = CANDIDATES.map((difficulty) => {
    const mapped = wantedKnobs(game, level, { difficulty });
    return wanted.reduce((sum, [name, value]) => {
      const { min, max, default: rest } = game.knobs[name];
      return sum + Math.abs((own(mapped, name) ?? rest) - value) / (max - min || 1);
    }, 0);
  });
  if (wanted.length > 0 && distances.every((distance) => distance === distances[0])) return NaN;
  return CANDIDATES[distances.indexOf(Math.min(...distances))];
}

/** The largest change between two sets of outputs, as a share of the range of `difficulty` or of a knob. */
export function sizeOfChange(game: Game, before: Params, after: Params): number {
  const ranges = { ...game.knobs, [DIFFICULTY]: { min: 0, max: 1, default: AS_DESIGNED } };
  const sizes = Object.entries(ranges).map(([name, { min, max, default: rest }]) => {
    const [from, to] = [before, after].map((outputs) => clamp(own(outputs, name) ?? rest, min, max));
    return max > min ? Math.abs(to - from) / (max - min) : 0;
  });
  return Math.max(...sizes);
}

const MOST_RETREATS = 20;

/** Turns each knob as far towards the wanted value as the level allows. */
export function turnKnobs(game: Game, designed: unknown, plan: Plan, wanted: Params): Turned {
  let level = designed;
  let knobs: Params = {};
  const refusals: string[] = [];
  for (const [name, first] of Object.entries(wanted)) {
    for (const value of retreat(game.knobs[name], first)) {
      try {
        level = game.applyKnobs(designed, { ...knobs, [name]: value }, plan);
        knobs = { ...knobs, [name]: value };
        break;
      } catch (error) {
        if (!(error instanceof KnobRefused)) throw error;
        refusals.push(error.message);
      }
    }
  }
  return { level, knobs, refusals };
}

/** From a value back to the knob's default, which is itself left out: not turning the knob is always safe. */
function* retreat(knob: Knob, from: number): Generator<number> {
  yield from;
  const distance = Math.abs(knob.default - from);
  const stride = Math.max(knob.step, distance / MOST_RETREATS);
  for (let gone = stride; tidy(gone) < tidy(distance); gone += stride) {
    yield snap(knob, from + Math.sign(knob.default - from) * gone);
  }
}
