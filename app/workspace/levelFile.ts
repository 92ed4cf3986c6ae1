import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { keepingReport } from '../../shared/check/report';
import type { LevelFile } from '../../shared/api/protocol';
import type { Game } from '../../shared/core/game';
import { sameJson, type JsonObject } from '../../shared/base/json';
import { envelopeSchema } from '../../shared/level/envelope';
import { newerFormatProblem } from '../../shared/level/format';
import { normalise } from '../../shared/level/normalise';
import { parseObject } from '../../shared/level/parseJson';
import { MAX_LEVEL_BYTES, readLevel, unreadable } from '../../shared/level/read';
import { shapeOf } from '../../shared/level/shape';
import { writeLevel } from '../../shared/level/write';
import type { Catalogue } from '../../shared/core/catalogue';
import { writeAtomically } from '../disk/atomicWrite';
import { Conflict, UserError, explained, nullIfMissing } from '../disk/errors';
import type { HandFormatting } from './formatting';
import { patchedBytes, readSnapshot, snapshotOf, type Snapshot } from '../disk/snapshot';

export function toLevelFile(games: Catalogue, file: string, snapshot: Snapshot): LevelFile {
  const { revision } = snapshot;
  if ('problem' in snapshot) {
    return { file, revision, game: null, document: null, findings: [unreadable(snapshot.problem)] };
  }
  const { game, document, findings, heading } = readLevel(snapshot.text, games);
  return {
    file,
    revision,
    game: game?.id ?? null,
    document,
    findings,
    ...(document && { text: snapshot.text }),
    ...(heading && { heading }),
  };
}

/** Null when there is no such file. Any other trouble is the file's `unreadable` finding. */
export async function readLevelFile(
  games: Catalogue,
  absolutePath: string,
  shownAs: string,
): Promise<LevelFile | null> {
  const snapshot = await readSnapshot(absolutePath);
  return snapshot && toLevelFile(games, shownAs, snapshot);
}

/** The level in a snapshot, whose bytes `earlier` then remembers. */
export function takeLevelFile(
  games: Catalogue,
  shownAs: string,
  snapshot: Snapshot,
  earlier: HandFormatting,
): LevelFile {
  const level = toLevelFile(games, shownAs, snapshot);
  if (level.document && snapshot.bytes) earlier.wasRead(snapshot.bytes);
  return level;
}

/**
 * Patches revision `base`, or with null creates the file. A foreign report stays whatever `document` holds.
 * Throws `Conflict`, or else a `UserError`.
 */
export function writeLevelFile(
  games: Catalogue,
  absolutePath: string,
  shownAs: string,
  document: JsonObject,
  base: string | null,
  earlier?: HandFormatting,
): Promise<LevelFile> {
  const failure = `${shownAs} was not saved`;
  return explained(failure, async () => {
    const game = gameOf(games, document, failure);
    if (!(await stat(dirname(absolutePath)).catch(nullIfMissing))) {
      throw new UserError(`${failure}: its folder is gone.`);
    }
    const current = await expectRevision(games, absolutePath, shownAs, base);
    const onDisk = current && toLevelFile(games, shownAs, current);
    const wanted = keepingReport(game, onDisk?.document ?? {}, document);
    if (onDisk && sameJson(onDisk.document, wanted)) return onDisk;
    if (current && isFromNewerVersion(current)) {
      throw new UserError(`${failure}: the file was made by a newer version of Levelwright.`);
    }
    const hasFields =
      current && 'text' in current && (onDisk?.document || !parseObject(current.text).problem);
    const start = hasFields ? (earlier?.recall(wanted, current) ?? current) : earlier?.lastReadable;
    const bytes = patchedBytes(start, (text) => writeLevel(game, wanted, text));
    assertFits(bytes.length, failure);
    const snapshot = snapshotOf(bytes);
    const written = toLevelFile(games, shownAs, snapshot);
    if (!written.document) throw cannotReopen(failure, written.findings);
    if (onDisk && sameJson(onDisk.document, written.document)) return onDisk;
    await writeAtomically(absolutePath, bytes, async () => {
      await expectRevision(games, absolutePath, shownAs, base);
    });
    earlier?.wasReplaced(onDisk?.document ?? null, current, snapshot);
    return written;
  });
}

export async function expectRevision(
  games: Catalogue,
  path: string,
  shownAs: string,
  base: string | null,
): Promise<Snapshot | null> {
  const current = await readSnapshot(path);
  if ((current?.revision ?? null) === base) return current;
  throw new Conflict(shownAs, current && toLevelFile(games, shownAs, current));
}

/** Throws a `UserError` that starts with `failure` if the document could not be read back from a file. */
export function gameOf(games: Catalogue, document: JsonObject, failure: string): Game {
  const text = JSON.stringify(document);
  assertFits(Buffer.byteLength(text), failure);
  const { game, findings } = readLevel(text, games);
  if (!game) throw cannotReopen(failure, findings);
  return game;
}

function assertFits(bytes: number, failure: string): void {
  if (bytes <= MAX_LEVEL_BYTES) return;
  throw new UserError(`${failure}: it would be over 1 MB, which is the most that a level may be.`);
}

function cannotReopen(failure: string, [{ message }]: LevelFile['findings']): UserError {
  return new UserError(`${failure}, as it could not be opened again. ${message}`);
}

export function isFromNewerVersion(snapshot: Snapshot, newest?: number): boolean {
  if ('problem' in snapshot) return false;
  const parsed = parseObject(snapshot.text);
  if (parsed.problem !== undefined) return false;
  return newerFormatProblem(normalise(parsed.value, shapeOf(envelopeSchema)), newest) !== undefined;
}
