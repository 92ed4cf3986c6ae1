import type { JsonObject } from '../base/json';
import { fold, listWords } from '../base/text';
import { cellPatch } from '../core/edits';
import { cellName, type Cell } from '../core/finding';
import { EMPTY, KEEP, type GridSpec, type PaletteEntry } from '../core/grid';
import {
  DIRECTIONS,
  OBJECTS,
  cellsOf,
  collides,
  covers,
  freshId,
  isOnGrid,
  newObject,
  readObjects,
  withObjects,
  withoutDanglingLinks,
  type Direction,
} from '../core/objects';
import type { PlayableGame } from '../core/playable';
import { UnknownPiece, type Site } from '../core/sites';
import { STACKS, STACK_LIMIT, capacityOf, readStacks, stackName, type StackSpec } from '../core/stacks';
import { legendOf } from '../core/legend';

/** A brush as a command names it. */
export interface PieceChoice {
  /** A letter, a label or a type of object. A dot erases. */
  readonly piece: string;
  readonly layer?: string;
  readonly direction?: Direction;
}

interface Named {
  readonly key: string;
  readonly label: string;
}

/** Every place where the piece can be put on a valid level. Throws `UnknownPiece`. */
export function pieceSites(game: PlayableGame, document: JsonObject, choice: PieceChoice): Site[] {
  if (game.grid && !game.grid.legend) return gridSites(game.grid, document, choice);
  if (choice.layer !== undefined) throw new UnknownPiece(`${game.title} has no layers.`);
  if (game.grid) return legendSites(game.grid, document, choice.piece);
  if (game.stacks) return stackSites(game.stacks, document, choice.piece);
  return game.sites?.(document, choice.piece) ?? [];
}

/** The exact key wins. Failing that, a key or a label in any case. */
function matching<One extends Named>(all: readonly One[], wanted: string): One[] {
  const exact = all.filter(({ key }) => key === wanted);
  return exact.length > 0
    ? exact
    : all.filter(({ key, label }) => [key, label].map(fold).includes(fold(wanted)));
}

function namedPieces(palette: readonly PaletteEntry[]): Named[] {
  return palette.map(({ letter, label }) => ({ key: letter, label }));
}

function noSuchPiece(piece: string, all: readonly Named[]): UnknownPiece {
  const names = all.map(({ key, label }) => `${key} (${label})`);
  return new UnknownPiece(
    `There is no piece "${piece}". Give ${listWords([...names, `${EMPTY} to erase`], 'or')}.`,
  );
}

function gridSites(spec: GridSpec, document: JsonObject, { piece, layer, direction }: PieceChoice): Site[] {
  const first = document[spec.layers[0].field] as readonly string[];
  const grid = { width: first[0].length, height: first.length };
  const specs = spec.objects ?? {};
  const types = Object.entries(specs).flatMap(([key, { label, paint }]) => (paint ? { key, label } : []));
  const layers = [
    ...spec.layers.map(({ field, label, palette }, index) => ({
      key: field,
      label,
      index,
      pieces: namedPieces(palette),
    })),
    ...(spec.objects ? [{ key: OBJECTS, label: 'Objects', index: undefined, pieces: types }] : []),
  ];
  const allowed = layer === undefined ? layers : matching(layers, layer);
  if (allowed.length === 0) {
    const names = listWords(
      layers.map(({ key }) => key),
      'or',
    );
    throw new UnknownPiece(`There is no layer "${layer}". Give ${names}.`);
  }
  const objects = readObjects(specs, document);
  const everywhere = (after: (cell: Cell) => JsonObject): Site[] =>
    cellsOf({ x: 0, y: 0, ...grid }).map(([x, y]) => ({
      x,
      y,
      name: cellName([x, y]),
      after: () => after([x, y]),
    }));

  if (piece === EMPTY) {
    const { index } = allowed[0];
    const erasesObjects = allowed.some(({ key }) => key === OBJECTS);
    return everywhere((cell) => {
      const here = erasesObjects ? objects.filter((object) => covers(object, cell)) : [];
      const top = here.findLast(({ type }) => !specs[type].flat) ?? here.at(-1);
      if (top)
        return withObjects(specs, document, withoutDanglingLinks(objects.filter((one) => one !== top)));
      return index === undefined ? document : painted(spec, document, cell, index, EMPTY);
    });
  }

  const pieces = allowed.flatMap((of) => of.pieces.map((one) => ({ ...one, of })));
  const found = matching(pieces, piece);
  if (found.length === 0) throw noSuchPiece(piece, pieces);
  if (found.length > 1) {
    const meanings = found.map(({ key, label, of }) => `${key} (${label}) on the layer ${of.key}`);
    throw new UnknownPiece(
      `"${piece}" may mean ${listWords(meanings, 'or')}. Give its letter and its layer.`,
    );
  }
  const [
    {
      key,
      label,
      of: { index },
    },
  ] = found;
  if (direction && !(index === undefined && specs[key].directions.includes(direction))) {
    const ways = index === undefined ? DIRECTIONS.filter((way) => specs[key].directions.includes(way)) : [];
    throw new UnknownPiece(
      `${label} cannot face ${direction}.${ways.length > 0 ? ` Give ${listWords(ways, 'or')}.` : ''}`,
    );
  }
  if (index !== undefined) return everywhere((cell) => painted(spec, document, cell, index, key));
  const id = freshId(key, new Set(objects.map((object) => object.id)));
  return everywhere((cell) => {
    const object = newObject(specs, key, id, cell, direction);
    const fits = isOnGrid(object, grid.width, grid.height) && !collides(specs, objects, object);
    return fits ? withObjects(specs, document, [...objects, object]) : document;
  });
}

function legendSites(spec: GridSpec, document: JsonObject, piece: string): Site[] {
  const legend = legendOf(spec)!;
  const brushes = spec.legend!.brushes.map(({ glyph, label, stamp }) => ({
    key: glyph ?? label,
    label,
    stamp,
  }));
  const stamp = piece === EMPTY ? legend.empty : matching(brushes, piece).at(0)?.stamp;
  if (stamp === undefined) throw noSuchPiece(piece, brushes.slice(0, spec.legend!.shown));
  const grid = legend.read(document)!;
  return cellsOf({ x: 0, y: 0, width: grid.width, height: grid.height }).map(([x, y], i) => ({
    ...{ x, y, name: cellName([x, y]) },
    after() {
      const cell = stamp.replaceAll(KEEP, (_, layer: number) => grid.cells[i][layer]);
      return legend.write(document, { ...grid, cells: grid.cells.with(i, cell) });
    },
  }));
}

/** A mark cannot outlive the piece that it sits on, nor be put where there is none. */
function painted(
  { layers }: GridSpec,
  document: JsonObject,
  cell: Cell,
  index: number,
  letter: string,
): JsonObject {
  const [x, y] = cell;
  const first = document[layers[0].field] as readonly string[];
  const piece = index === 0 ? letter : first[y][x];
  return layers.reduce((next, { field, marks }, i) => {
    const rows =
      (next[field] as readonly string[] | undefined) ?? first.map((row) => EMPTY.repeat(row.length));
    const wanted = marks?.includes(piece) === false ? EMPTY : i === index ? letter : rows[y][x];
    return wanted === rows[y][x] ? next : cellPatch(next, field, rows, cell, wanted).document;
  }, document);
}

/** Each piece, and the place above the top one. `y` counts from the bottom. */
function stackSites(spec: StackSpec, document: JsonObject, piece: string): Site[] {
  const pieces = namedPieces(spec.palette);
  const letter = piece === EMPTY ? '' : matching(pieces, piece).at(0)?.key;
  if (letter === undefined) throw noSuchPiece(piece, pieces);
  const stacks = readStacks(document);
  const capacity = capacityOf(spec, document) ?? STACK_LIMIT;
  return stacks.flatMap((stack, x) =>
    Array.from({ length: Math.min(capacity, stack.length + 1) }, (_, y) => {
      const changed = stack.slice(0, y) + letter + stack.slice(y + 1);
      const after = (): JsonObject =>
        changed === stack ? document : { ...document, [STACKS]: stacks.with(x, changed) };
      return { x, y, name: `${stackName(x)}, place ${y + 1}`, after };
    }),
  );
}
