import { useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import { sameCell, type Cell } from '../../../../shared/core/finding';
import type { Move } from '../../../../shared/core/sim';
import type { Choice, GridView } from '../../../../shared/userGames/view';
import { usePixelRatio } from '../../../board/canvas/pixelRatio';
import { Pill } from '../../../board/play/hud/Pill';
import type { BoardProps } from '../../../board/play/playView';
import { useBoxSize } from '../../../board/play/useBoxSize';
import type { Looks } from '../looks';
import { Cells } from './Cells';
import { Dock } from './Dock';
import { Field } from './Field';
import {
  distance,
  dropMove,
  isHolding,
  moveAt,
  pickAt,
  swipeKey,
  tap,
  type Held,
  type Point,
} from './gestures';
import { isArrow } from './keys';
import { cellUnder, placesFor, stackLayout } from './layout';
import type { Hand } from './scene';
import { useCamera } from './useCamera';
import { useDrag, type Drag } from './useDrag';
import { useKeyMoves } from './useKeyMoves';
import { tellMove } from './words';

interface Props extends BoardProps<GridView, never> {
  readonly looks: Looks;
  readonly help: string;
}

/** What was under the pointer when it went down, and where the camera was. */
interface Grabbed {
  readonly view: GridView;
  readonly held: Held;
  readonly centre: Point;
}

const EMPTY_HAND: Hand = { held: {} };
/** In the window's pixels: the length of a swipe, and how far over a finger a tray's piece is held. */
const [SWIPE, OVER_FINGER] = [22, 56];

export function Board(props: Props): ReactNode {
  const { looks, help, start, frame, onMove, hint, upcoming } = props;
  const { game } = looks;
  const { view } = frame;
  const keys = Object.keys(game.keys);
  const arrowsTaken = keys.some(isArrow);
  const mover = useKeyMoves(view, keys, onMove);
  const shown = view.choices[hint ?? upcoming ?? -1] as Choice | undefined;
  const click = shown?.clicks.at(0);
  const isLive = onMove !== null && frame.status === 'playing';

  const box = useRef<HTMLDivElement>(null);
  const ratio = usePixelRatio();
  const room = useBoxSize(box);
  const [width, height] = [Math.floor(room.width * ratio), Math.floor(room.height * ratio)];
  const camera = useCamera(view, click?.cell ?? view.follow, width, height);
  const layout = game.stacks
    ? stackLayout(view.width, placesFor(start.view, view), width, height)
    : camera.layout;

  // What is picked up belongs to one position. It stays where it was let go until the next one comes.
  const [grip, setGrip] = useState({ view, hand: EMPTY_HAND, released: EMPTY_HAND });
  if (grip.view !== view) setGrip({ view, hand: EMPTY_HAND, released: grip.hand });
  const { hand, released } = grip;
  const setHand = (next: Hand): void => setGrip({ view, hand: next, released });

  const told = useTelling(looks, view);
  const cellAt = ([x, y]: Point): Cell | undefined => {
    const { left, top } = box.current!.getBoundingClientRect();
    return cellUnder(layout, [(x - left) * ratio, (y - top) * ratio]);
  };
  const handOf = ({
    grabbed: { held },
    start: [x, y],
    now,
    isTouch,
  }: Drag<Grabbed>): Required<Pick<Hand, 'offset'>> & Hand => ({
    held,
    offset: [((now[0] - x) * ratio) / layout.size, ((now[1] - y) * ratio) / layout.size],
    over: cellAt([now[0], now[1] - (isTouch && held.tray !== undefined ? OVER_FINGER : 0)]),
  });
  const { grab, swallowClick } = useDrag<Grabbed>({
    onMove(drag) {
      const { grabbed } = drag;
      const next = handOf(drag);
      if (isHolding(grabbed.held)) {
        if (grabbed.view !== view) return true;
        setHand(next);
      } else if (arrowsTaken && isLive) {
        if (distance(drag.start, drag.now) < SWIPE) return false;
        mover.press(swipeKey(next.offset));
        return true;
      } else if (camera.layout.scrolls) {
        camera.lookAt([grabbed.centre[0] - next.offset[0], grabbed.centre[1] - next.offset[1]]);
        setHand({ held: hand.held, isPanning: true });
      }
      return false;
    },
    onEnd(drag) {
      if (drag?.grabbed.view !== view) return setHand(EMPTY_HAND);
      const { held, offset, over } = handOf(drag);
      // A tap that slipped is still a tap.
      const hasSlipped = over && !hand.isPanning && sameCell(over, cellAt(drag.start));
      let move: Move | undefined;
      if (game.stacks || held.tray !== undefined)
        move = over && isHolding(held) ? moveAt(view, held, over) : undefined;
      else if (isHolding(held)) move = dropMove(view, held, offset);
      if (move !== undefined) mover.choose(move);
      else if (hasSlipped && isLive) onTap(over, isHolding(held) ? {} : hand.held);
      else setHand(isHolding(held) ? EMPTY_HAND : { held: hand.held });
    },
  });
  const grabOf = (held: Held): Grabbed => ({ view, held, centre: camera.layout.centre });
  const onTap = (cell: Cell, held = hand.held): void => {
    const result = tap(view, held, cell);
    if (result.move === undefined) setHand({ held: result.held, over: cell });
    else mover.choose(result.move);
  };
  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellAt([event.clientX, event.clientY]);
    const isTarget = cell && isHolding(hand.held) && moveAt(view, hand.held, cell) !== undefined;
    grab(event, grabOf(cell && isLive && !isTarget ? pickAt(view, cell) : {}));
  };
  const point = (over?: Cell): void => {
    if (hand.held.tray !== undefined && !hand.offset && !sameCell(over, hand.over))
      setHand({ ...hand, over });
  };

  return (
    <div className="own-play" onClickCapture={swallowClick}>
      <div className="own-counts">
        {view.status && <Pill label={view.status}>{view.status}</Pill>}
        {view.movesLeft === null ? (
          <Pill label={`${plural(view.played, 'move')} made`}>
            Moves <b>{view.played}</b>
          </Pill>
        ) : (
          <Pill label={`${plural(view.movesLeft, 'move')} left`}>
            {game.fields[game.moveLimit!].label} <b>{view.movesLeft}</b>
          </Pill>
        )}
      </div>
      <div
        ref={box}
        className="own-stage"
        data-scrolls={!game.stacks && camera.layout.scrolls}
        onPointerDown={onPointerDown}
        onPointerMove={({ clientX, clientY }) => point(cellAt([clientX, clientY]))}
        onPointerLeave={() => point()}
      >
        <Field {...props} {...{ layout, hand, released }} shown={click} />
        <Cells
          {...{ looks, view, layout, ratio, arrowsTaken }}
          held={hand.held}
          onTap={isLive && game.click ? onTap : undefined}
          onReach={(cell) => {
            camera.bringIntoView(cell);
            point(cell);
          }}
        />
      </div>
      <p className="own-told" aria-live="polite">
        {told}
      </p>
      <Dock
        {...{ looks, view, keys, shown, isLive, mover, help }}
        held={hand.held}
        onHold={(held) => setHand({ held })}
        onGrab={(event, held) => grab(event, grabOf(held))}
      />
    </div>
  );
}

/** What changed between the last two positions on screen. */
export function useTelling(looks: Looks, view: GridView): string {
  const [seen, setSeen] = useState({ before: view, view });
  if (seen.view !== view) setSeen({ before: seen.view, view });
  return useMemo(() => tellMove(looks, seen.before, seen.view), [looks, seen]);
}
