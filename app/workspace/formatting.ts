import { canonicalJson, type JsonObject } from '../../shared/base/json';
import { designOf } from '../../shared/level/envelope';
import { digest, snapshotOf, type Snapshot } from '../disk/snapshot';

const VERSIONS_KEPT = 32;

/**
 * The earlier bytes of one level file. Patching cannot know how an edited value was spelled, or what comment
 * stood beside a deleted one. With these, paint, save, undo, save gives the file back exactly.
 */
export class HandFormatting {
  /** By design, since the last change by another program. Going back past that would undo its comments. */
  private readonly versions = new Map<string, Uint8Array>();
  private written?: string;
  private readable?: Uint8Array;

  /** The last version that was a level, for a file that has since been deleted or broken. */
  get lastReadable(): Snapshot | undefined {
    return this.readable && snapshotOf(this.readable);
  }

  forCopy(): HandFormatting {
    const copy = new HandFormatting();
    copy.readable = this.readable;
    return copy;
  }

  wasRead(bytes: Uint8Array): void {
    this.readable = bytes;
  }

  /** The version that held this design, if only our own saves have led from it to `current`. */
  recall(document: JsonObject, current: Snapshot): Snapshot | undefined {
    const bytes = current.revision === this.written ? this.versions.get(keyOf(document)) : undefined;
    return bytes && snapshotOf(bytes);
  }

  wasReplaced(document: JsonObject | null, before: Snapshot | null, after: Snapshot): void {
    if (before?.revision !== this.written) this.versions.clear();
    this.written = after.revision;
    this.readable = after.bytes;
    if (!document || !before?.bytes) return;
    const key = keyOf(document);
    if (!this.versions.has(key)) this.versions.set(key, before.bytes);
    // The first stays, as it is the one that the designer typed.
    const [, second] = this.versions.keys();
    if (this.versions.size > VERSIONS_KEPT) this.versions.delete(second);
  }
}

function keyOf(document: JsonObject): string {
  return digest(canonicalJson(designOf(document)));
}
