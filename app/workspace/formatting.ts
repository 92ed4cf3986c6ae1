import type { LevelFile } from '../../shared/api/protocol';
import { canonicalJson, type JsonObject } from '../../shared/core/json';
import { GAMES } from '../../shared/games/registry';
import { writeLevel } from '../../shared/level/write';
import { toLevelFile, type EarlierBytes } from './levelFile';
import { digest, snapshotOf } from './snapshot';

const VERSIONS_KEPT = 32;

/**
 * Lets paint, save, undo, save give a hand-formatted file back exactly, comments included.
 * Versions in the editor's own format are not kept: writing them again gives the same bytes.
 */
export class HandFormatting implements EarlierBytes {
  private readonly versions = new Map<string, Uint8Array>();
  /** By revision. Most levels that are read are never saved, so their bytes are looked at only on a save. */
  private readonly unexamined = new Map<string, Uint8Array>();

  remember({ revision }: LevelFile, bytes: Uint8Array): void {
    this.unexamined.delete(revision);
    this.unexamined.set(revision, bytes);
    if (this.unexamined.size > VERSIONS_KEPT) this.examine();
  }

  recall(document: JsonObject): Uint8Array | undefined {
    this.examine();
    return this.versions.get(keyOf(document));
  }

  private examine(): void {
    for (const bytes of this.unexamined.values()) this.keepIfByHand(bytes);
    this.unexamined.clear();
  }

  private keepIfByHand(bytes: Uint8Array): void {
    const { game: id, document } = toLevelFile('', snapshotOf(bytes));
    const game = GAMES.find((candidate) => candidate.id === id);
    if (!game || !document) return;
    const key = keyOf(document);
    this.versions.delete(key);
    if (Buffer.from(writeLevel(game, document)).equals(bytes)) return;
    this.versions.set(key, bytes);
    const [oldest] = this.versions.keys();
    if (this.versions.size > VERSIONS_KEPT) this.versions.delete(oldest);
  }
}

function keyOf(document: JsonObject): string {
  return digest(canonicalJson(document));
}
