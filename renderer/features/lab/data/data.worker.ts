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

let session: SqlSession;

const service = {
  async open(run: Uint8Array | Run, other?: Tables): Promise<TableSchema[]> {
    session = await SqlSession.open(run instanceof Uint8Array ? run : await databaseOf(run), other);
    return session.schema();
  },

  query: (sql: string, mostRows: number): QueryResult => session.query(sql, mostRows),

  csv(sql: string): Uint8Array<ArrayBuffer> {
    const { bytes } = session.csv(sql);
    return transfer(bytes, [bytes.buffer]);
  },

  outline: (bytes: Uint8Array): TableOutline => outlineOf(readCsvBytes(bytes)),

  compare: (bytes: Uint8Array, request: CompareRequest): TableComparison =>
    compareTable(readCsvBytes(bytes, columnsNamedBy(request)), request),
};

export type DataService = typeof service;
expose(service);
