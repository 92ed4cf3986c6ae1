import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readCsv } from '../../../shared/csv/csvTable';
import { databaseOf, readRun } from '../../../shared/lab/files/database';
import { filesOfRun, smallRun } from './smallRun';
import { workbookOf } from '../../../shared/lab/files/workbook';
import { TABLE_NAMES } from '../../../shared/lab/run';
import { rowsOf } from '../../../shared/lab/table';

test.each([0, 6, 11_000])('a run of %i players comes back from its database as it was', async (count) => {
  const run = smallRun(count);
  const back = await readRun(await databaseOf(run));
  expect(back.record).toEqual(run.record);
  for (const name of TABLE_NAMES) {
    expect(JSON.stringify(rowsOf(back.tables[name]))).toBe(JSON.stringify(rowsOf(run.tables[name])));
  }
});

test('a damaged database, and one from a newer version, are refused in words', async () => {
  const run = smallRun();
  await expect(readRun((await databaseOf(run)).slice(0, 5000))).rejects.toThrow('The database is damaged');
  const newer = { ...run, record: { ...run.record, format: 2 as 1 } };
  await expect(readRun(await databaseOf(newer))).rejects.toThrow('newer version');
});

test('the CSV files hold every cell, behind a byte-order mark, and a formula stays text', async () => {
  const run = smallRun();
  const files = await filesOfRun(run);
  for (const name of TABLE_NAMES) {
    const text = Buffer.from(files[`${name}.csv`]).toString();
    expect(text).toMatch(/^\uFEFF[a-z_,]+\r\n/);
    const cells = rowsOf(run.tables[name]).map((row) => Object.values(row).map((cell) => String(cell ?? '')));
    expect(readCsv(text).rows).toEqual(cells);
  }
  expect(strFromU8(files['levels.csv'])).toContain("1,0.json,'=1+1,'=2+2,regular,,0\r\n");
});

async function partsOf(sheetRows?: number) {
  const zip = unzipSync(await workbookOf(smallRun(), undefined, sheetRows));
  const names = [...strFromU8(zip['xl/workbook.xml']).matchAll(/<sheet [^>]*name="(\w+)"/g)];
  return Object.fromEntries(
    names.map(([, name], i) => [name, strFromU8(zip[`xl/worksheets/sheet${i + 1}.xml`])]),
  );
}

test('the workbook has live formulas, and no name becomes one', async () => {
  const sheets = await partsOf();
  expect(Object.keys(sheets)).toEqual([
    'About',
    'Funnel',
    'Economy',
    'Groups',
    'players',
    'attempts',
    'levels',
  ]);
  expect(sheets.Funnel).toContain('<f>COUNTIFS(attempts!$B:$B,$A2,attempts!$C:$C,1)</f>');
  expect(sheets.Groups).toContain('AVERAGEIFS(players!$F:$F,players!$L:$L,$B2)');
  expect(sheets.levels).toContain('t="inlineStr"><is><t xml:space="preserve">=1+1</t>');
  expect(sheets.levels).toContain('&#60;b&#62;&#38;_x0007__x005f_x0041_');
  expect(Object.values(sheets).join()).not.toMatch(/<f>[^<]*(1\+1|2\+2)/);
});

test('a table past the row limit goes on in more sheets, and the formulas read them all', async () => {
  const sheets = await partsOf(8);
  const rows = ['attempts', 'attempts_2', 'attempts_3'].map(
    (name) => sheets[name].match(/<row /g).length - 1,
  );
  expect(rows).toEqual([8, 8, 2]);
  expect(sheets.Funnel).toContain('+COUNTIFS(attempts_3!$B:$B,$A2,attempts_3!$C:$C,1))');
});
