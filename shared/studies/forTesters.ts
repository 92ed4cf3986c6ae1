import type { Game } from '../core/game';
import { isList, isObject, withValue, type Json, type JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { directorOf } from '../directors/file';
import { campaignRulesOf } from '../lab/settings';
import { planOf } from '../level/envelope';
import { shapeOf, type Shape } from '../level/shape';
import type { GameSource } from '../userGames/gameFile';
import { MAP } from '../core/legend';
import { endingOf } from '../userGames/level';
import { ENDING } from '../userGames/screen';
import { storyFields } from '../userGames/userGame';
import type { TestLevel } from './results';

// Anyone can read a playtest file's source. Each function names what play reads, so that a field which is added
// later, by us or by a designer, stays at home.

/** Only a tutorial shows its lesson. */
export function levelForTesters(game: Game, document: JsonObject, name: string): JsonObject {
  const { format, role, lesson } = document;
  const played = [...Object.keys(game.playFields(game.parse(document).level)), ...storyFields(game)];
  const fields = Object.fromEntries(Object.entries(document).filter(([key]) => played.includes(key)));
  return {
    ...{ format, game: game.id, name, role },
    ...(planOf(document).role === 'tutorial' && { lesson }),
    ...(knownPart(fields, shapeOf(game.schema)) as JsonObject),
  };
}

/** A game's ending comes after the last of its levels, whichever of them holds it. */
export function withEndingsLast(levels: readonly TestLevel[]): TestLevel[] {
  return levels.map((level) => {
    const ofGame = levels.filter(({ game }) => game === level.game);
    if (!ofGame.some(({ document }) => MAP in document && ENDING in document)) return level;
    const ending = level === ofGame.at(-1) ? endingOf(ofGame) : undefined;
    return { ...level, document: withValue(level.document, [ENDING], ending) };
  });
}

function knownPart(value: Json, shape: Shape): Json {
  if (isList(value)) return value.map((item) => knownPart(item, shape.item));
  if (!isObject(value)) return value;
  const known = Object.entries(value).filter(([key]) => shape.fields.has(key));
  return Object.fromEntries(known.map(([key, item]) => [key, knownPart(item!, shape.field(key))]));
}

export function economyForTesters(game: Game, economy: Params): Params {
  const settings = Object.entries(campaignRulesOf(game).economy).filter(([, { botsOnly }]) => !botsOnly);
  return Object.fromEntries(settings.map(([name]) => [name, economy[name]]));
}

export function directorForTesters(document: JsonObject): JsonObject {
  const { window, params, state } = directorOf(document);
  const values = (entries: typeof state): Params =>
    Object.fromEntries(entries.map(({ name, value }) => [name, value]));
  const listed = (group: string, keys: readonly string[]): JsonObject[] =>
    ((document[group] ?? []) as JsonObject[]).map((entry) =>
      Object.fromEntries(keys.map((key) => [key, entry[key]])),
    );
  return {
    format: document.format,
    window,
    inputs: listed('inputs', ['name', 'min', 'max', 'default']),
    params: values(params),
    state: values(state),
    steps: listed('steps', ['name', 'value']),
    outputs: listed('outputs', ['name', 'value', 'min', 'max']),
  };
}

/** The description keeps the order of its keys, which is that of the game's layers, pieces and knobs. */
export function gameForTesters(source: GameSource): GameSource {
  const { id, file, version, trusted, description, code, parts } = source;
  const shown = Object.entries(source.art ?? {}).filter(([, { url }]) => url !== undefined);
  const art = shown.length > 0 ? Object.fromEntries(shown) : undefined;
  // The maps in the game's own file may be ones that nobody should see yet.
  const script = source.script && { ...source.script, levels: '' };
  return { id, file, version, trusted, description, code, parts, art, script };
}
