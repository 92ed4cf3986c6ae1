import {
  searchFor,
  type Search,
  type SuggestRequest,
  type SuggestState,
} from '../../../shared/suggest/suggest';
import { GAMES } from '../../../shared/games/registry';
import { jobs } from './jobRunner';
import type { Subject } from './service';

let search: Search | undefined;

/** One search at a time. `cancel` with its ticket stops it, and what it has found is then measured in full. */
export const suggestService = {
  async suggest(ticket: number, { game, document }: Subject, request: SuggestRequest): Promise<SuggestState> {
    const mine = (search = searchFor(
      GAMES.find(({ id }) => id === game)!,
      document,
      request,
    ));
    await jobs.run(ticket, mine.run());
    if (search === mine) await jobs.run(ticket, mine.wrapUp());
    return mine.state();
  },
  /** Before a `cancel`, when nobody waits for the full runs. */
  dropSuggestions(): void {
    search = undefined;
  },
  suggestions: (): SuggestState | undefined => search?.state(),
};
