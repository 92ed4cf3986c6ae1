import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { BalanceEvent, BalancePosition, BalanceView } from '../../../../shared/games/balance/types';
import { usePixelRatio } from '../../../board/canvas/pixelRatio';
import { SceneStage } from '../../../board/play/motion/SceneStage';
import { usePlayback } from '../../../board/play/motion/usePlayback';
import type { BoardProps } from '../../../board/play/playView';
import { Boosters } from './Boosters';
import { Handles } from './Handles';
import { Hud } from './Hud';
import { paintScene } from './paint';
import { Reminder } from './Reminder';
import { trayRows, type Room } from './room';
import { Scene } from './scene';
import { targetsOf } from './targets';
import { useHand, type Hand } from './useHand';
import { useRoom } from './useRoom';
import { captionAim, captionEvents, type Caption } from './words';

export function Board(props: BoardProps<BalanceView, BalanceEvent>): ReactNode {
  const { frame, from, onMove, hint, upcoming, reducedMotion } = props;
  const { view } = frame;
  const [scene] = useState(() => new Scene(view));
  const [drawn, setDrawn] = useState<BalancePosition>(view);
  usePlayback<BalancePosition, BalanceEvent>(scene, props);

  const [board, field, tray] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const room = useRoom(board, field, tray);
  const ratio = usePixelRatio();
  const targets = useMemo(() => room && targetsOf(view, room), [view, room]);

  const active = onMove !== null && frame.status === 'playing';
  const hand = useHand(frame, active ? onMove : null);
  const pointed = view.actions.find(({ move }) => move === (hint ?? upcoming)) ?? null;
  const { carried, aimed, offered } = hand;
  // The readings keep pace with the canvas, so a slip is not counted before it is seen.
  const shown = from ? drawn : view;
  const caption = captionOf(
    view,
    hand,
    from ? frame.events.filter(({ after }) => after.slips <= shown.slips) : frame.events,
  );

  const advance = (seconds: number, measured: Room): boolean => {
    scene.advance(seconds, measured, { carried, aimed }, reducedMotion);
    setDrawn(scene.position);
    return scene.isMoving;
  };
  const paint = (context: CanvasRenderingContext2D, measured: Room): void => {
    context.scale(ratio, ratio);
    // Guides belong to the frame's position, which the scene may not have reached.
    paintScene(
      context,
      scene,
      measured,
      scene.staging?.position === view ? { offered, aimed, pointed } : null,
    );
  };

  return (
    <div ref={board} className="balance-play">
      <Hud position={shown} />
      <div ref={field} className="balance-field" />
      <p className="balance-caption" role="status" aria-label="Caption" data-alarming={caption.alarming}>
        {caption.text}
      </p>
      <div ref={tray} className="balance-shelf" data-rows={trayRows(view).length}>
        <Reminder position={view} idle={active && !from && !hand.held && !hand.tool} />
      </div>
      {room && targets && (
        <>
          <SceneStage
            width={Math.floor(room.width * ratio)}
            height={Math.floor(room.height * ratio)}
            hurried={props.hurried}
            advance={(seconds) => advance(seconds, room)}
            paint={(context) => paint(context, room)}
          />
          <Handles
            view={view}
            targets={targets}
            hand={hand}
            active={active}
            pointed={pointed}
            hinted={hint !== null}
          />
        </>
      )}
      <Boosters left={shown.boosters} hand={hand} active={active} />
    </div>
  );
}

function captionOf(view: BalanceView, hand: Hand, events: readonly BalanceEvent[]): Caption {
  if (hand.tool)
    return { text: hand.tool === 'clamp' ? 'Choose an arm to clamp' : 'Choose a hidden piece to weigh' };
  if (hand.aimed) return captionAim(view, hand.aimed);
  if (hand.held) return { text: hand.offered.length > 0 ? 'Choose a hook' : 'No hook is free for it' };
  return captionEvents(events);
}
