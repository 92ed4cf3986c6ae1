import { resultsAmong } from '../../../../shared/studies/people/folders';
import { complain, refuse } from '../../../session/notices';
import type { Session } from '../../../session/session';
import { takeDroppedLevels } from '../../formats';

/** Files dropped anywhere on the window are added as levels, or else imported as results. Left alone, the browser would open them instead. */
export function listenToDrops(session: Session): void {
  const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  window.addEventListener('dragover', (event) => {
    if (holdsFiles(event)) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    // A view with a use of its own for files has taken them.
    if (!holdsFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    // What was dropped can be asked for only during the event.
    const items = [...event.dataTransfer!.items].filter(({ kind }) => kind === 'file');
    const dropped = items.flatMap((item): (File | FileSystemDirectoryEntry)[] => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? [entry as FileSystemDirectoryEntry] : file ? [file] : [];
    });
    take(session, dropped).catch((problem) => complain(session, problem));
  });
}

async function take(session: Session, dropped: readonly (File | FileSystemDirectoryEntry)[]): Promise<void> {
  if (await takeDroppedLevels(session, dropped)) return;
  const files = await Promise.all(dropped.map(async (one) => (one instanceof File ? one : filesIn(one))));
  if (files.flat().length > 0) (await import('./peopleState')).importFiles(session, files.flat());
  else refuse(session, 'The folder holds no levels to add, results files or CSV files.');
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (let some; (some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length > 0;)
    entries.push(...some);
  const found = resultsAmong(entries, (entry) => entry.isDirectory).map((entry) =>
    entry.isDirectory
      ? filesIn(entry as FileSystemDirectoryEntry)
      : new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  );
  return (await Promise.all(found)).flat();
}
