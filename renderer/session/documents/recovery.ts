import type { Draft } from '../../../shared/api/draft';
import type { Game } from '../../../shared/core/game';
import type { Session } from '../session';
import { gameById, newEntry, type Entry } from './entry';
import { levelDocuments } from './levelStore';
import { readLevels } from './sync';
import { entryByFile, putEntries } from './workspace';

/** Returns the levels that got their drafts back. A draft whose game is unavailable stays stored until it is. */
export async function recoverLevels(session: Session, stored: readonly Draft[]): Promise<Entry[]> {
  const drafts = stored.filter((draft) => {
    const game = gameById(session, draft.game);
    return game && !game.unavailable;
  });
  putEntries(
    session,
    drafts.filter(({ file }) => !entryByFile(session, file)).map(({ file }) => newEntry(session, file)),
  );
  await readLevels(
    session,
    drafts.map(({ file }) => entryByFile(session, file)!),
  );
  return levelDocuments(session).recover(
    drafts.map((draft) => [
      { ...entryByFile(session, draft.file)!, game: gameById(session, draft.game) },
      draft,
    ]),
  );
}

export async function recoverDrafts(
  session: Session,
  isWanted: (game: Game, file: string) => boolean,
): Promise<void> {
  const drafts = (await session.api.call('drafts', {})).filter((draft) => {
    const game = gameById(session, draft.game);
    return game && isWanted(game, draft.file);
  });
  await recoverLevels(session, drafts);
}
