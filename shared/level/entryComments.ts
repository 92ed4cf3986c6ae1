import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { CampaignPlace } from './campaign';

/**
 * The comments on a campaign's entry that has a line to itself. They stay in the file when its level is deleted,
 * and would pass for the next level's, so a restore takes them back.
 */
interface EntryComments {
  readonly above: readonly string[];
  readonly beside?: string;
}

const COMMENT = String.raw`//.*|/\*(?:(?!\*/).)*\*/`;
const ENTRY_LINE = new RegExp(String.raw`^\s*"[^"]*"\s*,?\s*(${COMMENT})?\s*$`);
const GAP_LINE = new RegExp(String.raw`^\s*(${COMMENT})?\s*$`);

interface Spot {
  /** Each with its line end. */
  readonly lines: readonly string[];
  readonly at: number;
  /** The lines from `from` up to `to` hold nothing but the entry, comments and white space. */
  readonly from: number;
  readonly to: number;
  readonly beside?: string;
}

export function commentsAt(text: string, place: CampaignPlace): EntryComments | undefined {
  const spot = spotOf(text, place);
  if (!spot) return undefined;
  const { lines, from, at, beside } = spot;
  const above = lines.slice(from, at).map((line) => line.trim());
  return beside || above.some(Boolean) ? { above, beside } : undefined;
}

/** Moves those of `comments` that still lie next to the entry back onto it. None is added or dropped. */
export function withCommentsAt(text: string, place: CampaignPlace, comments: EntryComments): string {
  const spot = spotOf(text, place);
  if (!spot || spot.beside) return text;
  const { lines, from, at, to } = spot;
  const [before, after] = [lines.slice(from, at), lines.slice(at + 1, to)];
  const take = (gap: string[], comment: string): string[] => {
    const found = gap.findIndex((line) => line.trim() === comment);
    return found < 0 ? [] : gap.splice(found, 1);
  };
  const taken = (comment: string): string | undefined => take(before, comment)[0] ?? take(after, comment)[0];
  const above = comments.above.flatMap((comment) => taken(comment) ?? []);
  const beside = comments.beside && taken(comments.beside)?.trim();
  const entry = beside ? lines[at].replace(/[ \t]*(?=\r?\n)/, () => ` ${beside}`) : lines[at];
  return [...lines.slice(0, from), ...before, ...above, entry, ...after, ...lines.slice(to)].join('');
}

function spotOf(text: string, { chapter, index }: CampaignPlace): Spot | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const node = root && findNodeAtLocation(root, ['chapters', chapter, 'levels', index]);
  if (!node) return undefined;
  const lines = text.split(/(?<=\n)/);
  const at = text.slice(0, node.offset).split('\n').length - 1;
  const entry = ENTRY_LINE.exec(lines[at]);
  if (!entry) return undefined;
  // The last line of a longer comment may start like a comment of its own.
  const isGap = (line = ']'): boolean => GAP_LINE.test(line) && !/^\s*\/\/.*\*\//.test(line);
  let [from, to] = [at, at + 1];
  while (isGap(lines[from - 1])) from--;
  while (isGap(lines[to])) to++;
  return { lines, at, from, to, beside: entry.at(1)?.trim() };
}
