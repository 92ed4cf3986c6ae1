import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { fingerprint, formerFingerprints } from '../../../shared/check/report';
import { canonicalJson, type JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { stalenessOf, type Staleness } from '../../../shared/lab/inputs';
import type { RunRecord } from '../../../shared/lab/run';
import { gameById, isEditable, type Entry } from '../../session/documents/entry';
import { useWorkspace } from '../../session/documents/workspace';
import { directorDocuments } from '../../session/documents/documentStores';
import { windowFiles } from './playing';
import { useSettings, withShownSettings } from '../../session/documents/campaignSettings';
import { useAsked } from '../../session/useAsked';
import { useSession } from '../../session/session';
import { onChangedFiles } from '../../session/fileChanges';

const fingerprints = new WeakMap<JsonObject, string | null>();

export function fingerprintOf(entry: Entry | undefined): string | null {
  if (!isEditable(entry)) return null;
  if (!fingerprints.has(entry.draft)) {
    const { level } = entry.game.parse(entry.draft);
    fingerprints.set(entry.draft, level === undefined ? null : fingerprint(entry.game, level));
  }
  return fingerprints.get(entry.draft)!;
}

/** Whether `print` is of the level as it is, from before a change to its game's file that left the rules alone. */
export function isFormerFingerprint(entry: Entry | undefined, print: string): boolean {
  if (!isEditable(entry) || !entry.game.rulesVersions) return false;
  const { level } = entry.game.parse(entry.draft);
  return level !== undefined && formerFingerprints(entry.game, level)!.includes(print);
}

/** Whether each run speaks for the workspace as the window has it. A run is missing until it has been checked. */
export function useStaleness(runs: readonly (RunRecord | null)[]): ReadonlyMap<RunRecord | null, Staleness> {
  const session = useSession();
  const [outsideChanges, setOutsideChanges] = useState(0);
  const records = useShallow((all: typeof runs) => all)(runs);
  const levels = useWorkspace(useShallow(({ entries }) => [...entries.values()].map(({ draft }) => draft)));
  const campaigns = useWorkspace((state) => state.campaigns);
  const directors = directorDocuments(session).use(
    useShallow(({ documents }) => documents.map(({ draft }) => draft)),
  );
  const settings = useSettings();
  useEffect(() => onChangedFiles(session, () => setOutsideChanges((count) => count + 1)), [session]);
  const check = async (signal: AbortSignal): Promise<Map<RunRecord | null, Staleness>> => {
    const files = await windowFiles(session);
    const checked = new Map<RunRecord | null, Staleness>();
    const byInputs = new Map<string, Staleness>();
    for (const record of records) {
      signal.throwIfAborted();
      if (!record) continue;
      const game = record.experiment || record.comparison ? undefined : gameById(session, record.game);
      const key = canonicalJson({ ...record, date: null, seed: null });
      const staleness =
        byInputs.get(key) ??
        (await stalenessOf(
          game ? withShownSettings(session, files, game, record.campaign ?? '') : files,
          record,
        ).catch((error: unknown): Staleness => ({ state: 'unknown', reason: messageOf(error) })));
      byInputs.set(key, staleness);
      checked.set(record, staleness);
    }
    return checked;
  };
  const inputs = [records, levels, campaigns, directors, settings, outsideChanges];
  const { value, problem } = useAsked(inputs, check, { keepLast: true });
  return (
    value ??
    new Map(
      problem === undefined ? [] : records.map((record) => [record, { state: 'unknown', reason: problem }]),
    )
  );
}
