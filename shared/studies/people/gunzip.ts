import { Gunzip, gzipSync } from 'fflate';
import { LabRefused } from '../../lab/limits';

/** Deflate unpacks to about a thousand times its size at most, so a step overshoots the limit by little. */
const STEP = 1 << 14;
/** A checksum and a length end each part of a gzip file. */
const TRAILER = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Throws `LabRefused` if it is damaged, or unpacks to more than `most` bytes. */
export function gunzip(bytes: Uint8Array, most: number): Uint8Array {
  const damaged = new LabRefused('It is a gzip file that is cut short or damaged. Download it again.');
  const parts: Uint8Array[] = [];
  let chunks: Uint8Array[] = [];
  let size = 0;
  // The library does not test the checksum, but writes one.
  const endPart = (end: number): void => {
    const part = joined(chunks);
    const trailer = gzipSync(part, { level: 0, mtime: 0 }).subarray(-TRAILER);
    if (trailer.some((byte, i) => byte !== bytes[end - TRAILER + i])) throw damaged;
    parts.push(part);
    chunks = [];
  };
  const stream = new Gunzip((chunk) => {
    if ((size += chunk.length) > most)
      throw new LabRefused(`It unpacks to over ${most / 1e6} MB. Split it into smaller files.`);
    chunks.push(chunk);
  });
  stream.onmember = endPart;
  try {
    for (let at = 0; at < bytes.length; at += STEP) stream.push(bytes.subarray(at, at + STEP));
  } catch (error) {
    throw error instanceof LabRefused ? error : damaged;
  }
  endPart(bytes.length);
  return joined(parts);
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
