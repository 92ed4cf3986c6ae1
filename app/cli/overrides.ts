import { InvalidArgumentError } from 'commander';
import { FieldRefused, fieldPath } from '../../shared/library/fieldPath';
import { KnobRefused, type Game } from '../../shared/core/game';
import { withValue, type JsonObject } from '../../shared/base/json';
import { describeValue } from '../../shared/base/validation';
import { planOf } from '../../shared/level/envelope';
import { matchWord, readNumber } from '../../shared/level/normalise';
import { parseJson } from '../../shared/level/parseJson';
import { readDocument } from '../../shared/level/read';
import { UserError } from '../disk/errors';

/** One `--set FIELD=VALUE`, as typed. */
export interface Override {
  readonly field: string;
  readonly value: string;
}

/** A level as the bots will play it. `level` is undefined if the game cannot parse it. */
interface Variant {
  readonly document: JsonObject;
  readonly level: unknown;
}

const SWITCH_WORDS = new Map(Object.entries({ true: 1, on: 1, false: 0, off: 0 }));

export function collectOverride(text: string, earlier: readonly Override[] = []): Override[] {
  const match = /^([^=]+)=(.+)$/s.exec(text);
  if (!match) throw new InvalidArgumentError('It must be FIELD=VALUE, such as moves=4.');
  return [...earlier, { field: match[1].trim(), value: match[2].trim() }];
}

/** Fields are set first, then knobs turned. Throws a `UserError` for a setting that the level cannot take. */
export function applyOverrides(game: Game, original: JsonObject, overrides: readonly Override[]): Variant {
  const knobs: Record<string, number> = {};
  let edited = original;
  for (const override of overrides) {
    const knob = matchWord(override.field, Object.keys(game.knobs));
    if (knob !== undefined) knobs[knob] = knobValue(game, knob, override.value);
    else edited = withField(game, edited, override);
  }
  const { document, findings } = readDocument(edited, [game]);
  if (!document) throw new UserError(findings[0].message);
  const parsed = game.parse(document);
  if (parsed.level === undefined) {
    // A level that was already invalid is reported as such, rather than blamed on the setting.
    if (game.parse(original).level === undefined) return { document, level: undefined };
    throw new UserError(parsed.findings.map((finding) => finding.message).join(' '));
  }
  if (Object.keys(knobs).length === 0) return { document, level: parsed.level };
  try {
    const level = game.applyKnobs(parsed.level, knobs, planOf(document));
    return { document: { ...document, ...game.playFields(level) }, level };
  } catch (error) {
    throw error instanceof KnobRefused ? new UserError(error.message) : error;
  }
}

function knobValue(game: Game, name: string, typed: string): number {
  const { min, max } = game.knobs[name];
  const value = SWITCH_WORDS.get(typed.toLowerCase()) ?? readNumber(typed, min === 0 && max === 1);
  if (value !== undefined && value >= min && value <= max) return value;
  throw new UserError(
    `"${name}" is ${describeValue(value ?? typed)}; it must be a number from ${min} to ${max}.`,
  );
}

/** A value that is not JSON is taken as text, which the level reader then understands as it would in a file. */
function withField(game: Game, document: JsonObject, { field, value }: Override): JsonObject {
  const parsed = parseJson(value);
  try {
    const path = fieldPath(game, document, field, Object.keys(game.knobs));
    return withValue(document, path, parsed.problem === undefined ? parsed.value : value);
  } catch (error) {
    throw error instanceof FieldRefused ? new UserError(error.message) : error;
  }
}
