import { sameCell, type Cell } from '../../../../shared/core/finding';
import { EMPTY } from '../../../../shared/core/grid';
import type { Click } from '../../../../shared/userGames/view';
import { distance } from './gestures';

/** Works out which piece of a layer went where, from its rows before and after a move. */

export interface Placed {
  readonly letter: string;
  readonly cell: Cell;
}

/** With no `from` a piece appears, and with no `to` it vanishes. */
export interface Passage<Thing> {
  readonly from?: Thing;
  readonly to?: Thing;
}

export interface Clues {
  /** The clicks of every move that could have been made. */
  readonly clicks: readonly Click[];
  readonly hasKeys: boolean;
  /** The layer has nothing to paint, so it shows effects, such as a beam, and no pieces that travel. */
  readonly isEffect?: boolean;
  /** Whether one letter may be another state of the other, as a crate on a goal is of a crate. */
  readonly isVariant: (a: string, b: string) => boolean;
}

type Pair = Required<Passage<Placed>>;

export const STEPS: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
];
/** Past this many changed cells, nobody could follow the pieces, and matching them would take too long. */
const MOST_MATCHED = 400;

export function matchLetters(
  before: readonly string[],
  after: readonly string[],
  clues: Clues,
): Passage<Placed>[] {
  const [left, arrived] = [new Set(differing(before, after)), new Set(differing(after, before))];
  const pairs: Pair[] = [];
  const jumps = dragged([...left], [...arrived], clues.clicks);
  const take = (found: readonly Pair[]): void => {
    for (const pair of found) {
      if (!left.has(pair.from) || !arrived.has(pair.to)) continue;
      left.delete(pair.from);
      arrived.delete(pair.to);
      pairs.push(pair);
    }
  };
  if (left.size + arrived.size <= MOST_MATCHED && !staysInPlace([...left], [...arrived], clues)) {
    take(jumps);
    for (const letter of new Set([...arrived].map((piece) => piece.letter))) {
      const [gone, come] = [left, arrived].map((pieces) =>
        [...pieces].filter((one) => one.letter === letter),
      );
      take(inOneDirection(gone, come) ?? eachItsOwnWay(gone, come));
    }
    for (let next; (next = changedOnTheWay([...left], [...arrived], before, clues));) take([next]);
  }
  return [
    ...[...left].map((from) => ({ from })),
    ...[...arrived].map((to) => ({ to })),
    ...pairs.flatMap((pair) => (jumps.includes(pair) ? pair : shunted(pair, before, after))),
  ];
}

/** The pieces of `rows` that `other` does not have. */
function differing(rows: readonly string[], other: readonly string[]): Placed[] {
  return rows.flatMap((row, y) =>
    row === other[y]
      ? []
      : [...row].flatMap((letter, x): Placed[] =>
          letter === EMPTY || letter === other[y][x] ? [] : [{ letter, cell: [x, y] }],
        ),
  );
}

/** Pieces that come from a tray, and lamps that a click switches, have not come from another cell. */
function staysInPlace(left: Placed[], arrived: Placed[], { clicks, hasKeys, isEffect }: Clues): boolean {
  if (isEffect) return true;
  if (hasKeys || clicks.length === 0) return false;
  if (clicks.every(({ tray }) => tray !== undefined)) return true;
  const changed = [...left, ...arrived];
  const cells = new Set(changed.map(({ cell }) => String(cell)));
  const states =
    new Set(changed.map(({ letter }) => letter)).size + (changed.length < 2 * cells.size ? 1 : 0);
  return cells.size > 2 && states <= 2 && clicks.every(({ from, object }) => !from && object === undefined);
}

function dragged(left: Placed[], arrived: Placed[], clicks: readonly Click[]): Pair[] {
  return clicks.flatMap((click) => {
    const from = click.from && left.find(({ cell }) => sameCell(cell, click.from));
    const to =
      from && arrived.find(({ cell, letter }) => letter === from.letter && sameCell(cell, click.cell));
    return to ? [{ from, to }] : [];
  });
}

/** How many steps lead from one cell to the other, or 0 if none do. */
export function stepsTo([x, y]: Cell, [column, row]: Cell, [right, down]: Cell): number {
  const steps = (column - x) * right + (row - y) * down;
  return steps > 0 && x + steps * right === column && y + steps * down === row ? steps : 0;
}

/** All that arrived came the same way, as when pieces fall or a board is tilted. None overtakes another. */
function inOneDirection(left: Placed[], arrived: Placed[]): Pair[] | undefined {
  const ways = STEPS.flatMap((step) => {
    const ahead = ({ cell }: Placed): number => cell[0] * step[0] + cell[1] * step[1];
    const free = left.toSorted((a, b) => ahead(a) - ahead(b));
    const pairs: Pair[] = [];
    for (const to of arrived.toSorted((a, b) => ahead(b) - ahead(a))) {
      const index = free.findLastIndex(({ cell }) => stepsTo(cell, to.cell, step) > 0);
      if (index < 0) return [];
      pairs.push({ from: free.splice(index, 1)[0], to });
    }
    return [pairs];
  });
  const total = (pairs: Pair[]): number => pairs.reduce((sum, pair) => sum + lengthOf(pair), 0);
  return ways.sort((a, b) => total(a) - total(b)).at(0);
}

/** Nearest first. If their number changed, only a step to a neighbour is believed. */
function eachItsOwnWay(left: Placed[], arrived: Placed[]): Pair[] {
  return left
    .flatMap((from) => arrived.map((to) => ({ from, to })))
    .filter((pair) => left.length === arrived.length || lengthOf(pair) === 1)
    .sort((a, b) => lengthOf(a) - lengthOf(b));
}

function changedOnTheWay(
  left: Placed[],
  arrived: Placed[],
  before: readonly string[],
  { isVariant }: Clues,
): Pair | undefined {
  return left
    .filter((from) => !arrived.some(({ cell }) => sameCell(cell, from.cell)))
    .flatMap((from) => arrived.map((to) => ({ from, to })))
    .filter(({ from, to }) => isVariant(from.letter, to.letter))
    .filter(({ from, to }) => STEPS.some((step) => stepsTo(from.cell, to.cell, step) > 0))
    .filter((pair) => lengthOf(pair) === 1 || before[pair.to.cell[1]][pair.to.cell[0]] === EMPTY)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .at(0);
}

/** A row of like pieces that is pushed changes only at its ends, yet each of them moves. */
function shunted(pair: Pair, before: readonly string[], after: readonly string[]): Pair[] {
  const { from, to } = pair;
  const step = STEPS.find((one) => stepsTo(from.cell, to.cell, one) > 0);
  if (!step) return [pair];
  const between = Array.from({ length: lengthOf(pair) - 1 }, (_, i): Placed => {
    return {
      letter: from.letter,
      cell: [from.cell[0] + (i + 1) * step[0], from.cell[1] + (i + 1) * step[1]],
    };
  }).filter(({ letter, cell: [x, y] }) => before[y][x] === letter && after[y][x] === letter);
  const stops = [from, ...between, to];
  return stops.slice(1).map((stop, i) => ({ from: stops[i], to: stop }));
}

function lengthOf({ from, to }: Pair): number {
  return distance(from.cell, to.cell);
}
