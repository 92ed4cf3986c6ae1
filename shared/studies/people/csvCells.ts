import { numbersIn } from '../../csv/csvNumbers';
import { CsvError, findColumn, scanCsv, type CsvHeader, type CsvTable } from '../../csv/csvTable';
import { formatCount } from '../../base/text';
import { describeValue } from '../../base/validation';
import { secondsIn } from './times';

/** Each column with the names that it goes by. */
const NAMES: Readonly<Record<string, readonly string[] | undefined>> = {
  tester: ['tester', 'player_id', 'user_id', 'player', 'user', 'tester_id', 'user_pseudo_id'],
  type: ['type', 'event', 'event_name', 'event_type'],
  level: ['level', 'level_id', 'level_name'],
  attempt: ['attempt', 'attempt_no', 'attempt_number', 'try'],
  attempts: ['attempts', 'tries'],
  result: ['result', 'won', 'outcome', 'success'],
  arm: ['arm', 'ab_group'],
  session: ['session', 'session_id'],
  duration: ['duration', 'duration_s', 'duration_seconds', 'seconds'],
};
/** As many as 100 MB of a usual log has. More, of shorter rows, would not fit in memory. */
const MOST_ROWS = 2_500_000;
const NO_VALUE = /^(?:-|n\/?a|#n\/a|nan|nat|null|none|\\n)$/i;

export function namesOf(column: string): readonly string[] {
  return Object.hasOwn(NAMES, column) ? NAMES[column]! : [column];
}

/** Events that came in another form than a CSV. */
export interface EventTable extends CsvTable {
  /** What its `lines` count, such as "Line". */
  readonly unit: string;
  readonly warnings: readonly string[];
}

/** A column's different texts in order of first appearance, and which of them each row has. */
interface Column {
  readonly texts: string[];
  readonly codes: number[];
}

/** A long table, kept by column so that each different text is stored and read once. */
export class Cells {
  readonly header: CsvHeader;
  private readonly lines: number[] = [];
  private columns: Column[] = [];
  private readonly places = new Map<string, number>();
  private readonly numbers = new Map<string, Float64Array>();

  constructor(private readonly source: string | EventTable) {
    this.header = scan(source, ({ columns }) => {
      this.columns = columns.map(() => ({ texts: [], codes: [] }));
      const seen = columns.map(() => new Map<string, number>());
      return (cells, line) => {
        if (this.lines.push(line) > MOST_ROWS)
          throw new CsvError(`It has over ${formatCount(MOST_ROWS)} rows. Split it into smaller files.`);
        for (let i = 0; i < cells.length; i++) {
          let code = seen[i].get(cells[i]);
          if (code === undefined) seen[i].set(cells[i], (code = this.columns[i].texts.push(cells[i]) - 1));
          this.columns[i].codes.push(code);
        }
      };
    });
  }

  get length(): number {
    return this.lines.length;
  }

  has(name: string): boolean {
    return this.placeOf(name) >= 0;
  }

  /** As the header spells it. */
  title(name: string): string {
    return this.header.columns[this.placeOf(name)] ?? name;
  }

  /** Reads the column `name` from the one that the header calls `title`. */
  use(name: string, title: string): void {
    this.places.set(name, this.placeOf(title));
  }

  /** The different values in a column. */
  values(name: string): string[] {
    return this.columns[this.placeOf(name)]?.texts.filter(isValue) ?? [];
  }

  /** A column that is not there is empty. */
  text(row: number, name: string): string {
    const place = this.placeOf(name);
    return place < 0 ? '' : this.columns[place].texts[this.columns[place].codes[row]];
  }

  /** The same, but a database's word for no value is empty too. */
  value(row: number, name: string): string {
    const text = this.text(row, name);
    return isValue(text) ? text : '';
  }

  number(row: number, name: string, least = 0, most = Infinity): number | undefined {
    const place = this.placeOf(name);
    if (place < 0) return undefined;
    if (!this.numbers.has(name)) this.numbers.set(name, this.numbersAt(place, name === 'duration'));
    const value = this.numbers.get(name)![this.columns[place].codes[row]];
    if (Number.isNaN(value)) return undefined;
    if (value >= least && value <= most) return value;
    return this.refuse(row, name, most === Infinity ? `${least} or more` : `from ${least} to ${most}`);
  }

  rowWith(name: string, text: string): number {
    const { texts, codes } = this.columns[this.placeOf(name)];
    return codes.indexOf(texts.indexOf(text));
  }

  /** Such as `Line 2, column "level" is "3"`. */
  describe(row: number, name: string): string {
    const found = this.text(row, name);
    const line = this.lines[row];
    const place = typeof this.source === 'string' ? `Line ${line}, column` : `${this.source.unit} ${line},`;
    return `${place} "${this.title(name)}" is ${found ? describeValue(found) : 'empty'}`;
  }

  refuse(row: number, name: string, allowed: string): never {
    throw new CsvError(`${this.describe(row, name)}; it must be ${allowed}.`);
  }

  private placeOf(name: string): number {
    return this.places.get(name) ?? this.find(name);
  }

  private find(name: string): number {
    const place =
      namesOf(name)
        .map((one) => findColumn(this.header, one))
        .find((at) => at >= 0) ?? -1;
    this.places.set(name, place);
    return place;
  }

  private numbersAt(place: number, isDuration: boolean): Float64Array {
    const { texts, codes } = this.columns[place];
    const lines: number[] = [];
    codes.forEach((code, row) => (lines[code] ??= this.lines[row]));
    const spans = texts.map((text) => (isDuration ? secondsIn(text) : undefined));
    // The other fractions in the file may show what the comma in 1,234 is.
    const others = ['progress', 'duration'].flatMap((name) => this.values(name).slice(0, 1000));
    const rows = [
      ...texts.map((text, i) => [spans[i] === undefined ? text : '']),
      ...others.map((one) => ['', one]),
    ];
    const table = { ...this.header, columns: [this.header.columns[place]], rows, lines };
    return numbersIn(table, 0).map((value, i) => spans[i] ?? value);
  }
}

function scan(source: string | EventTable, start: Parameters<typeof scanCsv>[2]): CsvHeader {
  if (typeof source === 'string') return scanCsv(source, Object.values(NAMES).flat() as string[], start);
  const { columns, delimiter, rows, lines } = source;
  const visit = start({ columns, delimiter });
  rows.forEach((cells, row) => visit([...cells], lines[row]));
  return { columns, delimiter };
}

function isValue(text: string): boolean {
  return text !== '' && (text.length > 4 || !NO_VALUE.test(text));
}
