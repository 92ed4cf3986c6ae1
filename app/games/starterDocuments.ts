import { capitalise } from '../../shared/base/text';
import type { Game } from '../../shared/core/game';
import { spellingsOf } from '../disk/documentFolders';
import { freePath, pathsIn } from '../disk/naming';
import { starterFilesIn } from './starters';

/**
 * Copies a starter's directors and experiments: the files `ID.json` and `ID-….json` of those folders. They take the
 * new game's name, with a number if the workspace has such a file already.
 */
export async function copyDocuments(
  root: string,
  starter: string,
  { id, title }: Game,
  write: (file: string, text: string) => Promise<void>,
): Promise<void> {
  const renamed = new Map([
    [`"name": "${capitalise(starter)}`, `"name": "${title}`],
    [`"campaign": "${starter}"`, `"campaign": "${id}"`],
  ]);
  // Directors first, since experiments name them.
  for (const kind of ['directors', 'experiments'] as const) {
    const [folder] = await spellingsOf(root, kind);
    for (const [name, bytes] of await starterFilesIn(kind)) {
      const suffix = new RegExp(`^${starter}(-.+)?\\.json$`).exec(name);
      if (!suffix) continue;
      const file = freePath(folder, id + (suffix[1] ?? ''), await pathsIn(root, folder));
      await write(
        file,
        [...renamed].reduce((text, [from, to]) => text.replaceAll(from, to), bytes.toString()),
      );
      renamed.set(`"${kind}/${name}"`, `"${file}"`);
    }
  }
}
