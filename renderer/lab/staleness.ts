import { fingerprint } from '../../shared/analysis/report';
import type { JsonObject } from '../../shared/core/json';
import { listWords, plural } from '../../shared/core/text';
import { changedFiles, type RunRecord } from '../../shared/lab/run';
import { baseName } from '../../shared/level/fileName';
import { isEditable, titleOf, type Entry } from '../store/entry';
import type { WorkspaceState } from '../store/workspace';

const NAMED_AT_MOST = 3;
const fingerprints = new WeakMap<JsonObject, string | null>();
const indexes = new WeakMap<WorkspaceState['entries'], Map<string, Entry>>();

export function fingerprintOf(entry: Entry | undefined): string | null {
  if (!isEditable(entry)) return null;
  if (!fingerprints.has(entry.draft)) {
    const { level } = entry.game.parse(entry.draft);
    fingerprints.set(entry.draft, level === undefined ? null : fingerprint(entry.game, level));
  }
  return fingerprints.get(entry.draft)!;
}

/** Why a run no longer speaks for the levels as they are in the window; empty if it still does. */
export function staleReason({ entries, campaigns }: WorkspaceState, record: RunRecord): string {
  if (!indexes.has(entries))
    indexes.set(entries, new Map([...entries.values()].map((one) => [one.file, one])));
  const byFile = indexes.get(entries)!;
  const isUnread = (file: string): boolean => byFile.has(file) && byFile.get(file)!.disk === undefined;
  const changed = changedFiles(record, (file) => fingerprintOf(byFile.get(file))).filter(
    (file) => !isUnread(file),
  );
  if (changed.length > 0) {
    const names = changed.slice(0, NAMED_AT_MOST).map((file) => {
      const entry = byFile.get(file);
      return `“${entry ? titleOf(entry) : baseName(file)}”`;
    });
    if (changed.length > names.length) names.push(plural(changed.length - names.length, 'other level'));
    return `${listWords(names, 'and')} ${changed.length === 1 ? 'has' : 'have'} changed since this run.`;
  }
  const campaign = campaigns.find(({ folder }) => folder === record.campaign);
  if (!campaign) return '';
  const played = new Set(record.levels.map(({ file }) => file));
  const leftOut = new Set(record.notes.map(({ file }) => file).filter((file) => !played.has(file)));
  const order = new Set(campaign.chapters.flatMap(({ files }) => files).filter((file) => !leftOut.has(file)));
  return [...order].join('\n') === [...played].join('\n')
    ? ''
    : 'The campaign’s list of levels has changed since this run.';
}
