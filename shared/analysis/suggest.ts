import type { Game } from '../core/game';
import type { JsonObject } from '../core/json';
import { EditSearch } from './suggest/editSearch';
import { FillSearch } from './suggest/fillSearch';
import type { Search, SuggestRequest } from './suggest/search';

export { defaultGoal, GOALS, type Goal } from './suggest/goals';

export {
  CannotSuggest,
  type Appraisal,
  type Search,
  type Suggestion,
  type SuggestRequest,
  type SuggestState,
} from './suggest/search';

/** Throws `CannotSuggest`. */
export function searchFor(game: Game, document: JsonObject, request: SuggestRequest): Search {
  return new (request.goal === 'fill' ? FillSearch : EditSearch)(game, document, request);
}
