import { hasError } from '../core/finding';
import type { Game, Plan } from '../core/game';
import type { Inspection } from './inspect';
import type { Report } from './report';

export const STATUSES = ['error', 'stale', 'unmeasured', 'attention', 'passed'] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf(game: Game, inspection: Inspection, report: Report | undefined, plan: Plan): Status {
  if (hasError(inspection.findings)) return 'error';
  if (!report) return 'unmeasured';
  if (report.fingerprint !== inspection.fingerprint) return 'stale';
  const missesCheck = game.bots
    .judge(report, plan.target)
    .checks.some((check) => check.blocks && !check.passed);
  return missesCheck || inspection.findings.length > 0 ? 'attention' : 'passed';
}
