import type { Cells } from './csvCells';
import { rounded } from './csvTimes';

/** An id without what a spreadsheet or a data frame adds to a number: `1,001` and `1001.0` are 1001. */
export function plainId(id: string): string {
  if (/^[\w-]*$/.test(id)) return id;
  const text = id.normalize('NFKC');
  if (/^[1-9]\d{0,2}(?:([,. '’])\d{3})(?:\1\d{3})*$/.test(text)) return text.replace(/\D/g, '');
  return /^(\d+)(?:[.,]00?)?$/.exec(text)?.[1] ?? id;
}

/** The same, and without the zeros in front that a spreadsheet drops. */
export function withoutZeros(id: string): string {
  return plainId(id).replace(/^0+(?=\d+$)/, '');
}

/** Rows without an id must not pass for one player's. */
export function isId(text: string): boolean {
  return !/^(?:|-|NaN|nan|NULL|null|None|N\/A|n\/a|\\N|#N\/A|#[A-Z/0]+[!?])$/.test(text);
}

/** A spreadsheet keeps 15 digits of a number, and shows either an exponent or zeros for the rest. */
export function assertNotRounded(cells: Cells, name: string): void {
  const ids = cells.values(name);
  const long = ids.filter((id) => /^[1-9]\d{15,}$/.test(plainId(id)));
  // A few zeros may be chance.
  const zeros = long
    .map(plainId)
    .reduce((sum, id) => sum + (/^\d{15}0+$/.test(id) ? id.length - 15 : -Infinity), 0);
  const bad = ids.find((id) => /^\d(?:[.,]\d+)?e\+\d+$/i.test(id)) ?? (zeros >= 4 ? long[0] : undefined);
  if (bad !== undefined) throw rounded(cells, cells.rowWith(name, bad), name, 'ids');
}
