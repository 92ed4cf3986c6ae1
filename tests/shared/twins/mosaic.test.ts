import { expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { generatedLevels } from '../../reference/generatedLevels';
import { disguised, likeness, repaint } from './disguises';

const level = (rows: string[], obstacles?: string[]) => ({
  moves: 20,
  spawnColors: [0, 1, 2],
  rows,
  obstacles,
});
const compare = (a: object, b: object) => likeness('mosaic', a, b);
const FLAG = ['TKKK', 'TKK.', 'T...', 'T...'];

test('a disguised level with one or two cells changed is a twin, and not the same puzzle', () => {
  const rng = new Rng(5);
  const change = repaint('.TKMSZ');
  for (const original of generatedLevels('mosaic', 100, 2)) {
    const once = change(original, rng);
    const [one, two] = [once, change(once, rng)].map((near) =>
      compare(original, disguised('mosaic', near, rng)),
    );
    expect(one).toMatchObject({ passesBound: true, reason: expect.stringContaining('except for 1 cell.') });
    expect(one.similarity).toBeLessThan(1);
    expect(two.passesBound).toBe(true);
    expect(two.similarity).toBeGreaterThanOrEqual(0.9);
  }
});

test.each([
  [FLAG, 1, 'The same pattern.'],
  [['KKKT', '.KKT', '...T', '...T'], 1, 'The same pattern, mirrored.'],
  [['KTTT', 'KTT.', 'K...', 'K...'], 1, 'The same pattern, recoloured.'],
  [FLAG.map((row) => `.${row}`), 1, 'The same pattern, placed differently on the board.'],
  [['KKKT', '.KKT', '...T', 'MM.T'], 0.9, 'The same pattern, mirrored, except for 2 cells.'],
])('%j scores %d: %s', (rows, similarity, reason) => {
  expect(compare(level(FLAG), level(rows))).toEqual({ similarity, reason, passesBound: true });
});

test('turning a pattern upside down, or merging its colours, makes another puzzle', () => {
  expect(compare(level(FLAG), level(FLAG.toReversed())).similarity).toBeLessThan(0.9);
  expect(compare(level(FLAG), level(FLAG.map((row) => row.replaceAll('K', 'T')))).similarity).toBe(0.8);
});

test('obstacles count by kind, and must move with the pattern', () => {
  const over = (row: string) => level(FLAG, ['....', '....', '....', row]);
  expect(compare(over('.111'), over('.111')).reason).toBe('The same pattern and obstacles.');
  expect(compare(over('.111'), over('.CCC')).similarity).toBe(0.85);
  expect(compare(over('1...'), over('...1')).similarity).toBe(0.9);
});

test('blank boards and specks are not twins', () => {
  const top = (row: string) => level([row, '....', '....', '....']);
  expect(compare(top('....'), top('....')).similarity).toBe(0);
  expect(compare(top('T...'), top('TK..')).similarity).toBeLessThan(0.9);
});
