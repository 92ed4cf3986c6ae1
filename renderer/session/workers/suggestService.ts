import type { Job } from '../../../shared/base/job';
import {
  searchFor,
  type SuggestionSearch,
  type SuggestRequest,
  type SuggestState,
} from '../../../shared/suggest/suggest';
import { type LoadedCatalogue, playableIn } from '../../../shared/core/catalogue';
import type { JobId, JobRunner } from './jobRunner';
import type { Subject } from './subject';

export interface SuggestService {
  /** One search at a time. Null if its job is cancelled. */
  suggest(job: JobId, subject: Subject, request: SuggestRequest): Promise<SuggestState | null>;
  /** Ends the search early. What it has found is still measured in full. */
  wrapUpSuggestions(): void;
  suggestions(): SuggestState | undefined;
}

interface Searching {
  readonly search: SuggestionSearch;
  hasEnough: boolean;
}

function* inFull(searching: Searching): Job<SuggestState> {
  for (const progress of searching.search.run()) {
    yield progress;
    if (searching.hasEnough) break;
  }
  yield* searching.search.wrapUp();
  return searching.search.state();
}

export function suggestService(games: LoadedCatalogue, jobs: JobRunner): SuggestService {
  let latest: Searching | undefined;
  return {
    suggest(job, { game, document }, request) {
      latest = { search: searchFor(playableIn(games, game), document, request), hasEnough: false };
      return jobs.run(job, inFull(latest));
    },
    wrapUpSuggestions() {
      if (latest) latest.hasEnough = true;
    },
    suggestions: () => latest?.search.state(),
  };
}
