import { Refusal, type SourceFile } from './codec';
import { sheetRows } from './csv';
import { CODECS } from './registry';
import { extensionOf } from './sourceFile';

/** Players' results come in such files too, so their content must tell. */
export const SHARED_EXTENSIONS = ['.txt', '.json', '.csv', '.tsv'];

/** A table starts with the names of its columns, which all differ, and has numbers under them. */
function isTable(text: string): boolean {
  const rows = sheetRows(text.slice(0, 1 << 14).replaceAll('"', ''));
  const filled = rows.map((cells) => cells.filter(Boolean)).filter(({ length }) => length > 1);
  const widest = Math.max(...filled.map(({ length }) => length));
  const header = filled.findIndex(({ length }) => 2 * length > widest);
  const names = filled[header] ?? [];
  const hasNumbers = filled
    .slice(header + 1)
    .some((cells) => !cells[0].endsWith(':') && /\d/.test(cells.join('')));
  return (
    new Set(names).size === names.length &&
    names.every((name) => /\p{L}/u.test(name) && !name.endsWith(':')) &&
    (names.some(({ length }) => length > 1) || names.length === 0) &&
    (hasNumbers || names.length > 3 || names.length === 0)
  );
}

/** Whether a dropped file is for adding levels. */
export function holdsLevels(file: SourceFile): boolean {
  const extension = extensionOf(file.name);
  const claiming = CODECS.filter(({ extensions }) => extensions.includes(extension));
  if (!SHARED_EXTENSIONS.includes(extension)) return claiming.length > 0;
  try {
    return claiming.some((codec) => codec.recognises?.(file) ?? !isTable(file.text()));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
