import { expect, test } from 'vitest';
import { gridStore, openGrid, setTools } from '../../renderer/board/grid/gridState';
import { selectObject } from '../../renderer/board/grid/objectEditing';
import { mirrored } from '../../renderer/board/grid/regions';
import { flip, floatText, selectAll } from '../../renderer/board/grid/selection';
import { paint } from '../../renderer/board/grid/shapes';
import { turnSelection } from '../../renderer/board/grid/turning';
import { Rng } from '../../shared/base/rng';
import { cars, LOT, parkedCars } from '../shared/userGames/smallGames';
import { openOwnLevel } from './ownLevel';

const WAYS = ['up', 'right', 'down', 'left'];
const palette = {
  ...{ '#': { label: 'Wall' }, E: { label: 'Exit left' } },
  ...Object.fromEntries(WAYS.map((way) => [way[0].toUpperCase(), { label: `Belt ${way}` }])),
  ...Object.fromEntries([...'^>v<'].map((letter, i) => [letter, { label: `Arrow ${i}` }])),
};
const belts = {
  ...cars,
  layers: { lot: { label: 'Lot', palette } },
  objects: {
    ...cars.objects,
    gun: { label: 'Gun', directions: WAYS },
    bench: { label: 'Bench', size: [2, 1] },
    fan: {
      label: 'Fan',
      properties: {
        blows: { label: 'Blows', default: 'north', options: ['north', 'south', 'east', 'west'] },
      },
    },
  },
};

test('the whole grid turns in one step, with its objects and whatever points a way', () => {
  const objects = [
    { type: 'car', x: 0, y: 1, width: 3, height: 1, direction: 'right', note: 'mine' },
    { type: 'gun', x: 3, y: 1, direction: 'left' },
    { type: 'fan', x: 3, y: 0 },
  ];
  const { session, draft, steps, errors } = openOwnLevel(belts, { lot: ['U<E#', '....'], objects });
  selectAll(session);
  turnSelection(session, 1);
  expect(draft().lot).toEqual(['.R', '.^', '.E', '.#']);
  expect(draft().objects).toMatchObject([
    { x: 0, y: 0, width: 1, height: 3, direction: 'down', note: 'mine' },
    { x: 0, y: 3, direction: 'up' },
    { x: 1, y: 3, properties: { blows: 'east' } },
  ]);
  expect([steps(), errors()]).toEqual([1, []]);
  expect(gridStore(session).getState().selection).toMatchObject({ width: 2, height: 4 });
});

test('a flip, a mirror and a mirrored brush point pieces the other way', () => {
  const objects = [{ type: 'fan', x: 0, y: 0, properties: { blows: 'east' } }];
  const { session, draft } = openOwnLevel(belts, { lot: ['.RR<E', 'U....', '.....'], objects });
  const { spec, grid } = openGrid(session)!;
  expect(mirrored(spec, grid, 'left-right').cells.join('')).toBe('.RRL.' + 'U...U' + '.....');
  const brushed = paint(
    spec,
    grid,
    [
      [0, 0],
      [2, 0],
    ],
    'R',
    { symmetry: 'both', selection: null },
  );
  expect(brushed.cells.join('')).toBe('RRR<L' + 'U....' + 'R.R.L');
  flip(session, 'left-right');
  flip(session, 'top-bottom');
  expect(draft()).toMatchObject({
    lot: ['.....', '....D', 'E>LL.'],
    objects: [{ x: 4, y: 2, properties: { blows: 'west' } }],
  });
});

test('four turns, or one each way, bring a level back', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { session, errors } = openOwnLevel(cars, { lot: LOT, ...parkedCars(new Rng(seed)) });
    const before = openGrid(session)!.grid;
    for (const turns of [
      [1, 1, 1, 1],
      [3, 1],
    ] as const) {
      for (const turn of turns) turnSelection(session, turn);
      expect([openGrid(session)!.grid, errors()]).toEqual([before, []]);
    }
  }
});

test('a selection turns about its middle, and gives back what it lay over', () => {
  const lot = ['.#...', 'UUR..', '.#...'];
  const { session, draft } = openOwnLevel(belts, { lot });
  setTools(session, { selection: { x: 0, y: 1, width: 3, height: 1 } });
  turnSelection(session, 1);
  expect(draft().lot).toEqual(['.R...', '.R...', '.D...']);
  turnSelection(session, 3);
  expect(draft().lot).toEqual(lot);
});

test('cells that go over the edge are named, and objects are never lost or piled up', () => {
  const objects = [
    { type: 'taxi', x: 0, y: 0 },
    { type: 'taxi', x: 0, y: 1 },
    { type: 'bench', x: 3, y: 1 },
  ];
  const { session, steps, notice } = openOwnLevel(belts, { lot: ['..###', '.....'], objects });
  const turn = (selection: object | null) => {
    setTools(session, { selection: selection as never });
    turnSelection(session, 1);
    return notice();
  };
  expect(turn(null)).toBe('Nothing was turned. The bench cannot lie the other way.');
  expect(turn({ x: 0, y: 0, width: 2, height: 1 })).toBe(
    'Nothing was turned. There is no room for the taxi.',
  );
  expect(steps()).toBe(0);
  expect(turn({ x: 2, y: 0, width: 3, height: 1 })).toContain('dropped 1 cell');
});

test('a floating paste and a selected object turn by themselves', () => {
  const { session, draft } = openOwnLevel(belts, {
    lot: ['..', '..'],
    objects: [{ type: 'gun', x: 0, y: 0 }],
  });
  selectObject(session, 'gun1');
  turnSelection(session, 3);
  expect(draft().objects).toMatchObject([{ direction: 'left' }]);
  floatText(session, 'U#');
  turnSelection(session, 3);
  expect(gridStore(session).getState().floating).toMatchObject({ width: 1, cells: ['#', 'L'] });
  expect(draft().lot).toEqual(['..', '..']);
});

test('an object that a file has put over the edge is not lost', () => {
  const { session, draft } = openOwnLevel(cars, {
    lot: ['..', '..'],
    objects: [{ type: 'taxi', x: 1, y: 0 }],
  });
  turnSelection(session, 1);
  expect(draft().objects).toMatchObject([{ x: 1, y: 1, direction: 'down' }]);
});
