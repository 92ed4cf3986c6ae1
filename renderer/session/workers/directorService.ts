import type { JsonObject } from '../../../shared/base/json';
import type { Attempt } from '../../../shared/core/replay';
import { directAttempt, type DirectedAttempt, type Sitting } from '../../../shared/directors/directedAttempt';
import { directorOf } from '../../../shared/directors/file';
import { LevelForms } from '../../../shared/directors/player';
import { DirectorRun, type Row } from '../../../shared/directors/run';
import { readSignals } from '../../../shared/directors/signals';
import { followSignals, sweep, type RowFinding } from '../../../shared/directors/table';
import { gameCalled } from '../../../shared/games/registry';
import { Previewer, type Preview, type PreviewTask } from '../../../shared/lab/directorPreview';
import type { PlayPlan } from '../../../shared/lab/plan';
import { planOf } from '../../../shared/level/envelope';
import { jobs } from './jobRunner';
import type { Subject } from './service';

export interface PlainRow extends Omit<Row, 'clamped'> {
  /** The names of the outputs that were clamped. */
  readonly clamped: readonly string[];
}

export interface PlainRows {
  readonly rows: readonly PlainRow[];
  readonly findings: readonly RowFinding[];
}

/** Keeps the last thing that it made for as long as it is asked about the same data and the same rules. */
function lastMade<Data extends { readonly game: string }, Made>(
  make: (data: Data) => Made,
): (data: Data) => Made {
  let last: { key: string; game: unknown; made: Made } | undefined;
  return (data) => {
    const [key, game] = [JSON.stringify(data), gameCalled(data.game)];
    if (last?.key !== key || last.game !== game) last = { key, game, made: make(data) };
    return last.made;
  };
}

const previewerFor = lastMade(({ game, arms }: PlayPlan) => new Previewer(gameCalled(game), arms[0]));
const formsOf = lastMade(({ game: id, document }: Subject) => {
  const game = gameCalled(id);
  return new LevelForms(game, game.parse(document).level, planOf(document));
});

export const directorService = {
  /** The rows for a CSV file of signals or, without one, the table. */
  directorRows(document: JsonObject, signals?: string): PlainRows {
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
  },

  previewDirector: (ticket: number, plan: PlayPlan, task: PreviewTask): Promise<Preview | null> =>
    jobs.run(ticket, previewerFor(plan).preview(task)),

  directAttempt: (subject: Subject, sitting: Sitting, attempt: Attempt): DirectedAttempt | null =>
    directAttempt(formsOf(subject), sitting, attempt),
};
