import { utf8Of } from '../../base/decode';

const CHUNK_LENGTH = 1 << 16;

/** Gathers text as UTF-8. A large table would pass the longest string that the engine allows. */
export class TextSink {
  size = 0;
  private readonly chunks: Uint8Array[] = [];
  private pending = '';

  write(text: string): void {
    this.pending += text;
    if (this.pending.length >= CHUNK_LENGTH) this.flush();
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.flush();
    return joinBytes(this.chunks);
  }

  private flush(): void {
    const chunk = utf8Of(this.pending);
    this.chunks.push(chunk);
    this.size += chunk.length;
    this.pending = '';
  }
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  return joined;
}
