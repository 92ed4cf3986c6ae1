import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findBuried } from '../../renderer/games/user/buried';
import { carriedTo, dropMove, moveAt, swipeKey, tap } from '../../renderer/games/user/play/gestures';
import { cellUnder, following, gridLayout, stackLayout } from '../../renderer/games/user/play/layout';
import { matchLetters, type Clues } from '../../renderer/games/user/play/matchLetters';
import { along, matchStacks, motionOf } from '../../renderer/games/user/play/motion';
import { covers, type PlacedObject } from '../../shared/core/objects';
import type { Description } from '../../shared/userGames/description';
import type { Click, GridView } from '../../shared/userGames/view';

const thing = (id: string, x: number, y: number, more: Partial<PlacedObject> = {}): PlacedObject => ({
  ...{ id, type: id.replace(/\d/, ''), x, y, width: 1, height: 1 },
  ...{ direction: 'right', properties: {}, links: {}, ...more },
});

const viewWith = (clicks: Click[], more: Partial<GridView> = {}): GridView => ({
  ...{ width: 6, height: 6, layers: {}, objects: [], stacks: [], capacity: null, follow: null },
  ...{ tray: [], status: '', played: 0, movesLeft: null },
  choices: clicks.map((click) => ({ name: '', keys: [], clicks: [click] })),
  ...more,
});

describe('which letter went where', () => {
  const BY_KEYS: Clues = { clicks: [], hasKeys: true, isVariant: (a, b) => /[a-z]/.test(a + b) };
  const byClick = (click: Click) => ({ ...BY_KEYS, hasKeys: false, clicks: [click] });
  const told = (before: string, after: string, clues = BY_KEYS) =>
    matchLetters(before.split(' '), after.split(' '), clues)
      .map(({ from, to }) => [from, to].map((end) => (end ? end.letter + end.cell.join('') : '')).join('>'))
      .sort()
      .join(' ');

  test.each([
    ['a push', 'PC.', '.PC', 'C10>C20 P00>P10'],
    ['a push of a row of like pieces', 'PCC.', '.PCC', 'C10>C20 C20>C30 P00>P10'],
    ['a push onto a goal', 'PC.', '.Pc', 'C10>c20 P00>P10'],
    ['two pieces that both change on the way', 'PC.', '.pc', 'C10>c20 P00>p10'],
    ['a tilt', 'A..A.. .A....', '....AA .....A', 'A00>A40 A11>A51 A30>A50'],
    ['a fall after a match', 'R B B', '. . R', 'B01> B02> R00>R02'],
    ['pieces that go their own ways', 'E.. ..E', '.E. .E.', 'E00>E10 E21>E11'],
    ['doors that open where they are', 'D.D', 'd.d', '>d00 >d20 D00> D20>'],
    ['a key that is picked up', 'PK.D', '.P.d', '>d30 D30> K10> P00>P10'],
  ])('%s', (_, before, after, expected) => expect(told(before, after)).toBe(expected));

  test('a jump takes the piece that was picked, and not the one that it captures', () => {
    expect(told('OO.', '..O', byClick({ from: [0, 0], cell: [2, 0] }))).toBe('O00>O20 O10>');
  });

  test('lamps and a tray’s pieces stay in place, and a clicked tile slides', () => {
    expect(told('XX ..', '.. XX', byClick({ cell: [0, 0] }))).toBe('>X01 >X11 X00> X10>');
    expect(told('R. ..', '.. R.', byClick({ tray: 0, cell: [0, 1] }))).toBe('>R01 R00>');
    expect(told('12.', '1.2', byClick({ cell: [1, 0] }))).toBe('210>220');
  });

  test('whatever changes, playing the passages on the first rows gives the second', () => {
    const rows = fc.array(fc.stringMatching(/^[.ABa]{4}$/), { minLength: 4, maxLength: 4 });
    const property = fc.property(rows, rows, (before, after) => {
      const passages = matchLetters(before, after, BY_KEYS);
      const cells = before.map((row) => [...row]);
      for (const { from } of passages) if (from) cells[from.cell[1]][from.cell[0]] = '.';
      for (const { to } of passages) if (to) cells[to.cell[1]][to.cell[0]] = to.letter;
      expect(cells.map((row) => row.join(''))).toEqual(after);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('objects and stacks', () => {
  const game = { layers: {} } as Description;
  const portals = [
    thing('portal1', 2, 0, { links: { to: ['portal2'] } }),
    thing('portal2', 1, 3, { links: { to: ['portal1'] } }),
  ];
  const moved = (before: PlacedObject[], after: PlacedObject[]) =>
    motionOf(game, viewWith([], { objects: before }), viewWith([], { objects: after })).objects;

  test('letters slide, unless their layer has nothing to paint', () => {
    const slides = (paint: boolean) => {
      const lit = { layers: { beam: { palette: { b: { paint } } } } } as unknown as Description;
      const [before, after] = ['b.', '.b'].map((row) => viewWith([], { layers: { beam: [row] } }));
      return motionOf(lit, before, after).letters[0].map(({ route }) => route.length > 0);
    };
    expect([slides(true), slides(false)]).toEqual([[true], [false, false]]);
  });

  test('objects are followed by id, and those at rest are left out', () => {
    const tracks = moved(
      [thing('a', 0, 0), thing('b', 1, 1), thing('c', 2, 2)],
      [thing('b', 1, 1), thing('a', 3, 0)],
    );
    expect(tracks.map(({ from, to, route }) => [from?.id, to?.id, route.join()])).toEqual([
      ['a', 'a', '0,0,3,0'],
      ['c', undefined, ''],
    ]);
  });

  test('a slide goes into one portal and out of the other', () => {
    const [{ route }] = moved([...portals, thing('a', 0, 0)], [...portals, thing('a', 5, 3)]);
    expect(route.join(' ')).toBe('0,0,2,0 1,3,5,3');
    expect([0, 0.5, 1].map((share) => along(route, share).at.join())).toEqual(['0,0', '2,3', '5,3']);
  });

  test('the top piece of a stack leaves first and lands lowest', () => {
    const passages = matchStacks(['BRR', 'R', 'G'], ['B', 'RRR', '']);
    expect(passages.map(({ from, to }) => `${from?.cell.join('')}>${to?.cell.join('') ?? ''}`)).toEqual([
      '20>',
      '02>11',
      '01>12',
    ]);
  });
});

describe('gestures', () => {
  const car = { object: 'car' };
  const lane = viewWith(
    [0, 2, 3].map((x) => ({ ...car, cell: [x, 2] })),
    { objects: [thing('car', 1, 2, { width: 2 })] },
  );

  test('a car is picked by any of its cells, and goes just far enough to cover the next tap', () => {
    expect(tap(lane, {}, [2, 2])).toEqual({ held: car });
    expect([0, 3, 4, 5].map((x) => tap(lane, car, [x, 2]).move)).toEqual([0, 1, 2, undefined]);
    expect(tap(lane, car, [2, 2])).toEqual({ held: {} });
  });

  test('a dragged car keeps to its lane, stops at its last free place, and may be put back', () => {
    expect(carriedTo(lane, car, [9, 3])).toEqual([3, 2]);
    expect([-4, -0.3, 0.4, 0.6, 9].map((x) => dropMove(lane, car, [x, 1]))).toEqual([
      0,
      undefined,
      undefined,
      1,
      2,
    ]);
  });

  test('a flick swaps with a neighbour, but a leap must be let go over its cell', () => {
    const held = { from: [2, 2] } as const;
    const swaps = viewWith([
      { ...held, cell: [3, 2] },
      { ...held, cell: [2, 1] },
    ]);
    expect(dropMove(swaps, held, [0.2, -3])).toBe(1);
    expect(dropMove(swaps, held, [-2, 0])).toBeUndefined();
    const leap = viewWith([{ ...held, cell: [4, 3] }]);
    expect(dropMove(leap, held, [2.2, 0.8])).toBe(0);
    expect(dropMove(leap, held, [3, 3])).toBeUndefined();
  });

  test('a tap on a stack that cannot take the pour picks that stack', () => {
    const view = viewWith([0, 1].map((stack) => ({ from: [stack, 0], cell: [2, 0] })));
    expect(tap(view, { from: [0, 0] }, [1, 0])).toEqual({ held: { from: [1, 0] } });
    expect(tap(view, { from: [1, 0] }, [2, 0]).move).toBe(1);
  });

  test('a tray’s piece is held by its middle and kept on the board', () => {
    const view = viewWith([{ tray: 0, cell: [3, 0] }], { tray: [['RRR']] });
    expect([3, 4, 5].map((x) => moveAt(view, { tray: 0 }, [x, 0]))).toEqual([undefined, 0, 0]);
  });

  test('a swipe is the arrow of its longer side', () => {
    expect([swipeKey([3, -2]), swipeKey([-1, -2])]).toEqual(['ArrowRight', 'ArrowUp']);
  });
});

describe('layout', () => {
  test('16 cells a side are shown whole, and on 128 the camera keeps any cell in view', () => {
    const small = gridLayout(viewWith([], { width: 16, height: 16 }), 740, 900, [0, 0]);
    expect(small).toMatchObject({ scrolls: false, shown: { x: 0, y: 0, width: 16, height: 16 } });
    const huge = viewWith([], { width: 128, height: 128 });
    const cell = fc.tuple(fc.nat(127), fc.nat(127));
    const property = fc.property(cell, cell, (from, to) => {
      const layout = gridLayout(huge, 740, 900, following(gridLayout(huge, 740, 900, from), to));
      const { x, y } = layout.boxOf(to);
      expect(covers({ x: 0, y: 0, width: 741 - layout.size, height: 901 - layout.size }, [x, y])).toBe(true);
      expect(cellUnder(layout, [x + 1, y + 1])).toEqual(to);
      expect(layout.shown.width * layout.shown.height).toBeLessThan(200);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([1, 5, 9, 14, 128])('%i stacks are each on screen, and can be pointed at', (count) => {
    const layout = stackLayout(count, 4, 740, 900);
    for (let stack = 0; stack < count; stack++) {
      const [x, y] = layout.cornerOf(stack);
      expect(Math.min(x, y, 740 - x - layout.size, 900 - y - 4 * layout.size)).toBeGreaterThan(0);
      expect(cellUnder(layout, [x, y])).toEqual([stack, 0]);
    }
  });
});

test('a goal under a crate counts as hidden, but not the floor, nor a goal under something small', () => {
  const MASKS: Record<string, string> = { _: '####', T: '####', G: '.##.', C: '####', o: '.#..' };
  const buried = findBuried([['_____GGT'], ['C....CoC']], [], (one) =>
    [...MASKS[one.object ? 'C' : one.letter]].map((point) => point === '#'),
  );
  expect(buried.map(({ x, thing: one }) => [x, one])).toEqual([
    [5, { layer: 0, letter: 'G' }],
    [7, { layer: 0, letter: 'T' }],
  ]);
});
