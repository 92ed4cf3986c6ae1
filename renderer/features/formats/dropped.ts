import { CODECS } from '../../../shared/codecs/registry';
import { SHARED_EXTENSIONS, holdsLevels } from '../../../shared/codecs/sniff';
import { extensionOf, openFile } from '../../../shared/codecs/sourceFile';
import { MOST_BYTES } from '../../../shared/codecs/limits';
import { isUserGame } from '../../../shared/userGames/userGame';
import { gamesOf } from '../../session/games';
import type { Session } from '../../session/session';
import { viewStore } from '../../session/view';
import { offerFiles, type Picked } from './adding';

const COMPANIONS = CODECS.flatMap(({ companions = [] }) => companions);

async function filesIn(folder: FileSystemDirectoryEntry): Promise<Picked[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (let some; (some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length > 0;)
    entries.push(...some);
  const found = entries
    .filter(({ name }) => !/^[.~]|^node_modules$/.test(name))
    .map(async (entry): Promise<Picked[]> => {
      if (entry.isDirectory) return filesIn(entry as FileSystemDirectoryEntry);
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return [{ file, path: entry.fullPath.slice(1), isBeside: true }];
    });
  return (await Promise.all(found)).flat();
}

async function isSource({ file, path }: Picked, ownExtensions: readonly string[]): Promise<boolean> {
  const extension = extensionOf(file.name);
  if (ownExtensions.includes(extension) && !/^\.(json|[ct]sv)$/.test(extension)) return true;
  const isShared = SHARED_EXTENSIONS.includes(extension);
  if (isShared && file.size > MOST_BYTES / 4) return false;
  const bytes = new Uint8Array(isShared ? await file.arrayBuffer() : new ArrayBuffer(0));
  return holdsLevels(openFile(() => ({ path, bytes }), path));
}

/** Of a folder, only the files that hold levels are added. Tilesets and the like go along, for those to name. */
export async function takeDropped(
  session: Session,
  dropped: readonly (File | FileSystemDirectoryEntry)[],
): Promise<boolean> {
  const own = gamesOf(session)
    .filter(isUserGame)
    .flatMap(({ description }) => Object.values(description.codecs ?? {}))
    .map(({ extension }) => extension.toLowerCase());
  const all = await Promise.all(
    dropped.map((one) =>
      one instanceof File ? Promise.resolve([{ file: one, path: one.name }]) : filesIn(one),
    ),
  );
  const picked: Picked[] = [];
  let hasLevels = viewStore(session).getState().dialog?.kind === 'addLevels';
  for (const one of all.flat() as Picked[]) {
    if (await isSource(one, own)) {
      hasLevels = true;
      picked.push({ ...one, isBeside: false });
    } else if (!one.isBeside || [...COMPANIONS, '.json'].includes(extensionOf(one.path))) picked.push(one);
  }
  if (hasLevels) await offerFiles(session, picked);
  return hasLevels;
}
