import { uniqBy } from 'es-toolkit';
import { formatCount } from '../../base/text';
import { withBackground } from '../background';
import { LIMITS } from '../limits';
import type { Glyph, MapEntry, MessageEntry, Program } from '../program';
import { quote, type Findings } from './findings';
import { forkOf } from './forks';
import type { Vocabulary } from './layers';
import type { Meaning } from './legend';
import { wordsOf, type Line, type Section } from './sections';

/** The names that can fill a cell. Of two objects on one layer, the cell gets the first. */
export function fillingsOf({ names, objects }: Vocabulary): [name: string, Meaning][] {
  return [...names]
    .filter(([, { kind }]) => kind !== 'property')
    .map(([name, meaning]) => [
      name,
      { ...meaning, objects: uniqBy(meaning.objects, (one) => objects[one].layer) },
    ]);
}

export function glyphsOf(vocabulary: Vocabulary): Glyph[] {
  return fillingsOf(vocabulary)
    .filter(([, { typed }]) => [...typed].length === 1)
    .map(([glyph, { typed, line, objects }]) => ({
      glyph,
      typed,
      line,
      objects: objects.toSorted((a, b) => a - b),
    }));
}

export function readLevels(
  section: Section,
  vocabulary: Vocabulary,
  background: Program['background'],
  findings: Findings,
): (MapEntry | MessageEntry)[] {
  const { objects, names } = vocabulary;
  const glyphs = new Map(glyphsOf(vocabulary).map((entry) => [entry.glyph, entry.objects]));

  function cellOf(character: string, line: number): readonly number[] {
    const cell = glyphs.get(character.toLowerCase());
    if (cell) return cell;
    if (!character.trim()) findings.mistake(line, 'A row of a map cannot have a space in it.');
    else if (names.has(character.toLowerCase()))
      findings.mistake(
        line,
        `${quote(character)} is made with OR, so a map cannot tell which object it means.`,
      );
    else findings.mistake(line, `This map uses ${quote(character)}, which is not in the legend.`);
    return [];
  }

  let cellsLeft = LIMITS.characters;
  function readMap(lines: readonly Line[]): MapEntry {
    const width = [...lines[0].lead].length;
    const height = lines.length;
    cellsLeft -= width * height;
    if (width * height > LIMITS.cellsInMap)
      findings.refuse(
        lines[0].number,
        `This map is ${width} by ${height}. A map can have ${formatCount(LIMITS.cellsInMap)} cells at most.`,
      );
    if (cellsLeft < 0)
      findings.refuse(lines[0].number, `The maps have over ${formatCount(LIMITS.characters)} cells in all.`);

    const cells = lines.flatMap(({ number, lead }) => {
      const row = [...lead];
      if (row.length !== width) {
        const remedy = row.length > width ? 'It is cut short' : 'Its last cell is repeated';
        findings.warn(
          number,
          `This row is ${row.length} wide, but the map's first row is ${width}. ${remedy}.`,
        );
      }
      return Array.from({ length: width }, (_, x) => cellOf(row[Math.min(x, row.length - 1)], number));
    });
    const rows = lines.map(({ number, column, lead }) => ({ line: number, column, text: lead }));
    return { kind: 'map', rows, ...withBackground({ objects, background }, { width, height, cells }) };
  }

  const entries: (MapEntry | MessageEntry)[] = [];
  let rows: Line[] = [];
  function endMap(): void {
    if (rows.length > 0) entries.push(readMap(rows));
    rows = [];
  }
  for (const line of section.lines) {
    const words = wordsOf(line.lead);
    const fork = words.length > 1 && forkOf('level', words[0].toLowerCase());
    if (words.length > 0 && !fork) rows.push(line);
    else endMap();
    if (fork) findings.extension(line.number, `${quote(words[0])} among the levels`, fork);
    if (line.message !== null) entries.push({ kind: 'message', line: line.number, text: line.message });
  }
  endMap();
  return entries;
}
