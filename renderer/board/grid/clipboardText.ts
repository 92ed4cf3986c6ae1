import { EMPTY, layerLetters, type GridLayer, type GridSpec } from '../../../shared/core/grid';
import {
  OBJECTS,
  isOnGrid,
  readEntries,
  withObjects,
  withoutDanglingLinks,
} from '../../../shared/core/objects';
import { isList, isObject, type Json, type JsonObject } from '../../../shared/base/json';
import { listWords, plural } from '../../../shared/base/text';
import { KEEP, layerRows, makeGrid } from './model';
import { clipOfObjects, type Clip } from './regions';
import { mapClip, mapText } from './legendText';

const OBJECT_LINE = /^[ \t]*(\{"objects":.*)\s*$/m;

/**
 * Rows in the file's letters; layers in file order, with a blank line between them. Objects follow as one line of
 * JSON, with the keys that they have in `document`.
 */
export function clipToText(spec: GridSpec, clip: Clip, document: JsonObject = {}): string {
  if (spec.legend) return mapText(spec, clip);
  const { width, height, objects = [] } = clip;
  const blocks = spec.layers.flatMap((_, i) =>
    clip.cells[0][i] === KEEP ? [] : [layerRows(clip, i).join('\n')],
  );
  if (!spec.objects || objects.length === 0) return blocks.join('\n\n');
  const level = withObjects(spec.objects, document, withoutDanglingLinks(objects));
  const read = readEntries(spec.objects, level);
  const entries = (level[OBJECTS] as JsonObject[]).flatMap((entry, i) =>
    read[i] ? { ...entry, id: read[i].id } : [],
  );
  return [...blocks, JSON.stringify({ [OBJECTS]: entries, width, height })].join('\n\n');
}

/** A clip, or a message that says why the text is not one. A single block goes to the active layer. */
export function textToClip(spec: GridSpec, text: string, activeLayer: number): Clip | string {
  if (spec.legend) return mapClip(spec, text);
  const layer = Math.min(activeLayer, spec.layers.length - 1);
  const line = OBJECT_LINE.exec(text);
  if (!line) return cellsFrom(spec, text, layer);
  const objects = objectsFrom(spec, line[1]);
  const rows = text.replace(line[0], '').trim();
  if (typeof objects === 'string' || rows === '') return objects;
  const cells = cellsFrom(spec, rows, layer);
  if (typeof cells === 'string') return cells;
  const isSameSize = cells.width === objects.width && cells.height === objects.height;
  return isSameSize
    ? { ...objects, ...cells }
    : 'The pasted rows are not of the size that the objects were copied with.';
}

function objectsFrom(spec: GridSpec, line: string): Clip | string {
  if (!spec.objects) return 'The pasted text has objects, and this game has none.';
  const damaged = 'The line of objects in the pasted text is damaged.';
  let pasted: JsonObject;
  try {
    pasted = JSON.parse(line) as JsonObject;
  } catch {
    return damaged;
  }
  const { [OBJECTS]: entries, width, height } = pasted;
  const isSide = (side: Json | undefined): side is number =>
    Number.isInteger(side) && Number(side) > 0 && Number(side) <= 4 * spec.maxSize;
  if (!isList(entries) || !entries.every(isObject) || !isSide(width) || !isSide(height)) return damaged;
  const read = readEntries(spec.objects, pasted);
  const unknown = entries.find(({ type }) => typeof type === 'string' && !Object.hasOwn(spec.objects!, type));
  if (unknown)
    return `The pasted text has an object of the type “${unknown.type as string}”, which this game does not have.`;
  if (
    !read.every((object) => object !== undefined) ||
    !read.every((object) => isOnGrid(object, width, height))
  )
    return damaged;
  const written = Object.fromEntries(entries.map(({ links, ...entry }, i) => [read[i].id, entry]));
  return { ...clipOfObjects(spec, width, height, read), written };
}

function cellsFrom(spec: GridSpec, text: string, activeLayer: number): Clip | string {
  const blocks = blocksOf(text.replace(/\r\n?/g, '\n'), spec.layers.length);
  const clip = clipOf(spec, blocks, activeLayer);
  if (typeof clip !== 'string' || blocks.length > 1) return clip;
  // Layers that went through a spreadsheet come back with a row of blank cells between them.
  const [rows] = blocks;
  const step = (rows.length + 1) / spec.layers.length;
  const isParted =
    text.includes('\t') &&
    step > 1 &&
    Number.isInteger(step) &&
    rows.every((row, y) => (y + 1) % step > 0 || row.every((cell) => cell === EMPTY));
  const layered = isParted
    ? clipOf(
        spec,
        spec.layers.map((_, i) => rows.slice(i * step, (i + 1) * step - 1)),
        activeLayer,
      )
    : clip;
  return typeof layered === 'string' ? clip : layered;
}

function clipOf(spec: GridSpec, blocks: string[][][], activeLayer: number): Clip | string {
  const [height, width] = [blocks[0].length, blocks[0][0].length];
  if (width === 0) return 'There are no cells on the clipboard.';
  if (blocks.length !== 1 && blocks.length !== spec.layers.length) {
    return `The pasted text has ${blocks.length} blocks of rows, and this game has ${plural(spec.layers.length, 'layer')}.`;
  }
  const layers = spec.layers.map((_, i) =>
    blocks.length > 1 ? blocks[i] : i === activeLayer ? blocks[0] : undefined,
  );
  for (const [i, rows] of layers.entries()) {
    const problem = rows && layerProblem(spec.layers[i], rows, width, height);
    if (problem) return problem;
  }
  if (Math.max(width, height) > 4 * spec.maxSize) {
    return `The pasted text is ${width} by ${height} cells; a level is at most ${spec.maxSize} each way.`;
  }
  return makeGrid(width, height, (x, y) =>
    layers.map((rows, i) => (rows ? spelled(spec.layers[i], rows[y][x])! : KEEP)).join(''),
  );
}

/** Blocks of rows of cells. */
function blocksOf(text: string, layers: number): string[][][] {
  if (isFromSheet(text)) {
    // A sheet's blank row has its tabs, so it is a row of empty cells, and only a bare line parts two layers.
    const blocks = text.replace(/^\n+|\n+$/g, '').split(/\n\n+/);
    return blocks.map((block) => block.split('\n').map(sheetCells));
  }
  const blocks = text.trim().split(/\n\s*\n/);
  // One column of a sheet has no tabs, and its blank cells are blank lines.
  if (
    (layers === 1 || blocks.length !== layers) &&
    /\S/.test(text) &&
    text.split('\n').every((line) => line.trim().length <= 1)
  )
    return [text.replace(/\n$/, '').split('\n').map(sheetCells)];
  return blocks.map((block) => block.split('\n').map(rowLetters));
}

/** Tabs that only indent whole rows, as in a level file, are not a sheet's. */
function isFromSheet(text: string): boolean {
  const lines = text.split('\n').map((line) => line.trim());
  return (
    (text.includes('\t') && lines.every((line) => line.length <= 1)) ||
    lines.some((line) => line.includes('\t'))
  );
}

function sheetCells(line: string): string[] {
  return line.split('\t').map((cell) => cell.trim() || EMPTY);
}

/** Rows copied from a level file bring their quotes and commas. */
function rowLetters(line: string): string[] {
  return [...line.trim().replace(/^"(.*)",?$/, '$1')];
}

function spelled(layer: GridLayer, letter: string): string | undefined {
  const letters = [...layerLetters(layer)];
  return [letter, letter.toUpperCase(), letter.toLowerCase()].find((spelling) => letters.includes(spelling));
}

function layerProblem(layer: GridLayer, rows: string[][], width: number, height: number): string | undefined {
  if (rows.length !== height) {
    return `The pasted ${layer.label} layer has ${plural(rows.length, 'row')}, and the first layer has ${height}.`;
  }
  for (const [y, row] of rows.entries()) {
    const x = row.findIndex((letter) => spelled(layer, letter) === undefined);
    if (x >= 0) {
      const allowed = listWords(
        layer.palette.map(({ letter }) => letter),
        'and',
      );
      return `Row ${y + 1}, column ${x + 1} of the pasted text is “${row[x]}”. The ${layer.label} layer takes ${allowed}, and a full stop for an empty cell.`;
    }
    if (row.length !== width) {
      return `Row ${y + 1} of the pasted text has ${plural(row.length, 'cell')}, and row 1 has ${width}.`;
    }
  }
  return undefined;
}
