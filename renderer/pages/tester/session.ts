import { createStore } from 'zustand/vanilla';
import type { Offer } from '../../../shared/core/campaignRules';
import { messageOf } from '../../../shared/base/text';
import { fileStem } from '../../../shared/level/fileName';
import { isBegun, type PlayedAttempt } from '../../../shared/studies/attempts';
import { armOf, type Bundle } from '../../../shared/studies/bundle';
import type { GiveUpReason } from '../../../shared/studies/events';
import type { Answers } from '../../../shared/level/questions';
import { Recorder, type RefereePort, type TesterLog } from '../../../shared/studies/recorder';
import type { TestLevel } from '../../../shared/studies/results';
import { fnv1a } from '../../../shared/stats/buckets';
import { userGame } from '../../../shared/userGames/userGame';
import { gameIn, type Catalogue } from '../../../shared/core/catalogue';
import { BUILT_IN_GAMES } from '../../../shared/games/registry';
import { download } from '../../ui/host';
import { randomSeed, type AttemptDriver, type PlayPort } from '../../board/play/attemptDriver';
import { driverFor, LiveDriver } from '../../board/play/liveDriver';
import { refereeWorker } from './refereeWorker';
import { stopwatch } from './stopwatch';
import { Shelf, type Kept } from './storage';

type Screen =
  | { readonly kind: 'opening' | 'welcome' | 'questions' | 'thanks' | 'elsewhere' }
  | { readonly kind: 'howTo'; readonly level: TestLevel }
  | { readonly kind: 'trouble'; readonly level?: TestLevel; readonly message: string }
  | {
      readonly kind: 'play';
      readonly key: string;
      readonly level: TestLevel;
      readonly driver: AttemptDriver<PlayPort>;
    };

interface SessionState {
  readonly screen: Screen;
  readonly attempt?: PlayedAttempt;
  readonly offers: readonly Offer[];
  readonly answers: Answers;
  /** The browser keeps the progress. */
  readonly stored: boolean;
  /** How many events there are, apart from visits in which nothing was done, and how many the last saved file has. */
  readonly recorded: number;
  readonly saved: number;
}

/** One tester's way through the file's screens. */
export class Session {
  readonly store = createStore<SessionState>(() => ({
    screen: { kind: 'opening' },
    offers: [],
    answers: {},
    stored: true,
    recorded: 0,
    saved: 0,
  }));

  readonly games: Catalogue;
  readonly recorder: Recorder;
  private readonly referee: RefereePort;
  private readonly shelf: Shelf;
  private steps: Promise<unknown> = Promise.resolve();
  private acting = false;
  private interrupted: Kept['interrupted'];

  constructor(
    readonly bundle: Bundle,
    rulesScript: string,
    fresh = false,
  ) {
    this.games = [...BUILT_IN_GAMES, ...bundle.games.map((source) => userGame(source))];
    this.shelf = new Shelf(bundle.build);
    const kept = fresh ? undefined : this.shelf.read();
    const { log, answers, saved } = kept ?? { log: newLog(), answers: {}, saved: 0 };
    this.interrupted = kept?.interrupted;
    this.referee = refereeWorker(rulesScript, armOf(bundle, log.tester), fnv1a(log.tester), bundle.games);
    this.recorder = new Recorder(bundle, log, {
      referee: this.referee,
      now: () => new Date().toISOString(),
      lap: stopwatch(),
      newSeed: randomSeed,
      keep: () => this.keep(),
    });
    this.store.setState({ answers, saved });
    this.keep();
    // Two tabs would give different events the same ids.
    this.shelf.onWrittenElsewhere(() => this.show({ kind: 'elsewhere' }));
    // A phone may drop a hidden page without a `pagehide`.
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => this.keepInterrupted());
    if (log.events.length === 0) this.show({ kind: 'welcome' });
    else this.begin();
  }

  readonly begin = (): void =>
    this.act(async () => {
      const { recorder } = this;
      await this.recordInterrupted();
      await recorder.arrive({ touch: navigator.maxTouchPoints > 0, width: innerWidth, height: innerHeight });
      const last = recorder.attempts.at(-1);
      const isOver = last?.end?.type === 'level_quit' || last?.level !== recorder.nextLevel?.level;
      if (last && !isOver && !recorder.has('playtest_end')) this.showAttempt();
      else await this.onward();
    });

  readonly next = (): void => this.act(() => this.onward());

  readonly play = (): void =>
    this.act(async () => {
      const last = this.recorder.attempts.at(-1);
      // A second tap on "Try again" finds a fresh attempt, which must not count as another.
      if (last && last.level === this.recorder.nextLevel?.level && !last.end && !isBegun(last))
        return this.showAttempt();
      await this.recorder.leave('restart');
      await this.onward(true);
    });

  readonly giveUp = (reason: GiveUpReason): void =>
    this.act(async () => {
      await this.recorder.giveUp(reason);
      await this.onward();
    });

  readonly buy = (item: string): void =>
    this.act(async () => {
      await this.recorder.buy(item);
      const { screen } = this.store.getState();
      if (screen.kind === 'play') screen.driver.refresh();
    });

  readonly finish = (): void =>
    this.act(async () => {
      await this.recorder.finish();
      await this.onward();
    });

  readonly setAnswer = (id: string, answer: number | string): void => {
    const others = Object.entries(this.store.getState().answers).filter(([key]) => key !== id);
    this.store.setState({ answers: Object.fromEntries(answer === '' ? others : [...others, [id, answer]]) });
    this.keep();
  };

  readonly sendAnswers = (): void =>
    this.act(async () => {
      await this.recorder.answer(this.store.getState().answers);
      await this.onward();
    });

  readonly reviseAnswers = (): void => this.show({ kind: 'questions' });

  get fileName(): string {
    return `${fileStem(this.bundle.title)}-results-${this.recorder.kept.tester}.json`;
  }

  resultsText(): string {
    return `${JSON.stringify(this.recorder.results())}\n`;
  }

  readonly save = (): void => {
    download(this.fileName, this.resultsText(), 'application/json');
    this.store.setState(({ recorded }) => ({ saved: recorded }));
    this.keep();
  };

  /** Makes way for another tester: nothing that this one does is stored any more. */
  retire(): void {
    this.show({ kind: 'elsewhere' });
  }

  /** A game is explained once, before its first level. */
  private async onward(explained = false): Promise<void> {
    const { recorder, bundle } = this;
    const level = recorder.nextLevel;
    if (!level && !recorder.has('playtest_end')) await recorder.finish();
    if (!level || recorder.has('playtest_end')) {
      const asks = bundle.questions.length > 0 && !recorder.has('questionnaire');
      return this.show({ kind: asks ? 'questions' : 'thanks' });
    }
    const known = recorder.attempts.some((one) => recorder.arm.levels[one.level - 1].game === level.game);
    if (!known && !explained) return this.show({ kind: 'howTo', level });
    await recorder.start(level);
    this.showAttempt();
  }

  private showAttempt(): void {
    const { recorder } = this;
    const shown = recorder.attempts.at(-1)!;
    const isShown = (one: PlayedAttempt): boolean => keyOf(one) === keyOf(shown);
    const game = gameIn(this.games, recorder.arm.levels[shown.level - 1].game);
    const driver = driverFor<PlayPort>(game, {
      frame: ({ moves }) =>
        this.inTurn(async () => {
          const last = recorder.attempts.at(-1)!;
          if (!isShown(last)) return null;
          if (game.realTime) return recorder.playOn(moves, game.realTime);
          return moves.length > last.moves.length
            ? recorder.move(moves.at(-1)!)
            : recorder.frameAt(moves.length);
        }),
      tick: ({ moves }) => recorder.tick(moves),
      takeBack: (count) =>
        this.inTurn(async () => (isShown(recorder.attempts.at(-1)!) ? recorder.takeBack(count) : null)),
      query: async <Answer>(name: string, input: unknown) =>
        (await this.referee.query(shown, name, input)) as Answer,
    });
    driver.open(shown, shown.moves.length);
    this.show({
      kind: 'play',
      key: keyOf(shown),
      level: recorder.arm.levels[shown.level - 1],
      driver,
    });
  }

  private show(screen: Screen): void {
    if (this.store.getState().screen.kind !== 'elsewhere') this.store.setState({ screen });
  }

  private keep(): void {
    const { screen, answers, saved } = this.store.getState();
    if (screen.kind === 'elsewhere') return;
    const log = this.recorder.kept;
    const recorded = log.events.findLastIndex(({ type }) => type !== 'session_start') + 1;
    const stored = this.shelf.write({ log, answers, saved, interrupted: this.interrupted });
    this.store.setState({ stored, recorded });
  }

  /** Recording needs the worker, which a closing page cannot wait for, so the bare moves are stored. */
  private keepInterrupted(): void {
    const { screen } = this.store.getState();
    const last = this.recorder.attempts.at(-1);
    if (screen.kind !== 'play' || !(screen.driver instanceof LiveDriver)) return;
    if (!last || last.end || screen.key !== keyOf(last)) return;
    this.interrupted = { level: last.level, attempt: last.attempt, moves: [...screen.driver.played] };
    this.keep();
  }

  private async recordInterrupted(): Promise<void> {
    const { interrupted, recorder } = this;
    const last = recorder.attempts.at(-1);
    this.interrupted = undefined;
    if (!interrupted || !last || keyOf(last) !== keyOf(interrupted)) return;
    const { realTime } = gameIn(this.games, recorder.arm.levels[last.level - 1].game);
    if (realTime) await recorder.playOn(interrupted.moves, realTime);
  }

  /** A second tap on a button, before the first has taken effect, is dropped. */
  private act(step: () => Promise<void>): void {
    if (this.acting) return;
    this.acting = true;
    this.inTurn(step)
      .catch((error: unknown) =>
        this.show({ kind: 'trouble', level: this.recorder.nextLevel, message: messageOf(error) }),
      )
      .finally(() => (this.acting = false));
  }

  private inTurn<Answer>(step: () => Promise<Answer>): Promise<Answer> {
    const answer = this.steps.then(step).finally(() => {
      const { attempts, offers } = this.recorder;
      this.store.setState({ attempt: attempts.at(-1), offers });
    });
    this.steps = answer.catch(() => undefined);
    return answer;
  }
}

function keyOf({ level, attempt }: Pick<PlayedAttempt, 'level' | 'attempt'>): string {
  return `${level}:${attempt}`;
}

function newLog(): TesterLog {
  const digits = [...crypto.getRandomValues(new Uint8Array(5))].map((byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  // The letter keeps a spreadsheet from reading an id such as 12345e6789 as a number.
  return { tester: `t${digits.join('')}`, events: [] };
}
