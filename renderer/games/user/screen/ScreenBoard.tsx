import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import { TO_CHECKPOINT, type Happening } from '../../../../shared/userGames/screen';
import type { Choice, GridView } from '../../../../shared/userGames/view';
import { usePixelRatio } from '../../../board/canvas/pixelRatio';
import { startClock } from '../../../board/play/clock';
import { Pill } from '../../../board/play/hud/Pill';
import { SceneStage } from '../../../board/play/motion/SceneStage';
import type { BoardProps } from '../../../board/play/playView';
import { useBoxSize } from '../../../board/play/useBoxSize';
import { isOverlaid } from '../../../board/play/useKeys';
import type { Looks } from '../looks';
import { useTelling } from '../play/Board';
import { Keypad } from '../play/Dock';
import { distance, swipeKey } from '../play/gestures';
import { isArrow, plainKey } from '../play/keys';
import { useDrag } from '../play/useDrag';
import { paintScreen, windowOf } from './paintScreen';
import { useHappenings } from './useHappenings';

interface Props extends BoardProps<GridView, Happening> {
  readonly looks: Looks;
  /** The level whose messages were last read, so that a restart does not bring them back. */
  readonly read: Set<string>;
}

const [ACTION_KEY, RESTART_KEY] = ['x', 'r'];
const READING_KEYS = [ACTION_KEY, 'space', 'enter'];
/** In the window's pixels. */
const SWIPE = 22;
const READING_MS = 2000;

export function ScreenBoard(props: Props): ReactNode {
  const { looks, read, start, frame, from, hurried, onMove, onRestart, hint, isHinting, upcoming } = props;
  const { view } = frame;
  const screen = looks.game.screen!;
  const [level] = useState(() => JSON.stringify([start.view.story, start.view.layers]));
  const [opening] = useState(() => (read.has(level) || view.played > 0 ? [] : view.story!.messages));
  const { layers, follow, message, next } = useHappenings(screen, props, opening);
  const isReading = message !== undefined;
  const isLive = onMove !== null && frame.status === 'playing';
  useEffect(() => {
    if (isReading || !onMove) return;
    read.clear();
    read.add(level);
  }, [read, level, isReading, onMove]);

  // Ticks and held keys come whether or not the rules keep up, so those that would have to wait are dropped.
  const movedFrom = useRef<unknown>(null);
  const make = (move: number, mayWait: boolean): void => {
    const isBusy = hurried || from !== null || movedFrom.current === frame;
    if (!isLive || isReading || move < 0 || (isBusy && !mayWait)) return;
    movedFrom.current = frame;
    onMove(move);
  };
  useEffect(() => void (movedFrom.current = null), [frame]);

  /** Says whether the key is the game's. */
  const press = (key: string, isHeld = false): boolean => {
    const move = view.choices.findIndex(({ keys }) => keys.some((one) => plainKey(one) === plainKey(key)));
    if (isReading && READING_KEYS.includes(plainKey(key))) {
      if (!isHeld) next();
    } else if (plainKey(key) === RESTART_KEY && screen.canRestart && isLive) {
      if (!isHeld && view.hasCheckpoint) make(TO_CHECKPOINT, true);
      else if (!isHeld) onRestart();
    } else if (move >= 0 && isLive) make(move, !isHeld);
    else return false;
    return true;
  };
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const pressesButton = (key === ' ' || key === 'Enter') && target instanceof HTMLButtonElement;
    if (ctrlKey || metaKey || altKey || pressesButton || target instanceof HTMLInputElement || isOverlaid())
      return;
    if (press(key, repeat)) event.preventDefault();
  });
  useEffect(() => {
    // Before the editor's own R, which knows nothing of checkpoints.
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, []);

  const hintedAt = useRef(0);
  useEffect(() => void (hintedAt.current = performance.now()), [hint]);
  const tick = useEffectEvent(() => {
    const move = view.choices.findIndex(({ keys }) => keys.length === 0);
    // A hint holds only for this position, so time stands still until the next key, or until "wait" has been read.
    const isRead = hint === move && performance.now() - hintedAt.current > READING_MS;
    if (!isHinting && (hint === null || isRead)) make(move, false);
  });
  useEffect(() => {
    if (screen.tickSeconds === undefined || !isLive) return;
    return startClock(screen.tickSeconds, (ticks) => ticks > 0 && tick());
  }, [screen, isLive]);

  const { grab, swallowClick } = useDrag<null>({
    onMove: ({ start: [x, y], now }) =>
      distance([x, y], now) >= SWIPE && (press(swipeKey([now[0] - x, now[1] - y])) || true),
    onEnd: () => undefined,
  });

  const box = useRef<HTMLDivElement>(null);
  const ratio = usePixelRatio();
  const room = useBoxSize(box);
  const [width, height] = [Math.floor(room.width * ratio), Math.floor(room.height * ratio)];
  // With no player left, the view stays where it was.
  const [centre, setCentre] = useState(follow ?? ([0, 0] as const));
  if (follow && follow !== centre) setCentre(follow);
  const told = useTelling(looks, screen.tickSeconds === undefined ? view : start.view);

  const restart: Choice = { name: 'Restart', keys: [RESTART_KEY], clicks: [] };
  const keys = Object.keys(looks.game.keys).filter((key) => isArrow(key) || key === ACTION_KEY);
  return (
    <div className="own-play" onClickCapture={swallowClick}>
      <div className="own-counts">
        {screen.tickSeconds === undefined && (
          <Pill label={`${plural(view.played, 'move')} made`}>
            Moves <b>{view.played}</b>
          </Pill>
        )}
      </div>
      <div ref={box} className="own-stage screen-stage" onPointerDown={(event) => grab(event, null)}>
        <div aria-hidden onClick={() => press(ACTION_KEY)}>
          <SceneStage
            {...{ width, height, hurried }}
            advance={() => false}
            paint={(context) => paintScreen(context, looks, layers, windowOf(screen, view, centre, room))}
          />
        </div>
        {isReading && (
          <button
            type="button"
            className="screen-message"
            style={{ color: screen.ink, background: looks.background }}
            onClick={next}
          >
            <span dir="auto">{message}</span>
            <small>Tap, or press X, to go on</small>
          </button>
        )}
      </div>
      <p className="own-told" aria-live="polite">
        {message ?? told}
      </p>
      <div className="own-dock">
        <Keypad
          keys={screen.canRestart ? [...keys, RESTART_KEY] : keys}
          view={{ ...view, choices: [...view.choices, restart] }}
          shown={view.choices[hint ?? upcoming ?? -1]}
          isLive={isLive || isReading}
          mover={{ press }}
        />
      </div>
    </div>
  );
}
