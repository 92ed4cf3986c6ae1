import type { GridSpec } from '../../../shared/core/grid';
import { LEGEND, MAP, legendOf } from '../../../shared/core/legend';
import type { Clip } from './regions';

const LEGEND_LINE = /^\S\s+=\s/;

/** The rows in the game's own characters, and under them a line for each character that the game lacks. */
export function mapText(spec: GridSpec, clip: Clip): string {
  const legend = legendOf(spec)!;
  const written = legend.write({}, clip);
  const own = (written[LEGEND] as string[]).filter((line) => {
    const cell = legend.glyphs.get(line[0].toLowerCase());
    return cell === undefined || line !== `${line[0]} = ${legend.wordsFor(cell)}`;
  });
  return [...(written[MAP] as string[]), ...(own.length > 0 ? ['', ...own] : [])].join('\n');
}

/** A clip, or a message that says why the text is not one. Rows from a level file bring their quotes and commas. */
export function mapClip(spec: GridSpec, text: string): Clip | string {
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim().replace(/^"(.+)",?$/, '$1') || []);
  const rows = lines.filter((line) => !LEGEND_LINE.test(line));
  if (rows.length === 0) return 'There are no cells on the clipboard.';
  const document = { [LEGEND]: lines.filter((line) => LEGEND_LINE.test(line)), [MAP]: rows };
  const legend = legendOf(spec)!;
  return legend.problems(document).at(0)?.message ?? legend.read(document)!;
}
