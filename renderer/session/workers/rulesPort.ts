import type { RecordedAttempt } from '../../../shared/check/botRunner';
import type { Ticked } from '../../../shared/core/liveAttempt';
import type { Attempt, Frame } from '../../../shared/core/replay';
import type { Move } from '../../../shared/core/sim';
import { isUserGame } from '../../../shared/userGames/userGame';
import { gameById } from '../documents/entry';
import { openDraft } from '../documents/workspace';
import { botWorkers, helperWorker, liveWorker } from './pool';
import type { Hint } from './service';
import type { Subject } from './subject';
import type { Session } from '../session';

/** How a view reaches one level's rules. It is asynchronous because the rules run in a worker. */
export interface RulesPort {
  /** Told that the next frame starts an attempt of the designer's own, which is when a director may turn the knobs. */
  readonly begin?: () => void;
  /** The position after an attempt's moves, with the events of the last; null if a move is illegal. */
  readonly frame: (attempt: Attempt) => Promise<Frame | null>;
  /** The same in real time, where it costs only the ticks since the last call, and no record or director hears of it. */
  readonly tick: (attempt: Attempt) => Promise<Ticked>;
  readonly hint: (attempt: Attempt) => Promise<Hint>;
  /** Moves that win after `played`; null if none do, undefined if the solver gave up or there is none. */
  readonly solve: (played: readonly Move[]) => Promise<readonly Move[] | null | undefined>;
  readonly botRun: (seed: number, profile: number, run: number) => Promise<RecordedAttempt[]>;
  readonly query: <Answer>(name: string, input: unknown) => Promise<Answer>;
}

export function rulesPort(session: Session, subject: Subject): RulesPort {
  // The live check goes on during play, and may find a win that is too deep for a search from here.
  const metrics = (): object | undefined => {
    const checked = openDraft(session)?.checked;
    const isAsChecked = checked?.draft === subject.document && !subject.knobs;
    return isAsChecked && checked.inspection.fingerprint !== null ? checked.inspection.metrics : undefined;
  };
  // The library's checks of a PuzzleScript game keep the helper busy for minutes, and its ticks come as frames.
  const game = gameById(session, subject.game);
  const framing = game && isUserGame(game) && game.description.screen ? liveWorker : helperWorker;
  return {
    frame: (attempt) => framing(session).call((service) => service.frame(subject, attempt)),
    tick: (attempt) => liveWorker(session).call((service) => service.tick(subject, attempt)),
    hint: (attempt) => helperWorker(session).call((service) => service.hint(subject, attempt, metrics())),
    // A search may take seconds, and the next frame must not wait for it.
    solve: (played) => botWorkers(session)[0].call((service) => service.solve(subject, played, metrics())),
    botRun: (seed, profile, run) =>
      helperWorker(session).call((service) => service.recordRun(subject, seed, profile, run)),
    query: <Answer>(name: string, input: unknown) =>
      helperWorker(session).call((service) => service.query(subject, name, input)) as Promise<Answer>,
  };
}
