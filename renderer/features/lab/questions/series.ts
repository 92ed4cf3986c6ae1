import type { RunRecord } from '../../../../shared/lab/run';
import type { Figures } from '../../../../shared/lab/views/figures';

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

/**
 * Where each level stands on an axis that the series share. Two runs may number a level differently, so levels are
 * matched by file: those of the first series keep their numbers, and any others follow.
 */
export function sharedPlaces(all: readonly Series[]): (row: { readonly file: string }) => number {
  const files = new Set(all.flatMap(({ figures }) => figures.funnel.map(({ file }) => file.normalize())));
  const places = new Map([...files].map((file, i) => [file, i + 1]));
  return ({ file }) => places.get(file.normalize())!;
}
