import { playableIn, type LoadedCatalogue } from '../../../shared/core/catalogue';
import type { Move } from '../../../shared/core/sim';
import { graphPicture, type GraphPicture } from '../../../shared/userGames/graphPicture';
import type { GridSim } from '../../../shared/userGames/sim';
import type { JobId, JobRunner } from './jobRunner';
import type { Subject } from './subject';

export interface ShapeService {
  /** For a valid level of a user's game. Null if its job is cancelled. */
  graphPicture(
    job: JobId,
    subject: Subject,
    line: readonly Move[],
    fits: boolean,
  ): Promise<GraphPicture | null>;
}

export function shapeService(games: LoadedCatalogue, jobs: JobRunner): ShapeService {
  return {
    graphPicture(job, { game: id, document }, line, fits) {
      const game = playableIn(games, id);
      return jobs.run(job, graphPicture(game.createSim(game.parse(document).level) as GridSim, line, fits));
    },
  };
}
