import { sameCell, type Cell } from '../../../../shared/core/finding';
import { EMPTY } from '../../../../shared/core/grid';
import { covers, type Box } from '../../../../shared/core/objects';
import type { Move } from '../../../../shared/core/sim';
import { gripOf, type Click, type GridView } from '../../../../shared/userGames/view';

/** What taps, drags and swipes mean. Lengths are in cells. */

/** What the player has picked up: an entry of the tray, a cell or stack, an object, or nothing. */
export type Held = Omit<Click, 'cell'>;
/** Like a cell, with fractions. */
export type Point = readonly [x: number, y: number];

interface Target {
  readonly move: Move;
  readonly cell: Cell;
}

/** How near to a place something must be let go. */
const REACH = 0.75;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function sameHeld(a: Held, b: Held): boolean {
  return a.tray === b.tray && a.object === b.object && sameCell(a.from, b.from);
}

export function isHolding(held: Held): boolean {
  return !sameHeld(held, {});
}

/** Where what is held may go. */
export function targetsOf({ choices }: GridView, held: Held): Target[] {
  return choices.flatMap(({ clicks }, move) =>
    clicks.filter((click) => sameHeld(click, held)).map(({ cell }) => ({ move, cell })),
  );
}

/** Where a held cell or object lies. */
export function homeOf(view: GridView, { from, object }: Held): Box | undefined {
  return from
    ? { x: from[0], y: from[1], width: 1, height: 1 }
    : view.objects.find(({ id }) => id === object);
}

/** What can be picked up in a cell. */
export function pickAt(view: GridView, cell: Cell): Held {
  const here = view.objects.filter((object) => covers(object, cell)).map(({ id }): Held => ({ object: id }));
  return [...here.toReversed(), { from: cell }].find((held) => targetsOf(view, held).length > 0) ?? {};
}

/** The move that sends what is held to a cell. An object goes just far enough to cover it. */
export function moveAt(
  view: GridView,
  held: Held,
  cell: Cell,
  targets = targetsOf(view, held),
): Move | undefined {
  const home = held.object === undefined ? undefined : homeOf(view, held);
  if (home) {
    const way = (target: Target): number => distance(target.cell, [home.x, home.y]);
    const covering = targets.filter(({ cell: [x, y] }) => covers({ ...home, x, y }, cell));
    return covers(home, cell) ? undefined : covering.sort((a, b) => way(a) - way(b)).at(0)?.move;
  }
  const aim = held.tray === undefined ? cell : cornerUnder(view, held.tray, cell);
  return targets.find((target) => sameCell(target.cell, aim))?.move;
}

/** A tap makes a move, or changes what is held. */
export function tap(view: GridView, held: Held, cell: Cell): { readonly move?: Move; readonly held: Held } {
  const move = moveAt(view, held, cell);
  if (move !== undefined) return { move, held: {} };
  if (held.tray !== undefined) return { held };
  const picked = pickAt(view, cell);
  return { held: sameHeld(picked, held) ? {} : picked };
}

/**
 * Where the corner of a held cell or object is, after a drag by `offset`. What slides along a line, or goes only to
 * a neighbour, stops where its moves do, so a quick flick is enough.
 */
export function carriedTo(view: GridView, held: Held, offset: Point): Point {
  const { x, y } = homeOf(view, held)!;
  const places: Point[] = [[x, y], ...targetsOf(view, held).map(({ cell }) => cell)];
  const isOnRail = [0, 1].some((axis) => places.every((place) => place[axis] === places[0][axis]));
  const isBound =
    (isOnRail && held.object !== undefined) || places.every((place) => distance(place, [x, y]) <= 1);
  const along = (axis: number): number => {
    const [wanted, stops] = [places[0][axis] + offset[axis], places.map((place) => place[axis])];
    return isBound ? Math.max(Math.min(...stops), Math.min(Math.max(...stops), wanted)) : wanted;
  };
  return [along(0), along(1)];
}

/** The move for letting go of a cell or object after a drag by `offset`. */
export function dropMove(view: GridView, held: Held, offset: Point): Move | undefined {
  const { x, y } = homeOf(view, held)!;
  const at = carriedTo(view, held, offset);
  const nearest = targetsOf(view, held)
    .sort((a, b) => distance(a.cell, at) - distance(b.cell, at))
    .at(0);
  if (!nearest || distance(nearest.cell, at) >= distance([x, y], at)) return undefined;
  const isInLine = nearest.cell[0] === at[0] || nearest.cell[1] === at[1];
  return distance(nearest.cell, at) <= REACH || (isInLine && held.object !== undefined)
    ? nearest.move
    : undefined;
}

export function swipeKey([right, down]: Point): string {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'ArrowRight' : 'ArrowLeft';
  return down > 0 ? 'ArrowDown' : 'ArrowUp';
}

/** The pointer holds a tray's piece by its middle, and the piece is kept on the board. */
export function cornerUnder({ tray, width, height }: GridView, slot: number, [x, y]: Cell): Cell {
  const rows = tray[slot] ?? [];
  const [right, down] = gripOf(rows);
  const keep = (at: number, room: number): number => Math.max(0, Math.min(room, at));
  return [keep(x - right, width - widthOf(rows)), keep(y - down, height - rows.length)];
}

export function widthOf(rows: readonly string[]): number {
  return Math.max(0, ...rows.map((row) => row.length));
}

export function cellsCovered(
  rows: readonly string[],
  [left, top]: Cell = [0, 0],
): { readonly cell: Cell; readonly letter: string }[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      letter === EMPTY ? [] : [{ cell: [left + x, top + y] as const, letter }],
    ),
  );
}
