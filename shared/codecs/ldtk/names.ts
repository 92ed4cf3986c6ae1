import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { utf8Of } from '../../base/decode';

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}

/** Gives out identifiers, which LDtk spells in ASCII letters, digits and underscores, and no one twice. */
export class Identifiers {
  private readonly counts = new Map<string, number>();

  /** As near to `name` as it can be. */
  near(name: string, fallback: string): string {
    const letters = name
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .replace(/\W+/g, ' ')
      .trim()
      .replaceAll(' ', '_');
    const stem = isIdentifier(letters) ? letters : letters === '' ? fallback : `${fallback}_${letters}`;
    let identifier = stem;
    for (let count = this.counts.get(stem.toLowerCase()) ?? 1; this.counts.has(identifier.toLowerCase());) {
      identifier = `${stem}_${++count}`;
      this.counts.set(stem.toLowerCase(), count);
    }
    this.counts.set(identifier.toLowerCase(), 1);
    return identifier;
  }

  /** A piece's name that lost letters might pass for another's, so it gets a number, and its tile has the name. */
  piece(name: string): string {
    return this.near(
      /^[A-Za-z][\w ]*$/.test(name) && !this.counts.has(name.toLowerCase().replaceAll(' ', '_'))
        ? name
        : `Piece ${name}`,
      'Piece',
    );
  }
}

/** A UUID that follows from its parts, so that exporting again changes nothing. */
export function iidOf(...parts: readonly string[]): string {
  const hex = bytesToHex(sha256(utf8Of(JSON.stringify(parts))));
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-a${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}
