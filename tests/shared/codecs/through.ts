import type { JsonObject } from '../../../shared/base/json';
import { Refusal, type Codec } from '../../../shared/codecs/codec';
import { buildLevels, readSources } from '../../../shared/codecs/intake';
import { Matcher } from '../../../shared/codecs/match';
import { Warnings } from '../../../shared/codecs/notes';
import { outLevel } from '../../../shared/codecs/pack';
import { CODECS } from '../../../shared/codecs/registry';
import { openFile } from '../../../shared/codecs/sourceFile';
import type { Game } from '../../../shared/core/game';

export const fileOf = (path: string, content: string | Uint8Array) =>
  openFile(() => ({ path, bytes: Buffer.from(content) }), path);

/** The levels that adding this file to the game gives. */
export async function added(game: Game, name: string, content: string | Uint8Array) {
  const [warnings, matcher] = [new Warnings(), new Matcher(game)];
  const sources = await readSources([fileOf(name, content)], CODECS, warnings);
  const unmatched = matcher.survey(sources[0].levels).filter(({ isMatched }) => !isMatched);
  if (unmatched.length > 0) throw new Refusal(`There is no piece for ${unmatched.length} of the tiles.`);
  const levels = buildLevels(sources, matcher, warnings).map(({ document }) => document);
  return { levels, warnings: warnings.all, source: sources[0] };
}

export function exported(codec: Codec, game: Game, documents: readonly JsonObject[]) {
  const levels = documents.map((one, i) => outLevel(game, `level${i}`, one.name as string, one));
  return codec.write!({ game, stem: 'pack', title: 'Pack', levels }, new Warnings().at(''));
}
