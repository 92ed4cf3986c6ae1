import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../shared/csv/writeCsv';
import { CsvError, readCsv, readCsvBytes } from '../../shared/csv/csvTable';
import { columnsNamedBy, compareTable, outlineOf } from '../../shared/lab/compare';
import { verdictOf } from '../../shared/stats/verdict';
import { LONG_ENOUGH, damagedBytes, expectSound, fuzz } from './damage';

const REQUEST = { group: 'group', control: 'A', metrics: ['won', 'spent', 'spent/tries'], seed: 1 };
const ROWS = [
  'id,group,won,spent,tries',
  '1,A,1,2.5,3',
  '2,B,0,0,1',
  '3,A,0,"12",2',
  '4,B,1,7.25,4',
  '5,B,1,,2',
];
const TABLE = ROWS.join('\n');

function compared(bytes: Uint8Array) {
  const table = readCsvBytes(bytes, columnsNamedBy(REQUEST));
  expect(table.rows.every((row) => row.length === table.columns.length)).toBe(true);
  const comparison = compareTable(table, REQUEST);
  expectSound([outlineOf(table), comparison, comparison.contrasts.map((one) => verdictOf(one, 'A'))]);
}

test('a damaged table is refused, or is compared', LONG_ENOUGH, () => {
  const european = `Export\r\n\r\n${TABLE.replaceAll(',', ';').replaceAll('.', ',')}`;
  const samples = [TABLE, european, Buffer.from(`\uFEFF${TABLE.replaceAll(',', '\t')}`, 'utf16le')];
  return fuzz(damagedBytes(samples), { count: 300, refusals: [CsvError] }, compared);
});

test('a table with odd cells is refused, or is compared', LONG_ENOUGH, () => {
  const cell = fc.constantFrom('', 'NA', '0', '0', '1', '-1', '5%', '1e50', '-1e50', '1e-50', '1e-320');
  const row = fc.oneof(
    { weight: 20, arbitrary: fc.tuple(fc.constantFrom('A', 'B'), cell, cell, cell) },
    fc.constant(['B', '1e308', '1e200', '1e999']),
  );
  const table = fc.array(row, { maxLength: 8 }).map((rows) => ['group,won,spent,tries', ...rows].join('\n'));
  return fuzz(table, { count: 300, refusals: [CsvError] }, (text) => compared(Buffer.from(text)));
});

test('any text that the product writes reads back', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 ,;"\t\n=-é') }).map((one) => one.trim());
  const rows = fc.array(fc.tuple(fc.nat().map(String), text, text), { minLength: 1 });
  const property = fc.property(rows, (written) => {
    expect(readCsv(toCsv([['id', 'name', 'note'], ...written]), ['id', 'name']).rows).toEqual(written);
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});
