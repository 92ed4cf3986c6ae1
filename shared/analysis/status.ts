import { hasError, type Finding } from '../core/finding';
import type { Game, Plan } from '../core/game';
import type { Inspection } from './inspect';
import type { Report } from './report';

export const STATUSES = ['error', 'stale', 'unmeasured', 'attention', 'passed', 'skipped'] as const;
export type Status = (typeof STATUSES)[number];

/** Of a file that gave no level: it cannot be read, or its game is not trusted. */
export function unreadStatus(findings: readonly Finding[]): Status {
  return findings.some(({ code }) => code === 'skipped') ? 'skipped' : 'error';
}

export function statusOf(game: Game, inspection: Inspection, report: Report | undefined, plan: Plan): Status {
  if (hasError(inspection.findings)) return 'error';
  if (!report) return 'unmeasured';
  if (report.fingerprint !== inspection.fingerprint) return 'stale';
  const missesCheck = game.bots
    .judge(report, plan.target)
    .checks.some((check) => check.blocks && !check.passed);
  return missesCheck || inspection.findings.length > 0 ? 'attention' : 'passed';
}
