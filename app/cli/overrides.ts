import { InvalidArgumentError } from 'commander';
import { KnobRefused, type Game } from '../../shared/core/game';
import { isList, valueAt, withValue, type JsonObject, type JsonPath } from '../../shared/core/json';
import { listWords } from '../../shared/core/text';
import { describeValue } from '../../shared/core/validation';
import { planOf, levelSchema } from '../../shared/level/envelope';
import { matchWord, readNumber } from '../../shared/level/normalise';
import { parseJson } from '../../shared/level/parseJson';
import { readDocument } from '../../shared/level/read';
import { shapeOf } from '../../shared/level/shape';
import { resembledKey } from '../../shared/level/typos';
import { UserError } from '../workspace/errors';

/** One `--set FIELD=VALUE`, as typed. */
export interface Override {
  readonly field: string;
  readonly value: string;
}

/** A level as the bots will play it. `level` is undefined if the game cannot parse it. */
export interface Variant {
  readonly document: JsonObject;
  readonly level: unknown;
}

/** Envelope fields that steer the checks. The others cannot change what `bots` prints. */
const PLAN_FIELDS = ['role', 'target'];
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
  return withValue(
    document,
    fieldPath(game, document, field),
    parsed.problem === undefined ? parsed.value : value,
  );
}

/** Reads `rules.guidance`, `buttons.0.count` or `buttons[0].count`. An unknown field would change nothing. */
function fieldPath(game: Game, document: JsonObject, field: string): JsonPath {
  const path: (string | number)[] = [];
  let shape = shapeOf(levelSchema(game));
  for (const step of field.replace(/\[(\d+)\]/g, '.$1').split('.')) {
    const here = valueAt(document, path);
    if (isList(here)) {
      if (!/^\d+$/.test(step) || Number(step) >= here.length) {
        throw new UserError(
          `"${path.join('.')}" has no entry "${step}"; it has ${here.length}, numbered from 0.`,
        );
      }
      path.push(Number(step));
      shape = shape.item;
      continue;
    }
    const atTop = path.length === 0;
    const known = atTop ? [...Object.keys(game.schema.shape), ...PLAN_FIELDS] : [...shape.fields.keys()];
    const key = matchWord(step, known);
    if (key === undefined) {
      throw unknownField(game, field, step, atTop ? [...known, ...Object.keys(game.knobs)] : known);
    }
    path.push(key);
    shape = shape.field(key);
  }
  return path;
}

function unknownField(game: Game, field: string, step: string, known: readonly string[]): UserError {
  const meant = resembledKey(step, known);
  const choice = known.length > 0 ? ` In place of "${step}" it may be ${listWords(known, 'or')}.` : '';
  const advice = meant ? ` Did you mean "${meant}"?` : choice;
  return new UserError(`${game.title} has no field or knob "${field}".${advice}`);
}
