import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { LevelFile } from '../../shared/api/protocol';
import type { Game } from '../../shared/core/game';
import { sameJson, type JsonObject } from '../../shared/core/json';
import { GAMES } from '../../shared/games/registry';
import { envelopeSchema } from '../../shared/level/envelope';
import { newerFormatProblem } from '../../shared/level/format';
import { normalise } from '../../shared/level/normalise';
import { parseObject } from '../../shared/level/parseJson';
import { MAX_LEVEL_BYTES, readLevel, unreadable } from '../../shared/level/read';
import { shapeOf } from '../../shared/level/shape';
import { writeLevel } from '../../shared/level/write';
import { writeAtomically } from './atomicWrite';
import { Conflict, UserError, explained, nullIfMissing } from './errors';
import { readSnapshot, snapshotOf, type Snapshot } from './snapshot';

/** The bytes in which one file's earlier documents were read. */
export interface EarlierBytes {
  remember(level: LevelFile, bytes: Uint8Array): void;
  recall(document: JsonObject): Uint8Array | undefined;
}

export function toLevelFile(file: string, snapshot: Snapshot): LevelFile {
  const { revision } = snapshot;
  if ('problem' in snapshot) {
    return { file, revision, game: null, document: null, findings: [unreadable(snapshot.problem)] };
  }
  const { game, document, findings, hasComments, heading } = readLevel(snapshot.text, GAMES);
  return {
    file,
    revision,
    game: game?.id ?? null,
    document,
    findings,
    ...(hasComments && { hasComments }),
    ...(heading && { heading }),
  };
}

/** Null when there is no such file. Any other trouble is the file's `unreadable` finding. */
export async function readLevelFile(
  absolutePath: string,
  shownAs: string,
  earlier?: EarlierBytes,
): Promise<LevelFile | null> {
  const snapshot = await readSnapshot(absolutePath);
  return snapshot && takeLevelFile(shownAs, snapshot, earlier);
}

/** The level in a snapshot, whose bytes `earlier` then remembers. */
export function takeLevelFile(shownAs: string, snapshot: Snapshot, earlier?: EarlierBytes): LevelFile {
  const level = toLevelFile(shownAs, snapshot);
  if (snapshot.bytes) earlier?.remember(level, snapshot.bytes);
  return level;
}

/** Replaces revision `base`, or with null creates the file. Throws `Conflict`, or else a `UserError`. */
export function writeLevelFile(
  absolutePath: string,
  shownAs: string,
  document: JsonObject,
  base: string | null,
  earlier?: EarlierBytes,
): Promise<LevelFile> {
  const failure = `${shownAs} was not saved`;
  return explained(failure, async () => {
    const formatted = formatLevel(document, failure);
    if (!(await stat(dirname(absolutePath)).catch(nullIfMissing))) {
      throw new UserError(`${failure}: its folder is gone.`);
    }
    const current = await expectRevision(absolutePath, shownAs, base);
    const bytes = earlier?.recall(document) ?? formatted.bytes;
    const written = toLevelFile(shownAs, snapshotOf(bytes));
    if (current) {
      const onDisk = toLevelFile(shownAs, current);
      if (sameJson(onDisk.document, document) || sameJson(onDisk.document, written.document)) return onDisk;
      if (isFromNewerVersion(current)) {
        throw new UserError(`${failure}: the file was made by a newer version of Levelwright.`);
      }
      if (current.bytes) earlier?.remember(onDisk, current.bytes);
    }
    await writeAtomically(absolutePath, bytes, async () => {
      await expectRevision(absolutePath, shownAs, base);
    });
    return written;
  });
}

export async function expectRevision(
  path: string,
  shownAs: string,
  base: string | null,
): Promise<Snapshot | null> {
  const current = await readSnapshot(path);
  if ((current?.revision ?? null) === base) return current;
  throw new Conflict(shownAs, current && toLevelFile(shownAs, current));
}

/** The document as a file. Throws a `UserError` that starts with `failure` if that could not be read back. */
export function formatLevel(document: JsonObject, failure: string): { game: Game; bytes: Uint8Array } {
  const gameOf = (text: string): Game => {
    if (Buffer.byteLength(text) > MAX_LEVEL_BYTES) {
      throw new UserError(`${failure}: it would be over 1 MB, which is the most that a level may be.`);
    }
    const { game, findings } = readLevel(text, GAMES);
    if (!game) throw new UserError(`${failure}, as it could not be opened again. ${findings[0].message}`);
    return game;
  };
  const text = writeLevel(gameOf(JSON.stringify(document)), document);
  return { game: gameOf(text), bytes: Buffer.from(text) };
}

export function isFromNewerVersion(snapshot: Snapshot): boolean {
  if ('problem' in snapshot) return false;
  const parsed = parseObject(snapshot.text);
  if (parsed.problem !== undefined) return false;
  return newerFormatProblem(normalise(parsed.value, shapeOf(envelopeSchema))) !== undefined;
}
