import { columnLetters, type RawSheet } from './rawSheets';

/** Column names, each with the Excel criterion that its cells must meet. */
export type Where = Readonly<Record<string, string | number>>;

/** Formulas over one table, however many sheets it takes. */
export class TableFormulas {
  constructor(private readonly sheets: readonly RawSheet[]) {}

  count(where: Where): string {
    return this.overSheets((sheet) => `COUNTIFS(${criteria(sheet, where)})`);
  }

  sum(column: string, where: Where): string {
    return this.overSheets((sheet) => `SUMIFS(${range(sheet, column)},${criteria(sheet, where)})`);
  }

  /** Empty cells are left out. No column that is averaged holds a negative number. */
  average(column: string, where: Where): string {
    const [sheet, ...more] = this.sheets;
    if (more.length > 0) return ratio(this.sum(column, where), this.count({ ...where, [column]: '">=0"' }));
    return `IFERROR(AVERAGEIFS(${range(sheet, column)},${criteria(sheet, where)}),"")`;
  }

  private overSheets(formula: (sheet: RawSheet) => string): string {
    const parts = this.sheets.map(formula);
    return parts.length === 1 ? parts[0] : `(${parts.join('+')})`;
  }
}

/** Empty when there is nothing to divide by. */
export function ratio(above: string, below: string): string {
  return `IFERROR(${above}/${below},"")`;
}

/** The whole column, so that rows added in the spreadsheet are counted too. */
function range({ name, table }: RawSheet, column: string): string {
  const letters = columnLetters(table.columns.findIndex((one) => one.name === column));
  return `${name}!$${letters}:$${letters}`;
}

function criteria(sheet: RawSheet, where: Where): string {
  return Object.entries(where)
    .map(([column, criterion]) => `${range(sheet, column)},${criterion}`)
    .join();
}
