import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { JsonObject } from '../../shared/base/json';
import { databaseOf, readRun } from '../../shared/lab/files/database';
import { filesOfRun } from '../shared/lab/smallRun';
import { openDatabase } from '../../shared/lab/files/sqlite';
import { TABLE_NAMES } from '../../shared/lab/run';
import { LabRefused } from '../../shared/lab/limits';
import { rowsOf } from '../../shared/lab/table';
import { experimented } from '../shared/lab/engine';
import { LONG_ENOUGH, damagedValues, expectSound, fuzz } from './damage';
import { EXPERIMENTS, EXPERIMENT_FILES } from './samples';
import { shown } from './shown';

const refusals = [LabRefused];
const sampleRun = async () => (await experimented(EXPERIMENTS[0], { files: EXPERIMENT_FILES })).run;

/** A run that opens can be shown and exported. */
async function opened(bytes: Uint8Array) {
  const run = await readRun(bytes);
  expectSound(shown(run));
  await filesOfRun(run);
}

async function afterSql(bytes: Uint8Array, sql: string, values: string[] = []) {
  const database = await openDatabase(bytes.slice());
  database.run(sql, values);
  const edited = database.export();
  database.close();
  return edited;
}

test('a run with a damaged record is refused, or is shown', LONG_ENOUGH, async () => {
  const run = await sampleRun();
  const bytes = await databaseOf(run);
  await fuzz(damagedValues([run.record as unknown as JsonObject]), { count: 60, refusals }, async (record) =>
    opened(await afterSql(bytes, 'UPDATE run SET record = ?', [JSON.stringify(record)])),
  );
});

test('a run whose tables were edited is refused, or is shown', LONG_ENOUGH, async () => {
  const run = await sampleRun();
  const bytes = await databaseOf(run);
  const values = ['NULL', '-1', '0', '1.5', '99', '4e9', '9e999', "'x'", "x'00'"];
  const statements = TABLE_NAMES.flatMap((table) => [
    ...['', 'WHERE rowid = 1'].map((where) => `DELETE FROM ${table} ${where}`),
    `DROP TABLE ${table}`,
    `INSERT INTO ${table} SELECT * FROM ${table}`,
    ...run.tables[table].columns.flatMap(({ name }) => [
      `ALTER TABLE ${table} DROP COLUMN ${name}`,
      ...values.map((value) => `UPDATE ${table} SET ${name} = ${value} WHERE rowid = 1`),
    ]),
  ]);
  await fuzz(fc.noBias(fc.constantFrom(...statements)), { count: 60, refusals }, async (sql) =>
    opened(await afterSql(bytes, sql)),
  );
});

test('a run with damaged bytes is refused, or is shown', LONG_ENOUGH, async () => {
  const bytes = await databaseOf(await sampleRun());
  // Most of so small a database is padding.
  const filled = [...bytes.keys()].filter((at) => bytes[at] !== 0);
  const damage = fc.noBias(fc.tuple(fc.nat(filled.length - 1), fc.nat(300)));
  await fuzz(damage, { count: 60, refusals }, ([n, byte]) =>
    opened(byte > 255 ? bytes.slice(0, filled[n]) : bytes.with(filled[n], byte)),
  );
});

test.each([
  [
    "UPDATE attempts SET won = 'yes' WHERE rowid = 2",
    'In row 2 of the table "attempts", "won" is "yes"; it must be a number',
  ],
  ['UPDATE attempts SET level = 3', '"level" is 3; it must be a level from 1 to 2.'],
  ['ALTER TABLE players DROP COLUMN spent', 'The table "players" has no INTEGER column "spent"'],
  [
    "UPDATE run SET record = json_remove(record, '$.levels')",
    '"levels" is missing; it must be a list of files.',
  ],
])('a run says what is wrong after %s', async (sql, message) => {
  await expect(readRun(await afterSql(await databaseOf(await sampleRun()), sql))).rejects.toThrow(message);
});

test('a column that was added without a type keeps its values', async () => {
  const sql = 'ALTER TABLE levels ADD COLUMN mine DEFAULT 42';
  const { tables } = await readRun(await afterSql(await databaseOf(await sampleRun()), sql));
  expect(rowsOf(tables.levels).map(({ mine }) => mine)).toEqual(['42', '42']);
});
