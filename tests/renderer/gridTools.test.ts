import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { clipToText, textToClip } from '../../renderer/board/grid/clipboardText';
import { chooseSwatch, openGrid, setTools, gridStore } from '../../renderer/board/grid/gridState';
import { cancel } from '../../renderer/board/grid/keyboardTools';
import { move, press, release } from '../../renderer/board/grid/pointerTools';
import { moveEdge, setSize } from '../../renderer/board/grid/resizing';
import {
  clearSelection,
  flip,
  floatText,
  nudgeSelection,
  selectAll,
  selectionText,
} from '../../renderer/board/grid/selection';
import { lineCells, SYMMETRIES } from '../../renderer/board/grid/shapes';
import { stepHistory } from '../../renderer/session/documents/editing';
import { newEntry } from '../../renderer/session/documents/entry';
import { levelDocuments } from '../../renderer/session/documents/levelStore';
import { noticesStore } from '../../renderer/session/notices';
import { openDraft, workspaceStore } from '../../renderer/session/documents/workspace';
import { collapse } from '../../shared/games/collapse/playable';
import { GRID } from '../../shared/games/collapse/level';
import { idleSession } from './idleSession';

const session = idleSession();

type Cell = readonly [number, number];

function open(rows: string[], more = {}) {
  const document = { ...collapse.blank(), rows, ...more };
  const entry = levelDocuments(session).reloaded(
    newEntry(session, 'a.json'),
    { file: 'a.json', revision: '1', game: 'collapse', document, findings: [] },
    '',
  );
  workspaceStore(session).setState({ entries: new Map([[entry.id, entry]]), openId: entry.id });
  gridStore(session).setState(gridStore(session).getInitialState());
}

function drag(cells: readonly Cell[], how = {}) {
  press(session, cells[0], how);
  for (const cell of cells) move(session, cell);
  release(session);
}

const draft = () => openDraft(session)!.draft;
const steps = () => openDraft(session)!.history.undo.length;

beforeEach(() => open(['.....', '.....', '.....']));

test('a line has both ends, and each cell touches the one before', () => {
  const cell = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -30, max: 30 }));
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const line = lineCells(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      expect(line).toHaveLength(Math.max(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])) + 1);
      line
        .slice(1)
        .forEach(([x, y], i) => expect(Math.max(Math.abs(x - line[i][0]), Math.abs(y - line[i][1]))).toBe(1));
    }),
    { seed: 1 },
  );
});

test('a gesture that changes nothing adds no step', () => {
  drag(
    [
      [0, 0],
      [4, 0],
    ],
    { secondary: true },
  );
  drag([
    [-2, -2],
    [-1, 5],
  ]);
  flip(session, 'left-right');
  expect(steps()).toBe(0);
});

test('a level keeps at least 500 steps', () => {
  for (let i = 0; i < 600; i++) drag([[0, 0]], { secondary: i % 2 === 1 });
  expect(steps()).toBe(600);
});

test('fill stops at corners and at the selection', () => {
  open(['.R..', 'R...', '....']);
  setTools(session, { tool: 'fill', selection: { x: 0, y: 0, width: 3, height: 3 } });
  chooseSwatch(session, { layer: 0, letter: 'B' });
  drag([[2, 2]]);
  expect(draft().rows).toEqual(['.RB.', 'RBB.', 'BBB.']);
});

test('a mirror outside the selection is not painted', () => {
  setTools(session, { symmetry: 'left-right', selection: { x: 0, y: 0, width: 4, height: 3 } });
  drag([
    [0, 0],
    [1, 0],
  ]);
  expect(draft().rows).toEqual(['RR.R.', '.....', '.....']);
});

test('cancelling a move puts content and selection back', () => {
  open(['RB.', '...']);
  const selection = { x: 0, y: 0, width: 2, height: 1 };
  setTools(session, { tool: 'select', selection });
  press(session, [0, 0]);
  move(session, [2, 1]);
  expect(draft().rows).toEqual(['...', '..R']);
  cancel(session);
  expect([draft().rows, gridStore(session).getState().selection, steps()]).toEqual([
    ['RB.', '...'],
    selection,
    0,
  ]);
});

test('"Active layer only" leaves the other layer alone', () => {
  open(['RBY'], { kinds: ['S..'] });
  selectAll(session);
  setTools(session, { layer: 1, activeLayerOnly: true });
  expect(selectionText(session)).toBe('S..');
  flip(session, 'left-right');
  expect(draft()).toMatchObject({ rows: ['RBY'], kinds: ['..S'] });
  clearSelection(session);
  expect(draft().kinds).toBeUndefined();
  expect(draft().rows).toEqual(['RBY']);
});

test('a typed size keeps the bottom-left corner', () => {
  open(['RB', 'YR']);
  setSize(session, { width: 3, height: 3 });
  expect(draft().rows).toEqual(['...', 'RB.', 'YR.']);
});

test('whatever goes over the edge is named, and the notice takes it back', () => {
  const losing = (text: string, act: () => void) => {
    open(['RB.']);
    setTools(session, { tool: 'select', selection: { x: 0, y: 0, width: 2, height: 1 } });
    act();
    const [notice] = noticesStore(session).getState().notices.slice(-1);
    expect(notice.text).toContain(text);
    notice.action!.run();
    expect([draft().rows, noticesStore(session).getState().notices.includes(notice)]).toEqual([
      ['RB.'],
      false,
    ]);
  };
  losing('Moving over the edge dropped 1 cell. Blocks: 1 red.', () => nudgeSelection(session, -1, 0));
  losing('Moving over the edge dropped 1 cell. Blocks: 1 blue.', () =>
    drag([
      [0, 0],
      [2, 0],
    ]),
  );
  losing('Pasting over the edge dropped 1 cell. Blocks: 1 yellow.', () => {
    floatText(session, 'YYY');
    drag([[0, 0]]);
  });
  noticesStore(session).setState({ notices: [] });
  setTools(session, { selection: { x: 1, y: 0, width: 2, height: 1 } });
  nudgeSelection(session, 1, 0);
  expect([draft().rows, noticesStore(session).getState().notices]).toEqual([['R.B'], []]);
});

describe('pasted text', () => {
  const pasted = (text: string, layer = 0) => {
    const clip = textToClip(GRID, text, layer);
    return typeof clip === 'string' ? clip : clipToText(GRID, clip);
  };

  test.each([' rb \r\n y. \r\n', '"RB",\n"Y."', 'R\tB\nY\t.'])('may be typed as %j', (text) => {
    expect(pasted(text)).toBe('RB\nY.');
  });

  test.each([
    ['R\t\tR', 'R.R'],
    ['\tR\t\r\nB\t \tY\r\n', '.R.\nB.Y'],
    ['\t\r\nR\tB\r\n\t\r\nY\t\r\n\t\r\n', '..\nRB\n..\nY.\n..'],
    ['\tR\nB\t\n', '.R\nB.'],
    ['R\r\n\r\nB\r\n\r\nY\r\n', 'R\n.\nB\n.\nY'],
    ['R\tB\n\t\n\tS\n', 'RB\n\n.S'],
    ['\t\t"R.",\n\t\t".B"\n', 'R.\n.B'],
  ])('keeps the blank cells of %j', (text, rows) => {
    expect(pasted(text)).toBe(rows);
  });

  test.each([
    ['R\tBY', 'column 2 of the pasted text is “BY”'],
    ['RB\nR', 'Row 2 of the pasted text has 1 cell, and row 1 has 2.'],
    ['R🧱', 'Row 1, column 2 of the pasted text is “🧱”'],
    ['R\n\nS\nS', 'The pasted Kinds layer has 2 rows'],
    ['RB\n\n..\n\n..', '3 blocks of rows'],
    [' ', 'no cells'],
  ])('%j gets a message', (text, message) => {
    expect(pasted(text)).toContain(message);
  });

  test('goes to the active layer when it is one block, and drops what is off the grid', () => {
    open(['RB']);
    setTools(session, { layer: 1 });
    floatText(session, 'SAC');
    drag([[0, 0]]);
    expect(draft()).toMatchObject({ rows: ['RB'], kinds: ['AC'] });
  });
});

test('any run of edits keeps the level valid, and undo walks back through exactly the states it passed', () => {
  const cell = fc.tuple(fc.integer({ min: -2, max: 7 }), fc.integer({ min: -2, max: 6 }));
  const offset = fc.integer({ min: -1, max: 1 });
  const command = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.array(cell, { minLength: 1, maxLength: 3 }), fc.boolean(), fc.boolean()).map(
        ([cells, secondary, shift]) =>
          () =>
            drag(cells, { secondary, shift }),
      ),
    },
    fc
      .constantFrom('brush', 'eraser', 'fill', 'rectangle', 'line', 'select')
      .map((tool) => () => setTools(session, { tool })),
    fc.constantFrom([0, 'R'], [0, 'B'], [0, 'P'], [1, 'S'], [1, 'A']).map(
      ([layer, letter]) =>
        () =>
          chooseSwatch(session, { layer, letter }),
    ),
    fc.constantFrom(...SYMMETRIES).map((symmetry) => () => setTools(session, { symmetry })),
    fc.boolean().map((activeLayerOnly) => () => setTools(session, { activeLayerOnly })),
    fc.tuple(offset, offset).map(
      ([dx, dy]) =>
        () =>
          nudgeSelection(session, dx, dy),
    ),
    fc.constantFrom(
      () => flip(session, 'top-bottom'),
      () => clearSelection(session),
      () => floatText(session, 'RB\n\n.C'),
      () => selectAll(session),
      () => cancel(session),
    ),
    fc.constant(() => moveEdge(session, 'left', openGrid(session)!.grid.width > 5 ? -1 : 1)),
  );
  fc.assert(
    fc.property(fc.array(command, { minLength: 20, maxLength: 40 }), (commands) => {
      open(['.....', '.RB..', 'YYYP.'], { studio: { id: 1 } });
      const states = [draft()];
      for (const run of commands) {
        run();
        expect(collapse.parse(draft()).findings).toEqual([]);
        if (JSON.stringify(draft()) !== JSON.stringify(states.at(-1))) states.push(draft());
      }
      expect(steps()).toBe(states.length - 1);
      for (const state of states.toReversed()) {
        expect(draft()).toEqual(state);
        stepHistory(session, 'undo');
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});
