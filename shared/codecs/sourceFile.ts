import { decodeText } from '../base/decode';
import { Refusal, type SourceFile } from './codec';
import { MOST_BYTES } from './limits';

/** Finds the file at a path. The path that it answers with may differ, if the file is kept under another. */
export type Shelf = (path: string) => Readonly<{ path: string; bytes: Uint8Array }> | undefined;

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function extensionOf(name: string): string {
  return /(?<=.)\.[^./]+$/.exec(name)?.[0].toLowerCase() ?? '';
}

export function stemOf(name: string): string {
  return name.slice(0, name.length - extensionOf(name).length);
}

function pathFrom(file: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  if (/^(?:[a-z]:)?\//i.test(path)) return path;
  const steps = file.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && !['..', ''].includes(steps.at(-1)!)) steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

export function tooLarge(name: string): Refusal {
  return new Refusal(`${name} is larger than ${MOST_BYTES / 2 ** 20} MB.`);
}

/** `advice` follows the name of a file that is missing. */
export function openFile(shelf: Shelf, wanted: string, advice = ''): SourceFile {
  const found = shelf(wanted);
  if (!found) throw new Refusal(`${nameOf(wanted)} is missing.${advice && ` ${advice}`}`);
  const { path, bytes } = found;
  const name = nameOf(path);
  if (bytes.length > MOST_BYTES) throw tooLarge(name);
  let decoded: ReturnType<typeof decodeText> | undefined;
  return {
    ...{ path, name, bytes },
    text() {
      decoded ??= decodeText(bytes);
      if ('problem' in decoded) throw new Refusal(decoded.problem);
      return decoded.text;
    },
    beside: (other) => openFile(shelf, pathFrom(path, other), advice),
  };
}

/** Files in memory. A browser gives dropped files without their folders, so a name that only one has is enough. */
export function shelfOf(files: ReadonlyMap<string, Uint8Array>): Shelf {
  const byName = new Map<string, string | undefined>();
  for (const path of files.keys()) {
    const name = nameOf(path).toLowerCase();
    byName.set(name, byName.has(name) ? undefined : path);
  }
  return (wanted) => {
    const path = files.has(wanted) ? wanted : byName.get(nameOf(wanted).toLowerCase());
    return path === undefined ? undefined : { path, bytes: files.get(path)! };
  };
}
