import './shape.css';
import type { ReactNode } from 'react';
import { formatCount, listWords, percent, plural } from '../../../shared/base/text';
import type { Inspection } from '../../../shared/check/inspect';
import type { Game } from '../../../shared/core/game';
import type { GridMetrics } from '../../../shared/userGames/metrics';
import { isUserGame } from '../../../shared/userGames/userGame';
import { Fact } from '../../board/figures/Fact';
import { WatchLink } from '../../board/figures/WatchLink';
import { ActionButton } from '../../session/actions/ActionButton';
import { useSession } from '../../session/session';
import { lighting } from '../../session/view';
import { Section } from '../../ui/controls/Section';

const NAMED_AT_MOST = 4;

/** What the graph of positions says of a level that can be won. It starts folded. */
export function ShapeSection({
  game,
  inspection,
}: {
  readonly game: Game;
  readonly inspection: Inspection;
}): ReactNode {
  if (!isUserGame(game) || !game.provesWin(inspection.metrics)) return null;
  const metrics = inspection.metrics as GridMetrics;
  const { counts, shortest, positions, decisions } = metrics;
  if (shortest === 0) return null;
  const own = Object.entries(counts ?? {});
  return (
    <Section title="Shape of the puzzle" startsFolded>
      <dl className="shape-lines">
        {own.map(([name, count]) => (
          <Fact
            key={name}
            name={game.description.counts[name]}
            meaning="Counted by the game, along one shortest win."
          >
            {formatCount(count)} in the shortest win.
          </Fact>
        ))}
        <DeadEnds {...metrics} />
        <BestLine {...metrics} />
        <Unneeded {...metrics} />
      </dl>
      {(positions === null || decisions === null) && (
        <p className="soft small">
          {inspection.isPartial
            ? 'Looking at every position…'
            : `The level has too many positions for ${decisions === null ? 'these figures' : 'the share of dead ends'}.`}
        </p>
      )}
      <ActionButton id="graph" />
    </Section>
  );
}

function DeadEnds({ positions, deadEndShare, marks }: GridMetrics): ReactNode {
  const first = marks?.firstDeadEnd;
  return (
    <>
      {positions !== null && deadEndShare !== null && (
        <Fact
          name="Dead ends"
          meaning="Positions from which no order of moves wins, however many moves are allowed."
        >
          {deadEndShare === 0
            ? `None: all ${plural(positions, 'position')} can still be won.`
            : `${percent(deadEndShare)} of the ${plural(positions, 'position')} can no longer be won.`}
        </Fact>
      )}
      {first && (
        <Fact name="Going wrong" meaning="The fewest moves from the start that lead into a dead end.">
          {first.length === 1 ? 'The first move' : `Move ${formatCount(first.length)}`} can already lose the
          level.{' '}
          <WatchLink
            compact
            text="Watch the quickest way to go wrong"
            request={{ mode: 'line', title: 'Quickest way to go wrong', moves: first }}
          />
        </Fact>
      )}
    </>
  );
}

function BestLine({ shortest, decisions, traps, marks }: GridMetrics): ReactNode {
  const bottlenecks = marks?.bottlenecks;
  if (shortest === null || decisions === null || !bottlenecks) return null;
  return (
    <>
      <Fact
        name="Decisions"
        meaning="Places on the shortest win where some move is a mistake. Stepping straight back does not count."
      >
        {decisions === 0 ? 'None' : formatCount(decisions)} of its {plural(shortest, 'move')}{' '}
        {decisions > 1 ? 'are real choices.' : 'is a real choice.'}
        {traps ? ` At ${formatCount(traps)} of them, a wrong move loses for good.` : ''}
      </Fact>
      <Fact
        name="Bottlenecks"
        meaning="Positions between the start and the end that every win passes, however long it is."
      >
        {bottlenecks.length === 0
          ? 'None: there is a way round every position.'
          : bottlenecks.length > NAMED_AT_MOST
            ? `Every win passes the same ${plural(bottlenecks.length, 'position')}.`
            : `Every win passes the ${bottlenecks.length === 1 ? 'position after move' : 'positions after moves'} ${listWords(bottlenecks.map(formatCount), 'and')}.`}
      </Fact>
    </>
  );
}

function Unneeded({ marks }: GridMetrics): ReactNode {
  const session = useSession();
  const pieces = marks?.unneeded;
  if (!pieces) return null;
  return (
    <Fact
      name="Unneeded"
      meaning="Pieces that can be taken away, one at a time, and leave the shortest win as long as it is."
    >
      {pieces.length === 0 ? (
        'None: every piece matters.'
      ) : (
        <>
          <span
            className="shape-pieces"
            tabIndex={0}
            {...lighting(session, { cells: pieces.flatMap(({ cells }) => cells) })}
          >
            {plural(pieces.length, 'piece')}
          </span>{' '}
          {pieces.length === 1 ? 'makes' : 'make'} no difference.
        </>
      )}
    </Fact>
  );
}
