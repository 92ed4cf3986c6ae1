import type { OwnColumn } from '../core/campaignRules';
import { directorOf } from '../directors/file';
import { DIFFICULTY, sizeOfChange } from '../directors/knobs';
import { DirectedPlayer, LevelForms } from '../directors/player';
import { own } from '../directors/run';
import type { Stage } from './plan';
import type { SteererFactory } from './steering';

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

/** Throws a `DirectorError` for a director that is faulty or does not fit the game. */
export const directorSteerer: SteererFactory = (game, document) => {
  const director = directorOf(document);
  const known = new WeakMap<Stage, LevelForms>();
  const formsOf = (stage: Stage): LevelForms =>
    known.get(stage) ?? known.set(stage, new LevelForms(game, stage.level, stage.plan)).get(stage)!;
  return {
    columns: [DIFFICULTY_COLUMN, CHANGE_COLUMN],
    forPlayer(seed) {
      const player = new DirectedPlayer(director, game, seed);
      let forms: LevelForms;
      let before = player.outputs;
      return {
        knobs(stage) {
          forms = formsOf(stage);
          before = player.outputs;
          return player.begin(forms).knobs;
        },
        begin: (sim, movesMade) => player.listen(forms, sim, movesMade),
        ended({ level, sim, moves }) {
          player.end(level, sim, moves);
          return [own(before, DIFFICULTY) ?? NaN, sizeOfChange(game, before, player.outputs)];
        },
      };
    },
  };
};
