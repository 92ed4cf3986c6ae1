import { memo, useEffect, useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/core/json';
import { plural } from '../../../shared/core/text';
import { mosaic } from '../../../shared/games/mosaic/game';
import type { MosaicMetrics } from '../../../shared/games/mosaic/types';
import { Fact } from '../../panels/live/Fact';
import { runAction, useActionState } from '../../actions/actionState';
import { Section } from '../../controls/Section';
import { Tip } from '../../controls/Tip';
import { BotFigures } from '../../panels/live/BotFigures';
import { RateRow } from '../../panels/live/RateRow';
import { setMoves } from '../../panels/MovesField';
import { useBots } from '../../store/liveBots';
import { measureLevel, type Measurement } from '../../store/measurements';
import type { FiguresProps } from '../gameUi';
import { SEAL_REACH } from './sealReach';
import { useBudget } from './useBudget';

export const Summary = memo(function Summary({ metrics }: FiguresProps<MosaicMetrics>): ReactNode {
  const { checked } = useActionState(SEAL_REACH);
  return (
    <dl className="facts">
      <Fact name="Under obstacles" meaning="Targets that start under clay, a cage or moss.">
        {plural(metrics.blockedTargets, 'target')}
      </Fact>
      <Fact name="Seal reach" meaning="The most targets that one seal could paint.">
        {metrics.sealReach}
        <Tip label={SEAL_REACH.detail!} keys="Shift+R">
          <button
            type="button"
            className="link"
            aria-label="Show the seal’s reach"
            aria-pressed={checked}
            onClick={() => runAction(SEAL_REACH)}
          >
            {checked ? 'Hide' : 'Show'}
          </button>
        </Tip>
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
  const { suggested, outdated } = useBudget(document);
  const moves = outdated || suggested === document.moves ? null : suggested;
  const results = useTrial(document, moves)?.results;
  if (moves === null || !results) return null;
  const take = (
    <button type="button" className="link" onClick={() => setMoves(moves)}>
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

/** Waits for the draft's own bots, which share the workers and come first. */
function useTrial(document: JsonObject, moves: number | null): Measurement | undefined {
  const settings = useBots((bots) => bots.settings);
  const free = useBots((bots) => bots.phase === 'idle');
  const [trial, setTrial] = useState<{ document: JsonObject; measurement: Measurement | null }>();
  useEffect(() => {
    if (moves === null || !free) return undefined;
    let cancelled = false;
    measureLevel(mosaic, mosaic.parse({ ...document, moves }).level, settings, {
      cancelled: () => cancelled,
    }).then(
      (measurement) => cancelled || setTrial({ document, measurement }),
      // The draft's own bots report a worker's failure.
      () => undefined,
    );
    return () => void (cancelled = true);
  }, [document, moves, settings, free]);
  return trial?.document === document ? (trial.measurement ?? undefined) : undefined;
}
