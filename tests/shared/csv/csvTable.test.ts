import { expect, test } from 'vitest';
import { toCsv } from '../../../shared/csv/writeCsv';
import { numbersIn } from '../../../shared/csv/csvNumbers';
import { readCsv, requireColumn } from '../../../shared/csv/csvTable';

function spentIn(text: string, expected?: string[]) {
  const table = readCsv(text, expected);
  return [...numbersIn(table, requireColumn(table, 'gold_spent'))];
}

test.each(
  Object.entries({
    clean: 'id,group,gold_spent\n1,a,1.5\n2,b,1200\n',
    'a mark and CRLF': '\uFEFFid,group,gold_spent\r\n1,a,1.5\r\n2,b,1200',
    'semicolons and decimal commas': 'id;group;gold_spent\n1;a;1,5\n2;b;1.200\n',
    tabs: 'id\tgroup\tgold_spent\n1\ta\t1,5\n2\tb\t1 200\n',
    'quoted decimal commas': 'id,group,gold_spent\n1,a,"1,5"\n2,b,1200\n',
    thousands: 'id, group, gold_spent\n1, a, 1.5\n2, b, "1,200"\n',
    'a title with a comma': 'Export, March\n\nid;group;gold_spent\n1;a;1,5\n2;b;1200,0\n',
    'a padded title and blank rows': 'Export,,\n,,\nID,Group,Gold Spent\n1,a,1.5\n,,\n\n2,b,1200\n',
    'a delimiter line': 'sep=;\nid;group;gold_spent\n1;a;1.5\n2;b;1.2E3\n',
    'a repeated header': 'id,group,gold_spent\n1,a,1.5\nid,group,gold_spent\n2,b,1200\n',
    'empty columns at the end': 'id,group,gold_spent,,\n1,a,1.5,,\n2,b,1200,,\n',
  }),
)('reads %s', (_, text) => {
  expect(spentIn(text)).toEqual([1.5, 1200]);
  expect(spentIn(text, ['group', 'gold_spent'])).toEqual([1.5, 1200]);
});

test('reads percentages, words and gaps', () => {
  expect(spentIn('id,gold_spent\n1,86%\n2,TRUE\n3,no\n4,\n5,NA\n6')).toEqual([0.86, 1, 0, NaN, NaN, NaN]);
});

test('reads back what the product writes', () => {
  const rows = [
    ['=1+1', 'a, "b"'],
    ['Café', 'two\nlines; "x"'],
  ];
  expect(readCsv(toCsv([['name', 'note'], ...rows])).rows).toEqual(rows);
});

test.each([
  ['', 'The file is empty.'],
  ['id,gold\n1,2', 'There is no column "gold_spent". The header has "id" and "gold".'],
  ['id,gold_spent\n"x\ny",1\n\n2,lots', 'Line 5, column "gold_spent": "lots" is not a number.'],
  ['id,gold_spent\n1,"1,234"\n2,7', '"1,234" could be thousands or a decimal.'],
  ['id,gold_spent\n1,2\n2,1,5\n3,4', 'Line 3 has 3 cells, but the header has 2.'],
  ['id,gold_spent\n1,2\n"2,1\n3,4', 'Line 3 has a quotation mark that is not closed'],
  ['id,gold_spent\n1,1.797E308', 'Line 2, column "gold_spent": "1.797E308" is too large.'],
  ['gold_spent,gold_spent\n1,2', '2 columns are named "gold_spent".'],
])('refuses %j', (text, message) => {
  expect(() => spentIn(text)).toThrow(message);
});

test('refuses a very long cell in one short line', () => {
  expect(() => spentIn(`id,gold_spent\n1,1${' '.repeat(500_000)}x`)).toThrow(/^Line 2, .{0,160}$/);
});
