import { memo, type ReactNode } from 'react';
import { capitalise, formatCount } from '../../../../shared/base/text';
import { safeOrders } from '../../../../shared/games/balance/difficulty';
import { parseLevel } from '../../../../shared/games/balance/level';
import type { BalanceMetrics } from '../../../../shared/games/balance/types';
import { Fact, OverlayLink } from '../../../board/figures/Fact';
import { WatchLink } from '../../../board/figures/WatchLink';
import type { FiguresProps } from '../../../board/gameUi';
import { ARRANGEMENTS } from '../edit/actions';

/** The mean over solutions need not be whole. */
function rounded(count: number): string {
  return count >= 100 ? formatCount(Math.round(count)) : String(Number(count.toFixed(count < 1 ? 2 : 1)));
}

export const Summary = memo(function Summary({ document, metrics }: FiguresProps<BalanceMetrics>): ReactNode {
  const { arrangements, difficulty, band, hint } = metrics;
  if (!arrangements || difficulty === null || band === null) return null;
  const { safe, of } = safeOrders(parseLevel(document).level!, metrics);
  return (
    <dl className="facts balance-facts">
      <Fact
        name="Arrangements"
        meaning="Balanced placements that look different: pieces of equal weight count as one."
      >
        {formatCount(arrangements)}
        <OverlayLink action={ARRANGEMENTS} />
      </Fact>
      <Fact
        name="Avg. safe orders"
        meaning="Of the orders in which a solution’s pieces can be hung, those in which nothing slips. It is the average over all solutions; each arrangement shows its own."
      >
        {rounded(safe)} of {formatCount(of)}
        {hint && (
          <WatchLink
            compact
            text="Watch a safe order"
            request={{ mode: 'line', title: 'A safe order', moves: [], finish: true }}
          />
        )}
      </Fact>
      <Fact
        name="Difficulty"
        meaning="Under 3 is a tutorial, under 6 easy, under 9 medium, and more a wall. Above 12 it cannot ship."
      >
        {difficulty.toFixed(2)} <span className="aside">{capitalise(band)}</span>
      </Fact>
    </dl>
  );
});
