import { isList, isObject, sameJson } from '../base/json';
import { mapValues } from '../base/records';
import { describeValue } from '../base/validation';
import type { Cell } from '../core/finding';
import { EMPTY } from '../core/grid';
import { DIRECTIONS, cellsOf, facing, newObject, type ObjectSpecs, type PlacedObject } from '../core/objects';
import { readStacks } from '../core/stacks';
import type { Description } from './description';
import { LARGEST_SIDE } from './descriptionSchema';
import { GameFault } from './gameFile';
import type { Level, Picture, Rows } from './public';
import { isCell, type Fields, type Rules } from './rules';

/** A position as plain data, with all that the game's `draw` left out filled in. */
export interface Scene {
  /** In cells. On a board of stacks: their number, and their capacity or else the tallest at the start. */
  readonly width: number;
  readonly height: number;
  /** Every layer's rows, from the bottom layer up. */
  readonly layers: Readonly<Record<string, readonly string[]>>;
  /** An id stays with its object from one position to the next. One may lie off the grid, as it leaves. */
  readonly objects: readonly PlacedObject[];
  /** Bottom piece first. */
  readonly stacks: readonly string[];
  /** The most pieces in a stack; null with no limit. */
  readonly capacity: number | null;
  /** The cell to keep in view. Null leaves the view where it is. */
  readonly follow: Cell | null;
  readonly tray: readonly (readonly string[] | null)[];
  readonly status: string;
}

export function sceneOf(
  game: Description,
  rules: Rules,
  state: unknown,
  level: Level<Fields>,
  placed: readonly PlacedObject[],
): Scene {
  const { layers = {}, objects, stacks, follow, tray = [], status = '' } = rules.draw(state, level);
  const fault = (what: string): GameFault => new GameFault(`${rules.file}: draw() returned ${what}.`);
  const read = (rows: Rows, what: string, isKnown: (letter: string) => boolean): string[] => {
    if (!isList(rows) || !rows.every((row) => typeof row === 'string' || isList(row))) {
      throw fault(`${what} that is not a list of rows`);
    }
    const lines = rows.map((row) => (typeof row === 'string' ? row : row.join('')));
    for (const line of lines) {
      for (const letter of line) {
        if (letter !== EMPTY && !isKnown(letter))
          throw fault(`${what} with "${letter}", which is not in its palette`);
      }
    }
    return lines;
  };

  const drawn = { ...level.layers };
  for (const [name, rows] of Object.entries(layers)) {
    if (!Object.hasOwn(game.layers, name)) throw fault(`a layer "${name}", which the game does not have`);
    const lines = (drawn[name] = read(
      rows,
      `a layer "${name}"`,
      (letter) => letter in game.layers[name].palette,
    ));
    if (lines.length !== level.height || lines.some((line) => line.length !== level.width)) {
      throw fault(
        `a layer "${name}" that is not ${level.width} wide and ${level.height} high, as the level is`,
      );
    }
  }
  if (!isList(tray)) throw fault('a tray that is not a list');
  const inAnyPalette = (letter: string): boolean =>
    [...Object.values(game.layers), game.stacks].some((part) => part && letter in part.palette);
  if (objects !== undefined && !game.objects) throw fault('objects, but the game declares none');
  if (stacks !== undefined && !game.stacks) throw fault('stacks, but the game declares none');
  if (follow !== undefined && !isCell(follow))
    throw fault(`a "follow" that is ${describeValue(follow)}, not [x, y]`);
  const piles = stacks ? read(stacks, 'stacks', inAnyPalette) : level.stacks;
  const capacity = game.stacks?.capacity === undefined ? null : level.height;
  if (piles.some((stack) => stack.length > (capacity ?? Infinity)))
    throw fault(`a stack of more than ${capacity} pieces, which is its capacity`);
  return {
    width: game.stacks ? piles.length : level.width,
    height: level.height,
    layers: drawn,
    objects: objects === undefined ? placed : drawnObjects(game.objects!, placed, objects, fault),
    stacks: readStacks({ stacks: piles }),
    capacity,
    follow: follow ?? null,
    tray: tray.map((rows) => (rows ? read(rows, 'a tray entry', inAnyPalette) : null)),
    status: String(status),
  };
}

function drawnObjects(
  types: ObjectSpecs,
  placed: readonly PlacedObject[],
  drawn: NonNullable<Picture['objects']>,
  fault: (what: string) => GameFault,
): PlacedObject[] {
  const given: unknown = drawn;
  if (!isList(given) || !given.every((one) => isObject(one) && typeof one.id === 'string'))
    throw fault('objects that are not a list of { id, … }');
  const byId = new Map(placed.map((object) => [object.id, object]));
  const seen = new Set<string>();
  return drawn.map((changes) => {
    const { id, type = byId.get(id)?.type } = changes;
    const wrong = (what: string): GameFault => fault(`an object ${describeValue(id)} ${what}`);
    if (seen.has(id)) throw wrong('twice');
    seen.add(id);
    if (type === undefined) throw wrong('that the level does not have; a new one needs "type", "x" and "y"');
    if (!Object.hasOwn(types, type))
      throw wrong(`of the type ${describeValue(type)}, which the game does not have`);
    const old = byId.get(id);
    const { x = old?.x, y = old?.y } = changes;
    if (!isCell([x, y])) throw wrong('whose "x" and "y" are not whole numbers');
    const usual = old?.type === type ? old : newObject(types, type, id, [x!, y!], old?.direction);
    const { direction = usual.direction } = changes;
    if (!DIRECTIONS.includes(direction)) throw wrong(`that faces ${describeValue(direction)}`);
    const lying = facing(usual, direction);
    const { width = lying.width, height = lying.height } = changes;
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_SIDE))
      throw wrong(`whose "width" and "height" are not whole numbers from 1 to ${LARGEST_SIDE}`);
    const properties = { ...changes.properties };
    const links = { ...changes.links };
    for (const [name, value] of Object.entries(properties)) {
      if (!Object.hasOwn(usual.properties, name))
        throw wrong(`with a property "${name}", which its type does not have`);
      if (value !== undefined && typeof value !== typeof usual.properties[name])
        throw wrong(`whose "${name}" is ${describeValue(value)}, unlike its default`);
    }
    if (!Object.values(links).every(isList)) throw wrong('whose links are not lists of ids');
    return {
      ...{ id, type, x: x!, y: y!, width, height, direction },
      properties: mapValues(usual.properties, (value, name) => properties[name] ?? value),
      links: mapValues(usual.links, (targets, name) => links[name] ?? targets),
    };
  });
}

/** The cells where `after` shows something that `before` does not. A stack is `[stack, 0]`. */
export function arrivals(before: Scene, after: Scene): Cell[] {
  const cells: Cell[] = [];
  for (const [name, rows] of Object.entries(after.layers)) {
    rows.forEach((row, y) => {
      const old = before.layers[name][y];
      if (old === row) return;
      for (let x = 0; x < row.length; x++) if (row[x] !== old[x] && row[x] !== EMPTY) cells.push([x, y]);
    });
  }
  const objects = new Map(before.objects.map((object) => [object.id, object]));
  return [
    ...cells,
    ...after.objects.filter((object) => !sameJson(object, objects.get(object.id))).flatMap(cellsOf),
    ...after.stacks.flatMap((stack, i): Cell[] => (stack === before.stacks[i] ? [] : [[i, 0]])),
  ];
}

/** A cell may be listed more than once. */
export function changedCells(before: Scene, after: Scene): Cell[] {
  return [...arrivals(before, after), ...arrivals(after, before)];
}

/** Where a move ended. What moved counts for more than what changed in place, such as a far door that opened. */
export function placeOfChange(before: Scene, after: Scene): Cell | null {
  const objects = new Map(before.objects.map((object) => [object.id, object]));
  const moved = after.objects.filter(({ id, x, y }) => objects.get(id)?.x !== x || objects.get(id)?.y !== y);
  const cells = [
    moved.flatMap(cellsOf),
    arrivals(before, { ...after, objects: [] }),
    changedCells(before, after),
  ].find((some) => some.length > 0);
  return cells?.[cells.length >> 1] ?? null;
}
