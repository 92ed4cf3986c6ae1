import { printParseErrorCode, visit } from 'jsonc-parser';
import { isObject, type Json, type JsonObject } from '../base/json';
import { describeValue } from '../base/validation';
import { keepExact } from './exactNumber';

export const MAX_DEPTH = 32;

type Parsed<T> = { readonly value: T; readonly problem?: undefined } | { readonly problem: string };

const EXPECTED: Readonly<Record<string, string>> = {
  InvalidSymbol: 'text must be in straight double quotes, and the only bare words are true, false and null',
  InvalidNumberFormat: 'a number must look like 3 or 0.5',
  UnexpectedEndOfNumber: 'a number must look like 3 or 0.5',
  PropertyNameExpected: 'a field name in double quotes must come here',
  ValueExpected: 'a value must come here',
  ColonExpected: 'a colon must follow the field name',
  CommaExpected: 'a comma must come before it',
  CloseBraceExpected: 'a closing } must come here',
  CloseBracketExpected: 'a closing ] must come here',
  EndOfFileExpected: 'nothing may follow the last }',
  UnexpectedEndOfComment: 'the comment must end with */',
  UnexpectedEndOfString: 'text must end with a double quote on the same line',
  InvalidUnicode: 'four hexadecimal digits must follow \\u',
  InvalidEscapeCharacter: 'a backslash in text must be written \\\\',
  InvalidCharacter: 'a tab or control character in text must be escaped, such as \\t',
};

class Refusal extends Error {}

interface OpenValue {
  readonly values: Json[];
  /** For an object: each key, in order, with the line it is on. */
  readonly keys?: Map<string, number>;
}

/** JSON with comments and trailing commas. It stops at the first fault and says where that is. */
export function parseJson(source: string): Parsed<Json> {
  const text = source.replace(/^\uFEFF+/, '');
  if (text.trim() === '') return { problem: 'The file is empty; it must hold JSON fields in { }.' };
  try {
    return build(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: conflictProblem(text) ?? error.message };
  }
}

export function parseObject(text: string): Parsed<JsonObject> {
  const parsed = parseJson(text);
  if (parsed.problem !== undefined) return parsed;
  const { value } = parsed;
  if (isObject(value)) return { value };
  return { problem: `The file holds ${describeValue(value)}; it must hold fields in { }.` };
}

function build(text: string): { value: Json } {
  const root: OpenValue = { values: [] };
  const open = [root];
  const innermost = (): OpenValue => open[open.length - 1];
  // The parser recurses, so throwing from here is what keeps a very deep file off the stack.
  const begin = (value: OpenValue, line: number): void => {
    if (open.push(value) <= MAX_DEPTH + 1) return;
    throw new Refusal(`Line ${line + 1} is nested too deep; at most ${MAX_DEPTH} levels are allowed.`);
  };
  const end = (): void => {
    const { keys, values } = innermost();
    open.pop();
    // Unlike assignment, `fromEntries` keeps a key named `__proto__` as an ordinary field.
    innermost().values.push(
      keys ? Object.fromEntries([...keys.keys()].map((key, i) => [key, values[i]])) : values,
    );
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({ values: [], keys: new Map() }, line),
      onArrayBegin: (_offset, _length, line) => begin({ values: [] }, line),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line) {
        const first = innermost().keys?.get(key);
        if (first !== undefined) {
          throw new Refusal(
            `Line ${line + 1} has the duplicate key ${describeValue(key)}, first given on line ${first + 1}; a key may appear only once.`,
          );
        }
        innermost().keys?.set(key, line);
      },
      onLiteralValue(value: Json, offset, length) {
        innermost().values.push(
          typeof value === 'number' ? keepExact(text.slice(offset, offset + length)) : value,
        );
      },
      onError(code, offset, length, line, column) {
        const found = describeToken(text.slice(offset, offset + length));
        const isFirstToken = open.length === 1 && root.values.length === 0;
        const expected =
          (isFirstToken ? undefined : EXPECTED[printParseErrorCode(code)]) ?? 'JSON must start with {';
        throw new Refusal(`Line ${line + 1}, column ${column + 1}: found ${found}; ${expected}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return { value: root.values[0] };
}

function describeToken(token: string): string {
  if (token === '') return 'the end of the file';
  const visible = token
    .split(/[\r\n]/, 1)[0]
    .slice(0, 30)
    .replace(/(?! )[\p{C}\p{Z}]/gu, (unseen) => {
      const code = (unseen.codePointAt(0) ?? 0).toString(16).toUpperCase();
      return `<U+${code.padStart(4, '0')}>`;
    });
  return visible.startsWith('"') ? visible : `‘${visible}’`;
}

function conflictProblem(text: string): string | undefined {
  const line = text.split(/\r\n?|\n/).findIndex((row) => /^(<{7}|={7}|>{7})(\s|$)/.test(row));
  if (line < 0) return undefined;
  return `Line ${line + 1} has a merge-conflict marker; keep one side of the conflict and delete the <<<<<<<, ======= and >>>>>>> lines.`;
}
