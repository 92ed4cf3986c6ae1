import type { JsonObject } from '../base/json';
import { baseName, fileStem } from '../level/fileName';
import type { RunRecord } from './run';

/** An experiment's file. `game` is left out when what it is played on cannot be found. */
type Claimant = Readonly<{ file: string; draft: JsonObject | null; game?: string }>;

const MINTED = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** An experiment with no `id` is known by its name. */
export function identityOf({ id, name }: Readonly<{ id?: unknown; name?: unknown }>): string | undefined {
  const identity = id ?? name;
  return typeof identity === 'string' || typeof identity === 'number' ? String(identity) : undefined;
}

/** The experiment that a run belongs to. */
export function ownerOf<T extends Claimant>(
  record: RunRecord | null,
  experiments: readonly T[],
): T | undefined {
  const experiment = record?.experiment;
  if (!experiment) return undefined;
  const usual = `${fileStem(experiment.name)}.json`;
  const isItsFile = ({ file }: T): boolean =>
    record.experimentFile === undefined ? baseName(file) === usual : file === record.experimentFile;
  const fitting = experiments.filter(({ draft, game = record.game }) => draft && game === record.game);
  const same = fitting.filter(({ draft }) => identityOf(draft!) === identityOf(experiment));
  // A file that was copied by hand has the identity of its original.
  if (same.length > 0) return same.find(isItsFile) ?? same[0];
  // A name that was changed by hand leaves only the file to go by. One that the editor made anew is another experiment.
  const isMinted = (fields: object): boolean => MINTED.test(identityOf(fields) ?? '');
  return isMinted(experiment) ? undefined : fitting.find((one) => isItsFile(one) && !isMinted(one.draft!));
}
