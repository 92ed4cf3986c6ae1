import type { Database, SqlValue, Statement } from 'sql.js';
import { toCsv, csvLine } from '../../csv/writeCsv';
import { formatCount, listWords, messageOf } from '../../base/text';
import { TextSink } from '../files/bytes';
import { insertTable } from '../files/database';
import { openDatabase } from '../files/sqlite';
import { TABLE_NAMES, type Tables } from '../run';
import { LabRefused } from '../limits';
import type { CellValue } from '../table';

/** A result, or an export, that outgrows this would soon take all the memory there is. */
const MOST_BYTES = 400_000_000;
const BYTES_A_CELL = 16;
const COMMENTS_AND_SPACE = /^(?:\s|;|--.*|\/\*[^]*?(?:\*\/|$))*/;
const READING = /^(select|with|values|explain|pragma\s+table_(x?info|list))\b/i;
const WRITING =
  /^(insert|update|delete|replace|create|drop|alter|attach|detach|pragma|vacuum|reindex|analyze|begin|commit|end|rollback|savepoint|release)\b/i;
const READ_ONLY =
  'A run is read-only: a query can look at its tables, but not change them. Start with SELECT or WITH.';

export type TableSchema = Readonly<{ name: string; columns: readonly string[] }>;

export interface QueryResult {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly CellValue[])[];
  /** The query has more rows than were asked for. */
  readonly hasMore: boolean;
}

/**
 * Read-only queries on a copy of a database. A fault is a `LabRefused`. sql.js cannot interrupt a query, so a
 * session belongs on a thread of its own, which is ended to cancel.
 */
export class SqlSession {
  private constructor(private readonly database: Database) {}

  /** `other` is a second run's tables, which appear as `other_players` and so on. */
  static async open(bytes: Uint8Array, other?: Tables): Promise<SqlSession> {
    const database = await openDatabase(bytes);
    try {
      if (database.exec('SELECT name FROM sqlite_master').length === 0) throw new Error('it has no tables');
    } catch (error) {
      database.close();
      throw new LabRefused(`This is not a SQLite database, or it is damaged (${messageOf(error)}).`);
    }
    if (other) {
      database.run('BEGIN');
      for (const name of TABLE_NAMES) insertTable(database, `other_${name}`, other[name]);
      database.run('COMMIT');
    }
    // A sort would otherwise spill into temporary files, which sql.js keeps in memory with no limit.
    database.run(`PRAGMA temp_store = MEMORY; PRAGMA hard_heap_limit = ${2 * MOST_BYTES}`);
    return new SqlSession(database);
  }

  query(sql: string, mostRows = Infinity): QueryResult {
    return this.reading(sql, (statement) => {
      const rows: CellValue[][] = [];
      let size = 0;
      while (rows.length < mostRows && statement.step()) {
        const row = statement.get().map(cellOf);
        size += BYTES_A_CELL * (row.length + 4);
        for (const cell of row) if (typeof cell === 'string') size += cell.length;
        if (size > MOST_BYTES / 2) throw tooLarge(rows.length);
        rows.push(row);
      }
      return {
        columns: statement.getColumnNames(),
        rows,
        hasMore: rows.length === mostRows && statement.step(),
      };
    });
  }

  /** Every row of the result, as the bytes of a CSV file. */
  csv(sql: string): { bytes: Uint8Array<ArrayBuffer>; rows: number } {
    return this.reading(sql, (statement) => {
      const sink = new TextSink();
      sink.write(toCsv([statement.getColumnNames()]));
      let rows = 0;
      for (; statement.step(); rows++) {
        if (sink.size > MOST_BYTES) throw tooLarge(rows);
        sink.write(csvLine(statement.get().map(cellOf)));
      }
      return { bytes: sink.finish(), rows };
    });
  }

  schema(): TableSchema[] {
    return this.tables().map((name) => ({ name, columns: this.columnsOf(name) }));
  }

  close(): void {
    this.database.close();
  }

  private reading<T>(sql: string, read: (statement: Statement) => T): T {
    const query = sql.replace(COMMENTS_AND_SPACE, '');
    if (query === '') throw new LabRefused('The query is empty. Try SELECT * FROM levels.');
    if (WRITING.test(query) && !READING.test(query)) throw new LabRefused(READ_ONLY);
    let statement: Statement | undefined;
    try {
      statement = this.database.prepare(query);
      if (query.slice(statement.getSQL().length).replace(COMMENTS_AND_SPACE, '') !== '') {
        throw new LabRefused('There is more than one query here. Run them one at a time.');
      }
      // After preparing, because SQLite applies some pragmas as it reads them, even under EXPLAIN.
      this.database.run('PRAGMA query_only = ON');
      return read(statement);
    } catch (error) {
      throw error instanceof LabRefused ? error : new LabRefused(this.explain(messageOf(error), query));
    } finally {
      statement?.free();
    }
  }

  /** SQLite's own words, and what to try. */
  private explain(message: string, query: string): string {
    if (/readonly/.test(message)) return READ_ONLY;
    if (/out of memory/.test(message))
      return 'The query needs too much memory. Check that each join has an ON, and that each recursion ends.';
    const said = `The query cannot run: ${message}.`;
    if (/incomplete input/.test(message))
      return `${said} It ends too soon: look for an open bracket or a missing part.`;
    if (!/^no such (table|column)/.test(message)) return said;
    const tables = this.tables();
    const words = new Set(query.toLowerCase().split(/\W+/));
    const used = message.startsWith('no such column')
      ? tables.filter((name) => words.has(name.toLowerCase()))
      : [];
    const hints = used.map((name) => `The table ${name} has ${listWords(this.columnsOf(name), 'and')}.`);
    return [said, ...(hints.length > 0 ? hints : [`The tables are ${listWords(tables, 'and')}.`])].join(' ');
  }

  private tables(): string[] {
    return this.names("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')");
  }

  private columnsOf(table: string): string[] {
    return this.names('SELECT name FROM pragma_table_info(?)', table);
  }

  private names(sql: string, ...parameters: string[]): string[] {
    return this.database.exec(sql, parameters)[0].values.map(([name]) => String(name));
  }
}

function tooLarge(rows: number): LabRefused {
  return new LabRefused(
    `The query was stopped after ${formatCount(rows)} rows, because its result is too large. Check that each join has an ON and that each recursion ends, or add a LIMIT.`,
  );
}

function cellOf(value: SqlValue): CellValue {
  return value instanceof Uint8Array ? `(${formatCount(value.length)} bytes)` : value;
}
