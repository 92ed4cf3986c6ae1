import { Check } from 'lucide-react';
import { memo, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { clamp } from '../../../shared/base/numbers';
import { percent, plural } from '../../../shared/base/text';
import { MAX_MOVES, MIN_MOVES } from '../../../shared/games/mosaic/level';
import { TOLERANCE } from '../../../shared/games/mosaic/verdict';
import { planOf } from '../../../shared/level/envelope';
import { Dimmed } from '../../ui/controls/Dimmed';
import { Explained } from '../../ui/controls/Tip';
import { setMoves } from '../../board/fields/MovesField';
import type { DraftProps } from '../../board/gameUi';
import { layerCounts } from './draft';
import { useBudget } from './useBudget';
import { useSession } from '../../session/session';

const MEANING =
  'How often the Variable bot wins with each move budget, from 300 games. Click the curve to set the budget.';

export function BudgetCurve({ document }: DraftProps): ReactNode {
  const session = useSession();
  const { curve, suggested, outdated } = useBudget(document);
  const { target } = planOf(document);
  const moves = typeof document.moves === 'number' ? document.moves : MIN_MOVES;
  const wins = curve !== undefined && curve[MAX_MOVES] > 0;
  const near = target !== undefined && Math.abs((curve?.[moves] ?? 0) - target) <= TOLERANCE;
  const short = wins && target !== undefined && curve[MAX_MOVES] < target - TOLERANCE;
  return (
    <section className="budget" aria-label="Move budget">
      <header className="row">
        <h2 className="grow clip">
          <Explained name="Wins by budget, estimated" meaning={MEANING} />
        </h2>
        {wins && target === undefined && <span className="soft clip">Set a bot target for a suggestion</span>}
        {short && <span className="warn clip">Never reaches the target</span>}
        {suggested === moves && !short && (
          <span className="row good">
            <Check /> Best for the target
          </span>
        )}
        {suggested !== null && suggested !== moves && (
          <button
            type="button"
            className={`button ${near ? 'quiet' : 'primary'}`}
            disabled={outdated}
            onClick={() => setMoves(session, suggested)}
          >
            Use {plural(suggested, 'move')}
          </button>
        )}
      </header>
      <Dimmed className="budget-body" when={outdated}>
        {wins ? (
          <Chart curve={curve} moves={moves} target={target} suggested={suggested} />
        ) : (
          <p className="soft">{outdated && !curve ? '' : whyNoCurve(document, curve)}</p>
        )}
      </Dimmed>
    </section>
  );
}

function whyNoCurve(document: JsonObject, curve: readonly number[] | undefined): string {
  if (layerCounts(document)[0].every((count) => count === 0)) return 'Paint some targets to see the curve.';
  return curve
    ? `The bot wins no game, even with ${MAX_MOVES} moves.`
    : 'The curve appears once the level has no errors.';
}

interface ChartProps {
  readonly curve: readonly number[];
  readonly moves: number;
  readonly target: number | undefined;
  readonly suggested: number | null;
}

/** The axis ends soon after the curve has flattened, on a round number. */
function axisEnd({ curve, moves, suggested }: ChartProps): number {
  const flat = curve.findIndex((rate) => rate >= 0.98 * curve[MAX_MOVES]);
  return Math.min(MAX_MOVES, Math.ceil((Math.max(flat, moves, suggested ?? 0) + 1) / 10) * 10);
}

const Chart = memo(function Chart(props: ChartProps): ReactNode {
  const session = useSession();
  const { curve, moves, target, suggested } = props;
  const [pointed, setPointed] = useState<number>();
  const end = axisEnd(props);
  const within = (budget: number): number => clamp(Math.round(budget), MIN_MOVES, MAX_MOVES);
  const left = (budget: number): string => `${(100 * budget) / end}%`;
  const budgetAt = ({ clientX, currentTarget }: MouseEvent): number => {
    const box = currentTarget.getBoundingClientRect();
    return within(((clientX - box.left) / box.width) * end);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setMoves(session, within(moves + step));
  };
  const line = curve
    .slice(0, end + 1)
    .map((rate, budget) => `${budget},${1 - rate}`)
    .join(' ');
  const shown = within(pointed ?? moves);
  const reading = (budget: number): string => `${plural(budget, 'move')}: ${percent(curve[budget])}`;
  const tick = end <= 50 ? 10 : 20;
  return (
    <div
      className="budget-chart"
      role="slider"
      tabIndex={0}
      aria-label="Move budget curve"
      aria-valuemin={MIN_MOVES}
      aria-valuemax={MAX_MOVES}
      aria-valuenow={moves}
      aria-valuetext={reading(within(moves))}
      onPointerMove={(event) => setPointed(budgetAt(event))}
      onPointerLeave={() => setPointed(undefined)}
      // The budget in the reading, even if a new curve has since rescaled the axis under the pointer.
      onClick={(event) => setMoves(session, pointed ?? budgetAt(event))}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${end} 1`} preserveAspectRatio="none" aria-hidden>
        <polygon points={`0,1 ${line} ${end},1`} />
        {target !== undefined && <line x2={end} y1={1 - target} y2={1 - target} />}
        <polyline points={line} />
      </svg>
      <span className="rate-tick" style={{ bottom: '100%' }}>
        {(target ?? 0) < 0.8 && '100%'}
      </span>
      <span className="rate-tick" style={{ bottom: 0 }}>
        {(target ?? 1) > 0.2 && '0%'}
      </span>
      {target !== undefined && (
        <span className="rate-tick good" style={{ bottom: `${100 * target}%` }}>
          {percent(target)}
        </span>
      )}
      {Array.from({ length: Math.floor(end / tick) }, (_, i) => (i + 1) * tick).map((budget) => (
        <span key={budget} className="move-tick" style={{ left: left(budget) }}>
          {budget}
        </span>
      ))}
      {suggested !== null && (
        <i
          className="dot suggested"
          style={{ left: left(suggested), bottom: `${100 * curve[suggested]}%` }}
        />
      )}
      <i className="rule" style={{ left: left(shown) }} />
      <i className="dot" style={{ left: left(within(moves)), bottom: `${100 * curve[within(moves)]}%` }} />
      <span
        className="reading figure"
        data-side={shown > end * (curve[shown] < 0.5 ? 0.35 : 0.65) ? 'left' : 'right'}
        data-high={curve[shown] < 0.5}
        style={{ left: left(shown) }}
      >
        {reading(shown)}
      </span>
    </div>
  );
});
