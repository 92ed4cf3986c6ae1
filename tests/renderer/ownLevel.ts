import { newEntry } from '../../renderer/session/documents/entry';
import { levelDocuments } from '../../renderer/session/documents/levelStore';
import { openDraft, workspaceStore } from '../../renderer/session/documents/workspace';
import { noticesStore } from '../../renderer/session/notices';
import type { JsonObject } from '../../shared/base/json';
import { gameFrom } from '../shared/userGames/helpers';
import { idleSession } from './idleSession';

/** A session of its own in which one level of a user's game is open. */
export function openOwnLevel(rules: object, fields: JsonObject) {
  const game = gameFrom(rules as never);
  const session = { ...idleSession(), games: [game] } as ReturnType<typeof idleSession>;
  const disk = {
    file: 'a.json',
    revision: '1',
    game: game.id,
    document: { game: game.id, ...fields },
    findings: [],
  };
  const entry = levelDocuments(session).reloaded(newEntry(session, 'a.json'), disk, '');
  workspaceStore(session).setState({ entries: new Map([[entry.id, entry]]), openId: entry.id });
  const draft = () => openDraft(session)!.draft;
  return {
    session,
    draft,
    steps: () => openDraft(session)!.history.undo.length,
    notice: () => noticesStore(session).getState().notices.at(-1)?.text,
    errors: () => game.parse(draft()).findings.map(({ message }) => message),
  };
}
