import { memo, useMemo, type ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import { mosaic } from '../../../shared/games/mosaic/game';
import type { MosaicMetrics } from '../../../shared/games/mosaic/types';
import { Fact, OverlayLink } from '../../board/figures/Fact';
import { Section } from '../../ui/controls/Section';
import { BotFigures } from '../../board/figures/BotFigures';
import { RateRow } from '../../board/figures/RateRow';
import { setMoves } from '../../board/fields/MovesField';
import { useTrial } from '../../session/live/useTrial';
import type { FiguresProps } from '../../board/gameUi';
import { SEAL_REACH } from './sealReach';
import { useBudget } from './useBudget';
import { useSession } from '../../session/session';

export const Summary = memo(function Summary({ metrics }: FiguresProps<MosaicMetrics>): ReactNode {
  return (
    <dl className="facts">
      <Fact name="Covered" meaning="Targets that start under clay, a cage or moss.">
        {plural(metrics.blockedTargets, 'target')}
      </Fact>
      <Fact name="Seal reach" meaning="The most targets that one seal could paint.">
        {metrics.sealReach}
        <OverlayLink action={SEAL_REACH} />
      </Fact>
      <Fact
        name="Symmetric"
        meaning="Whether pattern and obstacles read the same from the left and from the right."
      >
        {metrics.symmetric ? 'Yes' : 'No'}
      </Fact>
    </dl>
  );
});

/** The full report for the suggested budget, before the designer takes it. */
export const Figures = memo(function Figures({ document }: FiguresProps<MosaicMetrics>): ReactNode {
  const session = useSession();
  const { suggested, outdated } = useBudget(document);
  const moves = outdated || suggested === document.moves ? null : suggested;
  const variant = useMemo(() => (moves === null ? undefined : { ...document, moves }), [document, moves]);
  const results = useTrial(mosaic, variant)?.results;
  if (moves === null || !results) return null;
  const take = (
    <button type="button" className="link" onClick={() => setMoves(session, moves)}>
      Use them
    </button>
  );
  return (
    <Section title={`With the suggested ${plural(moves, 'move')}`} id="suggested moves" aside={take}>
      <table className="rates">
        <tbody>
          {mosaic.bots.profiles.map(({ id, label, description }) => (
            <RateRow key={id} label={label} meaning={description} rate={results.profiles[id]} />
          ))}
        </tbody>
      </table>
      <BotFigures bots={mosaic.bots} results={results} />
    </Section>
  );
});
