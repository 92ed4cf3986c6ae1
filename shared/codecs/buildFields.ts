import { isList, type Json, type JsonObject } from '../base/json';
import { listWords } from '../base/text';
import { describeValue } from '../base/validation';
import type { Game } from '../core/game';
import { gridFields } from '../core/legend';
import { OBJECTS } from '../core/objects';
import { plainName } from '../core/pieces';
import { STACKS } from '../core/stacks';
import { envelopeSchema, levelSchema } from '../level/envelope';
import { normalise } from '../level/normalise';
import { parseJson } from '../level/parseJson';
import { shapeOf, type Shape } from '../level/shape';
import { isUserGame } from '../userGames/userGame';
import type { Notes } from './codec';

/** The keys of a level's file that its board takes. */
export function boardKeys({ grid, stacks }: Game): string[] {
  return [...gridFields(grid), ...(grid?.objects ? [OBJECTS] : []), ...(stacks ? [STACKS] : [])];
}

/** The key of the entry that has this name or label. */
export function keyCalled(
  name: string,
  entries: Readonly<Record<string, Readonly<{ label?: string }>>>,
): string | undefined {
  if (Object.hasOwn(entries, name)) return name;
  const [keys, wanted] = [Object.keys(entries), plainName(name)];
  return (
    keys.find((key) => plainName(key) === wanted) ??
    keys.find((key) => plainName(entries[key].label ?? key) === wanted)
  );
}

/** Many formats hold only text, and a spreadsheet makes a number of any text that looks like one. */
function asWanted(value: Json, shape: Shape): Json {
  const isPlain = typeof value === 'number' || typeof value === 'boolean';
  if (isPlain && shape.allows('string') && !shape.allows('number') && !shape.allows('boolean'))
    return String(value);
  if (typeof value !== 'string' || shape.allows('string') || !/^\s*[[{]/.test(value)) return value;
  const parsed = parseJson(value);
  return 'value' in parsed ? parsed.value : value;
}

/** All of a level's file but its board, `format`, `game` and `name`. */
export function settingsFrom(game: Game, given: JsonObject, hasBoard: boolean, notes: Notes): JsonObject {
  const shape = shapeOf(levelSchema(game));
  const taken = hasBoard ? boardKeys(game) : [];
  const known = {
    ...Object.fromEntries([...shape.fields.keys()].map((key) => [key, {}])),
    ...(isUserGame(game) && { ...game.description.fields, ...game.description.lists }),
  };
  const settings = new Map<string, Json>();
  for (const [name, typed] of Object.entries(given)) {
    const meant = keyCalled(name, known);
    const key = meant === undefined || Object.hasOwn(given, meant) || settings.has(meant) ? name : meant;
    if (typed === undefined || ['format', 'game', 'name'].includes(key)) continue;
    const value = key === meant ? asWanted(typed, shape.field(key)) : typed;
    if (taken.includes(key) && !(key === OBJECTS && isList(value)))
      notes.warn(`"${name}" was left out, as a level keeps its board under that name.`);
    else if (!envelopeSchema.safeParse(normalise({ [key]: value }, shape)).success)
      notes.warn(`"${name}" was left out, as a level's "${key}" cannot be ${describeValue(value)}.`);
    else settings.set(key, value);
  }
  // A source that names the game has the whole level, and what it leaves out is meant to be.
  const usual = given.game === undefined && hasBoard ? Object.entries(game.blank()) : [];
  const lent = usual.filter(([key]) => !taken.includes(key));
  // A game file's defaults are its author's choice. These are only where a new level starts.
  const madeUp = lent.flatMap(([key]) =>
    isUserGame(game) || settings.has(key) || key in envelopeSchema.shape || key === 'game' ? [] : `"${key}"`,
  );
  if (madeUp.length > 0)
    notes.warn(
      `It does not give ${listWords(madeUp, 'or')}, so a new level's were used. Set them in the editor.`,
    );
  return normalise(Object.fromEntries([...lent, ...settings]), shape);
}
