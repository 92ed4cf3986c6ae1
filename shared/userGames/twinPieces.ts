import { sameJson } from '../base/json';
import { mapValues } from '../base/records';
import { EMPTY } from '../core/grid';
import { DIRECTIONS, cellsOf, opposite, type Box, type Direction, type PlacedObject } from '../core/objects';
import type { Description, PieceDescription } from './description';
import type { GridLevel } from './level';

/** Pieces that may trade names. Each has a place, in rising order, and the number of the name that it goes by. */
export interface Family {
  readonly places: Float64Array;
  readonly names: Uint16Array;
  readonly spellings: readonly string[];
  /** False for the entries of a list, which no shift of the board moves. */
  readonly onBoard: boolean;
}

/** A level's pieces, seen one way round. */
export interface Pieces {
  readonly families: ReadonlyMap<string, Family>;
  /** The rectangle around everything that is not empty. */
  readonly bounds: Box;
  readonly width: number;
  readonly height: number;
}

/** Which pieces may trade names: those of one `kind`, or any that lie in one layer. */
export type Renaming = 'kinds' | 'any';

/** A place is one number, so that a shift of the board adds the same to all. */
export const ROW = 512;
const PLANE = ROW * ROW;

/** The bits of a turn: mirror left to right, then top to bottom, then swap rows and columns. */
export const TURNS = { none: 1, mirror: 2, all: 8 };

export function familyOf({ kind }: PieceDescription, name: string, renaming: Renaming): string {
  if (renaming === 'any') return '';
  return kind === undefined ? `is ${name}` : `kind ${kind}`;
}

function turnedBox(box: Box, turn: number, level: GridLevel): Box {
  const x = turn & 1 ? level.width - box.x - box.width : box.x;
  const y = turn & 2 ? level.height - box.y - box.height : box.y;
  const { width, height } = box;
  return turn & 4 ? { x: y, y: x, width: height, height: width } : { x, y, width, height };
}

function turnedDirection(direction: Direction, turn: number, allowed: readonly Direction[]): Direction {
  const way = DIRECTIONS.indexOf(direction);
  const mirrored = turn & (way % 2 === 1 ? 1 : 2) ? (way + 2) % 4 : way;
  const turned = DIRECTIONS[turn & 4 ? 3 - mirrored : mirrored];
  // A car that may face right but not left lies along its row either way.
  return (
    [turned, opposite(turned)].find((one) => allowed.includes(one)) ??
    (allowed.length > 1 ? turned : direction)
  );
}

/** Ids and the order of objects play no part. */
export function piecesOf(game: Description, level: GridLevel, turn: number, renaming: Renaming): Pieces {
  const found = new Map<string, { place: number; name: string }[]>();
  const listed = new Set<string>();
  const [least, most] = [
    [Infinity, Infinity],
    [-1, -1],
  ];
  const add = (family: string, name: string, place: number): void => {
    if (!found.has(family)) found.set(family, []);
    found.get(family)!.push({ place, name });
  };
  const addAt = (family: string, name: string, x: number, y: number, detail = 0): void => {
    [least[0], least[1], most[0], most[1]] = [
      Math.min(least[0], x),
      Math.min(least[1], y),
      Math.max(most[0], x),
      Math.max(most[1], y),
    ];
    add(family, name, detail * PLANE + y * ROW + x);
  };

  for (const [layer, { palette }] of Object.entries(game.layers)) {
    const families = mapValues(
      palette,
      (piece, letter) => `layer ${layer} ${familyOf(piece, letter, renaming)}`,
    );
    level.layers[layer].forEach((row, top) => {
      for (let left = 0; left < row.length; left++) {
        if (row[left] === EMPTY) continue;
        const { x, y } = turnedBox({ x: left, y: top, width: 1, height: 1 }, turn, level);
        addAt(families[row[left]], row[left], x, y);
      }
    });
  }

  const boxes = new Map(level.objects.map((object) => [object.id, turnedBox(object, turn, level)]));
  for (const object of level.objects) {
    const type = game.objects![object.type];
    const box = boxes.get(object.id)!;
    const amounts = Object.values(object.properties).filter((value) => typeof value !== 'string');
    const family = `object ${familyOf(type, object.type, renaming)} ${amounts.join()}`;
    const way = DIRECTIONS.indexOf(turnedDirection(object.direction, turn, type.directions));
    // Each cell counts, so a lorry weighs more than a key, but only if the whole object is in the same place.
    cellsOf(box).forEach(([x, y], part) =>
      addAt(family, nameOf(object), x, y, ((part * 256 + box.width) * 256 + box.height) * 4 + way),
    );
    for (const [link, targets] of Object.entries(object.links)) {
      for (const to of targets.map((id) => boxes.get(id)!))
        addAt(`link ${link}`, '', box.x, box.y, (to.y - box.y + 256) * ROW + to.x - box.x + 256);
    }
  }

  for (const [list, items] of Object.entries(level.lists)) {
    items.forEach((item, place) => {
      const values = typeof item === 'object' ? Object.values(item) : [item];
      const family = `list ${list} ${values.filter((value) => typeof value !== 'string').join()}`;
      listed.add(family);
      add(family, JSON.stringify(values), place);
    });
  }

  const { width, height } = turnedBox({ x: 0, y: 0, width: level.width, height: level.height }, turn, level);
  const [x, y] = most[0] < 0 ? [0, 0] : least;
  return {
    ...{ width, height, bounds: { x, y, width: most[0] + 1 - x, height: most[1] + 1 - y } },
    families: new Map([...found].map(([family, pieces]) => [family, packed(pieces, !listed.has(family))])),
  };
}

/** An object's words, such as its colour, can be renamed. Its numbers and switches cannot. */
function nameOf({ type, properties }: PlacedObject): string {
  return JSON.stringify([type, ...Object.values(properties).filter((value) => typeof value === 'string')]);
}

function packed(pieces: { place: number; name: string }[], onBoard: boolean): Family {
  pieces.sort((a, b) => a.place - b.place);
  const spellings = [...new Set(pieces.map(({ name }) => name))];
  const numbers = new Map(spellings.map((name, i) => [name, i]));
  return {
    ...{ spellings, onBoard },
    places: Float64Array.from(pieces, ({ place }) => place),
    names: Uint16Array.from(pieces, ({ name }) => numbers.get(name)!),
  };
}

type Merge = (level: GridLevel) => GridLevel;

/** For each `kind` of a palette, the change that gives all its pieces one letter. */
function letterMerges(
  palette: Readonly<Record<string, PieceDescription>>,
): ((rows: readonly string[]) => string[])[] {
  const kinds = new Set(Object.values(palette).flatMap(({ kind }) => kind ?? []));
  return [...kinds].map((kind) => {
    const first = Object.keys(palette).find(
      (letter) => palette[letter].kind === kind && palette[letter].paint,
    )!;
    return (rows) =>
      rows.map((row) => row.replace(/./g, (one) => (palette[one]?.kind === kind ? first : one)));
  });
}

function* merges({ layers, stacks, objects = {} }: Description): Generator<Merge> {
  for (const [name, { palette }] of Object.entries(layers)) {
    for (const merge of letterMerges(palette))
      yield (level) => ({ ...level, layers: { ...level.layers, [name]: merge(level.layers[name]) } });
  }
  for (const merge of letterMerges(stacks?.palette ?? {}))
    yield (level) => ({ ...level, stacks: merge(level.stacks) });
  const eachOf =
    (type: string, change: (object: PlacedObject) => PlacedObject): Merge =>
    (level) => ({ ...level, objects: level.objects.map((one) => (one.type === type ? change(one) : one)) });
  const outline = (type: string): unknown => [
    objects[type].kind,
    Object.keys(objects[type].properties),
    Object.keys(objects[type].links),
  ];
  for (const [type, { kind, properties }] of Object.entries(objects)) {
    for (const [name, { default: usual }] of Object.entries(properties)) {
      if (typeof usual === 'string')
        yield eachOf(type, (object) => ({ ...object, properties: { ...object.properties, [name]: usual } }));
    }
    const first = Object.keys(objects).find((other) => sameJson(outline(other), outline(type)))!;
    if (kind !== undefined) yield eachOf(type, (object) => ({ ...object, type: first }));
  }
}

/**
 * The level without the colours that are only for show. Whether they are is the rules' to say: blocks of five colours
 * play like blocks of one, and tubes of five colours do not.
 */
export function withoutDecoration(
  game: Description,
  level: GridLevel,
  walk: (level: GridLevel) => string | undefined,
): GridLevel {
  let [plain, expected] = [level, undefined as string | undefined];
  for (const merge of merges(game)) {
    const merged = merge(plain);
    if (sameJson(merged, plain)) continue;
    expected ??= walk(level);
    if (expected === undefined) break;
    if (walk(merged) === expected) plain = merged;
  }
  return plain;
}
