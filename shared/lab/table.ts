type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;
export type CellValue = number | string | null;

export interface ColumnSpec {
  readonly name: string;
  readonly type: 'integer' | 'real' | 'text';
}

/** NaN is an empty cell. A text column's values are indexes into its `labels`. */
export interface Column extends ColumnSpec {
  readonly values: Numbers;
  readonly labels?: readonly string[];
}

/** Stored by column, in the narrowest arrays that fit: plain data that can be sent to a worker. */
export interface Table {
  readonly length: number;
  readonly columns: readonly Column[];
}

export function findColumn(table: Table, name: string): Column | undefined {
  return table.columns.find((column) => column.name === name);
}

export function columnOf(table: Table, name: string): Column {
  const column = findColumn(table, name);
  if (!column) throw new Error(`The table has no column "${name}".`);
  return column;
}

export function numbersOf(table: Table, name: string): Numbers {
  return columnOf(table, name).values;
}

export function cellAt({ values, labels }: Column, row: number): CellValue {
  const value = values[row];
  if (Number.isNaN(value)) return null;
  return labels ? labels[value] : value;
}

function rowAt(table: Table, row: number): Record<string, CellValue> {
  return Object.fromEntries(table.columns.map((column) => [column.name, cellAt(column, row)]));
}

/** For small tables. */
export function rowsOf(table: Table): Record<string, CellValue>[] {
  return Array.from({ length: table.length }, (_, row) => rowAt(table, row));
}

/** Each holds all that those before it do. */
const STORES = [Uint8Array, Uint16Array, Int32Array, Float64Array];

function narrowed(values: Float64Array): Numbers {
  let [least, most] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if ((value | 0) !== value) return values.slice();
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return new STORES[least < 0 || most > 0xffff ? 2 : most > 0xff ? 1 : 0](values);
}

/** Gives each text a number, in order of first appearance. */
class Dictionary extends Map<string, number> {
  codeOf(text: string): number {
    const code = this.get(text);
    if (code === undefined) this.set(text, this.size);
    return code ?? this.size - 1;
  }
}

/** Takes eight bytes a cell until `finish`. Build a very long table in parts, and join them with `concatTables`. */
export class TableBuilder {
  private length = 0;
  private buffers: Float64Array[];
  private readonly dictionaries: Dictionary[];

  constructor(private readonly specs: readonly ColumnSpec[]) {
    this.buffers = specs.map(() => new Float64Array(256));
    this.dictionaries = specs.map(() => new Dictionary());
  }

  /** One cell for each column, in order. */
  add(cells: readonly CellValue[]): void {
    if (this.length === this.buffers[0].length) this.buffers = this.buffers.map(doubled);
    for (let i = 0; i < this.buffers.length; i++) {
      const cell = cells[i] ?? NaN;
      this.buffers[i][this.length] = typeof cell === 'string' ? this.dictionaries[i].codeOf(cell) : cell;
    }
    this.length++;
  }

  finish(): Table {
    const columns = this.specs.map(({ name, type }, i) => ({
      name,
      type,
      values: narrowed(this.buffers[i].subarray(0, this.length)),
      ...(type === 'text' && { labels: [...this.dictionaries[i].keys()] }),
    }));
    return { length: this.length, columns };
  }
}

function doubled(buffer: Float64Array): Float64Array {
  const larger = new Float64Array(buffer.length * 2);
  larger.set(buffer);
  return larger;
}

export function tableOf(specs: readonly ColumnSpec[], rows: Iterable<readonly CellValue[]>): Table {
  const builder = new TableBuilder(specs);
  for (const row of rows) builder.add(row);
  return builder.finish();
}

/** The rows of all the parts, in order. A column that a part lacks is empty in its rows. */
export function concatTables(parts: readonly Table[]): Table {
  const length = parts.reduce((total, part) => total + part.length, 0);
  const specs = new Map(parts.flatMap((part) => part.columns.map(({ name, type }) => [name, type] as const)));
  const columns = [...specs].map(([name, type]): Column => {
    const pieces = parts.map(
      (part): Pick<Column, 'values' | 'labels'> =>
        findColumn(part, name) ?? { values: new Float64Array(part.length).fill(NaN) },
    );
    const dictionary = new Dictionary();
    const arrays = pieces.map(({ values, labels }) => {
      const codes = labels?.map((label) => dictionary.codeOf(label));
      if (!codes) return values;
      const recoded = new Float64Array(values.length);
      for (let row = 0; row < values.length; row++)
        recoded[row] = Number.isNaN(values[row]) ? NaN : codes[values[row]];
      return narrowed(recoded);
    });
    const Store = STORES.findLast((store) => arrays.some((array) => array instanceof store)) ?? Uint8Array;
    const values = new Store(length);
    let filled = 0;
    for (const array of arrays) {
      values.set(array, filled);
      filled += array.length;
    }
    return { name, type, values, ...(type === 'text' && { labels: [...dictionary.keys()] }) };
  });
  return { length, columns };
}
