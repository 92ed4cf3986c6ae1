import { analyse } from '../../shared/lab/results';
import { inputChanges } from '../../shared/lab/inputs';
import type { Run } from '../../shared/lab/run';
import { continues, economy } from '../../shared/lab/views/economy';
import { difficultyFit, walls } from '../../shared/lab/views/findings';
import { funnel, overview, valuesOf } from '../../shared/lab/views/funnel';
import { PLAYABLE_GAMES } from '../../shared/games/playable';

/** Everything that the lab shows of a run. */
export function shown(run: Run) {
  const { record, tables } = run;
  const game = PLAYABLE_GAMES.find(({ id }) => id === record.game);
  return [
    record.notes.map(({ message }) => message),
    inputChanges(record, record),
    valuesOf(tables, 'profile'),
    [overview, funnel, economy, continues, walls, difficultyFit].map((view) => view(tables)),
    game && record.experiment && analyse(game, run),
  ];
}
