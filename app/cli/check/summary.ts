import { STATUSES } from '../../../shared/check/status';
import { judgementOf, type LevelRow } from '../../../shared/check/table';
import type { Judgement } from '../../../shared/core/bots';
import { percent, plural } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { findingLines } from '../output';

export const TRUST_ADVICE = "Add --trust to run the code in the workspace's games folder, if you trust it.";

export function rateText({ rate, low, high }: Omit<Judgement['result'], 'label'>): string {
  return `${percent(rate)} (${percent(low).slice(0, -1)}–${percent(high)})`;
}

export function targetText({ document }: LevelRow): string {
  const { target } = planOf(document ?? {});
  return target === undefined ? '' : percent(target);
}

/** The level's findings, and the ready-to-ship checks that its report misses. */
export function problemLines(row: LevelRow): string[] {
  // The summary says it once for all of them.
  if (row.status === 'skipped') return [];
  const missed = (judgementOf(row)?.checks ?? []).filter((check) => !check.passed);
  const notes = missed.map(({ blocks, code, message }) => ({
    severity: blocks ? 'bots' : 'advice',
    code,
    message,
  }));
  return findingLines(row.file, [...row.inspection.findings, ...notes]);
}

/** Such as "12 levels: 1 stale, 11 passed." */
export function statusSummary(rows: readonly LevelRow[]): string {
  const counts = STATUSES.flatMap((status) => {
    const count = rows.filter((row) => row.status === status).length;
    return count === 0 ? [] : `${count} ${status}`;
  });
  const isUntrusted = rows.some(({ inspection }) =>
    inspection.findings.some(({ code }) => code === 'skipped'),
  );
  const advice = isUntrusted ? ` ${TRUST_ADVICE}` : '';
  return `${plural(rows.length, 'level')}${counts.length > 0 ? ': ' : ''}${counts.join(', ')}.${advice}`;
}
