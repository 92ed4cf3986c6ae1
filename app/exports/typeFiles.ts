import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGE_IDS, type LanguageId } from '../../shared/api/exportProtocol';
import { decodeText } from '../../shared/base/decode';
import type { Game } from '../../shared/core/game';
import type { TextFile } from '../../shared/level/jsonSchema';
import { LANGUAGES } from '../../shared/library/types/languages';
import { TYPES_HEADER, modelOf } from '../../shared/library/types/model';

export interface TypeRequest {
  readonly languages: readonly LanguageId[];
  readonly games: readonly Game[];
}

export function isTypeFile(bytes: Uint8Array): boolean {
  const decoded = decodeText(bytes);
  return 'text' in decoded && decoded.text.startsWith(TYPES_HEADER);
}

/**
 * The classes for an export of the games `ids`. Those that are there are renewed even if not asked for, or they would
 * load the levels wrongly. A game that is not at hand keeps its file. `spare` has the files of the games `goneIds`.
 */
export async function typeFiles(
  out: string,
  { languages, games }: TypeRequest,
  ids: readonly string[],
  goneIds: readonly string[],
): Promise<{ files: TextFile[]; spare: string[]; warnings: string[] }> {
  const result = { files: [] as TextFile[], spare: [] as string[], warnings: [] as string[] };
  for (const languageId of LANGUAGE_IDS) {
    const language = LANGUAGES[languageId];
    const isThere = await readFile(join(out, language.indexPath)).then(isTypeFile, () => false);
    if (!isThere && !languages.includes(languageId)) continue;
    const typed: string[] = [];
    for (const id of [...new Set(ids)].sort()) {
      const [game, path] = [games.find((one) => one.id === id && !one.unavailable), language.gamePath(id)];
      if (game) result.files.push({ path, text: language.game(modelOf(game)) });
      if (game || existsSync(join(out, path))) typed.push(id);
      else
        result.warnings.push(
          `The game "${id}" has no ${language.title} class until you export a level of it.`,
        );
    }
    result.files.push({ path: language.indexPath, text: language.index(typed) });
    // An index comes from disk, so its games may be anything.
    const gone = goneIds.filter((id) => !ids.includes(id) && !/[/\\]/.test(id));
    result.spare.push(...gone.map((id) => language.gamePath(id)));
  }
  return result;
}
