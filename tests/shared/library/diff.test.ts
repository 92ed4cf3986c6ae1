import { expect, test } from 'vitest';
import { diffLevels } from '../../../shared/library/diff';
import { diffFields } from '../../../shared/library/diffFields';
import type { ReadableRow } from '../../../shared/library/exportLevels';
import type { JsonObject } from '../../../shared/base/json';
import { IRON_SPAN } from '../level/fixtures';
import { measured, rowOf } from '../check/helpers';

const diff = (a: JsonObject, b: JsonObject) => diffLevels(rowOf(a) as ReadableRow, rowOf(b) as ReadableRow);

test('cells are given by layer, in the palette’s words, and a layer left out is empty', () => {
  const { grid, fields } = diff(IRON_SPAN, {
    ...IRON_SPAN,
    rows: IRON_SPAN.rows.with(0, 'Y....B....B'),
    kinds: undefined,
  });
  expect(fields).toEqual([]);
  expect(grid?.layers[0]).toEqual({
    field: 'rows',
    label: 'Blocks',
    cells: [{ x: 0, y: 0, before: { letter: 'R', label: 'Red' }, after: { letter: 'Y', label: 'Yellow' } }],
  });
  expect(
    grid?.layers[1].cells.map(({ x, y, before, after }) => `${x},${y} ${before.label} ${after.label}`),
  ).toEqual(['5,3 Steel Empty', '1,5 Steel Empty', '5,5 Steel Empty']);
});

test('padding a grid changes its size and no cell, in either direction', () => {
  const pad = (rows: string[]) => ['.'.repeat(14), ...rows.map((row) => `..${row}.`)];
  const padded = { ...IRON_SPAN, rows: pad(IRON_SPAN.rows), kinds: pad(IRON_SPAN.kinds) };
  expect(diff(IRON_SPAN, padded)).toMatchObject({ same: false, grid: { shift: { x: 2, y: 1 }, layers: [] } });
  expect(diff(padded, IRON_SPAN)).toMatchObject({
    same: false,
    grid: { shift: { x: -2, y: -1 }, layers: [] },
  });
});

test('a ragged grid is compared as a field', () => {
  expect(diff(IRON_SPAN, { ...IRON_SPAN, rows: ['RR', 'R'] })).toMatchObject({
    grid: null,
    fields: [{ path: ['rows'] }],
    after: { status: 'error', headline: null },
  });
});

test('a report is no change of design, and a name is no change of play', () => {
  expect(diff(IRON_SPAN, measured(IRON_SPAN))).toMatchObject({
    same: true,
    before: { botResult: null },
    after: { botResult: { rate: expect.any(Number) } },
  });
  expect(diff(IRON_SPAN, { ...IRON_SPAN, name: 'Other' })).toMatchObject({ same: false, samePlay: true });
  expect(diff(IRON_SPAN, { ...IRON_SPAN, moves: 2 })).toMatchObject({ same: false, samePlay: false });
});

test('fields are compared at any depth, and an inserted entry shifts nothing', () => {
  const [a, b, c] = [{ n: 1 }, { n: 2 }, { n: 3 }];
  expect(diffFields({ list: [a, c] }, { list: [a, b, c] })).toEqual([{ path: ['list', 1], after: b }]);
  expect(diffFields({ list: [a, b, c] }, { list: [b, c] })).toEqual([{ path: ['list', 0], before: a }]);
  expect(
    diffFields({ arm: { arms: [{ hooks: [1, 2] }] }, x: null }, { arm: { arms: [{ hooks: [1] }] } }),
  ).toEqual([
    { path: ['arm', 'arms', 0, 'hooks'], before: [1, 2], after: [1] },
    { path: ['x'], before: null },
  ]);
});
