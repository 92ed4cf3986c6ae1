import { expect, test } from 'vitest';
import { ldtk } from '../../../shared/codecs/ldtk/codec';
import {
  drawn,
  entities,
  field,
  intGrid,
  ldtkLevel,
  placed,
  project,
  readWith,
  tileLayer,
  type Files,
} from './mapSamples';

const read = (content: object, others: Files = {}) => readWith(ldtk, { 'game.ldtk': content, ...others });
const readLayers = (...layers: object[]) => read(project(ldtkLevel('One', layers)));
const FLOOR = intGrid([1, 0, 5, 2, 1, 1]);

test('values go by their identifiers and tiles by their tags, from the bottom layer up', () => {
  const { level, warnings } = readLayers(
    tileLayer({ px: [16, 0], src: [16, 16] }, { px: [32, 16], src: [0, 0], f: 1 }),
    { ...FLOOR, autoLayerTiles: [{}] },
  );
  const [floor, art] = level.board!.layers;
  expect(drawn(level)[0]).toEqual(['W.G', 'gWW']);
  expect(floor.cells[3]).toMatchObject({ label: 'value 2 of Floor', picture: { color: '#00FF00' } });
  expect(art.cells[1]).toMatchObject({ names: ['Crate'], picture: { image: 'sheet.png', x: 16, y: 16 } });
  expect(art.cells[5]).toMatchObject({ label: 'tile 0 of Sheet', direction: 'left' });
  expect(warnings).toEqual(['The tiles that rules draw on “Floor” are decoration, and were left out.']);
});

test('entities are placed by their pivots, with their fields and references', () => {
  const ends = [{ entityIid: 'b' }, { entityIid: 'in another level' }];
  const { level, warnings } = readLayers(
    entities(
      {
        ...{ __identifier: 'Switch', iid: 'a', __pivot: [0.5, 1], px: [24, 32], width: 16, height: 16 },
        fieldInstances: [
          field('delay', 'Int', 3),
          field('hint', 'String', null),
          field('doors', 'Array<EntityRef>', ends),
        ],
      },
      { __identifier: 'Open_door', iid: 'b', __pivot: [0, 0], px: [32, 0], width: 16, height: 32 },
    ),
  );
  expect(placed(level)).toEqual([
    {
      kind: 'Switch',
      ref: 'a',
      x: 1,
      y: 1,
      width: 1,
      height: 1,
      properties: { delay: 3 },
      links: { doors: ['b'] },
    },
    { kind: 'Open_door', ref: 'b', x: 2, y: 0, width: 1, height: 2, properties: {}, links: {} },
  ]);
  expect(level.board!.objects![1].tile.names).toContain('Open door');
  expect(warnings).toEqual(['“doors” of “Switch” leads out of its level, and was left out.']);
});

test('levels come in order from every world, and from their own files', () => {
  const apart = ldtkLevel('Two', null, { externalRelPath: 'game/Two.ldtkl' });
  const named = ldtkLevel('Three', [FLOOR], {
    fieldInstances: [field('title', 'String', 'The end'), field('moves', 'Int', 9)],
  });
  const worlds = [
    { identifier: 'Forest', levels: [ldtkLevel('One', [FLOOR]), apart] },
    { identifier: 'Cave', levels: [named] },
  ];
  const { levels, warnings } = read(
    { ...project(), worlds },
    { 'game/Two.ldtkl': ldtkLevel('Two', [intGrid([5, 5, 5, 0, 0, 0])]) },
  );
  expect(levels.map(({ title }) => title)).toEqual(['One', 'Two', 'The end']);
  expect([drawn(levels[1]), levels[2].fields]).toEqual([[['GGG', '...']], { moves: 9 }]);
  expect(warnings).toEqual(['Its 2 worlds became one chapter.']);
  expect(() => read({ ...project(), worlds })).toThrow('Level “Two”: Two.ldtkl is missing.');
});

test('a coarser grid fills several cells, and one that does not line up is refused', () => {
  const coarse = (__gridSize: number) => intGrid([5, 0], { __gridSize, __cWid: 2, __cHei: 1 });
  expect(drawn(readLayers(coarse(32), FLOOR).level)[1]).toEqual(['GG.', 'GG.']);
  expect(() => readLayers(coarse(24), FLOOR)).toThrow('their cells do not line up');
});

test.each([
  [
    project(ldtkLevel('One', [intGrid([1, 1])])),
    'Level “One”: Layer “Floor”: It has 2 values for its 3 by 2 cells.',
  ],
  [project(ldtkLevel('One', [intGrid([1, 1, 1, 1, -1, 1])])), 'Row 2, column 2 is -1'],
  [project(ldtkLevel('One', [FLOOR], { pxWid: 2 ** 30 })), 'a level may be at most'],
  [project(), 'The project has no levels.'],
  [ldtkLevel('One', [FLOOR]), 'It is not an LDtk project'],
])('a faulty project is refused with the cause (%#)', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
