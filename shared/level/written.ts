import { parseTree, type Node } from 'jsonc-parser';
import { valueAt, type Json } from '../base/json';
import { spelledKeys } from './normalise';
import type { Shape } from './shape';

/** A JSON value with every character that was typed for it. */
export interface Written {
  readonly text: string;
  /** The value to the letter, and after tolerant reading. */
  readonly typed: Json;
  readonly read: Json | undefined;
  /** For an object or a list. Its text is the bracket, `head`, the entries, `tail` and the other bracket. */
  readonly inside?: Inside;
}

export interface Inside {
  readonly head: string;
  readonly entries: readonly Entry[];
  readonly hasLastComma: boolean;
  readonly tail: string;
}

/** A field or a list entry, with its comments. Its text is the parts from `space` on, in this order. */
export interface Entry {
  /** A field's key to the letter, and after tolerant reading. Both are empty in a list. */
  readonly typedKey: string;
  readonly key: string;
  readonly space: string;
  /** The comments before it, with the white space that follows them. */
  readonly above: string;
  readonly keyText: string;
  readonly colon: string;
  readonly value: Written;
  readonly beforeComma: string;
  /** The rest of its line, after the comma if it has one. */
  readonly beside: string;
}

const COMMENT = /\/\/[^\r\n]*|\/\*[^]*?\*\//g;

/** `text` must be JSON that `parseJson` reads as `typed`. `start` is where the value begins in it. */
export function writtenIn(
  text: string,
  typed: Json,
  read: Json | undefined,
  shape: Shape,
): Written & { readonly start: number } {
  const blanked = text.replace(/^\uFEFF+/, (marks) => ' '.repeat(marks.length));
  const root = parseTree(blanked, [], { allowTrailingComma: true })!;
  return { ...writtenAt(text, root, typed, read, shape), start: root.offset };
}

function writtenAt(source: string, node: Node, typed: Json, read: Json | undefined, shape: Shape): Written {
  const text = source.slice(node.offset, endOf(node));
  const { children } = node;
  if (!children) return { text, typed, read };

  const isList = node.type === 'array';
  const typedKeys = children.map((child) => (isList ? '' : String(child.children![0].value)));
  const keys = isList ? typedKeys : spelledKeys(typedKeys, shape);
  const gapTo = (next: number, from: number): string =>
    source.slice(from, children.at(next)?.offset ?? endOf(node) - 1);
  const [head, lead] = splitAtLineEnd(gapTo(0, node.offset + 1));
  let [before, hasLastComma] = [lead, false];
  const entries = children.map((child, i): Entry => {
    const [key, value] = isList ? [undefined, child] : child.children!;
    const above = before.trimStart();
    const space = before.slice(0, before.length - above.length);
    const gap = gapTo(i + 1, endOf(child));
    const comma = outsideComments(gap).indexOf(',');
    const [beside, rest] = splitAtLineEnd(gap.slice(comma + 1), i === children.length - 1);
    [before, hasLastComma] = [rest, comma >= 0];
    return {
      typedKey: typedKeys[i],
      key: keys[i],
      space,
      above,
      keyText: key ? source.slice(key.offset, endOf(key)) : '',
      colon: key ? source.slice(endOf(key), value.offset) : '',
      value: writtenAt(
        source,
        value,
        valueAt(typed, [isList ? i : typedKeys[i]])!,
        valueAt(read, [isList ? i : keys[i]]),
        isList ? shape.item : shape.field(keys[i]),
      ),
      beforeComma: gap.slice(0, Math.max(comma, 0)),
      beside,
    };
  });
  return { text, typed, read, inside: { head, entries, hasLastComma, tail: before } };
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

/** A gap within one line belongs to the entry that follows it, unless it is the last. */
function splitAtLineEnd(gap: string, isLast = false): [string, string] {
  const lineEnd = outsideComments(gap).search(/[\r\n]/);
  const at = lineEnd >= 0 ? lineEnd : isLast ? gap.trimEnd().length : 0;
  return [gap.slice(0, at), gap.slice(at)];
}

/** The gap between two tokens, with a `#` for each character of a comment. */
export function outsideComments(gap: string): string {
  return gap.replace(COMMENT, (comment) => '#'.repeat(comment.length));
}

/** Whatever followed such a gap on its line would become part of the comment. */
export function endsInLineComment(gap: string): boolean {
  const last = [...gap.matchAll(COMMENT)].at(-1);
  return last !== undefined && last[0].startsWith('//') && last.index + last[0].length === gap.length;
}
