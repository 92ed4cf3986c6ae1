import type { ReactNode } from 'react';
import { capitalise, formatCount, plural } from '../../../shared/base/text';
import { describeSolutions, type GridMetrics } from '../../../shared/userGames/check';
import { Fact } from '../../board/figures/Fact';
import { WatchLink } from '../../board/figures/WatchLink';
import type { FiguresProps } from '../../board/gameUi';
import { useDeepSearch } from '../../session/live/deepChecks';

export function Summary({ metrics }: FiguresProps<GridMetrics>): ReactNode {
  const { solvable, shortest, shortestAtLeast, shortestAtMost, solutions, states, openingMoves, line } =
    metrics;
  const { tried } = useDeepSearch();
  if (openingMoves === null) return null;
  const unsure =
    shortestAtLeast !== null &&
    (shortestAtMost === null
      ? `At least ${plural(shortestAtLeast, 'move')}`
      : `${shortestAtLeast} to ${shortestAtMost} moves`);
  const title = unsure ? 'Best win found' : 'Shortest win';
  return (
    <dl className="facts">
      {states !== null && (
        <Fact name="Shortest win" meaning="The fewest moves in any order that wins.">
          {shortest === null ? unsure || 'None' : plural(shortest, 'move')}
          {solvable && line && shortest !== 0 && (
            <WatchLink
              compact
              text={`Watch the ${title.toLowerCase()}`}
              request={{ mode: 'line', title, moves: line }}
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
        <Fact name="Searched" meaning="The positions that the solver went through. Play may reach more.">
          {unsure && tried !== null
            ? `Searching deeper: ${formatCount(Math.max(tried, states))}`
            : `${unsure ? 'At least ' : ''}${formatCount(states)}`}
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
