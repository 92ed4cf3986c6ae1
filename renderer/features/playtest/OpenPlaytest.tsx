import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Attempt } from '../../../shared/core/replay';
import { withValue } from '../../../shared/base/json';
import { DIFFICULTY } from '../../../shared/directors/knobs';
import { DifficultyChoice } from './DifficultyChoice';
import { directedPort } from '../directors';
import { uiOf } from '../../games/registry';
import { Playtest } from './Playtest';
import type { PlayRequest } from '../../session/playRequest';
import { printOf, titleOf } from '../../session/documents/entry';
import { useBots } from '../../session/live/liveBots';
import { nextPlayable, openLevel } from '../../session/navigation';
import { startPlaytest, useView, viewStore } from '../../session/view';
import { openDraft, selectOpen, useWorkspace } from '../../session/documents/workspace';
import { rulesPort, type RulesPort } from '../../session/workers/rulesPort';
import { gameCalled } from '../../session/games';
import { perSession, useSession } from '../../session/session';

/** The count is each playtest's key, so that a new request starts afresh. */
const playtestsOf = perSession(() => ({ opened: 0 }));

export function OpenPlaytest({ request }: { readonly request: PlayRequest }): ReactNode {
  return request.mode === 'attempt' ? <Replay request={request} /> : <DraftPlaytest request={request} />;
}

function Replay({ request }: { readonly request: Extract<PlayRequest, { mode: 'attempt' }> }): ReactNode {
  const session = useSession();
  const restarts = useView((view) => view.restarts);
  const botSeed = useBots((bots) => bots.settings.seed);
  const { subject, attempt, name } = request;
  const game = gameCalled(session, subject.game);
  const port = useMemo((): RulesPort => {
    const rules = rulesPort(session, subject);
    // Taking over keeps the boosters, knobs and purchases that the tester had up to there.
    const asRecorded = (asked: Attempt): Attempt => {
      if (asked.seed !== attempt.seed) return asked;
      const parted = asked.moves.findIndex((move, i) => move !== attempt.moves[i]);
      const purchases = attempt.purchases?.filter(({ after }) => parted < 0 || after <= parted);
      return { ...attempt, purchases, ...asked };
    };
    return {
      ...rules,
      frame: (asked) => rules.frame(asRecorded(asked)),
      tick: (asked) => rules.tick(asRecorded(asked)),
      hint: (asked) => rules.hint(asRecorded(asked)),
    };
  }, [session, subject, attempt]);
  return (
    <Playtest
      {...{ request, restarts, botSeed, port, game, name }}
      view={uiOf(game).play}
      onClose={() => viewStore(session).setState({ playtest: null })}
    />
  );
}

/** Plays the draft, and starts again when a reload or the end of a conflict replaces it. */
function DraftPlaytest({ request }: { readonly request: PlayRequest }): ReactNode {
  const session = useSession();
  const restarts = useView((view) => view.restarts);
  const botSeed = useBots((bots) => bots.settings.seed);
  const next = useWorkspace(() => nextPlayable(session));
  const [difficulty, setDifficulty] = useState<number>();
  const { entry, port, key } = useMemo(() => {
    const entry = openDraft(session)!;
    const document =
      difficulty === undefined ? entry.draft : withValue(entry.draft, ['knobs', DIFFICULTY], difficulty);
    return {
      key: ++playtestsOf(session).opened,
      request,
      entry,
      port: directedPort(session, { game: entry.game.id, document }),
    };
  }, [session, request, difficulty]);
  // New art gives a new game, and play in real time goes on with it.
  const game = useWorkspace((workspace) => selectOpen(workspace)?.game);
  const ui = uiOf(game?.id === entry.game.id ? game : entry.game);
  const draft = useWorkspace((workspace) => selectOpen(workspace)?.draft);
  useEffect(() => {
    // An edit that play cannot feel, such as keeping a lesson, must not end the attempt.
    if (!draft || printOf(entry.game, draft) === printOf(entry.game, entry.draft)) return;
    // Closed first, so that it stays closed if the new version cannot be played.
    viewStore(session).setState({ playtest: null });
    startPlaytest(session, request.mode === 'bot' ? { ...request } : { mode: 'play' });
  }, [session, draft, entry, request]);
  const playNext = (id: number): void => {
    openLevel(session, id);
    startPlaytest(session, { mode: 'play' });
  };
  return (
    <Playtest
      key={key}
      {...{ request, restarts, botSeed, port }}
      game={entry.game}
      view={ui.play}
      Tools={ui.PlayTools}
      name={titleOf({ ...entry, draft: draft ?? entry.draft })}
      lesson={typeof draft?.lesson === 'string' ? draft.lesson : undefined}
      onClose={() => viewStore(session).setState({ playtest: null })}
      onNext={next && (() => playNext(next.id))}
    >
      {entry.game.realTime && DIFFICULTY in entry.game.knobs && (
        <DifficultyChoice knob={entry.game.knobs[DIFFICULTY]} value={difficulty} onChange={setDifficulty} />
      )}
    </Playtest>
  );
}
