import { stripComments } from 'jsonc-parser';
import { isList, isObject, sameJson, type Json, type JsonObject } from '../base/json';
import { Landmarks, alignFields, alignList, holds } from './align';
import { STANDARD, keysInOrder, layOut, valueText, type Spot, type Style } from './layout';
import { normalise } from './normalise';
import { parseJson, parseObject } from './parseJson';
import { ANYTHING, type Shape } from './shape';
import {
  endsInLineComment,
  outsideComments,
  writtenIn,
  type Entry,
  type Inside,
  type Written,
} from './written';

/** How one kind of file is read and ordered. */
export interface DocumentKind {
  readonly shape: Shape;
  /** The field that the program fills in. It comes last, and its layout depends on nothing but its value. */
  readonly lastKey?: string;
  /** Tolerant reading, where it does more than `normalise`. */
  readonly read?: (fields: JsonObject) => JsonObject;
  /** The comment beside a removed entry stays, because no undo would bring it back. */
  readonly keepsComments?: boolean;
}

/**
 * The one way in which a designer's file changes: `text` with just the edits that make it read as `document`.
 * With no text, or none that can be read, the document is laid out afresh.
 *
 * jsonc-parser's `modify` needs each edit's path, parses the file again for each, and leaves a comment behind
 * or deletes it when the entry beside it moves. So only its syntax tree is used.
 */
export function patchJson(text: string | undefined, document: JsonObject, kind: DocumentKind): string {
  const { shape, lastKey } = kind;
  const root = text === undefined ? undefined : writtenDocument(text, kind);
  if (text === undefined || !root) return layOut(document, shape, lastKey);
  const patcher = new Patcher(text, root, document, kind);
  const patched = patcher.patch(root, document, { shape, lastKey, indent: '', field: '', isInline: false });
  return text.slice(0, root.start) + patched + text.slice(root.start + root.text.length);
}

export function writtenDocument(
  text: string,
  { shape, read = (fields) => normalise(fields, shape) }: DocumentKind,
): ReturnType<typeof writtenIn> | undefined {
  const parsed = parseObject(text);
  return parsed.problem === undefined ? writtenIn(text, parsed.value, read(parsed.value), shape) : undefined;
}

interface Place extends Spot {
  /** The key of the value, or of the list that it is in. */
  readonly field: string;
  /** It shares its line with what is before it, so a new value takes no more lines. */
  readonly isInline: boolean;
  /** Its neighbours take a line for each field, so a new value does too. */
  readonly isSpread?: boolean;
}

/** A field or list entry to write, and the entry that it was. */
interface Slot {
  readonly key?: string;
  readonly value: Json;
  readonly entry?: Entry;
}

const LINE_END = /\r\n?|\n/;

class Patcher {
  private readonly style: Style;
  private readonly landmarks: Landmarks;
  /** By field and value, the numbers that have more digits than a double holds. */
  private readonly longNumbers = new Map<string, string>();
  private readonly colon: string;

  constructor(
    text: string,
    root: Written,
    wanted: JsonObject,
    private readonly kind: DocumentKind,
  ) {
    const { entries } = root.inside!;
    const step = entries.map(({ space }) => indentAfter(space)).find((indent) => indent !== undefined);
    this.style = { ...STANDARD, step: step ?? STANDARD.step, lineEnd: LINE_END.exec(text)?.[0] ?? '\n' };
    this.colon = entries.at(0)?.colon === ':' ? ':' : ': ';
    this.landmarks = new Landmarks(root, wanted);
    this.noteLongNumbers(root, '');
  }

  patch(written: Written, wanted: Json, place: Place): string {
    const { text, typed, inside } = written;
    if (inside ? sameJson(typed, wanted) : holds(written, wanted)) return text;
    const isBare = inside?.entries.length === 0 && text.slice(1, -1).trim() === '';
    const isAlike = isList(typed) ? isList(wanted) : isObject(wanted);
    return inside && isAlike && !isBare ? this.rebuild(inside, wanted, place) : this.fresh(wanted, place);
  }

  private noteLongNumbers({ text, typed, inside }: Written, field: string): void {
    if (typeof typed === 'number' && text.length > 16) this.longNumbers.set(`${field} ${typed}`, text);
    for (const { key, value } of inside?.entries ?? []) this.noteLongNumbers(value, key || field);
  }

  /** A new value is laid out, then gone through again for the parts that moved into it from elsewhere. */
  private fresh(value: Json, place: Place): string {
    const style = place.isInline
      ? { ...this.style, step: '', lineEnd: '' }
      : { ...this.style, ...(place.isSpread && { smallObject: 0 }) };
    const text = valueText(value, { ...place, indent: place.isInline ? '' : place.indent }, style);
    const parsed = parseJson(text);
    // Too deep to be read, which the caller reports when it reads the result.
    if (parsed.problem !== undefined) return text;
    return this.adopt(writtenIn(text, parsed.value, parsed.value, ANYTHING), place);
  }

  private adopt({ text, typed, inside }: Written, place: Place): string {
    if (inside) return this.rebuild(inside, typed, place, true);
    return (typeof typed === 'number' && this.longNumbers.get(`${place.field} ${typed}`)) || text;
  }

  private rebuild(inside: Inside, wanted: Json, place: Place, isFresh = false): string {
    const { head, entries, hasLastComma, tail } = inside;
    const slots = this.slotsOf(entries, wanted, place);
    const places = new Map(entries.map((entry, at) => [entry, at]));
    const left = this.commentsLeft(entries, slots, isFresh);
    const out = new Output(this.style.lineEnd, isList(wanted) ? '[' : '{');
    out.gap(head, place.indent);

    let neighbour = entries.at(0);
    let indent = place.indent;
    for (const [i, { key, value, entry }] of slots.entries()) {
      const at = entry && places.get(entry);
      // The first entry's space belongs to the bracket, so it is not carried to another place.
      const keepsSpace = at !== undefined && (at === 0) === (i === 0);
      const space = keepsSpace ? entry!.space : this.spaceFor(i, inside, neighbour, key !== undefined, place);
      if (at !== undefined) neighbour = entry;
      const above = entry?.above ?? '';
      indent = indentAfter(space + above) ?? indent;
      for (const gap of [...((entry && left.get(entry)) ?? []), space + above]) out.gap(gap, indent);

      const child: Place = {
        shape:
          key === undefined ? place.shape.item : place.shape.field(entry?.typedKey === key ? entry.key : key),
        field: key ?? place.field,
        indent,
        isInline: indentAfter(space + above) === undefined,
        isSpread: key === undefined && LINE_END.test(neighbour?.value.text ?? ''),
      };
      const isRenamed = key !== undefined && key !== entry?.key && key !== entry?.typedKey;
      const label = isRenamed ? JSON.stringify(key) : (entry?.keyText ?? '');
      const isGenerated = key !== undefined && (entry?.key ?? key) === place.lastKey;
      const text =
        !entry || (isGenerated && isReplacedWhole(entry.value, value))
          ? this.fresh(value, child)
          : isFresh && at !== undefined
            ? this.adopt(entry.value, child)
            : this.patch(entry.value, value, child);
      out.token(label + (entry?.colon ?? (key === undefined ? '' : this.colon)) + text, indent);
      out.gap(entry?.beforeComma ?? '', indent);
      if (i < slots.length - 1 || hasLastComma) out.token(',', indent);
      out.gap(entry?.beside ?? '', indent);
    }

    for (const gap of left.get(undefined) ?? []) out.gap(gap, indent);
    if (slots.length > 0 || out.text.length > 1 || tail.trim() !== '') out.gap(tail, place.indent);
    out.token(isList(wanted) ? ']' : '}', place.indent);
    return out.text;
  }

  private slotsOf(entries: readonly Entry[], wanted: Json, place: Place): Slot[] {
    if (isList(wanted)) {
      const found = alignList(entries, wanted, place.field, this.landmarks);
      return wanted.map((value, i) => ({ value: value ?? null, entry: found[i] }));
    }
    const fields = wanted as JsonObject;
    return alignFields(entries, fields, keysInOrder(fields, place), place.shape).map((slot) => ({
      ...slot,
      value: fields[slot.key]!,
    }));
  }

  /** The white space before the entry that comes `nth`, where it has none of its own. */
  private spaceFor(
    nth: number,
    { entries, tail }: Inside,
    neighbour: Entry | undefined,
    isField: boolean,
    { indent }: Place,
  ): string {
    const { lineEnd, step } = this.style;
    if (!neighbour) return LINE_END.test(tail) ? lineEnd + indent + step : '';
    if (nth === 0) return entries[0].space;
    const second = entries.at(1);
    const { space } = neighbour === entries[0] && second ? second : neighbour;
    const ownLine = indentAfter(space) ?? (isField ? indentAfter(entries[0].space) : undefined);
    if (ownLine !== undefined) return lineEnd + ownLine;
    return second ? space : this.colon.slice(1);
  }

  /**
   * A comment on a line of its own may be a heading, or an entry switched off, so it outlives the entry below
   * it. Each is listed under the next entry that stays, or under undefined for the end.
   */
  private commentsLeft(
    entries: readonly Entry[],
    slots: readonly Slot[],
    isFresh: boolean,
  ): Map<Entry | undefined, string[]> {
    const kept = new Set(slots.map(({ entry }) => entry));
    const left = new Map<Entry | undefined, string[]>();
    let waiting: string[] = [];
    for (const entry of isFresh ? [] : entries) {
      if (kept.has(entry)) {
        left.set(entry, waiting);
        waiting = [];
      } else if (!this.landmarks.has(entry)) waiting.push(...this.commentsOf(entry));
    }
    return left.set(undefined, waiting);
  }

  private commentsOf({ space, above, beforeComma, beside }: Entry): string[] {
    const lastLine = outsideComments(above).search(/(\r\n?|\n)[^\r\n]*$/);
    const comments = this.kind.keepsComments
      ? [above.trimEnd(), beforeComma.trim(), beside.trim()]
      : [above.slice(0, Math.max(lastLine, 0))];
    return comments.filter((text) => text !== '').map((text) => space + text);
  }
}

/** Patched piece by piece, equal reports with different forerunners could differ in layout, and conflict in git. */
function isReplacedWhole(written: Written, wanted: Json): boolean {
  return !holds(written, wanted) && stripComments(written.text) === written.text;
}

/** The indentation of the line that a gap ends on, if it holds a line break. */
function indentAfter(gap: string): string | undefined {
  return /[\r\n]([ \t]*)[^\r\n]*$/.exec(outsideComments(gap))?.[1];
}

/** Joins tokens and gaps, and ends the line where a `//` comment would swallow what follows. */
class Output {
  private isInComment = false;

  constructor(
    private readonly lineEnd: string,
    public text: string,
  ) {}

  token(text: string, indent: string): void {
    const needsBreak = this.isInComment && !/^[\r\n]/.test(text);
    this.text += needsBreak ? this.lineEnd + indent + text.trimStart() : text;
    this.isInComment = false;
  }

  gap(text: string, indent: string): void {
    if (text === '') return;
    this.token(text, indent);
    this.isInComment = endsInLineComment(text);
  }
}
