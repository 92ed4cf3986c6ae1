import type { LevelFile } from '../../shared/api/protocol';
import { canonicalJson, type JsonObject } from '../../shared/core/json';
import { GAMES } from '../../shared/games/registry';
import { writeLevel } from '../../shared/level/write';
import type { EarlierBytes } from './levelFile';
import { digest } from './snapshot';

const VERSIONS_KEPT = 32;

/**
 * Lets paint, save, undo, save give a hand-formatted file back exactly, comments included.
 * Versions in the editor's own format are not kept: writing them again gives the same bytes.
 */
export class HandFormatting implements EarlierBytes {
  private readonly versions = new Map<string, Uint8Array>();

  remember({ game: id, document }: LevelFile, bytes: Uint8Array): void {
    const game = GAMES.find((candidate) => candidate.id === id);
    if (!game || !document) return;
    const key = keyOf(document);
    this.versions.delete(key);
    if (Buffer.from(writeLevel(game, document)).equals(bytes)) return;
    this.versions.set(key, bytes);
    const [oldest] = this.versions.keys();
    if (this.versions.size > VERSIONS_KEPT) this.versions.delete(oldest);
  }

  recall(document: JsonObject): Uint8Array | undefined {
    return this.versions.get(keyOf(document));
  }
}

function keyOf(document: JsonObject): string {
  return digest(canonicalJson(document));
}
