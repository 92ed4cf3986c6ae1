import { useState, type CSSProperties, type ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import type { CollapseEvent, CollapseView } from '../../../../shared/games/collapse/types';
import { Pill } from '../../../board/play/hud/Pill';
import type { BoardProps } from '../../../board/play/playView';
import { useKeys } from '../../../board/play/useKeys';
import { Field } from './Field';
import { SOIL } from './scenery';
import { SlotButton } from './SlotButton';
import { blocksLeft } from './words';

export function Board(props: BoardProps<CollapseView, CollapseEvent>): ReactNode {
  const { start, frame, from, onMove, hint, upcoming } = props;
  const [chosen, setChosen] = useState<number | null>(null);
  const [drawn, setDrawn] = useState(frame.view.left);

  // A tap counts during an animation too, for the button that will be in the slot once it ends.
  const tap = (slot: number): void => {
    if (!onMove) return;
    setChosen(slot === chosen ? null : slot);
    if (slot === chosen) onMove(slot);
  };
  useKeys(({ code }) => {
    const digit = /^(?:Digit|Numpad)([123])$/.exec(code);
    if (digit) tap(Number(digit[1]) - 1);
    return digit !== null;
  });

  // The buttons change only when the dust has settled.
  const shown = from ?? frame;
  const spent = from && frame.events.find((event) => event.type === 'hit')?.slot;
  const aimed = onMove ? chosen : upcoming;
  const lit = aimed !== null && shown.legal.includes(aimed) ? aimed : null;
  const { moves, movesLeft } = frame.view;

  return (
    <div className="collapse-play" style={{ '--soil': SOIL } as CSSProperties}>
      <div className="collapse-counts">
        <Pill label={`${plural(movesLeft, 'move')} left`}>
          Moves
          <span className="collapse-dots">
            {Array.from({ length: moves }, (_, i) => (
              <i key={i} data-spent={i >= movesLeft} />
            ))}
          </span>
        </Pill>
        <Pill label={blocksLeft(shown.view)}>
          Blocks <b className="figure">{from ? drawn : frame.view.left}</b>
        </Pill>
      </div>
      <Field
        start={start.view}
        frame={frame}
        from={from}
        targets={lit === null || from ? null : (frame.view.slots[lit]?.targets ?? null)}
        hurried={props.hurried}
        reducedMotion={props.reducedMotion}
        onSettled={props.onSettled}
        onCount={setDrawn}
        onTap={() => setChosen(null)}
      />
      <div className="collapse-tray" role="group" aria-label="Buttons" inert={shown.status !== 'playing'}>
        {shown.view.slots.map((slot, i) => (
          <SlotButton
            key={i}
            slot={slot}
            playable={shown.legal.includes(i)}
            lit={i === lit && i !== spent}
            spent={i === spent}
            hinted={i === hint}
            watched={!onMove}
            onTap={() => tap(i)}
          />
        ))}
      </div>
    </div>
  );
}
