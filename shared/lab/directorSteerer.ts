import type { OwnColumn } from '../core/campaignRules';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { directorOf } from '../directors/file';
import { DIFFICULTY, sizeOfChange, type Turned } from '../directors/knobs';
import { DirectedPlayer, LevelForms } from '../directors/player';
import { own } from '../directors/run';
import type { Stage } from './plan';
import type { EndedAttempt, Steerer } from './steering';

/** The `difficulty` at which the attempt began. */
export const DIFFICULTY_COLUMN: OwnColumn = {
  name: 'director_difficulty',
  label: 'Difficulty set',
  type: 'real',
};
/** How far the director had moved its settings by the end of the attempt, as a share of their range. */
export const CHANGE_COLUMN: OwnColumn = {
  name: 'director_change',
  label: 'Size of the change',
  type: 'real',
};

/** Sees each attempt with the outputs and difficulty that it began under, and what the level made of them. */
type Observer = (attempt: EndedAttempt, outputs: Params, turned: Turned, difficulty?: number) => void;

const known = new WeakMap<Stage, LevelForms>();

/** Throws a `DirectorError` for a director that is faulty or does not fit the game. */
export function directorSteerer(game: Game, document: JsonObject, observe?: Observer): Steerer {
  const director = directorOf(document);
  const formsOf = (stage: Stage): LevelForms =>
    known.get(stage) ?? known.set(stage, new LevelForms(game, stage.level, stage.plan)).get(stage)!;
  return {
    columns: [DIFFICULTY_COLUMN, CHANGE_COLUMN],
    forPlayer(seed) {
      const player = new DirectedPlayer(director, game, seed);
      let forms: LevelForms;
      let turned: Turned;
      let before = player.outputs;
      let difficulty: number | undefined;
      return {
        knobs(stage) {
          forms = formsOf(stage);
          before = player.outputs;
          difficulty = player.difficulty;
          turned = player.begin(forms);
          return turned.knobs;
        },
        begin: (sim, movesMade) => player.listen(forms, sim, movesMade),
        ended(attempt) {
          player.end(attempt.level, attempt.sim, attempt.moves);
          observe?.(attempt, before, turned, difficulty);
          return [own(before, DIFFICULTY) ?? NaN, sizeOfChange(game, before, player.outputs)];
        },
      };
    },
  };
}
