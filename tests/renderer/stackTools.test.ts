import { expect, test } from 'vitest';
import { cancel } from '../../renderer/board/grid/keyboardTools';
import { GRIP, layoutOf, slotAt, slotBox } from '../../renderer/board/stacks/layout';
import {
  chooseLetter,
  layoutFor,
  openBoard,
  setStackTools,
  stackStore,
} from '../../renderer/board/stacks/stackState';
import * as tools from '../../renderer/board/stacks/stackTools';
import { tubes } from '../shared/userGames/smallGames';
import { openOwnLevel } from './ownLevel';

function open(stacks: string[], rules: object = tubes()) {
  const level = openOwnLevel(rules, { stacks });
  const { session } = level;
  const drag = (slots: [number, number][], how = {}) => {
    const layout = layoutFor(openBoard(session)!, stackStore(session).getState());
    const points = slots.map((slot) => slotBox(layout, slot)).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    tools.pressStack(session, points[0], how);
    for (const point of points) tools.moveOverStacks(session, point);
    tools.releaseStack(session);
  };
  return { ...level, drag, stacks: () => level.draft().stacks };
}

test('every slot and grip is found where it is drawn, in however many rows', () => {
  for (const count of [1, 5, 9, 16, 40]) {
    const layout = layoutOf(count, 4);
    for (let stack = 0; stack < count; stack++) {
      for (let place = GRIP; place < 4; place++) {
        const { x, y } = slotBox(layout, [stack, place]);
        expect(slotAt(layout, { x: x + 0.5, y: y + 0.5 })).toEqual([stack, place]);
      }
    }
  }
});

test('a fast stroke paints every stack that it crosses, and nothing floats', () => {
  const { session, drag, stacks, steps } = open(['RR', '', 'G', 'B..']);
  chooseLetter(session, 'Y');
  drag([
    [0, 1],
    [2, 1],
  ]);
  expect([stacks(), steps()]).toEqual([['RY', 'YY', 'GY', 'B..'], 1]);
  drag(
    [
      [0, 0],
      [2, 0],
    ],
    { secondary: true },
  );
  expect([stacks(), steps()]).toEqual([['Y', 'Y', 'Y', 'B..'], 2]);
});

test('a dragged piece goes in where there is room, and swaps in a full stack', () => {
  const { session, drag, stacks } = open(['RGB', 'YYY', '']);
  setStackTools(session, { tool: 'move' });
  drag([
    [0, 1],
    [1, 1],
    [2, 2],
  ]);
  expect(stacks()).toEqual(['RB', 'YYY', 'G']);
  drag([
    [2, 0],
    [1, 1],
  ]);
  expect(stacks()).toEqual(['RB', 'YGY', 'Y']);
  drag([
    [0, GRIP],
    [2, GRIP],
  ]);
  expect(stacks()).toEqual(['YGY', 'Y', 'RB']);
});

test('the keyboard paints, carries, and adds, moves and removes stacks', () => {
  const { session, stacks, steps, notice } = open(['G', '']);
  tools.stepCursor(session, 0, 1);
  tools.stepCursor(session, 0, 1);
  tools.applyAtSlot(session);
  setStackTools(session, { tool: 'move' });
  tools.applyAtSlot(session);
  tools.stepCursor(session, 1, 0);
  expect(stacks()).toEqual(['G', 'R']);
  cancel(session);
  expect([stacks(), steps()]).toEqual([['GR', ''], 1]);
  tools.applyAtSlot(session);
  tools.stepCursor(session, 1, 0);
  tools.applyAtSlot(session);
  tools.addStack(session);
  tools.shiftStack(session, -1);
  expect([stacks(), steps()]).toEqual([['G', '', 'R'], 4]);
  tools.stepCursor(session, 1, 0);
  tools.removeStack(session);
  expect([stacks(), notice()]).toEqual([['G', ''], 'Removing stack 3 dropped 1 piece.']);
});

test('a pile with no capacity keeps its slots in place while a stroke makes it taller', () => {
  const rules = tubes();
  const { drag, stacks } = open(['GGGG', ''], { ...rules, stacks: { ...rules.stacks, capacity: undefined } });
  drag([
    [0, 4],
    [1, 4],
  ]);
  expect(stacks()).toEqual(['GGGGR', 'RRRRR']);
});
