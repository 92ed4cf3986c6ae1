import { judgementOf, type LevelRow } from '../../../shared/check/table';
import type { TuneMode, Tuning } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';
import { formatCount, plural } from '../../../shared/base/text';
import { nameOf, planOf } from '../../../shared/level/envelope';
import { shortName, tableLines } from '../output';
import { rowJson } from '../rows';
import { problemLines, rateText, targetText } from '../check/summary';

export interface TunedFile extends Tuning {
  readonly saved?: 'written' | 'unchanged' | 'failed';
}

interface TuningRun {
  readonly mode: TuneMode;
  readonly runs: number;
  readonly seed: number;
  readonly write?: boolean;
  readonly tuned: readonly TunedFile[];
  /** Levels that an interruption left undone. */
  readonly unfinished: number;
}

export function tuneJson({ mode, runs, seed, tuned, unfinished }: TuningRun): object {
  return { mode, runs, seed, unfinished, levels: tuned.map(levelJson) };
}

function levelJson(tuned: TunedFile): object {
  const plan = tuned.document && planOf(tuned.document);
  return {
    ...rowJson(tuned),
    role: plan?.role ?? null,
    target: plan?.target ?? null,
    outcome: tuned.outcome,
    note: tuned.note ?? null,
    field: tuned.game?.budget?.field ?? null,
    oldBudget: tuned.oldBudget ?? null,
    newBudget: tuned.newBudget ?? null,
    oldResult: judgementOf(tuned.before)?.result ?? null,
    result: judgementOf(tuned)?.result ?? null,
    profiles: tuned.report?.profiles ?? {},
    saved: tuned.saved,
  };
}

export function tuneLines(tuningRun: TuningRun): string[] {
  const { mode, runs, seed, tuned } = tuningRun;
  const measured = tuned.filter(({ report }) => report);
  const games = [...new Set(measured.flatMap(({ game }) => game ?? []))];
  const notes = tuned.flatMap(({ file, report, note }) =>
    note ? `${file}${report ? '' : ' was skipped'}: ${note}` : [],
  );
  return [
    `Bot results: ${plural(runs, 'run')} for each profile, seed ${seed}, with 95% intervals.`,
    ...games.flatMap((game) => ['', ...gameTable(game, mode, measured)]),
    ...measured.flatMap(problemLines),
    ...(notes.length > 0 ? ['', ...notes] : []),
    '',
    ...summaryLines(tuningRun),
  ];
}

function resultText(row: LevelRow): string {
  return rateText(judgementOf(row)!.result);
}

function gameTable(game: Game, mode: TuneMode, measured: readonly TunedFile[]): string[] {
  const rows = measured.filter((row) => row.game === game);
  const { label } = judgementOf(rows[0])!.result;
  const results = mode === 'verify' ? [label] : [`${label} before`, 'After'];
  return tableLines(
    ['File', 'Name', game.budget?.label ?? '', ...results, 'Target', 'Status'].map((one) => ({ label: one })),
    rows.map((row) => [
      row.file,
      shortName(nameOf(row.document, row.file)),
      row.outcome === 'changed' ? `${row.oldBudget} → ${row.newBudget}` : String(row.oldBudget ?? ''),
      resultText(row.before),
      ...(mode === 'verify' ? [] : [row.outcome === 'changed' ? resultText(row) : 'kept']),
      targetText(row),
      row.status,
    ]),
  );
}

function summaryLines({ tuned, unfinished, write }: TuningRun): string[] {
  const words = {
    measured: 'measured',
    changed: 'with a new value',
    kept: 'kept',
    skipped: 'skipped',
    failed: 'failed',
  };
  const counts = Object.entries(words).flatMap(([outcome, word]) => {
    const count = tuned.filter((one) => one.outcome === outcome).length;
    return count === 0 ? [] : `${formatCount(count)} ${word}`;
  });
  const files = (saved: TunedFile['saved']): string[] =>
    tuned.filter((one) => one.saved === saved).map(({ file }) => file);
  const failed = files('failed');
  return [
    `${plural(tuned.length, 'level')}${counts.length > 0 ? ': ' : ''}${counts.join(', ')}.`,
    ...(unfinished > 0 ? [`Stopped with ${plural(unfinished, 'level')} not done.`] : []),
    write
      ? `${plural(files('written').length, 'file')} written; ${files('unchanged').length} already up to date.`
      : 'No level file was written. Add --write to store these results.',
    ...(failed.length > 0 ? [`Not written: ${failed.join(', ')}.`] : []),
  ];
}
