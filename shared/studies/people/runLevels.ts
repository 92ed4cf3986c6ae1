import { listWords, plural } from '../../base/text';
import type { ImportedLevel, RunRecord } from '../../lab/run';
import { planOf } from '../../level/envelope';
import type { TestLevel } from '../results';
import type { KnownLevel } from './knownLevels';
import { isOlder } from './tables';
import { hasDesign, levelKey } from './tester';

/** The rows that the run's `levels` table has so far. */
export function listedLevels({ imported, levels, game }: RunRecord): readonly ImportedLevel[] {
  return imported?.levels ?? levels.map((level) => ({ ...level, game }));
}

/**
 * A level keeps its number while anyone has played it. Its current version is the workspace's; failing that the
 * one that it had at the last import, or that the run's bots played.
 */
export function levelsOf(
  record: RunRecord,
  played: ReadonlySet<TestLevel>,
  known: readonly KnownLevel[],
  hasLive: boolean,
): ImportedLevel[] {
  const keys = new Set([...played].map(levelKey));
  const listed = listedLevels(record).filter(
    (level, i) => i < record.levels.length || keys.has(levelKey(level)),
  );
  const levels = new Map(listed.map((level) => [levelKey(level), level]));
  const now = new Map(known.map((level) => [levelKey(level), level]));
  const fresh = [...played].filter((level) => !levels.has(levelKey(level)));
  // A live game's rows come in any order.
  if (hasLive)
    fresh.sort((a, b) =>
      a.game === b.game ? (a.place ?? 1e9) - (b.place ?? 1e9) : a.game < b.game ? -1 : 1,
    );
  for (const level of fresh) {
    if (levels.has(levelKey(level))) continue;
    const { game, file, name } = level;
    // A playtest file leaves the designer's plans out.
    const planned = now.get(levelKey(level)) ?? level;
    const [chapter, plan] = [planned.chapter, hasDesign(planned) && planOf(planned.document)];
    levels.set(levelKey(level), { game, file, fingerprint: null, name, chapter, ...plan });
  }
  return [...levels].map(([key, level]) => ({
    ...level,
    fingerprint: now.get(key)?.fingerprint ?? level.fingerprint,
  }));
}

/**
 * Gives a level under the name that it has now, if its file has gone and just one other plays the same. That
 * other must not be among `beside`, where it is a copy and not the same level.
 */
export function renamed<Level extends Pick<ImportedLevel, 'game' | 'file' | 'fingerprint'>>(
  level: Level,
  known: readonly KnownLevel[],
  beside: readonly Pick<TestLevel, 'game' | 'file'>[],
): Level {
  if (known.some(({ file }) => file === level.file)) return level;
  const alike = known.filter(
    ({ game, fingerprint }) => game === level.game && fingerprint === level.fingerprint,
  );
  if (alike.length !== 1 || beside.some((one) => levelKey(one) === levelKey(alike[0]))) return level;
  return { ...level, file: alike[0].file, name: alike[0].name };
}

export function versionWarnings(
  levelsPlayed: ReadonlySet<TestLevel>,
  levels: readonly ImportedLevel[],
  known: readonly KnownLevel[],
): string[] {
  const played = [...levelsPlayed];
  const current = new Map(levels.map((level) => [levelKey(level), level.fingerprint]));
  const present = new Set(known.map(levelKey));
  const named = (some: readonly KnownLevel[]): string => {
    const names = [...new Set(some.map(({ name }) => `"${name}"`))];
    return listWords(
      names.length > 4 ? [...names.slice(0, 3), plural(names.length - 3, 'other level')] : names,
      'and',
    );
  };
  const older = played.filter((level) => isOlder(level, current.get(levelKey(level))));
  const missing = played.filter((level) => !present.has(levelKey(level)) && !current.get(levelKey(level)));
  return [
    ...(older.length > 0 ? [`Marked as played on an older version: ${named(older)}.`] : []),
    ...(missing.length > 0
      ? [`Not found in the workspace, so not checked for changes: ${named(missing)}.`]
      : []),
  ];
}
