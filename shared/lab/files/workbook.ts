import { TABLE_NAMES, type Run } from '../run';
import { mainTables } from './imported';
import { SHEET_ROWS, rawSheetsOf, withRawRows } from './rawSheets';
import { headingCell, summarySheets, withGroupNumbers } from './summarySheets';

/** The bytes of `workbook.xlsx`: sheets of live formulas, then the raw tables that they read. */
export async function workbookOf(
  run: Run,
  onProgress?: (share: number) => void,
  sheetRows = SHEET_ROWS,
): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeExcelFile } = await import('write-excel-file/universal');
  const tables = mainTables(run);
  const { players, attempts, levels } = tables;
  const { imported } = run;
  // Beside bots, imported rows get sheets of their own, which no formula reads.
  const apart = imported && tables === run.tables ? TABLE_NAMES : [];
  const raw = {
    players: rawSheetsOf('players', withGroupNumbers(players), sheetRows),
    attempts: rawSheetsOf('attempts', attempts, sheetRows),
    levels: rawSheetsOf('levels', levels, sheetRows),
    ...Object.fromEntries(
      apart.map((name) => [`imported_${name}`, rawSheetsOf(`imported_${name}`, imported![name], sheetRows)]),
    ),
    ...(imported && {
      events: rawSheetsOf('events', imported.events, sheetRows),
      answers: rawSheetsOf('answers', imported.answers, sheetRows),
    }),
  };
  const summaries = summarySheets({ ...run, tables }, raw);
  const sheets = Object.values(raw).flat();
  const headers = sheets.map(({ name, table }) => ({
    sheet: name,
    data: [table.columns.map((column) => headingCell(column.name))],
    columns: table.columns.map(({ name: heading, labels = [] }) => ({
      width: Math.min(40, 3 + labels.reduce((most, label) => Math.max(most, label.length), heading.length)),
    })),
    stickyRowsCount: 1,
  }));
  const frame = (await writeExcelFile([...summaries, ...headers]).toBlob()) as {
    arrayBuffer(): Promise<ArrayBuffer>;
  };
  return withRawRows(new Uint8Array(await frame.arrayBuffer()), sheets, summaries.length, onProgress);
}
