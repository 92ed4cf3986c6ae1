import { plural } from '../base/text';

/** A link that is not followed, or a folder that cannot be listed. */
export interface SkippedPath {
  readonly file: string;
  readonly reason: string;
  /** A project links to all kinds of folders, so only these are skipped without stopping an export. */
  readonly isLinkedFolder: boolean;
}

export function skipRefusals(skipped: readonly SkippedPath[]): { file: string; reason: string }[] {
  return skipped
    .filter(({ isLinkedFolder }) => !isLinkedFolder)
    .map(({ file, reason }) => ({ file, reason: `It was skipped. ${reason}` }));
}

export function otherJsonText(count: number): string {
  return `Passed over ${plural(count, 'JSON file that is not a level', 'JSON files that are not levels')}.`;
}
