import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../shared/csv/writeCsv';
import { levelsCsv } from '../../../shared/check/table';
import { IRON_SPAN } from '../level/fixtures';
import { measured, rowOf, unreadableRow } from './helpers';

test('CSV has a byte-order mark, CRLF and doubled quotes', () => {
  expect(toCsv([['Café', 'a,"b"\nc', null, true], [1.5]])).toBe('\uFEFFCafé,"a,""b""\nc",,true\r\n1.5\r\n');
});

test('text is never a formula, and negative numbers stay numbers', () => {
  expect(toCsv([['=1+1', '+a', '-a', '@a', ' =a', 'a;=1', -2]])).toBe(
    `\uFEFF'=1+1,'+a,'-a,'@a,' =a,"a;=1",-2\r\n`,
  );
});

test('each level is a row, with bot figures only while they are current', () => {
  const level = measured({ ...IRON_SPAN, target: 0.1 });
  const edited = { ...level, buttons: [...IRON_SPAN.buttons, { color: 'R', count: 1 }] };
  const text = levelsCsv([rowOf(level), rowOf(edited), unreadableRow('bad.json')]);
  const { data, errors } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  const { lookahead1, lookahead2, lookahead3 } = level.report.profiles;
  expect(errors).toEqual([]);
  expect(data).toMatchObject([
    {
      name: 'Iron Span',
      role: 'regular',
      target: '0.1',
      winningOrders: '2',
      botResult: String((lookahead1.clears! + lookahead2.clears! + lookahead3.clears!) / 120),
      'lookahead2.rate': String(lookahead2.rate),
      'lookahead2.high': String(lookahead2.high),
      'lookahead3.attemptsPerClear': String(lookahead3.attemptsPerClear),
      runs: '40',
      seed: '7',
    },
    { status: 'stale', winningOrders: '2', botResult: '', 'lookahead2.rate': '', runs: '' },
    { file: 'bad.json', game: '', name: 'bad', status: 'error', findings: 'unreadable' },
  ]);
});
