// Every runtime has these two, but only the DOM's types and Node's declare them.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

const ENCODER = new TextEncoder();

export function utf8Of(text: string): Uint8Array {
  return ENCODER.encode(text);
}

export type Decoded = { readonly text: string } | { readonly problem: string };

/** Text from UTF-8 or UTF-16, with or without a byte-order mark. Nothing is guessed or replaced. */
export function decodeText(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const line = validStart(bytes, encoding).split(/\r\n?|\n/).length;
    const name = encoding === 'utf-8' ? 'UTF-8' : 'UTF-16';
    return { problem: `Line ${line} has bytes that are not valid ${name} text. Save the file as UTF-8.` };
  }
}

/** JSON and most tables start with an ASCII character, so in UTF-16 one of the first two bytes is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text before the first bad byte. The decoder does not say where it failed, so bisect. */
function validStart(bytes: Uint8Array, encoding: string): string {
  let text = '';
  let good = 0;
  let bad = bytes.length + 1;
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    try {
      text = new TextDecoder(encoding, { fatal: true }).decode(bytes.subarray(0, middle), { stream: true });
      good = middle;
    } catch {
      bad = middle;
    }
  }
  return text;
}
