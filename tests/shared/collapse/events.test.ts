import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collapse } from '../../../shared/games/collapse/playable';
import type { CollapseEvent, Picture } from '../../../shared/games/collapse/types';
import { pressButton, readGrid, writeGrid } from '../../reference/collapse';
import { largeLevel, smallLevel } from './arbitraryLevel';
import { parsed, queue } from './helpers';

const WITHOUT: Record<string, string> = { PR: 'B', PB: 'R', OR: 'Y', OY: 'R', GB: 'Y', GY: 'B' };

/** What an animation that knows no rules would draw after an event. */
function apply(before: Picture, event: CollapseEvent): Picture {
  const rows = before.rows.map((row) => [...row]);
  const kinds = before.kinds.map((row) => [...row]);
  const remove = ([x, y]: readonly number[]) => {
    expect(rows[y][x]).not.toBe('.');
    rows[y][x] = kinds[y][x] = '.';
  };
  if (event.type === 'hit') {
    event.destroyed.forEach(remove);
    for (const [x, y] of event.stripped) rows[y][x] = WITHOUT[rows[y][x] + event.color];
  } else if (event.type === 'drop') {
    event.pieces.flatMap(({ cells }) => cells).forEach(remove);
    for (const { cells, fall } of event.pieces) {
      for (const [x, y] of cells)
        [rows[y + fall][x], kinds[y + fall][x]] = [before.rows[y][x], before.kinds[y][x]];
    }
  } else if (event.type === 'break') {
    [...event.shattered, ...event.crushed].forEach(remove);
  } else if (event.type === 'recolor') {
    for (const [x, y] of event.cells) rows[y][x] = event.color;
  }
  return { rows: rows.map((row) => row.join('')), kinds: kinds.map((row) => row.join('')) };
}

function eventsOf(document: object, slot = 0) {
  const events: CollapseEvent[] = [];
  collapse.createSim(parsed(document)).play(slot, events);
  return events;
}

test('events replay to the board that the move leaves', () => {
  const property = fc.property(fc.oneof(smallLevel, largeLevel), (level) => {
    const sim = collapse.createSim(level);
    const legal = new Int32Array(3);
    let picture: Picture = { rows: level.rows, kinds: level.kinds };
    for (let count = sim.moves(legal); count > 0; count = sim.moves(legal)) {
      const slot = legal[count - 1];
      const expected = writeGrid(
        pressButton(readGrid(picture), level.buttons[sim.view().slots[slot]!.button]),
      );
      const events: CollapseEvent[] = [];
      sim.play(slot, events);
      for (const event of events) {
        picture = apply(picture, event);
        if ('after' in event) expect(event.after).toEqual(picture);
      }
      expect(picture).toEqual(expected);
      expect(sim.view()).toMatchObject(expected);
      expect(events.at(-1)!.type).toBe(sim.status === 'playing' ? 'refill' : 'end');
    }
  });
  fc.assert(property, { seed: 1234, numRuns: 150 });
});

test('a hard fall is a hit, a drop and a break, then the refill and the end', () => {
  const rows = ['BBB', '.R.', '.R.', '.Y.', '.Y.'];
  expect(eventsOf({ moves: 1, buttons: queue('R2 B1 Y1 Y2'), rows })).toMatchObject([
    {
      type: 'hit',
      slot: 0,
      color: 'R',
      destroyed: [
        [1, 2],
        [1, 1],
      ],
      stripped: [],
    },
    {
      type: 'drop',
      pieces: [
        {
          cells: [
            [0, 0],
            [1, 0],
            [2, 0],
          ],
          fall: 2,
        },
      ],
    },
    {
      type: 'break',
      shattered: [
        [0, 2],
        [1, 2],
        [2, 2],
      ],
      crushed: [[1, 3]],
    },
    { type: 'refill', slot: 0, button: 3 },
    { type: 'end', won: false, left: 1 },
  ]);
});

test('pieces that fall equally far are still listed apart', () => {
  const [, drop, refill] = eventsOf({ moves: 2, buttons: queue('R2 B1'), rows: ['B.B', 'R.R'] });
  expect(drop).toMatchObject({
    pieces: [
      { cells: [[0, 0]], fall: 1 },
      { cells: [[2, 0]], fall: 1 },
    ],
  });
  expect(refill).toEqual({ type: 'refill', slot: 0, button: null });
});

test('the view shows slots, targets and what is still hidden', () => {
  const sim = collapse.createSim(parsed({ moves: 3, buttons: queue('R1 B9 Y1 R2 B1'), rows: ['RBB'] }));
  sim.play(0);
  expect(sim.view()).toEqual({
    rows: ['.BB'],
    kinds: ['...'],
    slots: [
      { button: 3, color: 'R', targets: [] },
      {
        button: 1,
        color: 'B',
        targets: [
          [1, 0],
          [2, 0],
        ],
      },
      { button: 2, color: 'Y', targets: [] },
    ],
    queued: 1,
    moves: 3,
    movesLeft: 2,
    blocks: 3,
    left: 2,
  });
});
