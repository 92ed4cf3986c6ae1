import { createStore } from 'zustand/vanilla';
import type { RecordedAttempt } from '../../../shared/check/botRunner';
import type { Attempt } from '../../../shared/core/replay';
import type { Move } from '../../../shared/core/sim';
import { Newest } from '../../session/newest';
import type { AttemptDriver } from './attemptDriver';
import { LiveDriver } from './liveDriver';
import { prefersReducedMotion } from './reducedMotion';
import type { PlayRequest } from '../../session/playRequest';

export type Recording =
  | Readonly<{ kind: 'line'; title: string }>
  | Readonly<{ kind: 'bot'; profile: number; run: number; attempts: readonly RecordedAttempt[] }>;

interface WatchState {
  /** Null while the designer is playing. */
  readonly recording: Recording | null;
  /** Which of a bot's attempts is on screen. */
  readonly attempt: number;
  readonly running: boolean;
  /** A line or a run has been asked for, and is being worked out. */
  readonly isAwaited: boolean;
  /** Why the solver has no winning line, once it has been asked for one. */
  readonly noLine: 'unwinnable' | 'too-large' | null;
}

/** A line comes from a solver, so it does not depend on chance and any seed will do. */
const LINE_SEED = 0;

/** Switches between the designer's own play and a recording: a line of moves, or a bot's run. */
export class Watcher {
  readonly store = createStore<WatchState>(() => ({
    recording: null,
    attempt: 0,
    running: false,
    isAwaited: false,
    noLine: null,
  }));

  private readonly requests = new Newest();

  constructor(
    readonly driver: AttemptDriver,
    private readonly botSeed: number,
  ) {}

  begin(request: PlayRequest): void {
    if (request.mode === 'play' && request.from)
      this.driver.open({ seed: LINE_SEED, moves: request.from }, request.from.length);
    else if (request.mode === 'play') this.restart();
    else if (request.mode === 'bot') this.watchBot(request.profile, 0);
    else if (request.mode === 'attempt') this.showMoves(request.title, request.attempt);
    else this.watchLine(request.title, request.moves, request.finish ?? false);
  }

  readonly restart = (): void => {
    this.stopWatching();
    this.driver.port.begin?.();
    this.driver.restart();
  };

  readonly takeOver = (): void => {
    this.stopWatching();
    this.driver.truncate();
  };

  readonly watchShortestWin = (): void => {
    this.whenReady(this.driver.port.solve([]), (moves) => {
      this.store.setState({ noLine: moves ? null : moves === null ? 'unwinnable' : 'too-large' });
      if (moves) this.showLine('Shortest win', moves);
    });
  };

  watchBot(profile: number, run: number): void {
    this.whenReady(this.driver.port.botRun(this.botSeed, profile, run), (attempts) => {
      this.show({ kind: 'bot', profile, run, attempts });
      this.showAttempt(0);
    });
  }

  showAttempt(attempt: number): void {
    const { recording } = this.store.getState();
    if (recording?.kind !== 'bot') return;
    this.store.setState({ attempt });
    this.driver.open(recording.attempts[attempt]);
  }

  stepBy(moves: number): void {
    this.store.setState({ running: false });
    this.driver.seek((step) => step + moves);
  }

  goTo(step: number): void {
    this.store.setState({ running: false });
    this.driver.seek(() => step);
  }

  readonly toggleRunning = (): void => {
    if (this.driver instanceof LiveDriver) return this.driver.togglePause();
    const { running, recording } = this.store.getState();
    if (!running && this.isOver()) {
      if (recording?.kind === 'bot') this.showAttempt(0);
      else this.driver.seek(() => 0);
    }
    this.store.setState({ running: !running });
  };

  /** One beat of a running recording: the next move, or else the next attempt, or else a stop. */
  advance(): void {
    const { step, moves } = this.driver.store.getState();
    if (step < moves.length) this.driver.seek(() => step + 1);
    else if (this.isOver()) this.store.setState({ running: false });
    else this.showAttempt(this.store.getState().attempt + 1);
  }

  isOver(): boolean {
    const { recording, attempt } = this.store.getState();
    const { step, moves } = this.driver.store.getState();
    return step === moves.length && (recording?.kind !== 'bot' || attempt === recording.attempts.length - 1);
  }

  private watchLine(title: string, moves: readonly Move[], finish: boolean): void {
    const ending = finish ? this.driver.port.solve(moves) : Promise.resolve(null);
    this.whenReady(ending, (rest) => this.showLine(title, [...moves, ...(rest ?? [])]));
  }

  private showLine(title: string, moves: readonly Move[]): void {
    this.showMoves(title, { seed: LINE_SEED, moves });
  }

  private showMoves(title: string, attempt: Attempt): void {
    this.show({ kind: 'line', title });
    this.driver.open(attempt);
  }

  private show(recording: Recording): void {
    // A recording in real time runs by its own clock.
    const running = !prefersReducedMotion() && !(this.driver instanceof LiveDriver);
    this.store.setState({ recording, attempt: 0, running });
  }

  private stopWatching(): void {
    this.requests.abort();
    this.store.setState({ recording: null, running: false, isAwaited: false });
  }

  /** Uses an answer only if the designer has asked for nothing else in the meantime. */
  private whenReady<Answer>(answer: Promise<Answer>, use: (answer: Answer) => void): void {
    const signal = this.requests.next();
    this.store.setState({ isAwaited: true });
    answer
      .finally(() => signal.aborted || this.store.setState({ isAwaited: false }))
      .then(
        (value) => signal.aborted || use(value),
        (error: unknown) => signal.aborted || this.driver.fail(error),
      );
  }
}
