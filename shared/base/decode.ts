import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';

// Every runtime has it, but only the DOM's types and Node's declare it.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const ENCODER = new TextEncoder();

export function utf8Of(text: string): Uint8Array {
  return ENCODER.encode(text);
}

export type Decoded = { readonly text: string } | { readonly problem: string };

/** Text from UTF-8, or from the encoding that a byte-order mark names. Bytes that are not text are refused. */
export function decodeText(bytes: Uint8Array): Decoded {
  const text = legacyHookDecode(bytes);
  // The decoder puts U+FFFD for bad bytes. A file may also hold that character, and then encodes as it was.
  const again = text.includes('\uFFFD') ? encodeLike(bytes, text) : undefined;
  const damage = again?.findIndex((byte, i) => byte !== bytes[i]) ?? -1;
  // No text holds a zero, but UTF-16 without its mark is full of them.
  const zero = text.indexOf('\0');
  if (damage < 0 && zero < 0) return { text };
  const before = zero < 0 ? legacyHookDecode(bytes.subarray(0, damage)) : text.slice(0, zero);
  const line = before.split(/\r\n?|\n/).length;
  const name = getBOMEncoding(bytes)?.startsWith('utf-16') ? 'UTF-16' : 'UTF-8';
  return { problem: `Line ${line} has bytes that are not valid ${name} text. Save the file as UTF-8.` };
}

/** Bytes in the encoding of `original`, with its byte-order mark if it has one. */
export function encodeLike(original: Uint8Array | undefined, text: string): Uint8Array {
  const encoding = original && getBOMEncoding(original);
  if (!encoding) return utf8Of(text);
  const marked = `\uFEFF${text}`;
  if (encoding === 'utf-8') return utf8Of(marked);
  return utf16fromString(marked, encoding === 'utf-16le' ? 'uint8-le' : 'uint8-be') as Uint8Array;
}
