/**
 * A number that a double cannot hold, such as another tool's 64-bit id, travels as text behind a
 * Unicode noncharacter. A document thus stays plain JSON for workers, requests and drafts, and the
 * writer puts the digits back as they were.
 */
const MARK = '\uFDD0';
const MARKED = /^\uFDD0(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;

export function keepExact(literal: string): number | string {
  const value = Number(literal);
  const losesDigits = /^-?\d+$/.test(literal) && !Number.isSafeInteger(value) && String(value) !== literal;
  return losesDigits || !Number.isFinite(value) ? MARK + literal : value;
}

/** The digits behind a value made by `keepExact`, or undefined for ordinary text. */
export function exactDigits(text: string): string | undefined {
  return MARKED.exec(text)?.[1];
}
