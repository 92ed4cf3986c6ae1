import type { JsonObject } from '../base/json';
import { formatCount, listWords } from '../base/text';
import { fileStem } from '../level/fileName';
import { buildLevel } from './build';
import { Refusal, type Codec, type Notes, type Reading, type SourceFile } from './codec';
import { MOST_LEVELS } from './limits';
import type { Matcher } from './match';
import { placed, type Warnings } from './notes';
import { extensionOf, stemOf } from './sourceFile';

/** A codec that may take its time, as a game's own does on its thread. */
export interface Format extends Omit<Codec, 'read' | 'write'> {
  read?(file: SourceFile, notes: Notes): Reading | Promise<Reading>;
  write?(
    ...given: Parameters<Required<Codec>['write']>
  ): ReturnType<Required<Codec>['write']> | Promise<ReturnType<Required<Codec>['write']>>;
}

/** One file, as its format read it. */
export interface Source extends Reading {
  readonly name: string;
  readonly format: string;
}

export interface NewLevel {
  readonly title: string;
  /** For its file. A title that is only a number takes its pack's name too. */
  readonly stem: string;
  readonly document: JsonObject;
}

const ARCHIVE = [0x50, 0x4b, 3, 4];

function formatOf(file: SourceFile, formats: readonly Format[]): Format {
  if (file.bytes.length === 0) throw new Refusal('The file is empty.');
  if (ARCHIVE.every((byte, i) => file.bytes[i] === byte))
    throw new Refusal('This is a workbook or an archive. Save the sheet as CSV UTF-8, or unpack it, first.');
  const readers = formats.filter((format) => format.read !== undefined);
  const claiming = readers.filter(({ extensions }) => extensions.includes(extensionOf(file.name)));
  const found =
    claiming.find((format) => format.recognises?.(file) ?? true) ??
    readers.find((format) => format.recognises?.(file)) ??
    // Its reader can say best what is wrong with it. Any program may write JSON.
    (claiming.length === 1 && extensionOf(file.name) !== '.json' ? claiming[0] : undefined);
  if (found) return found;
  const known = (claiming.length > 1 ? claiming : readers).map(({ label }) => label);
  throw new Refusal(`It has no levels in a format that can be added: ${listWords(known, 'or')}.`);
}

/** Reads each file once, in order. Those that only go with another, such as tilesets, are passed over. */
export async function readSources(
  files: readonly SourceFile[],
  formats: readonly Format[],
  warnings: Warnings,
): Promise<Source[]> {
  const companions = new Set(formats.flatMap((format) => format.companions ?? []));
  const opened = new Set<string>();
  const noting = (file: SourceFile): SourceFile => ({
    ...file,
    beside(path) {
      const other = file.beside(path);
      opened.add(other.path);
      return noting(other);
    },
  });
  const sources: Source[] = [];
  const failures = new Map<string, unknown>();
  let count = 0;
  for (const file of new Map(files.map((one) => [one.path, one])).values()) {
    if (companions.has(extensionOf(file.name))) continue;
    try {
      const format = formatOf(file, formats);
      const reading = await format.read!(noting(file), warnings.at(file.name));
      if (reading.levels.length === 0 && !reading.game) throw new Refusal('It has no levels.');
      sources.push({ ...reading, name: file.name, format: format.label });
      count += reading.levels.length;
    } catch (error) {
      failures.set(file.path, placed(file.name, error));
    }
    if (count > MOST_LEVELS)
      throw new Refusal(`At most ${formatCount(MOST_LEVELS)} levels can be added at once.`);
  }
  // A tileset may be plain JSON, and is known for one only once its map has asked for it.
  for (const [path, failure] of failures) if (!opened.has(path)) throw failure;
  if (sources.length > 0) return sources;
  throw new Refusal(
    `${files[0].name} cannot be added by itself. Add it with the map or project that uses it.`,
  );
}

/** Every tile must have a match. A level with a fault that the editor can mend is added, with a warning. */
export function buildLevels(sources: readonly Source[], matcher: Matcher, warnings: Warnings): NewLevel[] {
  return sources.flatMap(({ name, levels }) =>
    levels.map((read, i) => {
      const level = matcher.reading(read);
      const isAlone = levels.length === 1;
      const title = level.title?.trim() ? level.title : `${stemOf(name)}${isAlone ? '' : ` ${i + 1}`}`;
      const place = isAlone ? name : `${name}, level ${i + 1} ("${title}")`;
      const notes = warnings.at(place);
      for (const warning of level.warnings ?? []) notes.warn(warning);
      try {
        const document = buildLevel(level, title, matcher, notes);
        const { level: parsed, findings } = matcher.game.parse(document);
        if (parsed === undefined)
          notes.warn(`It needs mending before it can be played. ${findings[0].message}`);
        return { title, document, stem: fileStem(/\p{L}/u.test(title) ? title : `${stemOf(name)} ${title}`) };
      } catch (error) {
        throw placed(place, error);
      }
    }),
  );
}
