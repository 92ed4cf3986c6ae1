import type { Progress } from '../../../shared/base/job';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { WorkerReplaced } from '../../../shared/base/supervisedWorker';
import { isWorthKeeping } from '../../../shared/check/answers';
import type { Inspection } from '../../../shared/check/inspect';
import type { Game } from '../../../shared/core/game';
import { perSession, type Session } from '../session';
import { after } from '../timers';
import { solverWorker } from '../workers/pool';

const ANSWERS_KEPT = 40;
/** A search for a draft that nobody has asked for is dropped after this long. */
const AHEAD_MS = 250;
/** Well under the time limit, which would halt the whole game over a level that was never drawn. */
const STUCK_MS = 1000;
/** A large level takes longer to read than a stroke takes to reach the next cell, and a queue of them would grow. */
const MOST_SENT = 2;

/** A game is a new object whenever its file changes, so an answer never outlives its rules. */
interface Question {
  readonly game: Game;
  readonly draft: JsonObject;
}

interface Search extends Question {
  /** Null if it was stopped. */
  readonly answer: Promise<Inspection | null>;
  readonly stop: AbortController;
  /** Set once the draft is asked for. */
  onProgress?: (progress: Progress) => void;
}

function isSame(a: Question, b: Question): boolean {
  return a.game === b.game && sameJson(a.draft, b.draft);
}

/** The solver's worker, which runs one search at a time, and its latest answers. */
class Searches {
  private running?: Search;
  /** The newest first. */
  private answers: readonly (Question & { readonly inspection: Inspection })[] = [];
  /** Those that the worker still has, stopped or not. */
  private readonly sent = new Set<Promise<unknown>>();
  private readonly proneToHang = new WeakSet<Game>();

  constructor(private readonly session: Session) {}

  /** Undo, redo and a click that was foreseen need no search. */
  recall(question: Question): Inspection | undefined {
    return this.answers.find((known) => isSame(known, question))?.inspection;
  }

  remember({ game, draft }: Question, inspection: Inspection): void {
    if (this.answers.at(0)?.inspection === inspection || !isWorthKeeping(inspection)) return;
    const others = this.answers.filter((known) => !isSame(known, { game, draft }));
    this.answers = [{ game, draft, inspection }, ...others.slice(0, ANSWERS_KEPT - 1)];
  }

  /** Takes over the search for this draft if one is under way, and stops any other. */
  ask(question: Question, onProgress: (progress: Progress) => void): Promise<Inspection | null> {
    const search = this.running && isSame(this.running, question) ? this.running : this.begin(question);
    search.onProgress = onProgress;
    return search.answer;
  }

  /** Works on a draft that may come next, unless one that was asked for is still unanswered. */
  lookAhead(question: Question): void {
    const { running, session } = this;
    if (running && (running.onProgress || isSame(running, question))) return;
    if (this.proneToHang.has(question.game) || this.recall(question)) return;
    const search = this.begin(question);
    const unlessAsked = (milliseconds: number, task: () => void): (() => void) =>
      after(session, milliseconds, () => search.onProgress ?? task());
    const timers = [
      unlessAsked(AHEAD_MS, () => this.stop(search)),
      unlessAsked(STUCK_MS, () => {
        this.proneToHang.add(question.game);
        void solverWorker(session).stop(new WorkerReplaced());
      }),
    ];
    // A failure matters only if the draft is asked for, and is shown then.
    void Promise.allSettled([search.answer]).then(() => timers.forEach((cancel) => cancel()));
  }

  stop(search = this.running): void {
    search?.stop.abort();
    if (this.running === search) this.running = undefined;
  }

  private begin({ game, draft }: Question): Search {
    this.stop();
    const stop = new AbortController();
    const answer = this.send({ game, draft }, stop.signal, (progress) => search.onProgress?.(progress))
      .then((inspection) => {
        if (inspection && !this.recall(search)) this.remember(search, inspection);
        return inspection;
      })
      .finally(() => {
        if (this.running === search) this.running = undefined;
      });
    const search: Search = { game, draft, answer, stop };
    return (this.running = search);
  }

  private async send(
    { game, draft }: Question,
    signal: AbortSignal,
    onProgress: Search['onProgress'],
  ): Search['answer'] {
    while (this.sent.size >= MOST_SENT && !signal.aborted) await Promise.race(this.sent);
    if (signal.aborted) return null;
    const answer = solverWorker(this.session).job(
      (service, job) => service.inspect(job, { game: game.id, document: draft }),
      { signal, onProgress },
    );
    const settled: Promise<unknown> = Promise.allSettled([answer]).then(() => this.sent.delete(settled));
    this.sent.add(settled);
    return answer;
  }
}

export const searches = perSession((session) => new Searches(session));
