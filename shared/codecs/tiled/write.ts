import { valueAt, type Json, type JsonObject } from '../../base/json';
import { mapValues } from '../../base/records';
import { OBJECTS, type PlacedObject } from '../../core/objects';
import { Refusal, type Notes, type OutFile, type OutLevel, type Pack } from '../codec';
import { CARRIED, isInt32, ownSpellings, warnOfBoards } from '../maps/carried';
import { CELL, COLUMNS, drawSheet, type Sheet } from '../maps/sheet';
import { byLetter, facingKey, swatchFor, swatchesOf, type Swatch } from '../maps/swatches';
import { AS_JSON } from './properties';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** What XML cannot hold, or would respell: controls other than a line break, and what is no character. */
const NOT_XML = /(?!\n)[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

function escaped(value: string): string {
  if (value.search(NOT_XML) >= 0)
    throw new Refusal(`The name ${JSON.stringify(value)} has a character that XML cannot hold.`);
  return value.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Its lines. */
function element(name: string, attributes: Attributes, children: readonly string[] = []): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const start = `<${name}${given.map(([key, value]) => ` ${key}="${escaped(String(value))}"`).join('')}`;
  return children.length === 0
    ? [`${start}/>`]
    : [`${start}>`, ...children.map((line) => ` ${line}`), `</${name}>`];
}

function property(name: string, value: Json): Attributes {
  if (!name.endsWith(AS_JSON)) {
    if (typeof value === 'string' && value.search(NOT_XML) < 0) return { name, value };
    if (typeof value === 'boolean') return { name, type: 'bool', value: String(value) };
    if (isInt32(value)) return { name, type: 'int', value: value as number };
    if (typeof value === 'number' && !Number.isInteger(value)) return { name, type: 'float', value };
  }
  const json = JSON.stringify(value).replace(NOT_XML, (found) =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
  return { name: name + AS_JSON, value: json };
}

function properties(values: JsonObject, links: Readonly<Record<string, readonly number[]>> = {}): string[] {
  const all = [
    ...Object.entries(values).flatMap(([name, value]) =>
      value === undefined ? [] : [property(name, value)],
    ),
    ...Object.entries(links).flatMap(([name, ids]) =>
      ids.map((value, i) => ({
        name: i === 0 && !/ \d+$/.test(name) ? name : `${name} ${i + 1}`,
        type: 'object',
        value,
      })),
    ),
  ];
  return all.length === 0
    ? []
    : element(
        'properties',
        {},
        all.flatMap((one) => element('property', one)),
      );
}

/** An object's tile lists its properties and links, so that Tiled offers them on each new one. */
function tile({ id, name, spec, direction }: Swatch): string[] {
  const offered =
    spec &&
    properties(
      {
        ...mapValues(spec.properties, (one) => one.default),
        ...(direction && { [facingKey(spec)]: direction }),
      },
      mapValues(spec.links, () => [0]),
    );
  return element('tile', { id, type: name }, offered);
}

/** It is inside each map, so that a map can be read with no other file. */
function tileset(name: string, swatches: readonly Swatch[], { path, width, height }: Sheet): string[] {
  const tilecount = (width * height) / CELL ** 2;
  return element(
    'tileset',
    { firstgid: 1, name, tilewidth: CELL, tileheight: CELL, tilecount, columns: COLUMNS },
    [...element('image', { source: path, width, height }), ...swatches.flatMap(tile)],
  );
}

function objectsOf(
  { game }: Pack,
  document: JsonObject,
  objects: readonly PlacedObject[],
  swatches: readonly Swatch[],
): string[] {
  const numbers = new Map(objects.map(({ id }, i) => [id, i + 1]));
  const spellings = ownSpellings(game.grid!.objects!, document, objects);
  return objects.flatMap(({ id, type, x, y, width, height, direction, links, ...object }, i) => {
    const swatch = swatchFor(swatches, type, direction);
    const changed = mapValues(object.properties, (value, name) =>
      value === swatch.spec!.properties[name].default ? undefined : value,
    );
    // A mutual link is written at the end where the level has it, so that one edit in Tiled is enough.
    const ends = mapValues(links, (targets, name) => {
      const written = [valueAt(document, [OBJECTS, i, 'links', name])].flat();
      return targets.filter((target) => written.includes(target)).map((target) => numbers.get(target)!);
    });
    const box = mapValues({ x, y: y + height, width, height }, (cells) => cells * CELL);
    return element(
      'object',
      { id: i + 1, name: id, gid: swatch.id + 1, ...box },
      properties({ ...changed, [CARRIED]: spellings[i] }, ends),
    );
  });
}

function mapOf(
  pack: Pack,
  { title, fields, board, document }: OutLevel,
  swatches: readonly Swatch[],
  tiles: readonly string[],
): string {
  const { width = 1, height = 1, layers = [], objects = [] } = board ?? {};
  const tileLayers = layers.flatMap(({ label, rows }, i) => {
    const pieces = byLetter(swatches, i);
    if (pieces.size === 0) return [];
    const lines = rows.map(
      (row, y) =>
        [...row].map((letter) => (pieces.get(letter)?.id ?? -1) + 1).join(',') + (y < height - 1 ? ',' : ''),
    );
    return element(
      'layer',
      { id: i + 1, name: label, width, height },
      element('data', { encoding: 'csv' }, lines),
    );
  });
  const objectLayer = swatches.some(({ spec }) => spec)
    ? element(
        'objectgroup',
        { id: layers.length + 1, name: 'Objects' },
        objectsOf(pack, document, objects, swatches),
      )
    : [];
  const attributes = {
    ...{ version: '1.8', orientation: 'orthogonal', renderorder: 'right-down', width, height },
    ...{ tilewidth: CELL, tileheight: CELL, infinite: 0 },
    ...{ nextlayerid: layers.length + 2, nextobjectid: objects.length + 1 },
  };
  const map = element('map', attributes, [
    ...properties({ name: title, ...fields }),
    ...tiles,
    ...tileLayers,
    ...objectLayer,
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...map, ''].join('\n');
}

export function writeTiled(pack: Pack, notes: Notes): OutFile[] {
  warnOfBoards(pack, 'Tiled', notes);
  const swatches = swatchesOf(pack.game);
  const sheets = swatches.length > 0 ? [drawSheet(pack.game, swatches)] : [];
  const tiles = sheets.flatMap((sheet) => tileset(pack.game.id, swatches, sheet));
  return [
    ...pack.levels.map((level) => ({
      path: `${level.stem}.tmx`,
      content: mapOf(pack, level, swatches, tiles),
    })),
    ...sheets.map(({ path, content }) => ({ path, content })),
  ];
}
