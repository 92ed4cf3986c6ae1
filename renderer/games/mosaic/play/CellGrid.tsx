import { Pointer } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { CellIndex, MosaicView } from '../../../../shared/games/mosaic/types';
import { HintMark } from '../../../board/play/hud/HintMark';
import { useKeys } from '../../../board/play/useKeys';
import { placeOf } from './layout';
import { nameCell } from './words';

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CellGridProps {
  readonly view: MosaicView;
  readonly style: CSSProperties;
  /** False while watching, and once the game is over. */
  readonly active: boolean;
  readonly moving: boolean;
  readonly hint: CellIndex | null;
  readonly upcoming: CellIndex | null;
  readonly onAim: (cell: CellIndex | null) => void;
  readonly onTap: (cell: CellIndex) => void;
}

/** Clear cells laid over the canvas. They take the pointer and the keys, and give each cell a name. */
export function CellGrid({
  view,
  style,
  active,
  moving,
  hint,
  upcoming,
  onAim,
  onTap,
}: CellGridProps): ReactNode {
  const { width, height } = view;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(Math.floor(height / 2) * width + Math.floor(width / 2));
  const pressedOn = useRef<MosaicView | null>(null);

  // The first arrow brings the cursor onto the board.
  useKeys(({ key }) => {
    const entering = active && key in ARROWS && !hasFocus(grid.current);
    if (entering) focusCell(grid.current, hint ?? cursor);
    return entering;
  });

  // Enter plays the hint with no cursor too, unless it is meant for a control other than Hint itself.
  useKeys(({ key, target }) => {
    const isFree = !(target as Element).closest(
      'button:not([aria-keyshortcuts=H]), input, select, a, summary',
    );
    const plays = active && key === 'Enter' && hint !== null && isFree && !hasFocus(grid.current);
    if (plays) onTap(hint);
    return plays;
  });

  // A hint takes the cursor with it, and wins over a resting pointer.
  const follow = useEffectEvent((cell: CellIndex) =>
    hasFocus(grid.current) ? focusCell(grid.current, cell) : onAim(null),
  );
  useEffect(() => {
    if (hint !== null) follow(hint);
  }, [hint]);

  const onKeyDown = (event: KeyboardEvent, cell: CellIndex): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const taps = event.key === 'Enter' || event.key === ' ';
    if (step || taps) event.preventDefault();
    // A held key would spend every move.
    if (taps && !event.repeat) onTap(cell);
    if (!step) return;
    const [x, y] = placeOf(cell, width).map((at, axis) => at + step[axis]);
    if (x >= 0 && x < width && y >= 0 && y < height) focusCell(grid.current, y * width + x);
  };

  // A press counts only for the still board that it began on, and a double click only once.
  // A click with no press, whose `detail` is 0, comes from assistive technology.
  const onClick = ({ detail }: MouseEvent, cell: CellIndex): void => {
    if (moving || detail === 0 || (detail !== 2 && pressedOn.current === view)) onTap(cell);
  };

  const cellAt = (cell: CellIndex): ReactNode => (
    <div
      key={cell}
      role="gridcell"
      tabIndex={cell === cursor ? 0 : -1}
      aria-label={`${nameCell(view, cell)}${cell === hint ? ' Hinted.' : ''}`}
      data-legal={!moving && view.previews[cell] !== null}
      onPointerMove={() => onAim(cell)}
      onPointerDown={() => {
        pressedOn.current = moving ? null : view;
        onAim(cell);
      }}
      onClick={(event) => onClick(event, cell)}
      onKeyDown={(event) => onKeyDown(event, cell)}
      onFocus={() => {
        setCursor(cell);
        onAim(cell);
      }}
      onBlur={() => onAim(null)}
      // Only the keys bring the focus here, so the cursor shows only for those who use it.
      onMouseDown={(event) => event.preventDefault()}
    >
      {cell === hint && <HintMark />}
      {cell === upcoming && <Pointer className="mosaic-finger" />}
    </div>
  );

  return (
    <div
      ref={grid}
      className="mosaic-cells"
      style={style}
      role="grid"
      aria-label="Board"
      inert={!active}
      onPointerLeave={() => onAim(null)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {Array.from({ length: height }, (_, y) => (
        <div key={y} role="row">
          {Array.from({ length: width }, (_unused, x) => cellAt(y * width + x))}
        </div>
      ))}
    </div>
  );
}

function hasFocus(grid: HTMLElement | null): boolean {
  return grid?.contains(document.activeElement) ?? false;
}

function focusCell(grid: HTMLElement | null, cell: CellIndex): void {
  grid?.querySelectorAll<HTMLElement>('[role=gridcell]')[cell].focus({ preventScroll: true });
}
