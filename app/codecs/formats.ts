import { z } from 'zod';
import type { JsonObject } from '../../shared/base/json';
import { Refusal } from '../../shared/codecs/codec';
import type { Format } from '../../shared/codecs/intake';
import { CODECS } from '../../shared/codecs/registry';
import type { Catalogue } from '../../shared/core/catalogue';
import { GameFault, type GameSource } from '../../shared/userGames/gameFile';
import { isUserGame, type UserGame } from '../../shared/userGames/userGame';
import { jsonObject } from '../disk/userData';
import { exportAsData } from '../games/exportAsData';

const levelsSchema = z.array(jsonObject);

/** A game file's own formats. Each call runs on a thread of its own, under the time limit. */
function ownFormats({ id: gameId, description, source: own }: UserGame): Format[] {
  const { file, code, parts }: GameSource = own;
  if (code === undefined) return [];
  return Object.entries(description.codecs ?? {}).map(([id, { label, extension, read, write }]): Format => {
    const call = (name: string, argument: unknown): Promise<unknown> =>
      exportAsData(file, code, parts, { path: ['codecs', id, name], argument }).catch((error: unknown) => {
        throw error instanceof GameFault ? new Refusal(error.message) : error;
      });
    const wrong = (name: string, wanted: string): Refusal =>
      new Refusal(`${file}: codecs.${id}.${name}() must return ${wanted}.`);
    return {
      ...{ id, label, extensions: [extension.toLowerCase()] },
      suits: (game) => game.id === gameId,
      read:
        read &&
        (async (source) => {
          const { data } = levelsSchema.safeParse(await call('read', source.text().replace(/\r\n?/g, '\n')));
          if (!data) throw wrong('read', 'a list of levels, each a group of entries in { }');
          const levels = data.map(({ name, ...fields }: JsonObject) => ({
            title: typeof name === 'string' ? name : undefined,
            fields: { ...fields, game: gameId },
          }));
          return { levels };
        }),
      write:
        write &&
        (async ({ game, stem, levels }) => {
          const whole = levels.map(({ title, document }) => ({ ...game.spellOut!(document), name: title }));
          const content = await call('write', whole);
          if (typeof content !== 'string') throw wrong('write', 'text');
          return [{ path: stem + extension, content }];
        }),
    };
  });
}

/** A game's own formats come first, so that it may claim an extension such as `.txt`. */
export function formatsFor(games: Catalogue, onlyOf?: string): Format[] {
  const own = games.filter(isUserGame).filter(({ id }) => id === (onlyOf?.toLowerCase() ?? id));
  return [...own.flatMap(ownFormats), ...CODECS];
}
