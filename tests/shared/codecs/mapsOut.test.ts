import { readFileSync, readdirSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import blocks from '../../../levels/games/blocks';
import type { JsonObject } from '../../../shared/base/json';
import { buildLevel } from '../../../shared/codecs/build';
import type { Codec } from '../../../shared/codecs/codec';
import { ldtk } from '../../../shared/codecs/ldtk/codec';
import { Matcher } from '../../../shared/codecs/match';
import { outLevel } from '../../../shared/codecs/pack';
import { tiled } from '../../../shared/codecs/tiled/codec';
import type { Game } from '../../../shared/core/game';
import { BUILT_IN_GAMES } from '../../../shared/games/registry';
import { designOf } from '../../../shared/level/envelope';
import cars from '../../../starters/games/cars';
import crates from '../../../starters/games/crates';
import portals from '../../../starters/games/portals';
import tubes from '../../../starters/games/tubes';
import { gameFrom } from '../userGames/helpers';
import { readWith } from './mapSamples';

const GAMES: [string, Game][] = [
  ...BUILT_IN_GAMES.map((game): [string, Game] => ['levels', game]),
  ['levels', gameFrom(blocks, 'blocks')],
  ...Object.entries({ cars, crates, portals, tubes }).map(([id, one]): [string, Game] => [
    'starters',
    gameFrom(one, id),
  ]),
];
const PORTALS = gameFrom(portals, 'portals');

function levelsIn(folder: string): JsonObject[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json') && name !== 'campaign.json')
    .slice(-5)
    .map((name) => designOf(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))));
}

function written(codec: Codec, game: Game, documents: JsonObject[]) {
  const levels = documents.map((one, i) => outLevel(game, `level-${i}`, one.name as string, one));
  return codec.write!({ game, stem: 'all', title: 'All', levels }, { warn() {} });
}

function outAndIn(codec: Codec, game: Game, documents: JsonObject[], edit = (text: string) => text) {
  return written(codec, game, documents).flatMap(({ path, content }) => {
    if (typeof content !== 'string') return [];
    const { levels, warnings } = readWith(codec, { [path]: edit(content) });
    expect(warnings).toEqual([]);
    return levels.map((level) =>
      buildLevel(level, level.title!, new Matcher(game), { warn: expect.unreachable }),
    );
  });
}

const ODD = {
  ...{ format: 1, game: 'portals', name: ' 橋 & <"ice"> ', note: 'One\nTwo', lesson: 'C:\\new\r\n\u0001' },
  ...{
    mine: { list: [1, null], text: 'a\nb\\n' },
    off: false,
    tiny: 0.00012,
    'odd (JSON)': '[',
    levelwright: 1,
  },
  ground: ['#~~', '.~#', '...'],
  objects: [
    { type: 'penguin', x: 0, y: 1, mood: 'cold' },
    { id: '7', type: 'fish', x: 2, y: 2 },
    { id: 'a & b', type: 'portal', x: 1, y: 0, properties: { glow: 'violet' }, links: { pair: 'b' } },
    { id: 'b', type: 'portal', x: 1, y: 1, properties: { glow: 'pink' } },
  ],
};

describe.each([tiled, ldtk])('$label', (codec) => {
  test('shipped levels go out and come back the same', () => {
    for (const [workspace, game] of GAMES) {
      const documents = levelsIn(`${workspace}/${game.id}`);
      expect(documents.length).toBeGreaterThan(0);
      expect(outAndIn(codec, game, documents)).toEqual(documents);
    }
  });

  test("odd text, the designer's own keys and their spelling come back, and pass to no other level", () => {
    const documents = [ODD, ...levelsIn('starters/portals').slice(0, 1), { ...ODD, tiny: 'small' }];
    expect(outAndIn(codec, PORTALS, documents)).toEqual(documents);
  });

  test('what is changed in the other editor counts', () => {
    const [{ objects }] = outAndIn(codec, PORTALS, [ODD], (text) =>
      text
        .replace(/(name="glow" value=|"__value": )"pink"/, '$1"green"')
        .replace('x="0" y="64"', 'x="0" y="96"')
        .replace('"px": [0,32]', '"px": [0,64]'),
    );
    expect(objects).toMatchObject([{ y: 2, mood: 'cold' }, {}, {}, { properties: { glow: 'green' } }]);
  });

  test('the tileset has a picture of its own for each piece', () => {
    const [map, sheet] = written(codec, gameFrom(crates, 'crates'), levelsIn('starters/crates').slice(0, 1));
    expect(map.content).toContain(`"${sheet.path}"`);
    const { data, width } = decode(sheet.content as Uint8Array);
    const middleRows = [0, 1, 2, 3].map((tile) => [
      ...data.slice((16 * width + 32 * tile) * 4).slice(0, 128),
    ]);
    expect(middleRows.every((row) => row.includes(255))).toBe(true);
    expect(new Set(middleRows.map(String)).size).toBe(4);
  });
});

test("LDtk's own copy of a text survives the way that LDtk unescapes it", () => {
  const { fieldInstances } = JSON.parse(written(ldtk, PORTALS, [ODD])[0].content as string).levels[0];
  const texts = fieldInstances.filter(({ __value }: JsonObject) => typeof __value === 'string');
  expect(texts.length).toBeGreaterThan(3);
  for (const { __value, realEditorValues } of texts)
    expect(realEditorValues[0].params[0].replaceAll('\\\\', '\\').replaceAll('\\n', '\n')).toBe(__value);
});
