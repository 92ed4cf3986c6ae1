/** Leaves room under the usual limit of 255 bytes for a counter, the extension and a temporary suffix. */
const MAX_STEM_BYTES = 80;
/** Windows device names, and the one name that means something else in a workspace. */
const RESERVED = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|campaign)$/;

/** A level's name as a file name without its extension: lower-case words of any script, joined by hyphens. */
export function fileStem(name: string): string {
  const words = name
    .toLowerCase()
    .normalize()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const stem = truncate(words?.join('-') ?? '').replace(/-$/, '') || 'level';
  return RESERVED.test(stem) ? `${stem}-level` : stem;
}

function truncate(text: string): string {
  let kept = '';
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    bytes += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (bytes > MAX_STEM_BYTES) break;
    kept += character;
  }
  return kept;
}

/** The last part of a path that uses `/`. */
export function baseName(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

/** "Two Rooms 2", but "Level 1 (2)", since "Level 1 2" reads as twelve. */
export function numberedName(name: string, number: number): string {
  return /\d$/.test(name) ? `${name} (${number})` : `${name} ${number}`;
}
