import { fold } from '../../base/text';
import { formerFingerprints } from '../../check/report';
import { rulesVersionsOf } from '../../core/game';
import { loadCampaign, tryLevel, type LabFiles, type Playable } from '../../lab/load';
import type { PlayedFile } from '../../lab/run';
import { LabRefused } from '../../lab/limits';
import { nameOf } from '../../level/envelope';
import { baseName } from '../../level/fileName';
import type { TestLevel } from '../results';

/** A level as the workspace has it now. */
export type KnownLevel = Omit<TestLevel, 'level'> & { readonly formerFingerprints?: readonly string[] };

/** `levels` and `campaigns` (folders) are paths from the workspace. What cannot be read is left out. */
export async function knownLevels(
  files: LabFiles,
  levels: readonly string[],
  campaigns: readonly string[],
): Promise<KnownLevel[]> {
  const found = new Map<string, KnownLevel>();
  for (const folder of campaigns) {
    const listed = await loadCampaign(files, folder).then(
      (campaign) => campaign.levels,
      (error: unknown) => (error instanceof LabRefused ? [] : Promise.reject(error as Error)),
    );
    listed.forEach((one, i) => {
      const endsChapter = listed.at(i + 1)?.chapter !== one.chapter;
      found.set(one.file, {
        ...unlisted(one),
        campaign: folder,
        chapter: one.chapter,
        place: i + 1,
        endsChapter,
      });
    });
  }
  for (const file of levels.filter((one) => !found.has(one))) {
    const loaded = await tryLevel(files, file);
    if (!('code' in loaded)) found.set(file, unlisted(loaded));
  }
  return [...found.values()];
}

function unlisted({ game, file, fingerprint, document, level }: Playable & PlayedFile): KnownLevel {
  const { note, report, ...design } = document;
  return {
    ...{
      game: game.id,
      gameVersion: rulesVersionsOf(game)[0],
      file,
      name: nameOf(document, file),
      fingerprint,
    },
    ...{ campaign: null, chapter: null, place: null, endsChapter: false, document: design, knobs: {} },
    formerFingerprints: formerFingerprints(game, level),
  };
}

/** A played level with today's fingerprint, if neither it nor its game's rules have changed. */
export function renumbered(level: TestLevel, known: readonly KnownLevel[]): TestLevel {
  const same = known.find((one) => one.formerFingerprints?.includes(level.fingerprint));
  return same && same.fingerprint !== level.fingerprint ? { ...level, fingerprint: same.fingerprint } : level;
}

/** A level's file, name or number, whatever its case and leading zeros. */
export function labelOf(typed: string): string {
  return fold(typed.replaceAll('\\', '/'))
    .replace(/\.json$/, '')
    .replace(/^0*(\d+)(?:[.,]0+)?$/, '$1');
}

/** The levels that a live game may mean: by path, by number in the campaign, by file name, or by name. */
export function levelsCalled(typed: string, known: readonly KnownLevel[]): KnownLevel[] {
  const wanted = labelOf(typed);
  const ways: ((level: KnownLevel) => boolean)[] = [
    ({ file }) => labelOf(file) === wanted,
    ({ place }) => place !== null && String(place) === wanted,
    ({ file }) => labelOf(baseName(file)) === wanted,
    ({ name }) => labelOf(name) === wanted,
    ({ name }) => `${labelOf(name)}.` === wanted,
  ];
  for (const way of ways) {
    const matches = known.filter(way);
    if (matches.length > 0) return matches;
  }
  return [];
}
