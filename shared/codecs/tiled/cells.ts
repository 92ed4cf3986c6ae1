import { fromBase64 } from '@exodus/bytes/base64.js';
import { Decompress } from 'fzstd';
import { Inflate } from 'pako';
import { formatCount, plural } from '../../base/text';
import { describeValue } from '../../base/validation';
import { Refusal } from '../codec';
import { LARGEST_GID, type Chunk, type Layer } from './model';

type Sink = (part: Uint8Array) => void;

/** pako, since fflate does not verify the checksum, and a damaged layer would pass for another. */
function inflate(packed: Uint8Array, sink: Sink): void {
  const stream = new Inflate();
  stream.onData = sink;
  stream.push(packed, true);
  if (stream.err || !stream.ended) throw new Error(stream.msg);
}

const ZSTD_MARK = [0x28, 0xb5, 0x2f, 0xfd];

/** The decoder sets aside as much memory as a frame's header asks for, so the header is held to `size` first. */
function unzstd(packed: Uint8Array, sink: Sink, size: number, tooLarge: Refusal): void {
  const startsFrame = (_: number, at: number): boolean =>
    ZSTD_MARK.every((byte, i) => packed[at + i] === byte);
  if (packed.findLastIndex(startsFrame) !== 0) throw new Error('It is not one frame.');
  const flags = packed[4];
  if (flags & 0x20) {
    const start = 5 + [0, 1, 2, 4][flags & 3];
    const stated = packed
      .subarray(start, start + 2 ** (flags >> 6))
      .reduceRight((sum, byte) => sum * 256 + byte, 0);
    if (stated > size) throw tooLarge;
  } else packed[5] = Math.min(packed[5], Math.max(7, Math.ceil(Math.log2(size + 1)) - 10) << 3);
  let blocks = 0;
  new Decompress((part) => {
    if (++blocks > size / 1024 + 64) throw new Error('It has too many blocks.');
    sink(part);
  }).push(packed, true);
}

function unpack(packed: Uint8Array, compression: string, size: number, sides: string): Uint8Array {
  const tooLarge = new Refusal(`It unpacks past its size limit: ${sides} take ${formatCount(size)} bytes.`);
  const bytes = new Uint8Array(size);
  let filled = 0;
  const sink: Sink = (part) => {
    if (filled + part.length > size) throw tooLarge;
    bytes.set(part, filled);
    filled += part.length;
  };
  if (!['gzip', 'zlib', 'zstd'].includes(compression))
    throw new Refusal(`Its compression is ${describeValue(compression)}; it must be gzip, zlib or zstd.`);
  try {
    (compression === 'zstd' ? unzstd : inflate)(packed, sink, size, tooLarge);
  } catch (error) {
    throw error === tooLarge ? tooLarge : new Refusal(`Its ${compression} data is damaged.`);
  }
  return bytes.subarray(0, filled);
}

function decode(data: string): Uint8Array {
  try {
    return fromBase64(data.replace(/\s+/g, ''));
  } catch {
    throw new Refusal('Its data is not valid base64.');
  }
}

/** A number for each cell, row by row: the tile's global id, with the flip flags. */
export function gidsOf(
  { data, width, height }: Chunk,
  { encoding = 'csv', compression }: Layer,
): Uint32Array {
  const count = width * height;
  const sides = `${width} by ${height} cells`;
  if (typeof data === 'string' && encoding === 'base64') {
    const bytes = compression ? unpack(decode(data), compression, count * 4, sides) : decode(data);
    if (bytes.length !== count * 4)
      throw new Refusal(`It has ${plural(bytes.length, 'byte')}; ${sides} take ${formatCount(count * 4)}.`);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(count).map((_, i) => view.getUint32(i * 4, true));
  }
  if (typeof data === 'string' && encoding !== 'csv')
    throw new Refusal(`Its encoding is ${describeValue(encoding)}; it must be csv or base64.`);
  const values =
    typeof data === 'string'
      ? data
          .trim()
          .replace(/,$/, '')
          .split(/,|(?<=\d)[ \t]*\r?\n(?=\s*\d)/, count + 1)
      : data;
  if (values.length !== count)
    throw new Refusal(
      `It has ${values.length > count ? 'too many tiles' : plural(values.length, 'tile')} for its ${sides}.`,
    );
  return new Uint32Array(count).map((_, i) => {
    const value = typeof values[i] === 'string' ? values[i].trim() : values[i];
    const gid = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    if (typeof gid === 'number' && Number.isInteger(gid) && gid >= 0 && gid <= LARGEST_GID) return gid;
    const place = `Row ${Math.floor(i / width) + 1}, column ${(i % width) + 1}`;
    throw new Refusal(`${place} is ${describeValue(value)}; it must be a tile's number.`);
  });
}
