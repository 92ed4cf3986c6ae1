import {
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { sameCell, type Cell } from '../../../../shared/core/finding';
import { cellsOf, covers } from '../../../../shared/core/objects';
import type { GridView } from '../../../../shared/userGames/view';
import type { Looks } from '../looks';
import { homeOf, isHolding, moveAt, targetsOf, type Held } from './gestures';
import type { Layout } from './layout';
import { contentsOf, placeName } from './words';

interface CellsProps {
  readonly looks: Looks;
  readonly view: GridView;
  readonly layout: Layout;
  readonly ratio: number;
  readonly held: Held;
  /** Unset when the board takes no clicks. */
  readonly onTap?: (cell: Cell) => void;
  /** The keyboard has come to a cell. */
  readonly onReach: (cell: Cell) => void;
  /** The arrow keys are the game's own, so they cannot move the focus. */
  readonly arrowsTaken: boolean;
}

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An element over each cell or stack in view, for clicks, the keyboard and screen readers. */
export function Cells({
  looks,
  view,
  layout,
  ratio,
  held,
  onTap,
  onReach,
  arrowsTaken,
}: CellsProps): ReactNode {
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const wanted = useRef<Cell>(null);
  const group = useRef<HTMLDivElement>(null);
  // A cell that the keyboard walks to may have no button until the view has followed.
  useLayoutEffect(() => {
    if (!wanted.current) return;
    group.current?.querySelector<HTMLElement>(`[data-cell="${String(wanted.current)}"]`)?.focus();
    wanted.current = null;
  });

  const cells = cellsOf(layout.shown);
  const placeOf = (cell: Cell): CSSProperties => {
    const { x, y, width, height } = layout.boxOf(cell);
    return { left: x / ratio, top: y / ratio, width: width / ratio, height: height / ratio };
  };
  if (!onTap) {
    return (
      <div className="own-places" role="group" aria-label="Board">
        {cells.map((cell) => {
          const contents = contentsOf(looks, view, cell);
          const label = `${placeName(looks, cell)}: ${contents}`;
          return contents && <span key={String(cell)} role="img" aria-label={label} style={placeOf(cell)} />;
        })}
      </div>
    );
  }

  const entry = covers(layout.shown, cursor) ? cursor : cells[0];
  const walk = (event: KeyboardEvent): void => {
    const step = STEPS[event.key] as Cell | undefined;
    if (!step || arrowsTaken) return;
    event.preventDefault();
    const isRow = looks.game.stacks !== undefined;
    const next: Cell = isRow ? [entry[0] + step[0] + step[1], 0] : [entry[0] + step[0], entry[1] + step[1]];
    if (!covers({ x: 0, y: 0, width: view.width, height: Math.max(1, view.height) }, next)) return;
    wanted.current = next;
    setCursor(next);
    onReach(next);
  };
  const [home, targets] = [homeOf(view, held), isHolding(held) ? targetsOf(view, held) : []];
  return (
    <div ref={group} className="own-places" role="group" aria-label="Cells" onKeyDown={walk}>
      {cells.map((cell) => (
        <button
          key={String(cell)}
          type="button"
          data-cell={String(cell)}
          style={placeOf(cell)}
          tabIndex={arrowsTaken || sameCell(cell, entry) ? 0 : -1}
          aria-label={`${placeName(looks, cell)}: ${contentsOf(looks, view, cell) || 'empty'}`}
          aria-pressed={home && covers(home, cell) ? true : undefined}
          aria-description={moveAt(view, held, cell, targets) === undefined ? undefined : 'It can go here'}
          onClick={() => onTap(cell)}
          onFocus={({ target }) => {
            setCursor(cell);
            if (target.matches(':focus-visible')) onReach(cell);
          }}
        />
      ))}
    </div>
  );
}
