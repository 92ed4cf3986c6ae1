import { expose, transfer } from 'comlink';
import { readCsvBytes } from '../../../../shared/csv/csvTable';
import {
  columnsNamedBy,
  compareTable,
  outlineOf,
  type CompareRequest,
  type TableComparison,
  type TableOutline,
} from '../../../../shared/lab/compare';
import { databaseOf } from '../../../../shared/lab/files/database';
import type { Run, Tables } from '../../../../shared/lab/run';
import { SqlSession, type QueryResult, type TableSchema } from '../../../../shared/lab/sql/session';

export class DataService {
  private database?: SqlSession;

  async open(run: Uint8Array | Run, other?: Tables): Promise<TableSchema[]> {
    this.database = await SqlSession.open(run instanceof Uint8Array ? run : await databaseOf(run), other);
    return this.database.schema();
  }

  query(sql: string, mostRows: number): QueryResult {
    return this.database!.query(sql, mostRows);
  }

  csv(sql: string): Uint8Array<ArrayBuffer> {
    const { bytes } = this.database!.csv(sql);
    return transfer(bytes, [bytes.buffer]);
  }

  outline(bytes: Uint8Array): TableOutline {
    return outlineOf(readCsvBytes(bytes));
  }

  compare(bytes: Uint8Array, request: CompareRequest): TableComparison {
    return compareTable(readCsvBytes(bytes, columnsNamedBy(request)), request);
  }
}

expose(new DataService());
