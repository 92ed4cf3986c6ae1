import { useCallback, type PointerEvent, type ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import type { Choice, GridView } from '../../../../shared/userGames/view';
import { Picture, type Drawing } from '../../../board/canvas/Picture';
import { HintMark } from '../../../board/play/hud/HintMark';
import type { Looks } from '../looks';
import { cellsCovered, targetsOf, widthOf, type Held } from './gestures';
import { isArrow, keyCap, plainKey } from './keys';
import type { Mover } from './useKeyMoves';

interface DockProps {
  readonly looks: Looks;
  readonly view: GridView;
  readonly keys: readonly string[];
  readonly help: string;
  readonly shown?: Choice;
  readonly isLive: boolean;
  readonly mover: Mover;
  readonly held: Held;
  readonly onHold: (held: Held) => void;
  readonly onGrab: (event: PointerEvent, held: Held) => void;
}

const SMALLEST_TRAY_SIDE = 3;
const TRAY_PIXELS = 120;

/** Under the board: the tray and the buttons. A game with neither has its help there. */
export function Dock(props: DockProps): ReactNode {
  const { view, keys, help, isLive } = props;
  const isBare =
    view.tray.length + keys.length === 0 && view.choices.every(({ clicks }) => clicks.length > 0);
  return (
    <div className="own-dock">
      <Tray {...props} />
      <Keypad {...props} />
      <OtherMoves {...props} />
      {isBare && isLive && <p className="own-help">{help}</p>}
    </div>
  );
}

function Tray({ looks, view, held, shown, isLive, onHold, onGrab }: DockProps): ReactNode {
  // One scale for all, so that a small piece looks small.
  const side = Math.max(
    SMALLEST_TRAY_SIDE,
    ...view.tray.flatMap((rows) => (rows ? [rows.length, widthOf(rows)] : [])),
  );
  const isPlayed = view.choices.some(({ clicks }) => clicks.some((click) => click.tray !== undefined));
  return view.tray.map((rows, tray) => {
    if (!rows) return <span key={tray} className="own-slot" />;
    const fits = targetsOf(view, { tray }).length > 0;
    return (
      <button
        key={tray}
        type="button"
        className="own-slot"
        aria-label={`Piece ${tray + 1}: ${plural(cellsCovered(rows).length, 'cell')}, ${widthOf(rows)} by ${rows.length}`}
        aria-pressed={held.tray === tray}
        data-stuck={isPlayed && !fits}
        disabled={!isLive || !fits}
        onPointerDown={(event) => isLive && fits && onGrab(event, { tray })}
        onClick={() => onHold({ tray })}
      >
        <TrayPiece {...{ looks, side }} lines={rows.join('\n')} />
        {shown?.clicks[0]?.tray === tray && <HintMark />}
      </button>
    );
  });
}

function TrayPiece({
  looks,
  lines,
  side,
}: Readonly<{ looks: Looks; lines: string; side: number }>): ReactNode {
  const draw = useCallback<Drawing>(
    (context, room) => {
      const [rows, size] = [lines.split('\n'), Math.floor(room / side)];
      const [left, top] = [(room - widthOf(rows) * size) >> 1, (room - rows.length * size) >> 1];
      for (const { cell, letter } of cellsCovered(rows)) {
        context.setTransform(1, 0, 0, 1, left + cell[0] * size, top + cell[1] * size);
        looks.trayPiece(context, letter, size);
      }
    },
    [looks, lines, side],
  );
  // A new element, as a picture that changes waits before it is redrawn.
  return <Picture key={`${lines} ${side}`} width={TRAY_PIXELS} height={TRAY_PIXELS} draw={draw} />;
}

type KeypadProps = Pick<DockProps, 'keys' | 'view' | 'shown' | 'isLive'> & {
  readonly mover: Pick<Mover, 'press'>;
};

export function Keypad({ keys, view, shown, isLive, mover }: KeypadProps): ReactNode {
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
function OtherMoves({ view, shown, isLive, mover }: DockProps): ReactNode {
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
