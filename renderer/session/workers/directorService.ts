import type { JsonObject } from '../../../shared/base/json';
import type { Attempt } from '../../../shared/core/replay';
import { directAttempt, type DirectedAttempt, type Sitting } from '../../../shared/directors/directedAttempt';
import { directorOf } from '../../../shared/directors/file';
import { LevelForms } from '../../../shared/directors/player';
import { DirectorRun, type Row } from '../../../shared/directors/run';
import { readSignals } from '../../../shared/directors/signals';
import { followSignals, sweep, type RowFinding } from '../../../shared/directors/table';
import { comparisonOf, type DirectorComparison } from '../../../shared/lab/directorComparison';
import type { Run } from '../../../shared/lab/run';
import { Previewer, type Preview, type PreviewTask } from '../../../shared/lab/directorPreview';
import type { PlayPlan } from '../../../shared/lab/plan';
import { planOf } from '../../../shared/level/envelope';
import { type LoadedCatalogue, playableIn } from '../../../shared/core/catalogue';
import type { JobId, JobRunner } from './jobRunner';
import type { Subject } from './subject';

export interface PlainRow extends Omit<Row, 'clamped'> {
  /** The names of the outputs that were clamped. */
  readonly clamped: readonly string[];
}

export interface PlainRows {
  readonly rows: readonly PlainRow[];
  readonly findings: readonly RowFinding[];
}

export interface DirectorService {
  /** The rows for a CSV file of signals or, without one, the table. */
  directorRows(document: JsonObject, signals?: string): PlainRows;
  comparisonOf(run: Run): DirectorComparison;
  previewDirector(job: JobId, plan: PlayPlan, task: PreviewTask): Promise<Preview | null>;
  directAttempt(subject: Subject, sitting: Sitting, attempt: Attempt): DirectedAttempt | null;
}

/** Keeps the last thing that it made for as long as it is asked about the same data. */
function lastMade<Data, Made>(make: (data: Data) => Made): (data: Data) => Made {
  let last: { key: string; made: Made } | undefined;
  return (data) => {
    const key = JSON.stringify(data);
    if (last?.key !== key) last = { key, made: make(data) };
    return last.made;
  };
}

function directorRows(document: JsonObject, signals?: string): PlainRows {
  const director = directorOf(document);
  const { rows, findings } =
    signals === undefined
      ? sweep(director)
      : followSignals(new DirectorRun(director), readSignals(signals, director));
  const plain = rows.map((row) => ({
    ...row,
    clamped: row.clamped.flatMap(({ kind, of }) => (kind === 'output' ? of.name : [])),
  }));
  return { rows: plain, findings };
}

export function directorService(games: LoadedCatalogue, jobs: JobRunner): DirectorService {
  const previewerFor = lastMade(
    ({ game, arms }: PlayPlan) => new Previewer(playableIn(games, game), arms[0]),
  );
  const formsOf = lastMade(({ game: id, document }: Subject) => {
    const game = playableIn(games, id);
    return new LevelForms(game, game.parse(document).level, planOf(document));
  });
  return {
    directorRows,
    comparisonOf,
    previewDirector: (job, plan, task) => jobs.run(job, previewerFor(plan).preview(task)),
    directAttempt: (subject, sitting, attempt) => directAttempt(formsOf(subject), sitting, attempt),
  };
}
