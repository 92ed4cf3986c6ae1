import { AS_DESIGNED, type Directing } from '../core/directing';
import type { Params } from '../core/sim';
import { mapValues } from '../base/records';
import type { Description } from './description';
import { moveLimitOf, type GridLevel } from './level';
import { isWhole } from './settings';

export function withKnobs(game: Description, level: GridLevel, turned: Params): GridLevel {
  const knobs = mapValues(game.knobs, (knob, name) => {
    const value = Math.max(knob.min, Math.min(knob.max, turned[name] ?? level.knobs[name]));
    return isWhole(knob) ? Math.round(value) : value;
  });
  return { ...level, knobs };
}

/** Each knob goes from its easy end, through the level's own value, to its hard end. */
function knobsAt(game: Description, level: GridLevel, difficulty: number): Params {
  const lean = (difficulty - AS_DESIGNED) / AS_DESIGNED;
  return Object.fromEntries(
    Object.entries(game.knobs).flatMap(
      ([name, { min, max, harder = name === 'difficulty' ? 'more' : undefined }]) => {
        if (!harder) return [];
        const end = lean > 0 === (harder === 'more') ? max : min;
        return [[name, level.knobs[name] + Math.abs(lean) * (end - level.knobs[name])]];
      },
    ),
  );
}

export function directingOf(game: Description): Directing<GridLevel> {
  return {
    knobsAt: (level, difficulty) => knobsAt(game, level, difficulty),
    efficiency: (level, moves) =>
      Math.max(0, 1 - moves / (game.moveLimit ? moveLimitOf(game, level) : game.botMoves)),
    signals: mapValues({ ...(game.action && { seconds: 'Seconds' }), ...game.signals }, (label) => ({
      label,
    })),
  };
}
