import { hasError, type Finding } from '../core/finding';
import type { Game, Plan } from '../core/game';
import type { Inspection } from './inspect';
import { judgeLevel, withBotProof } from './proof';
import type { Report } from './report';

export const STATUSES = ['error', 'stale', 'unmeasured', 'attention', 'passed', 'skipped'] as const;
export type Status = (typeof STATUSES)[number];

/** Of a file that gave no level: it cannot be read, or its game is not trusted. */
export function unreadStatus(findings: readonly Finding[]): Status {
  return findings.some(({ code }) => code === 'skipped') ? 'skipped' : 'error';
}

export function statusOf(game: Game, inspection: Inspection, report: Report | undefined, plan: Plan): Status {
  const { findings } = withBotProof(inspection, freshOf(report, inspection));
  if (hasError(findings)) return 'error';
  if (!report) return 'unmeasured';
  if (report.fingerprint !== inspection.fingerprint) return 'stale';
  const { checks } = judgeLevel(game, inspection, report, plan.target);
  const missesCheck = checks.some((check) => check.blocks && !check.passed);
  return missesCheck || findings.length > 0 ? 'attention' : 'passed';
}

function freshOf(report: Report | undefined, { fingerprint }: Inspection): Report | undefined {
  return report?.fingerprint === fingerprint ? report : undefined;
}

/** What a row says of a level, given its report: the findings that still stand, and the status. */
export function standingOf(
  game: Game,
  inspection: Inspection,
  report: Report | undefined,
  plan: Plan,
): { inspection: Inspection; report: Report | undefined; status: Status } {
  return {
    inspection: withBotProof(inspection, freshOf(report, inspection)),
    report,
    status: statusOf(game, inspection, report, plan),
  };
}
