import type { Finding } from '../core/finding';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { planOf } from '../level/envelope';
import { typoFindings } from '../level/typos';
import { fingerprint } from './report';
import { type Depth, type LoadedGame, hasRules } from '../core/playable';

/** All that is known about a level without running bots. */
export interface Inspection {
  /** Null, with empty `metrics`, when the game cannot parse the level. */
  readonly fingerprint: string | null;
  readonly metrics: object;
  /** Errors first. */
  readonly findings: readonly Finding[];
  /** Bots can run. */
  readonly playable: boolean;
  /** A deep check could say more. */
  readonly isPartial?: true;
}

export function* inspect(game: LoadedGame, document: JsonObject, depth: Depth = 'quick'): Job<Inspection> {
  const parsed = game.parse(document);
  const { level } = parsed;
  const findings = [...typoFindings(game, document), ...parsed.findings];
  if (level === undefined) return uninspectable(findings);
  const checked = hasRules(game)
    ? yield* game.check(level, planOf(document), depth)
    : { metrics: game.faultMetrics, findings: [game.fault] };
  const playable = game.bots.canPlay?.(level) ?? true;
  return {
    fingerprint: fingerprint(game, level),
    metrics: checked.metrics,
    findings: errorsFirst([...findings, ...checked.findings]),
    playable,
    ...(depth === 'quick' && playable && hasDeepCheck(game) && { isPartial: true }),
  };
}

export function hasDeepCheck(game: LoadedGame): boolean {
  return hasRules(game) && game.hasDeepCheck === true;
}

/** The inspection of a file that yields no level. */
export function uninspectable(findings: readonly Finding[]): Inspection {
  return { fingerprint: null, metrics: {}, findings: errorsFirst(findings), playable: false };
}

function errorsFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
