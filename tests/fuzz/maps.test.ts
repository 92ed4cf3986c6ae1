import { deflateSync, gzipSync, unzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import portals from '../../starters/games/portals';
import { buildLevel } from '../../shared/codecs/build';
import { Refusal, type Codec } from '../../shared/codecs/codec';
import { ldtk } from '../../shared/codecs/ldtk/codec';
import { Matcher } from '../../shared/codecs/match';
import { outLevel } from '../../shared/codecs/pack';
import { tiled } from '../../shared/codecs/tiled/codec';
import { csvLayer, drawn, readWith, tmj, tmx, type Files } from '../shared/codecs/mapSamples';
import { gameFrom } from '../shared/userGames/helpers';
import { LONG_ENOUGH, damagedBytes, damagedJson, expectClear, expectSound, fuzz } from './damage';
import { ANY_JSON } from './savings';

const game = gameFrom(portals, 'portals');
const LEVEL = {
  ground: ['#~~', '.~#', '...'],
  objects: [
    { id: 'penguin', type: 'penguin', x: 0, y: 1 },
    { id: 'fish', type: 'fish', x: 2, y: 2 },
    { id: 'a', type: 'portal', x: 1, y: 0, properties: { glow: 'pink' }, links: { pair: ['b'] } },
    { id: 'b', type: 'portal', x: 1, y: 1 },
  ],
};
const GIDS = [1, 0, 2, 3, 1, 2 ** 31 + 4];
const BYTES = Buffer.from(new Uint32Array(GIDS).buffer);

function exported(codec: Codec) {
  const levels = [outLevel(game, 'one', 'One', LEVEL)];
  return codec.write!({ game, stem: 'all', title: 'All', levels }, { warn() {} })[0].content as string;
}

const packed = (compression: string, bytes: Uint8Array) =>
  `<layer><data encoding="base64" compression="${compression}">${Buffer.from(bytes).toString('base64')}</data></layer>`;

/** Reads it, and builds its levels with every unknown tile as a rock. */
function added(codec: Codec, content: Files[string]) {
  const { levels, warnings } = readWith(codec, { map: content });
  warnings.forEach(expectClear);
  const unknown = new Matcher(game).survey(levels).filter(({ isMatched }) => !isMatched);
  const matcher = new Matcher(game, Object.fromEntries(unknown.map(({ tile }) => [tile.key, ['Rock']])));
  return levels.map((level) => {
    const { layers = [], width = 0, height = 0 } = level.board ?? {};
    for (const { cells } of layers) expect(cells).toHaveLength(width * height);
    const document = buildLevel(level, 'Title', matcher, { warn: expectClear });
    expectSound(document);
    return document;
  });
}

const OPTIONS = { count: 120, refusals: [Refusal] };

test('a damaged .tmx is refused, or gives a sound level', LONG_ENOUGH, () => {
  const infinite =
    '<layer><data encoding="csv"><chunk x="-3" y="0" width="3" height="3">1,0,2,0,0,0,3,1,1</chunk></data></layer>';
  const samples = [
    exported(tiled),
    tmx(`<group offsetx="16">${csvLayer(GIDS.join())}</group>${packed('zlib', deflateSync(BYTES))}`),
    tmx(infinite, 'infinite="1" width="9" height="9"'),
  ];
  // Most damage to bytes breaks the XML, so half of the files have one odd attribute instead.
  const odd = fc.constantFrom('', '0', '-1', '2', '1.5', '90', '4000', '4294967295', '1e999', '__proto__');
  const oddAttribute = fc.tuple(fc.constantFrom(...samples), fc.nat(), odd).map(([text, place, value]) => {
    const parts = text.split('"');
    return parts.with(2 * (place % (parts.length >> 1)) + 1, value).join('"');
  });
  return fuzz(fc.noBias(fc.oneof(damagedBytes(samples), oddAttribute)), OPTIONS, (map) => added(tiled, map));
});

test('a damaged .tmj is refused, or gives a sound level', LONG_ENOUGH, () => {
  const properties = [{ name: 'pair', type: 'object', value: 1 }];
  const objects = [
    { id: 1, gid: 3, x: 0, y: 16, width: 16, height: 16, rotation: 90 },
    { id: 2, type: 'Portal', x: 16, y: 16, properties },
  ];
  const layers = [
    { type: 'tilelayer', data: [...GIDS, 0, 0, 0], width: 3, height: 3 },
    { type: 'group', offsety: 16, layers: [{ type: 'objectgroup', objects }] },
  ];
  return fuzz(damagedJson([{ ...tmj(...layers), height: 3 } as never]), OPTIONS, (text) =>
    added(tiled, text),
  );
});

test('a damaged LDtk project is refused, or gives sound levels', LONG_ENOUGH, () => {
  return fuzz(damagedJson([JSON.parse(exported(ldtk))]), OPTIONS, (text) => added(ldtk, text));
});

test(
  "a damaged compressed layer is refused, or passes Node's own checks and has the same tiles",
  LONG_ENOUGH,
  () => {
    const cellsIn = (layer: string) => drawn(readWith(tiled, { map: tmx(layer) }).level);
    const layers = fc.oneof(
      fc.tuple(fc.constant('gzip'), damagedBytes([gzipSync(BYTES)])),
      fc.tuple(fc.constant('zlib'), damagedBytes([deflateSync(BYTES)])),
    );
    return fuzz(layers, OPTIONS, ([compression, bytes]) =>
      expect(cellsIn(packed(compression, bytes))).toEqual(cellsIn(packed('', unzipSync(bytes)))),
    );
  },
);

test.each([tiled, ldtk])('$label files give the same level however they were saved', (codec) => {
  const clean = exported(codec);
  for (const way of ['a byte-order mark', 'UTF-16', 'big-endian UTF-16', 'CRLF'])
    expect(added(codec, ANY_JSON[way](clean)), way).toEqual(added(codec, clean));
});
