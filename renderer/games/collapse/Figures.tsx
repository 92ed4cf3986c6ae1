import { Check, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { percent, plural } from '../../../shared/base/text';
import { parseLevel } from '../../../shared/games/collapse/level';
import { targetCells } from '../../../shared/games/collapse/preview';
import type { CollapseMetrics, Playthrough } from '../../../shared/games/collapse/types';
import { Section } from '../../ui/controls/Section';
import { Explained } from '../../ui/controls/Tip';
import { Fact } from '../../board/figures/Fact';
import { WatchLink } from '../../board/figures/WatchLink';
import { lighting } from '../../session/view';
import type { FiguresProps } from '../../board/gameUi';
import { ButtonChip } from './ButtonChip';
import { MoveTree } from './MoveTree';
import { useSession } from '../../session/session';

type Props = FiguresProps<CollapseMetrics>;

export const Summary = memo(function Summary({ metrics: { shortestWin, greedy, myopic } }: Props): ReactNode {
  return (
    <dl className="facts">
      <Fact name="Shortest win" meaning="The fewest moves in any order that clears every block.">
        {shortestWin === null ? 'None' : plural(shortestWin, 'move')}
        {shortestWin !== null && (
          <WatchLink
            compact
            text="Watch the shortest win"
            request={{ mode: 'line', title: 'Shortest win', moves: [], finish: true }}
          />
        )}
      </Fact>
      <SimplePlay
        name="Greedy"
        meaning="Always pressing the button that shows the highest number."
        play={greedy}
      />
      <SimplePlay
        name="Myopic"
        meaning="Always pressing the button that destroys the most right now."
        play={myopic}
      />
    </dl>
  );
});

function SimplePlay({
  name,
  meaning,
  play,
}: {
  readonly name: string;
  readonly meaning: string;
  readonly play: Playthrough;
}): ReactNode {
  const title = `${name} play`;
  return (
    <Fact name={title} meaning={`${meaning} Outside tutorials it should lose.`}>
      {play.won ? 'Wins' : 'Loses'}
      {!play.won && <span className="aside">{play.left} left</span>}
      {play.order.length > 0 && (
        <WatchLink
          compact
          text={`Watch ${title.toLowerCase()}`}
          request={{ mode: 'line', title, moves: play.order }}
        />
      )}
    </Fact>
  );
}

export const Figures = memo(function Figures({
  document,
  metrics: { firstMoves, difficulty },
}: Props): ReactNode {
  const session = useSession();
  const level = parseLevel(document).level!;
  if (firstMoves.length === 0) return null;
  const score = difficulty !== null && (
    <span className="small soft figure">
      <Explained
        name="Difficulty"
        meaning="Each point halves the chance that an order picked at random wins."
      />{' '}
      {difficulty.toFixed(1)}
    </span>
  );
  return (
    <>
      <Section title="First moves">
        <ul className="first-moves">
          {firstMoves.map(({ slot, shown, standing, canWin }) => (
            <li
              key={slot}
              {...lighting(session, {
                cells: targetCells(level, level.buttons[slot]),
                fields: [['buttons', slot]],
              })}
            >
              <ButtonChip color={level.buttons[slot].color} count={shown} />
              <span className="meter" aria-hidden>
                <i style={{ width: `${standing * 100}%` }} />
              </span>
              <span className="figure">
                <Explained
                  name={`${percent(standing)} standing`}
                  meaning="The share of the blocks that is left once this move has played out."
                />
              </span>
              <span className={`row ${canWin ? 'good' : 'soft'}`}>
                {canWin ? <Check /> : <X />}
                {canWin ? 'Can win' : 'Loses'}
              </span>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Move orders" aside={score}>
        <MoveTree document={document} />
      </Section>
    </>
  );
});
