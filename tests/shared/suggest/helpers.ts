import { searchFor, type SuggestRequest, type SuggestState } from '../../../shared/suggest/suggest';
import type { Game } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { balance } from '../../../shared/games/balance/playable';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import balanceVectors from '../../fixtures/balance-vectors.json';
import collapseVectors from '../../fixtures/collapse-vectors.json';
import mosaicVectors from '../../fixtures/mosaic-vectors.json';

const CASES = new Map<Game, readonly { name: string; level: object }[]>([
  [collapse, collapseVectors.cases],
  [balance, balanceVectors.cases],
  [mosaic, mosaicVectors.cases],
]);

export function vector(game: Game, name: string) {
  return CASES.get(game)!.find((one) => one.name === name)!.level as JsonObject;
}

export function validVectors(game: Game) {
  return CASES.get(game)!
    .map(({ level }) => level as JsonObject)
    .filter((document) => game.parse(document).level !== undefined);
}

/** The state after this many edits have been tried, and the search wrapped up. */
export function searched(
  game: Game,
  document: JsonObject,
  edits: number,
  request: Partial<SuggestRequest> = {},
): SuggestState {
  const search = searchFor(game, document, { runs: 100, seed: 1234, ...request });
  for (const { tried } of search.run()) if (tried >= edits) break;
  finish(search.wrapUp());
  return search.state();
}
