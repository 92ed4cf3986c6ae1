import type { RunRecord } from '../../../shared/lab/run';
import type { Figures } from './figures';

/** One line, or one set of bars, in each chart: a run, a profile or an arm. */
export interface Series {
  readonly label: string;
  readonly color: string;
  readonly record: RunRecord;
  readonly figures: Figures;
}

export type Tagged<Row> = Row & { readonly series: Series; readonly index: number };

export function rowsOf<Row>(
  all: readonly Series[],
  view: (figures: Figures) => readonly Row[],
): Tagged<Row>[] {
  return all.flatMap((series, index) => view(series.figures).map((row) => ({ ...row, series, index })));
}
