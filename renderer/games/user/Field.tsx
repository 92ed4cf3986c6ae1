import { useState, type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { cellName, sameCell, type Cell } from '../../../shared/core/finding';
import { EMPTY } from '../../../shared/core/grid';
import type { Move } from '../../../shared/core/sim';
import { capitalise } from '../../../shared/base/text';
import type { Click, GridView } from '../../../shared/userGames/view';
import { canPick, cellsCovered, cornerUnder, moveAt, type Held } from './clicks';
import type { Looks } from './svgLooks';
import { Pieces, TrayPiece } from './Pieces';

interface FieldProps {
  readonly looks: Looks;
  readonly view: GridView;
  /** While set, what differs from it is animated. */
  readonly before?: GridView;
  /** The click of a hint, or of the next move in a recording. */
  readonly shown?: Click;
  readonly held: Held;
  readonly onHold: (held: Held) => void;
  /** Unset when the board takes no clicks. */
  readonly onMove?: (move: Move) => void;
  /** The arrow keys are the game's own, so they cannot move the focus. */
  readonly arrowsTaken: boolean;
}

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function lettersAt({ layers }: GridView, [x, y]: Cell): string {
  return Object.values(layers)
    .map((rows) => rows[y][x])
    .join('');
}

/** The board: a picture, with a button over each cell when the game is played by clicks. */
export function Field({
  looks,
  view,
  before,
  shown,
  held,
  onHold,
  onMove,
  arrowsTaken,
}: FieldProps): ReactNode {
  const [pointed, setPointed] = useState<Cell>();
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const [rows] = Object.values(view.layers);
  const [width, height] = [rows[0].length, rows.length];
  const cells = rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
  const piece = held.tray === undefined ? null : view.tray[held.tray];
  const target = (cell: Cell): Cell => (piece ? cornerUnder(cell, piece, width, height) : cell);

  const activate = (cell: Cell): void => {
    const move = moveAt(view, held, target(cell));
    if (move >= 0) onMove?.(move);
    else if (!piece)
      onHold(!sameCell(held.from, cell) && canPick(view, { from: cell }) ? { from: cell } : {});
  };
  // A piece that is dragged from the tray is let go over a cell, which gets no click for it.
  const drop = ({ button }: PointerEvent, cell: Cell): void => {
    if (piece && button === 0) activate(cell);
  };
  const walk = (event: KeyboardEvent<HTMLElement>): void => {
    const step = STEPS[event.key] as Cell | undefined;
    if (!step || arrowsTaken) return;
    event.preventDefault();
    const [x, y] = [cursor[0] + step[0], cursor[1] + step[1]];
    if (x >= 0 && x < width && y >= 0)
      (event.currentTarget.children[y * width + x] as HTMLElement | undefined)?.focus();
  };

  const ringed = onMove && held.from ? cells.filter((cell) => moveAt(view, held, cell) >= 0) : [];
  return (
    <div className="own-field-box">
      <div className="own-board" style={{ '--columns': width, '--rows': height } as CSSProperties}>
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`Board. ${view.status}`}>
          {cells.map((cell) => (
            <BoardCell
              key={String(cell)}
              {...{ looks, cell }}
              now={lettersAt(view, cell)}
              was={before && lettersAt(before, cell)}
              turn={view.played}
            />
          ))}
          {onMove && piece && pointed && (
            <g className="own-ghost" data-fits={moveAt(view, held, target(pointed)) >= 0}>
              <TrayPiece looks={looks} rows={piece} corner={target(pointed)} />
            </g>
          )}
          <Outlines className="own-picked" cells={held.from ? [held.from] : []} />
          <Outlines className="own-open" cells={ringed} />
          <Outlines className="own-shown" cells={shown ? cellsOf(shown, view) : []} />
        </svg>
        {onMove && (
          <div
            className="own-cells"
            role="group"
            aria-label="Cells"
            onKeyDown={walk}
            onPointerLeave={() => setPointed(undefined)}
          >
            {cells.map((cell) => (
              <button
                key={String(cell)}
                type="button"
                tabIndex={arrowsTaken || sameCell(cell, cursor) ? 0 : -1}
                aria-label={`${capitalise(cellName(cell))}: ${
                  looks
                    .inCell(lettersAt(view, cell))
                    .map(({ label }) => label)
                    .join(', ') || 'empty'
                }`}
                onClick={({ detail }) => (detail === 0 || !piece) && activate(cell)}
                onPointerUp={(event) => drop(event, cell)}
                onPointerEnter={() => setPointed(cell)}
                onFocus={() => {
                  setCursor(cell);
                  setPointed(cell);
                }}
              />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}

function cellsOf({ cell, tray, from }: Click, view: GridView): Cell[] {
  const piece = tray === undefined ? null : view.tray[tray];
  return piece ? cellsCovered(piece, cell).map((covered) => covered.cell) : from ? [from, cell] : [cell];
}

function Outlines({
  cells,
  className,
}: {
  readonly cells: readonly Cell[];
  readonly className: string;
}): ReactNode {
  return cells.map(([x, y]) => (
    <rect
      key={`${x} ${y}`}
      className={className}
      x={x + 0.06}
      y={y + 0.06}
      width={0.88}
      height={0.88}
      rx={0.14}
    />
  ));
}

interface BoardCellProps {
  readonly looks: Looks;
  readonly cell: Cell;
  readonly now: string;
  readonly was?: string;
  readonly turn: number;
}

/** Each layer that has changed shrinks away, and its new piece grows in. */
function BoardCell({ looks, cell, now, was = now, turn }: BoardCellProps): ReactNode {
  const alone = (letters: string, layer: number): string => EMPTY.repeat(layer) + letters[layer];
  return (
    <>
      <rect className="own-well" x={cell[0] + 0.04} y={cell[1] + 0.04} width={0.92} height={0.92} rx={0.12} />
      {[...now].map((letter, layer) => {
        const changed = letter !== was[layer];
        return (
          <g key={changed ? `${layer} ${turn}` : layer}>
            {changed && (
              <Pieces className="own-leaving" sprites={looks.inCell(alone(was, layer))} cell={cell} />
            )}
            <Pieces
              className={changed ? 'own-arriving' : undefined}
              sprites={looks.inCell(alone(now, layer))}
              cell={cell}
            />
          </g>
        );
      })}
    </>
  );
}
