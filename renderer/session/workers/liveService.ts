import { type LoadedCatalogue, playableIn } from '../../../shared/core/catalogue';
import { LiveAttempt, type Ticked } from '../../../shared/core/liveAttempt';
import { startOf, type Attempt } from '../../../shared/core/replay';
import type { Sitting } from '../../../shared/directors/directedAttempt';
import { directorOf } from '../../../shared/directors/file';
import { DirectedPlayer, LevelForms } from '../../../shared/directors/player';
import { planOf } from '../../../shared/level/envelope';
import type { Subject } from './subject';

export interface LiveService {
  /** An attempt in real time, up to its last tick. With a `sitting`, its director turns the knobs. */
  tick(subject: Subject, attempt: Attempt, sitting?: Sitting): Ticked;
}

export function liveService(games: LoadedCatalogue): LiveService {
  const live = new LiveAttempt();
  return {
    tick: (subject, { moves, ...start }, sitting) =>
      live.play([subject, start, sitting], moves, (knobChanges) => {
        const { document, knobs = {} } = subject;
        const game = playableIn(games, subject.game);
        const plan = planOf(document);
        const level = game.applyKnobs(game.parse(document).level, knobs, plan);
        if (!sitting) return startOf(game, level, { ...start, moves });
        const forms = new LevelForms(game, level, plan);
        const player = new DirectedPlayer(directorOf(sitting.director), game, sitting.seed, sitting.saved);
        return player.steer(
          forms,
          startOf(game, player.begin(forms).level, { ...start, moves }),
          knobChanges,
        );
      }),
  };
}
