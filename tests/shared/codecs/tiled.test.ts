import { deflateSync, gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { tiled } from '../../../shared/codecs/tiled/codec';
import { TILES, TILESET, csvLayer, drawn, placed, readWith, tmj, tmx, type Files } from './mapSamples';

const read = (map: Files[string], others: Files = {}) => readWith(tiled, { 'maps/cave.tmx': map, ...others });
const packedLayer = (bytes: Uint8Array, compression = '', size = '') =>
  `<layer name="Floor" ${size}><data encoding="base64" compression="${compression}">
    ${Buffer.from(bytes).toString('base64')}
  </data></layer>`;
const objects = (body: string) =>
  tmx(`<objectgroup name="Things">${body}</objectgroup>`, 'width="6" height="6"');

const [FLIP_X, FLIP_Y, SWAP] = [2 ** 31, 2 ** 30, 2 ** 29];
const GIDS = [1, 0, 2, FLIP_X + 3, 1, 1];
const BYTES = Buffer.from(new Uint32Array(GIDS).buffer);
/** `BYTES`, as the zstd program packs them. */
const ZSTD = Buffer.from('KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAgAEAAAABAAAACKFwuw==', 'base64');
const ROWS = [['W.G', 'CWW']];

test('every encoding of a layer gives the same cells, in XML and in JSON', () => {
  const packings = Object.entries({ '': BYTES, gzip: gzipSync(BYTES), zlib: deflateSync(BYTES), zstd: ZSTD });
  const asElements = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('');
  const maps = [
    tmx(csvLayer(GIDS.join())),
    tmx(`<layer name="Floor"><data>${asElements}</data></layer>`),
    tmj({ type: 'tilelayer', data: GIDS }),
    ...packings.flatMap(([compression, bytes]) => [
      tmx(packedLayer(bytes, compression)),
      tmj({ type: 'tilelayer', encoding: 'base64', compression, data: bytes.toString('base64') }),
    ]),
  ];
  for (const map of maps) {
    const { level, warnings } = read(map);
    expect([drawn(level), warnings]).toEqual([ROWS, []]);
  }
});

test('external tilesets are found from the map, and a tile with no class has its picture', () => {
  const map = (first: string) =>
    tmx(csvLayer('1,0,2,3,8,101')).replace(
      /<tileset.*<\/tileset>/s,
      `<tileset firstgid="1" source="../sets/${first}"/><tileset firstgid="101" source="more.tsj"/>`,
    );
  const sets = {
    'sets/dungeon.tsx': `<tileset ${TILESET} margin="1" spacing="2">${TILES}</tileset>`,
    'maps/more.tsj': { type: 'tileset', name: 'more', tiles: [{ id: 0, class: 'Ice' }] },
  };
  const { level } = read(map('dungeon.tsx'), sets);
  expect(drawn(level)).toEqual([['W.G', 'CdI']]);
  expect(level.board!.layers[0].cells[4]).toMatchObject({
    key: 'dungeon#7',
    picture: { from: { name: 'dungeon.tsx' }, image: 'art/dungeon.png', x: 55, y: 19, width: 16, height: 16 },
  });
  expect(() => read(map('lost.tsx'), sets)).toThrow('lost.tsx is missing.');
});

test("a tileset that does not give its picture's width has it measured", () => {
  const map = tmx(csvLayer('8,0,0,0,0,0')).replace(' columns="4"', '').replace(' width="64" height="32"', '');
  const png = encode({ width: 48, height: 48, data: new Uint8Array(48 * 48 * 4) });
  const pictureWith = (files: Files) => read(map, files).level.board!.layers[0].cells[0]!.picture;
  expect(pictureWith({ 'maps/art/dungeon.png': png })).toMatchObject({ x: 16, y: 32 });
  expect(pictureWith({})).toBeUndefined();
});

test("flip flags turn a tile as Tiled's buttons do", () => {
  const flags = [0, FLIP_X, FLIP_Y, SWAP + FLIP_X, FLIP_X + FLIP_Y, SWAP + FLIP_Y];
  const { cells } = read(tmx(csvLayer(flags.map((flag) => flag + 3).join()))).level.board!.layers[0];
  expect(cells.map((tile) => `${tile!.key} ${tile!.direction ?? 'as drawn'}`)).toEqual(
    ['as drawn', 'left', 'right', 'down', 'left', 'up'].map((way) => `Crate ${way}`),
  );
});

test('groups add their offsets, and what is left out is said', () => {
  const { level, warnings } = read(
    tmx(`<imagelayer name="Sky"/>
      <group offsetx="16" visible="0"><group offsety="16">${csvLayer('1,2,3,0,0,0')}</group></group>
      <objectgroup name="Paths"><properties><property name="z" value="1"/></properties>
        <object x="0" y="0"><polyline points="0,0 9,9"/></object><object type="Crate" x="99" y="0"/>
      </objectgroup>`),
  );
  expect([drawn(level), placed(level)]).toEqual([[['...', '.WG']], []]);
  expect(warnings).toEqual([
    'The layer “Sky” is a picture, and was left out.',
    'The layer “Floor” is hidden, and was read like the others.',
    'The lines, polygons and text of the layer “Paths” were left out.',
    'The layer “Paths” has properties, which were left out.',
    'Tiles of the layer “Floor” lie off the board, and were left out.',
    'An object, “Crate”, lies off the board, and was left out.',
  ]);
});

test('objects lie in the cells where Tiled shows them', () => {
  const { level, warnings } = read(
    objects(`<object gid="3" x="16" y="32" width="16" height="16"/>
      <object class="Car" name="red" x="16" y="32" width="48" height="16"/>
      <object name="Player" x="47" y="16"><point/></object>
      <object gid="3" x="32" y="16" width="32" height="16" rotation="90"/>
      <object type="Goal" x="21" y="62" width="16" height="16"/>`),
  );
  expect(placed(level)).toMatchObject([
    { kind: 'Crate', x: 1, y: 1, width: 1, height: 1 },
    { kind: 'Car', id: 'red', x: 1, y: 2, width: 3, height: 1 },
    { kind: 'Player', x: 2, y: 1 },
    { kind: 'Crate', x: 2, y: 1, width: 1, height: 2, direction: 'down' },
    { kind: 'Goal', x: 1, y: 4 },
  ]);
  expect(warnings).toEqual([expect.stringContaining('“Goal”, does not line up with the grid')]);
});

test("an object takes what it lacks from its template, and a template's tile is of its own tileset", () => {
  const { level } = read(
    objects(`<object id="1" template="switch.tx" x="0" y="16"><properties>
        <property name="delay" type="int" value="5"/>
        <property name="doors" type="object" value="3"/><property name="doors 2" type="object" value="2"/>
      </properties></object>`),
    {
      'maps/switch.tx': `<template><tileset firstgid="1" source="parts.tsx"/><object gid="1" width="16" height="16">
        <properties><property name="delay" type="int" value="1"/><property name="on" type="bool" value="true"/></properties>
        </object></template>`,
      'maps/parts.tsx': '<tileset name="parts"><tile id="0" type="Switch"/></tileset>',
    },
  );
  expect(placed(level)).toMatchObject([
    {
      kind: 'Switch',
      x: 0,
      y: 0,
      ref: '1',
      properties: { delay: 5, on: true },
      links: { doors: ['3', '2'] },
    },
  ]);
});

test("a map's properties give its title and fields", () => {
  const { level } = read(
    tmx(`<properties><property name="title" value="Ice &amp; fire"/><property name="note">One\nTwo</property>
      <property name="target" type="float" value="0.5"/><property name="tags (JSON)" value="[1]"/>
      <property name="music" type="class"><properties><property name="loop" type="bool" value="false"/></properties></property>
      </properties>${csvLayer(GIDS.join())}`),
  );
  expect([level.title, level.fields]).toEqual([
    'Ice & fire',
    { note: 'One\nTwo', target: 0.5, tags: [1], music: { loop: false } },
  ]);
});

test('an infinite or isometric map is carried over if its cells are those of a square grid', () => {
  const infinite = (far: number) =>
    tmx(
      `<layer name="Floor"><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="${far}" y="0" width="2" height="2">0,2,0,0</chunk></data></layer>`,
      'infinite="1" width="30" height="20"',
    );
  expect(drawn(read(infinite(0)).level)).toEqual([['W..', '..G']]);
  expect(() => read(infinite(4000))).toThrow('The map is infinite, and what is drawn on it spans 4,003 by 2');

  const lying = (orientation: string) =>
    read(tmx(csvLayer(GIDS.join()), `orientation="${orientation}" width="3" height="2"`));
  expect(drawn(lying('isometric').level)).toEqual(ROWS);
  expect(lying('isometric').warnings).toEqual([expect.stringContaining('isometric')]);
  expect(() => lying('staggered')).toThrow('The map is isometric and staggered');
  expect(() => lying('hexagonal')).toThrow('The map is hexagonal');
});

test('a layer that unpacks past its size is refused before the rest is unpacked', () => {
  // Each ends in damage, which only a reader that went on would meet.
  const zeros = Buffer.alloc(2 ** 20);
  const repeat128K = [0x02, 0x00, 0x10, 0x00];
  const bombs = {
    gzip: gzipSync(zeros).subarray(0, -20),
    zlib: deflateSync(zeros).subarray(0, -20),
    zstd: Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x88, ...Array(50).fill(repeat128K).flat(), 0xff]),
  };
  for (const [compression, bytes] of Object.entries(bombs)) {
    expect(() => read(tmx(packedLayer(bytes, compression)))).toThrow(
      'Layer “Floor”: It unpacks past its size limit: 3 by 2 cells take 24 bytes.',
    );
  }
  const huge = 'width="4000" height="4000"';
  for (const map of [tmx(packedLayer(bombs.zlib, 'zlib'), huge), tmx(packedLayer(bombs.zlib, 'zlib', huge))])
    expect(() => read(map)).toThrow('4,000 by 4,000 cells');
});

test.each([
  [tmx(csvLayer('1,1,1,1,1')), 'Layer “Floor”: It has 5 tiles for its 3 by 2 cells.'],
  [tmx(csvLayer('1,1,1,1,x,1')), 'Row 2, column 2 is "x"'],
  [tmx(packedLayer(Buffer.concat([gzipSync(BYTES).subarray(0, -8), Buffer.alloc(8)]), 'gzip')), 'damaged'],
  [tmx(packedLayer(deflateSync(BYTES).subarray(0, -2), 'zlib')), 'Its zlib data is damaged.'],
  [tmx(packedLayer(BYTES, 'lzma')), 'it must be gzip, zlib or zstd'],
  [tmx('<layer>'), 'Line 6, column 1 is not valid XML'],
  [`<!DOCTYPE map [<!ENTITY a "1">]>${tmx(csvLayer('&a;')).replace(/.*/, '')}`, 'is not valid XML'],
  [`<tileset ${TILESET}/>`, 'It is not a Tiled map'],
])('a faulty map is refused with the cause (%#)', (map, message) => {
  expect(() => read(map)).toThrow(message);
});
