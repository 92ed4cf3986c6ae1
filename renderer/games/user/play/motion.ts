import { sameJson } from '../../../../shared/base/json';
import { sameCell, type Cell } from '../../../../shared/core/finding';
import type { PlacedObject } from '../../../../shared/core/objects';
import type { Description } from '../../../../shared/userGames/description';
import type { GridView } from '../../../../shared/userGames/view';
import { distance, type Point } from './gestures';
import { STEPS, matchLetters, stepsTo, type Passage, type Placed } from './matchLetters';

/** What a move looks like, worked out from the positions before and after it. */

/** Straight stretches. Between two, the piece is gone from one end and appears at the other. */
export type Route = readonly (readonly [from: Point, to: Point])[];

export interface Track<Thing> extends Passage<Thing> {
  /** Empty for what stays in its place. */
  readonly route: Route;
}

export interface Motion {
  readonly before: GridView;
  /** For each layer. */
  readonly letters: readonly (readonly Track<Placed>[])[];
  readonly objects: readonly Track<PlacedObject>[];
  /** Their cells are `[stack, place from the bottom]`. The first to leave comes first. */
  readonly stacked: readonly Passage<Placed>[];
}

type Gate = Readonly<{ entry: Cell; exit: Cell }>;

const MOST_GATES_PASSED = 4;

export function motionOf(game: Description, before: GridView, after: GridView): Motion {
  const clicks = before.choices.flatMap((choice) => choice.clicks);
  const hasKeys = before.choices.some(({ keys }) => keys.length > 0);
  const [was, is] = [before, after].map(({ objects }) => new Map(objects.map((one) => [one.id, one])));
  const gates = gatesOf(was);
  const letters = Object.entries(game.layers).map(([name, { palette }]) =>
    matchLetters(before.layers[name], after.layers[name], {
      ...{ clicks, hasKeys },
      isEffect: !Object.values(palette).some(({ paint }) => paint),
      isVariant: (a, b) => !palette[a].paint || !palette[b].paint,
    }).map(({ from, to }) => ({
      from,
      to,
      route: from && to ? routeOf(before, gates, from.cell, to.cell, name) : [],
    })),
  );
  const objects = [...new Set([...was.keys(), ...is.keys()])].flatMap((id) => {
    const [from, to] = [was.get(id), is.get(id)];
    if (sameJson(from, to)) return [];
    return [{ from, to, route: from && to ? routeOf(before, gates, [from.x, from.y], [to.x, to.y]) : [] }];
  });
  return { before, letters, objects, stacked: matchStacks(before.stacks, after.stacks) };
}

/** Two objects of one type that are linked are taken for a way through, as portals are. */
function gatesOf(objects: ReadonlyMap<string, PlacedObject>): Gate[] {
  return [...objects.values()].flatMap(({ type, x, y, links }): Gate[] => {
    const exits = Object.values(links).flat();
    const exit = exits.length === 1 ? objects.get(exits[0]) : undefined;
    return exit?.type === type ? [{ entry: [x, y], exit: [exit.x, exit.y] }] : [];
  });
}

function routeOf(view: GridView, gates: readonly Gate[], from: Cell, to: Cell, ownLayer?: string): Route {
  if (sameCell(from, to)) return [];
  const routes = STEPS.flatMap((step) => {
    const route: [Cell, Cell][] = [];
    for (let at = from; route.length <= MOST_GATES_PASSED;) {
      const away = (cell: Cell): number => stepsTo(at, cell, step) || Infinity;
      const gate = gates
        .filter(({ entry }) => away(entry) < away(to))
        .sort((a, b) => away(a.entry) - away(b.entry))
        .at(0);
      if (!gate) return away(to) < Infinity ? [[...route, [at, to] as [Cell, Cell]]] : [];
      route.push([at, gate.entry]);
      at = gate.exit;
      if (sameCell(at, to)) return [[...route, [to, to] as [Cell, Cell]]];
    }
    return [];
  });
  // Nothing says which pieces are walls, so the likeliest way crosses least that is unlike both its ends.
  const layers = Object.entries(view.layers).flatMap(([name, rows]) => (name === ownLayer ? [] : [rows]));
  const ground = ([x, y]: Cell): string => layers.map((rows) => rows[y]?.[x]).join('');
  const doubt = (route: [Cell, Cell][]): number =>
    route.flatMap(cellsAlong).filter((cell) => ground(cell) !== ground(from) && ground(cell) !== ground(to))
      .length +
    route.length / 10;
  return routes.sort((a, b) => doubt(a) - doubt(b)).at(0) ?? [[from, to]];
}

function cellsAlong([[x, y], end]: [Cell, Cell]): Cell[] {
  return Array.from({ length: distance([x, y], end) }, (_, i) => [
    x + i * Math.sign(end[0] - x),
    y + i * Math.sign(end[1] - y),
  ]);
}

export function lengthOf(route: Route): number {
  return route.reduce((sum, [from, to]) => sum + distance(from, to), 0);
}

/** Where a piece is after `share` of its route, and its scale, which is less than 1 near a break in the route. */
export function along(route: Route, share: number): { readonly at: Point; readonly scale: number } {
  let left = share * lengthOf(route);
  for (const [i, [from, to]] of route.entries()) {
    const length = distance(from, to);
    if (left <= length || i === route.length - 1) {
      const part = length === 0 ? 1 : left / length;
      const toBreak = Math.min(i > 0 ? left : 1, i < route.length - 1 ? length - left : 1);
      return {
        at: [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part],
        scale: Math.min(1, 0.3 + toBreak),
      };
    }
    left -= length;
  }
  throw new Error('A route has no stretch.');
}

export function matchStacks(before: readonly string[], after: readonly string[]): Passage<Placed>[] {
  const above = (stacks: readonly string[], others: readonly string[]): Placed[] =>
    stacks.flatMap((stack, i) => {
      const first = [...stack].findIndex((letter, place) => letter !== others[i]?.[place]);
      const pieces = [...stack].map((letter, place): Placed => ({ letter, cell: [i, place] }));
      return first < 0 ? [] : pieces.slice(first);
    });
  const arrived = above(after, before);
  const passages = above(before, after)
    .toReversed()
    .map((from) => {
      const index = arrived.findIndex(({ letter }) => letter === from.letter);
      return { from, to: index < 0 ? undefined : arrived.splice(index, 1)[0] };
    });
  return [...passages, ...arrived.map((to) => ({ to }))];
}
