import type { JsonObject } from '../base/json';
import { EditSearch } from './editSearch';
import { FillSearch } from './fillSearch';
import type { SuggestionSearch, SuggestRequest } from './search';
import type { PlayableGame } from '../core/playable';

export { defaultGoal, GOALS, offersGoal, type Goal } from './goals';

export {
  CannotSuggest,
  type Appraisal,
  type SuggestionSearch,
  type Suggestion,
  type SuggestRequest,
  type SuggestState,
} from './search';

/** Throws `CannotSuggest`. */
export function searchFor(
  game: PlayableGame,
  document: JsonObject,
  request: SuggestRequest,
): SuggestionSearch {
  return new (request.goal === 'fill' ? FillSearch : EditSearch)(game, document, request);
}
