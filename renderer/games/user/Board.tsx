import { useEffect, useState, type PointerEvent, type ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import type { Description } from '../../../shared/userGames/description';
import type { Choice, GridView } from '../../../shared/userGames/view';
import { HintMark } from '../../board/play/hud/HintMark';
import { Pill } from '../../board/play/hud/Pill';
import type { BoardProps } from '../../board/play/playView';
import { canPick, cellsCovered, widthOf, type Held } from './clicks';
import { Field } from './Field';
import { isArrow, keyCap, plainKey } from './keys';
import type { Looks } from './svgLooks';
import { TrayPiece } from './Pieces';
import { useKeyMoves, type Mover } from './useKeyMoves';

interface Props extends BoardProps<GridView, never> {
  readonly game: Description;
  readonly looks: Looks;
}

/** As long as the animations in user.css. */
const MOVE_MS = 160;
const SMALLEST_TRAY_SIDE = 3;

export function Board({
  game,
  looks,
  frame,
  from,
  onSettled,
  hurried,
  reducedMotion,
  onMove,
  hint,
  upcoming,
}: Props): ReactNode {
  const { view } = frame;
  const keys = Object.keys(game.keys);
  const mover = useKeyMoves(view, keys, onMove);
  // What is picked up belongs to one position.
  const [hand, setHand] = useState<{ view: GridView; held: Held }>();
  const held = hand?.view === view ? hand.held : {};
  const hold = (next: Held): void => setHand({ view, held: next });
  const shown = view.choices[hint ?? upcoming ?? -1] as Choice | undefined;
  const isLive = onMove !== null && frame.status === 'playing';

  useEffect(() => {
    if (!from) return undefined;
    const timer = setTimeout(onSettled, hurried || reducedMotion ? 0 : MOVE_MS);
    return () => clearTimeout(timer);
  }, [from, hurried, reducedMotion, onSettled]);

  return (
    <div className="own-play">
      <div className="own-counts">
        {view.status && <Pill label={view.status}>{view.status}</Pill>}
        {view.movesLeft !== null && (
          <Pill label={`${plural(view.movesLeft, 'move')} left`}>
            {game.fields[game.moveLimit!].label} <b>{view.movesLeft}</b>
          </Pill>
        )}
      </div>
      <Field
        {...{ looks, view, held }}
        before={reducedMotion ? undefined : from?.view}
        shown={shown?.clicks[0]}
        onHold={hold}
        onMove={isLive && game.click ? mover.choose : undefined}
        arrowsTaken={keys.some(isArrow)}
      />
      <div className="own-dock">
        <Tray {...{ looks, view, held, shown, isLive }} onHold={hold} />
        <Keypad {...{ keys, view, shown, isLive, mover }} />
        <OtherMoves {...{ view, shown, isLive, mover }} />
      </div>
    </div>
  );
}

interface DockProps {
  readonly view: GridView;
  readonly shown?: Choice;
  readonly isLive: boolean;
}

function Tray({
  looks,
  view,
  held,
  shown,
  isLive,
  onHold,
}: DockProps & {
  readonly looks: Looks;
  readonly held: Held;
  readonly onHold: (held: Held) => void;
}): ReactNode {
  // One scale for all, so that a small piece looks small.
  const side = Math.max(
    SMALLEST_TRAY_SIDE,
    ...view.tray.flatMap((rows) => (rows ? [rows.length, widthOf(rows)] : [])),
  );
  const lift = (event: PointerEvent<HTMLElement>, tray: number): void => {
    // A finger is captured by what it touches, and the board would never hear of the drag.
    (event.target as Element).releasePointerCapture(event.pointerId);
    onHold({ tray });
  };
  return view.tray.map((rows, tray) =>
    rows ? (
      <button
        key={tray}
        type="button"
        className="own-slot"
        aria-label={`Piece ${tray + 1}: ${plural(cellsCovered(rows).length, 'cell')}, ${widthOf(rows)} by ${rows.length}`}
        aria-pressed={held.tray === tray}
        data-stuck={
          view.choices.some(({ clicks }) => clicks.some((click) => click.tray !== undefined)) &&
          !canPick(view, { tray })
        }
        disabled={!isLive || !canPick(view, { tray })}
        onPointerDown={(event) => lift(event, tray)}
        onClick={() => onHold({ tray })}
      >
        <svg
          viewBox={`${(widthOf(rows) - side) / 2} ${(rows.length - side) / 2} ${side} ${side}`}
          aria-hidden
        >
          <TrayPiece looks={looks} rows={rows} />
        </svg>
        {shown?.clicks[0]?.tray === tray && <HintMark />}
      </button>
    ) : (
      <span key={tray} className="own-slot" />
    ),
  );
}

function Keypad({
  keys,
  view,
  shown,
  isLive,
  mover,
}: DockProps & { readonly keys: readonly string[]; readonly mover: Mover }): ReactNode {
  const button = (key: string): ReactNode => {
    const choice = view.choices.find((one) => one.keys.includes(key));
    return (
      <button
        key={key}
        type="button"
        className="own-key"
        data-key={plainKey(key)}
        aria-label={`${key.replace(/^Arrow(.*)/, '$1 arrow').trim() || 'Space'} key`}
        aria-disabled={!isLive || !choice}
        onClick={() => isLive && mover.press(key)}
      >
        {keyCap(key)}
        {shown?.keys[0] === key && <HintMark />}
      </button>
    );
  };
  const arrows = keys.filter(isArrow);
  return (
    <>
      {arrows.length > 0 && <div className="own-arrows">{arrows.map(button)}</div>}
      {keys.filter((key) => !isArrow(key)).map(button)}
    </>
  );
}

/** A move that no key or click makes still has a button. */
function OtherMoves({ view, shown, isLive, mover }: DockProps & { readonly mover: Mover }): ReactNode {
  return view.choices.map(
    (choice, move) =>
      choice.keys.length + choice.clicks.length === 0 && (
        <button
          key={move}
          type="button"
          className="own-key"
          disabled={!isLive}
          onClick={() => mover.choose(move)}
        >
          {choice.name}
          {shown === choice && <HintMark />}
        </button>
      ),
  );
}
