import { hasError, type Finding } from '../../shared/core/finding';

export const EXIT = { done: 0, findings: 1, unusable: 2 } as const;

export function exitCodeFor(findings: readonly Finding[]): number {
  if (findings.some((finding) => finding.code === 'unreadable')) return EXIT.unusable;
  return hasError(findings) ? EXIT.findings : EXIT.done;
}
