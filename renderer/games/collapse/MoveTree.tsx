import { ChevronDown, ChevronRight, Trophy, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Move } from '../../../shared/core/sim';
import { formatCount, plural } from '../../../shared/base/text';
import { collapse } from '../../../shared/games/collapse/game';
import type { Branch } from '../../../shared/games/collapse/types';
import { Dimmed } from '../../ui/controls/Dimmed';
import { WatchLink } from '../../board/figures/WatchLink';
import { useAnswer } from '../../session/workers/useAnswer';
import { usePeek } from '../../board/figures/usePeek';
import { rulesPort, type RulesPort } from '../../session/workers/rulesPort';
import type { DraftProps } from '../../board/gameUi';
import { ButtonChip } from './ButtonChip';
import { buttonName } from './queue';
import { useSession } from '../../session/session';
import { viewAsLevel } from './gridArt';

interface NodeProps {
  readonly port: RulesPort;
  /** The moves that lead here, and the names of their buttons. */
  readonly moves: readonly Move[];
  readonly names: readonly string[];
}

/** Every order of moves, unfolded a position at a time. Pointing at a move shows its result on the canvas. */
export function MoveTree({ document }: DraftProps): ReactNode {
  const session = useSession();
  const port = useMemo(() => rulesPort(session, { game: collapse.id, document }), [session, document]);
  return (
    <div className="move-tree">
      <Branches port={port} moves={[]} names={[]} />
    </div>
  );
}

function Branches({ port, moves, names }: NodeProps): ReactNode {
  const { answer, outdated } = useAnswer<Branch[]>(port, 'branches', moves);
  return (
    <Dimmed when={outdated}>
      <ul>
        {answer?.map((branch) => (
          <MoveRow
            key={branch.slot}
            port={port}
            branch={branch}
            moves={[...moves, branch.slot]}
            names={[...names, buttonName({ color: branch.color, count: branch.shown })]}
          />
        ))}
      </ul>
    </Dimmed>
  );
}

function MoveRow({ branch, ...node }: NodeProps & { readonly branch: Branch }): ReactNode {
  const { color, shown, left, status, orders, winningOrders } = branch;
  const [open, setOpen] = useState(false);
  const [pointed, setPointed] = useState(false);
  const line = node.names.join(' → ');
  usePeek(viewAsLevel, pointed ? node.moves : undefined, `After ${line}: ${plural(left, 'block')} left`);
  const Icon = status === 'won' ? Trophy : status === 'lost' ? X : open ? ChevronDown : ChevronRight;
  const result = {
    playing: `${formatCount(winningOrders)} of ${formatCount(orders)} win`,
    won: 'Wins',
    lost: 'Loses',
  }[status];
  return (
    <li>
      <div
        className="move-row"
        data-wins={winningOrders > 0}
        onPointerEnter={() => setPointed(true)}
        onPointerLeave={() => setPointed(false)}
      >
        <button
          type="button"
          className="grow row"
          aria-expanded={status === 'playing' ? open : undefined}
          onClick={() => setOpen(!open)}
          onFocus={({ target }) => setPointed((was) => was || target.matches(':focus-visible'))}
          onBlur={({ target }) => setPointed(target.matches(':hover'))}
        >
          <Icon />
          <ButtonChip color={color} count={shown} />
          <span className="grow soft figure">{left} left</span>
          <span className="figure result">{result}</span>
        </button>
        <WatchLink
          compact
          text={`Watch ${line}`}
          request={{ mode: 'line', title: line, moves: node.moves, finish: true }}
        />
      </div>
      {open && status === 'playing' && <Branches {...node} />}
    </li>
  );
}
