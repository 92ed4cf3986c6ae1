import { sameJson } from '../../base/json';
import { compile, type Grid, type MapEntry, type MessageEntry, type Program } from '../../puzzlescript';
import { Speller, keyOfCell } from './speller';
import { TextEdits, type Span } from './textEdits';

export type Wanted = Pick<MessageEntry, 'kind' | 'text'> | (Grid & { readonly kind: 'map' });
type Entry = MapEntry | MessageEntry;

function keyOf(entry: Wanted): string {
  return entry.kind === 'message'
    ? `message ${entry.text}`
    : `${entry.width} ${entry.cells.map(keyOfCell).join(' ')}`;
}

/** The places in each list of a longest sequence that both have, and after them the lists' lengths. */
function commonPlaces(old: readonly number[], wanted: readonly number[]): [number, number][] {
  const longest = Array.from({ length: old.length + 1 }, () => new Uint16Array(wanted.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = wanted.length - 1; j >= 0; j--)
      longest[i][j] =
        old[i] === wanted[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
  }
  const places: [number, number][] = [];
  for (let [i, j] = [0, 0]; i < old.length && j < wanted.length;) {
    if (old[i] === wanted[j]) places.push([i++, j++]);
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  }
  return [...places, [old.length, wanted.length]];
}

/**
 * The game's text with these maps and messages in place of its own. Those that it has already, its comments and all
 * else stay as they are. Undefined if the result would not read back as it should.
 */
export function rewriteLevels(text: string, program: Program, wanted: readonly Wanted[]): string | undefined {
  const old = program.levels;
  const speller = new Speller(program);
  const edits = new TextEdits(text);
  const oldKeys = old.map((entry) => (entry.kind === 'map' && !speller.canRead(entry) ? '' : keyOf(entry)));
  const keys = wanted.map(keyOf);
  const places = new Map(oldKeys.map((key, i) => [key, i]));
  const spansOf = (entry: Entry): readonly Span[] =>
    entry.kind === 'map' ? entry.rows : [edits.spanFrom(entry.line, 'message', entry.text)];
  const linesOf = (at: number, replaced?: Entry): string[] => {
    const [entry, moved] = [wanted[at], old[places.get(keys[at]) ?? -1] as Entry | undefined];
    if (moved) return spansOf(moved).map((span) => span.text);
    if (entry.kind === 'message') return [`message ${entry.text}`.trim()];
    return speller.spell(entry, replaced as MapEntry | undefined);
  };

  let [i, j] = [0, 0];
  /** The old entry that the last wanted one stands in, which a new one follows. */
  let last: Entry | undefined;
  const common = commonPlaces(
    oldKeys.map((key) => places.get(key)!),
    keys.map((key) => places.get(key) ?? -1),
  );
  for (const [oldEnd, wantedEnd] of common) {
    for (; j < wantedEnd; j++) {
      const like = old.slice(i, oldEnd).findIndex(({ kind }) => kind === wanted[j].kind);
      // A new message does not cost the map that follows it its place.
      if (like === 0 || (like > 0 && wanted[j].kind === 'map')) {
        for (const gone of old.slice(i, i + like)) edits.remove(spansOf(gone));
        last = old[i + like];
        edits.replace(spansOf(last), linesOf(j, last));
        i += like + 1;
      } else if (last) edits.addAfter(spansOf(last).at(-1)!, linesOf(j));
      else if (old.length > 0) edits.addBefore(spansOf(old[0])[0], linesOf(j));
      else edits.addAtEnd(linesOf(j));
    }
    for (const gone of old.slice(i, oldEnd)) edits.remove(spansOf(gone));
    [last, i, j] = [old.at(oldEnd), oldEnd + 1, wantedEnd + 1];
  }
  edits.addLines(program.legendEnd, speller.added);

  const result = edits.toString();
  const again = compile(result);
  return again.mistakes.length === 0 && sameJson(again.program?.levels.map(keyOf), keys) ? result : undefined;
}
