import { ChevronLeft, ChevronRight, StepBack, StepForward, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { JsonObject } from '../../../../shared/base/json';
import { formatCount } from '../../../../shared/base/text';
import { balance } from '../../../../shared/games/balance/game';
import { armName } from '../../../../shared/games/balance/level';
import type {
  ArrangementView,
  BalanceMetrics,
  BalanceView,
  Step,
} from '../../../../shared/games/balance/types';
import { signed } from '../../../../shared/games/balance/wording';
import { useShownKey } from '../../../session/actions/actionState';
import { IconButton } from '../../../ui/controls/IconButton';
import { useView } from '../../../session/view';
import { selectOpen, useWorkspace } from '../../../session/documents/workspace';
import { rulesPort } from '../../../session/workers/rulesPort';
import { useAnswer } from '../../../session/workers/useAnswer';
import { ARRANGEMENTS } from './actions';
import { toolsStore, useTools } from './tools';
import { useSession } from '../../../session/session';

export interface Browsed {
  readonly index: number;
  readonly count: number;
  /** What to say in place of an arrangement. */
  readonly whyNone: string;
  readonly step: number;
  readonly arrangement?: ArrangementView;
  /** Missing while the answer for the present draft is on its way. */
  readonly position?: BalanceView;
  readonly last?: Step;
}

/** The arrangement on show, while that overlay is on. */
export function useArrangement(document: JsonObject): Browsed | undefined {
  const session = useSession();
  const shown = useView((view) => view.overlay === ARRANGEMENTS.id);
  const metrics = useWorkspace(
    (state): Partial<BalanceMetrics> | undefined => selectOpen(state)?.checked?.inspection.metrics,
  );
  const count = metrics?.arrangements ?? 0;
  const index = useTools((tools) => Math.max(0, Math.min(tools.arrangement, count - 1)));
  const wantedStep = useTools((tools) => tools.step);
  const port = useMemo(() => rulesPort(session, { game: balance.id, document }), [session, document]);
  const { answer, port: answered } = useAnswer<ArrangementView | null>(
    shown ? port : undefined,
    'arrangement',
    { index },
  );
  if (!shown) return undefined;
  const arrangement = answer ?? undefined;
  const steps = arrangement?.steps ?? [];
  const step = Math.min(wantedStep ?? steps.length, steps.length);
  const position = answered === port ? arrangement?.positions[step] : undefined;
  return {
    index,
    count,
    whyNone: whyNone(metrics),
    step,
    arrangement,
    position,
    last: wantedStep === null ? undefined : steps[step - 1],
  };
}

function whyNone(metrics: Partial<BalanceMetrics> | undefined): string {
  if (metrics?.truncated) return 'This level is too large to search. Take off a piece or some hooks.';
  if (metrics?.arrangements === 0)
    return 'No arrangement balances. One shows here as soon as an edit makes it possible.';
  return metrics && metrics.placements === undefined ? 'Arrangements show once the level is valid.' : '';
}

function describeStep({ arrangement, step, last }: Browsed): string {
  const { safe, safeOrders, orders, positions } = arrangement!;
  if (step === 0) return 'The start. Each badge is an arm’s torque.';
  if (!last)
    return safe
      ? `Safe orders in this arrangement: ${formatCount(safeOrders)} of ${formatCount(orders)}.`
      : 'In this arrangement, every order slips.';
  const piece = 'piece' in last && positions[step].pieces[last.piece];
  return `${piece ? `The ${piece.color} ${piece.weight}` : 'A loose arm'} goes to ${signed(last.hook)} on ${armName(last.arm)}.`;
}

export function ArrangementBar({ browsed }: { readonly browsed: Browsed }): ReactNode {
  const session = useSession();
  const key = useShownKey(ARRANGEMENTS.id);
  const { index, count, step, arrangement } = browsed;
  const steps = arrangement?.steps.length ?? 0;
  const turnTo = (wanted: number): void =>
    toolsStore(session).setState({ arrangement: (wanted + count) % count, step: null });
  return (
    <div className="arrangement-bar" role="group" aria-label="Arrangements">
      {count > 0 && arrangement ? (
        <>
          <IconButton
            icon={ChevronLeft}
            label="Previous arrangement"
            disabled={count < 2}
            onClick={() => turnTo(index - 1)}
          />
          <b className="figure">
            {formatCount(index + 1)} of {formatCount(count)}
          </b>
          <IconButton
            icon={ChevronRight}
            label="Next arrangement"
            disabled={count < 2}
            onClick={() => turnTo(index + 1)}
          />
          <span className="divider" />
          <IconButton
            icon={StepBack}
            label="Previous step"
            disabled={step === 0}
            onClick={() => toolsStore(session).setState({ step: step - 1 })}
          />
          <span className="figure">
            Step {step} of {steps}
          </span>
          <IconButton
            icon={StepForward}
            label="Next step"
            onClick={() => toolsStore(session).setState({ step: (step + 1) % (steps + 1) })}
          />
          <span className="grow clip soft" role="status" aria-label="Step">
            {describeStep(browsed)}
          </span>
        </>
      ) : (
        <span className="grow soft">{browsed.whyNone}</span>
      )}
      <IconButton
        icon={X}
        label="Hide the arrangements"
        keys={key}
        onClick={() => ARRANGEMENTS.run(session)}
      />
    </div>
  );
}
