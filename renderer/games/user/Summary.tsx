import type { ReactNode } from 'react';
import { capitalise, formatCount, plural } from '../../../shared/base/text';
import { describeSolutions, type GridMetrics } from '../../../shared/userGames/check';
import { Fact } from '../../board/figures/Fact';
import { WatchLink } from '../../board/figures/WatchLink';
import type { FiguresProps } from '../../board/gameUi';

export function Summary({ metrics }: FiguresProps<GridMetrics>): ReactNode {
  const { solvable, shortest, shortestAtLeast, solutions, states, openingMoves } = metrics;
  if (openingMoves === null) return null;
  const noWin = shortestAtLeast === null ? 'None' : `At least ${plural(shortestAtLeast, 'move')}`;
  return (
    <dl className="facts">
      {states !== null && (
        <Fact name="Shortest win" meaning="The fewest moves in any order that wins.">
          {shortest === null ? noWin : plural(shortest, 'move')}
          {solvable && shortest !== 0 && (
            <WatchLink
              compact
              text="Watch the shortest win"
              request={{ mode: 'line', title: 'Shortest win', moves: [], finish: true }}
            />
          )}
        </Fact>
      )}
      {solutions !== null && (
        <Fact name="Solutions" meaning="The orders of moves that win in that few.">
          {capitalise(describeSolutions(solutions))}
        </Fact>
      )}
      {states !== null && (
        <Fact name="Positions" meaning="The different positions that the solver went through.">
          {`${shortestAtLeast === null ? '' : 'At least '}${formatCount(states)}`}
        </Fact>
      )}
      {states === null && (
        <Fact name="Opening moves" meaning="The legal moves at the start of one fixed attempt.">
          {formatCount(openingMoves)}
        </Fact>
      )}
    </dl>
  );
}
