import { expect, test } from 'vitest';
import { chooseSwatch, editGrid, gridStore, openGrid, setTools } from '../../renderer/board/grid/gridState';
import { applyAtCursor, arrow, cancel, extendSelection } from '../../renderer/board/grid/keyboardTools';
import { readGrid } from '../../renderer/board/grid/model';
import { startWiring, turnObject } from '../../renderer/board/grid/objectEditing';
import { describeCursor } from '../../renderer/board/grid/pointed';
import { move, press, release } from '../../renderer/board/grid/pointerTools';
import { mirrored } from '../../renderer/board/grid/regions';
import { moveEdge } from '../../renderer/board/grid/resizing';
import { clearSelection, flip, floatText, selectionText } from '../../renderer/board/grid/selection';
import { stepHistory } from '../../renderer/session/documents/editing';
import type { JsonObject } from '../../shared/base/json';
import { Rng } from '../../shared/base/rng';
import { cars, portals, TWO_ROOMS } from '../shared/userGames/smallGames';
import { openOwnLevel } from './ownLevel';

const blank = (side: number) => Array<string>(side).fill('.'.repeat(side));

function open(rules: object, fields: JsonObject) {
  const level = openOwnLevel(rules, fields);
  const { session } = level;
  const objects = () => openGrid(session)!.grid.objects!;
  /** The middle of a cell is `[x + 0.5, y + 0.5]`. */
  const hold = (spots: number[][], how = {}) => {
    press(session, spots[0] as never, how);
    for (const spot of spots) move(session, spot as never);
  };
  const dragAt = (spots: number[][], how = {}) => {
    hold(spots, how);
    release(session);
  };
  const drag = (cells: number[][], how = {}) =>
    dragAt(
      cells.map(([x, y]) => [x + 0.5, y + 0.5]),
      how,
    );
  return {
    ...{ ...level, objects, hold, dragAt, drag },
    click: (x: number, y: number, how = {}) => drag([[x, y]], how),
    brush: (letter: string) => chooseSwatch(session, { layer: 1, letter }),
    boxes: () =>
      objects().map(({ x, y, width, height, direction }) => `${x},${y} ${width}x${height} ${direction}`),
    links: (id: string) => Object.values(objects().find((object) => object.id === id)!.links).flat(),
    status: () => describeCursor(openGrid(session)!, gridStore(session).getState()),
  };
}

test('a drag sets a new object’s length and direction, in one step that Escape cancels', () => {
  const { session, brush, drag, click, hold, boxes, steps, errors } = open(cars, { lot: blank(6) });
  brush('car');
  drag([
    [0, 0],
    [0, 1],
    [0, 5],
  ]);
  drag([
    [4, 1],
    [2, 1],
  ]);
  click(5, 5);
  expect(boxes()).toEqual(['0,0 1x3 down', '2,1 3x1 right', '4,5 2x1 right']);
  hold([
    [2.5, 3.5],
    [3.5, 3.5],
  ]);
  expect(boxes()).toHaveLength(4);
  cancel(session);
  expect([boxes().length, steps(), errors()]).toEqual([3, 3, []]);
});

test('an object is dragged, resized and turned by its handles, and never onto another', () => {
  const parked = [
    { type: 'car', x: 0, y: 0 },
    { type: 'taxi', x: 4, y: 2 },
  ];
  const { session, brush, drag, dragAt, boxes, steps } = open(cars, { lot: blank(6), objects: parked });
  brush('taxi');
  drag([
    [0, 0],
    [1, 2],
    [3, 2],
  ]);
  expect(boxes()[0]).toBe('1,2 2x1 right');
  dragAt([
    [3, 2.5],
    [5.9, 2.5],
  ]);
  expect(boxes()[0]).toBe('1,2 3x1 right');
  dragAt([[4, 2]]);
  expect([boxes()[0], steps()]).toEqual(['1,2 1x3 down', 3]);
  stepHistory(session, 'undo');
  expect(boxes()[0]).toBe('1,2 3x1 right');
});

test('the keyboard places, turns, resizes, moves and deletes', () => {
  const { session, brush, boxes, status, draft } = open(cars, { lot: blank(6) });
  brush('car');
  arrow(session, 1, 0);
  applyAtCursor(session);
  extendSelection(session, 1, 0);
  turnObject(session);
  arrow(session, 1, 0);
  expect(boxes()).toEqual(['1,3 1x3 down']);
  expect(status()).toBe('Row 4, column 2: Car (1 × 3; facing down; paint: red) · Car selected');
  clearSelection(session);
  expect([draft().objects, gridStore(session).getState().objectId]).toEqual([undefined, null]);
});

test('wires are made from a handle or by keys, and go with the object at their end', () => {
  const { session, brush, click, dragAt, links, steps, errors } = open(portals, TWO_ROOMS);
  brush('door');
  click(1, 0);
  click(0, 2);
  dragAt([
    [1, 3],
    [1.5, 0.5],
  ]);
  expect([links('lever1'), steps()]).toEqual([['gate', 'door1'], 2]);
  dragAt([
    [1, 3],
    [0.5, 0.5],
  ]);
  expect(steps()).toBe(2);
  startWiring(session);
  arrow(session, 1, 0);
  applyAtCursor(session);
  expect(links('lever1')).toEqual(['gate']);
  click(5, 1, { secondary: true });
  expect([links('lever1'), errors()]).toEqual([[], []]);
});

test('a second click selects the flat object under another, and Shift places one there', () => {
  const { session, brush, click } = open(portals, TWO_ROOMS);
  const selected = () => gridStore(session).getState().objectId;
  brush('lever');
  click(0, 0, { shift: true });
  expect(selected()).toBe('lever2');
  click(0, 0);
  expect(selected()).toBe('player1');
});

test('a copy keeps the wires inside it and the designer’s own keys; a move keeps every wire', () => {
  const { session, drag, click, links, draft, errors, objects } = open(portals, {
    ...TWO_ROOMS,
    floor: [...TWO_ROOMS.floor, ...blank(7).slice(3)],
  });
  setTools(session, { tool: 'select' });
  drag([
    [2, 0],
    [5, 1],
  ]);
  floatText(session, selectionText(session)!);
  click(3, 4);
  expect([links('portal1'), links('portal2'), links('in'), links('lever1')]).toEqual([
    ['portal2'],
    ['portal1'],
    ['out'],
    ['gate'],
  ]);
  expect((draft().objects as JsonObject[]).find(({ id }) => id === 'portal2')).toMatchObject({
    x: 4,
    y: 4,
    note: 'mine',
  });
  drag([
    [5, 0],
    [4, 1],
  ]);
  drag([
    [5, 0],
    [6, 0],
  ]);
  expect(objects().find(({ id }) => id === 'gate')).toMatchObject({ x: 6, y: 1 });
  expect([links('in'), links('lever1'), errors()]).toEqual([['out'], ['gate'], []]);
});

test.each([
  ['{"objects":[{"type":"ufo","x":0,"y":0}],"width":1,"height":1}', 'the type “ufo”'],
  ['{"objects":[{"type":"door","x":0', 'is damaged'],
  ['..\n\n{"objects":[{"type":"door","x":0,"y":0}],"width":1,"height":1}', 'not of the size'],
])('pasting %j is refused', (text, reason) => {
  const { session, notice } = open(portals, TWO_ROOMS);
  floatText(session, text);
  expect([notice(), gridStore(session).getState().floating]).toEqual([expect.stringContaining(reason), null]);
});

test('flips, mirrors and symmetry take objects along', () => {
  const { session, brush, click, boxes, errors } = open(cars, { lot: blank(6) });
  brush('car');
  setTools(session, { symmetry: 'top-bottom' });
  click(0, 1);
  cancel(session);
  flip(session, 'left-right');
  expect(boxes()).toEqual(['4,1 2x1 right', '4,4 2x1 right']);
  flip(session, 'left-right');
  editGrid(session, 'Mirror', ({ spec, grid }) => mirrored(spec, grid, 'left-right'));
  setTools(session, { tool: 'eraser' });
  click(1, 4);
  expect([boxes(), errors()]).toEqual([['4,1 2x1 right', '4,4 2x1 right'], []]);
});

test('resizing shifts objects, and names those that it drops', () => {
  const { session, objects, notice } = open(portals, TWO_ROOMS);
  moveEdge(session, 'left', -1);
  expect(objects().map(({ id, x }) => `${id} ${x}`)).toEqual(['in 1', 'out 3', 'gate 4']);
  expect(notice()).toBe('Resizing dropped 2 objects. Objects: 1 player, 1 lever.');
});

test('on the largest grid, what the tools hold is always what the file would read as', () => {
  const { session, brush, drag, draft, errors } = open(cars, { lot: blank(128) });
  const rng = new Rng(3);
  for (let step = 0; step < 24; step++) {
    if (step % 3 === 0) brush('car');
    else chooseSwatch(session, { layer: 0, letter: '#' });
    drag(
      [
        [rng.int(128), rng.int(128)],
        [rng.int(128), rng.int(128)],
      ],
      { secondary: step % 5 === 4 },
    );
  }
  const { spec, grid } = openGrid(session)!;
  expect(grid.objects!.length).toBeGreaterThan(4);
  expect(JSON.stringify(grid)).toBe(JSON.stringify(readGrid(spec, structuredClone(draft()))));
  expect(errors()).toEqual([]);
});
