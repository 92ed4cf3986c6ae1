import type { Offer } from '../core/campaignRules';
import type { Ticked } from '../core/liveAttempt';
import type { Frame } from '../core/replay';
import type { Move, Params } from '../core/sim';
import { cutTimed, ticksIn, type RealTime } from '../core/ticks';
import type { SavedPlayer } from '../directors/player';
import { FORMAT } from '../level/format';
import { attemptsOf, isBegun, type PlayedAttempt } from './attempts';
import { armOf, type Bundle, type TestArm } from './bundle';
import type { EventOf, GiveUpReason, PlayEvent, QuitReason } from './events';
import type { Answers } from '../level/questions';
import type { Case, Referee, Ruling } from './referee';
import { RESULTS_KIND, type Results, type TestLevel } from './results';

/** All that is kept between two visits. Everything else about a tester follows from the events. */
export interface TesterLog {
  readonly tester: string;
  readonly events: readonly PlayEvent[];
  /** As it was after the last attempt that ended. */
  readonly director?: SavedPlayer;
}

type Maybe<Service> = {
  [Name in keyof Service]: Service[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Answer | Promise<Answer>
    : never;
};
/** A `Referee`, which may be in a worker. */
export type RefereePort = Maybe<Referee>;

interface Surroundings {
  readonly referee: RefereePort;
  readonly now: () => string;
  /** The time played since it was last called, in seconds. */
  readonly lap: () => number;
  readonly newSeed: () => number;
  /** Called once for each step, so that a reload never finds half of one. */
  readonly keep: (log: TesterLog) => void;
}

type Unstamped<Event = PlayEvent> = Event extends PlayEvent ? Omit<Event, 'id' | 'at'> : never;
type Device = Pick<EventOf<'session_start'>, 'touch' | 'width' | 'height'>;

/** Turns what one tester does into events. Wait for each step before taking the next. */
export class Recorder {
  readonly arm: TestArm;
  attempts: readonly PlayedAttempt[];
  /** What the position on screen has for sale. */
  offers: readonly Offer[] = [];
  private events: PlayEvent[];
  private director?: SavedPlayer;

  constructor(
    readonly bundle: Bundle,
    private log: TesterLog,
    private readonly around: Surroundings,
  ) {
    this.arm = armOf(bundle, log.tester);
    this.events = [...log.events];
    this.director = log.director;
    this.attempts = attemptsOf(log.events);
  }

  get kept(): TesterLog {
    return this.log;
  }

  /** The first level that is neither won nor given up. */
  get nextLevel(): TestLevel | undefined {
    const passed = this.events.findLast(
      (event) => event.type === 'level_skip' || (event.type === 'level_end' && event.result === 'won'),
    );
    return this.arm.levels.at(passed && 'level' in passed ? (passed.level ?? 0) : 0);
  }

  has(type: PlayEvent['type']): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** Each game has its own currency. */
  held(game: string): number {
    return this.attemptsAt(game).reduce((sum, { earned, spent }) => sum + earned - spent, 0);
  }

  arrive(device: Device): Promise<void> {
    return this.step(() => {
      const resumed = this.events.length > 0;
      this.add({ type: 'session_start', resumed, ...device });
      if (!resumed) this.add({ type: 'config_applied', when: 'assignment', ...this.assignment, knobs: {} });
    });
  }

  start({ level, game }: TestLevel): Promise<void> {
    return this.step(async () => {
      const { knobs, stock } = await this.around.referee.begin(level, this.balance(game), this.director);
      const at = { level, attempt: this.attempts.filter((one) => one.level === level).length + 1 };
      if (Object.keys(knobs).length > 0)
        this.add({ type: 'config_applied', when: 'level_start', ...this.assignment, ...at, knobs });
      this.add({ type: 'level_start', ...at, seed: this.around.newSeed(), knobs, ...(stock && { stock }) });
      this.around.lap();
      await this.review((await this.rule())!);
    });
  }

  /** The last attempt after this many of its moves. */
  async frameAt(count: number): Promise<Frame | null> {
    const played = this.last;
    const ruling = await this.rule({ moves: played.moves.slice(0, count) });
    if (count === played.moves.length && !played.end) this.offers = ruling?.offers ?? [];
    return ruling?.frame ?? null;
  }

  /** Null, and nothing is recorded, if the move is illegal. */
  move(move: Move): Promise<Frame | null> {
    return this.step(async () => {
      const { level, attempt, moves, end } = this.last;
      const ruling = end ? null : await this.rule({ moves: [...moves, move] });
      if (!ruling) return null;
      this.add({ type: 'move', level, attempt, move, seconds: this.elapsed() });
      if (ruling.booster !== undefined)
        this.add({ type: 'booster_used', level, attempt, item: ruling.booster });
      this.addKnobs(ruling.knobChanges);
      await this.review(ruling);
      return ruling.frame;
    });
  }

  /** In real time: the last attempt after these moves, which are all that it has. Nothing is recorded. */
  async tick(moves: readonly Move[]): Promise<Ticked> {
    const { last, director } = this;
    return this.around.referee.tick({ ...last, moves: [...moves], director }, last.end && last.knobChanges);
  }

  /** The same, and the ticks that are new are recorded. Pauses do not count as time played. */
  playOn(moves: readonly Move[], { ticksPerSecond }: RealTime): Promise<Frame> {
    return this.step(async () => {
      const { level, attempt, moves: known, end } = this.last;
      const { frame, ticks, knobChanges } = await this.tick(moves);
      const [, added] = cutTimed(cutTimed(moves, ticks)[0], ticksIn(known));
      if (end || added.length === 0) return frame;
      this.around.lap();
      const seconds = Math.round((ticks / ticksPerSecond) * 1000) / 1000;
      this.add({ type: 'input', level, attempt, moves: added, seconds });
      this.addKnobs(knobChanges);
      await this.review({ frame, knobChanges, offers: [] });
      return frame;
    });
  }

  private addKnobs(all: readonly Params[]): void {
    const { level, attempt, knobChanges } = this.last;
    for (const knobs of all.slice(knobChanges.length))
      this.add({ type: 'config_applied', when: 'safe_point', ...this.assignment, level, attempt, knobs });
  }

  /** Only an own game can allow it, and those sell nothing, so there is never a purchase to take back. */
  allowsUndo(level: number): boolean {
    const { game } = this.arm.levels[level - 1];
    return this.bundle.games.some(({ id, description }) => id === game && description?.undo);
  }

  /** Goes back to the position after `count` moves. Null if that is not allowed, or the attempt has ended. */
  takeBack(count: number): Promise<Frame | null> {
    return this.step(async () => {
      const { level, attempt, moves, end } = this.last;
      if (end || count >= moves.length || !this.allowsUndo(level)) return null;
      const { frame, knobChanges } = (await this.rule({ moves: moves.slice(0, count) }))!;
      this.add({
        type: 'undo',
        level,
        attempt,
        moves: count,
        safePoints: knobChanges.length,
        seconds: this.elapsed(),
      });
      return frame;
    });
  }

  buy(item: string): Promise<void> {
    return this.step(async () => {
      const offer = this.offers.find((one) => one.item === item);
      if (!offer || offer.price > this.purse) return;
      const { level, attempt } = this.last;
      const { count, price } = offer;
      const held = this.purse - price;
      this.add({ type: 'purchase', level, attempt, item, count, price });
      this.add({ type: 'currency_spent', level, attempt, amount: price, reason: item, held });
      await this.review((await this.rule())!);
    });
  }

  /** Ends the open attempt. One that waits on an offer is lost; one with no move stays unknown. */
  leave(reason: QuitReason): Promise<void> {
    return this.step(() => this.close(reason));
  }

  giveUp(reason: GiveUpReason): Promise<void> {
    return this.step(async () => {
      const { level } = this.nextLevel!;
      await this.close(reason);
      this.add({ type: 'level_skip', level, reason });
    });
  }

  finish(): Promise<void> {
    return this.step(async () => {
      await this.close('stopped');
      this.add({ type: 'playtest_end', early: this.nextLevel !== undefined });
    });
  }

  answer(answers: Answers): Promise<void> {
    return this.step(() => this.add({ type: 'questionnaire', answers }));
  }

  results(): Results {
    const { build, title, experiment, arms, questions } = this.bundle;
    return {
      format: FORMAT,
      kind: RESULTS_KIND,
      build,
      title,
      tester: this.log.tester,
      saved: this.around.now(),
      experiment,
      arm: this.arm.name,
      arms: arms.flatMap(({ name, buckets }) => (name === null ? [] : [{ name, buckets }])),
      questions,
      levels: this.arm.levels,
      events: [...this.log.events],
    };
  }

  private get last(): PlayedAttempt {
    return this.attempts.at(-1)!;
  }

  private get purse(): number {
    return this.held(this.arm.levels[this.last.level - 1].game);
  }

  private get assignment(): Pick<Results, 'experiment' | 'arm'> {
    return { experiment: this.bundle.experiment, arm: this.arm.name };
  }

  private attemptsAt(game: string): PlayedAttempt[] {
    return this.attempts.filter(({ level }) => this.arm.levels[level - 1].game === game);
  }

  private balance(game: string): Params {
    const counts: Record<string, number> = {};
    for (const { purchases, boosters } of this.attemptsAt(game)) {
      for (const { item, count } of purchases) counts[item] = (counts[item] ?? 0) + count;
      for (const item of boosters) counts[item] = (counts[item] ?? 0) - 1;
    }
    return counts;
  }

  private elapsed(): number {
    return Math.round((this.last.seconds + this.around.lap()) * 1000) / 1000;
  }

  private async rule(change?: Partial<Case>): Promise<Ruling | null> {
    return this.around.referee.rule({ ...this.last, ...change, director: this.director });
  }

  /** A loss stays open while the tester can pay for a way on. */
  private async review({ frame: { status, progress }, offers }: Ruling): Promise<void> {
    const { level, attempt } = this.last;
    this.offers = offers;
    const listed = offers.map(({ item, count, price }) => ({
      item,
      count,
      price,
      affordable: price <= this.purse,
    }));
    if (status === 'lost') this.add({ type: 'out_of_moves', level, attempt, progress, offers: listed });
    if (status === 'won' || (status === 'lost' && !listed.some(({ affordable }) => affordable)))
      await this.end({ result: status });
  }

  private async close(reason: QuitReason): Promise<void> {
    const open = this.attempts.at(-1);
    if (!open || open.end || !isBegun(open)) return;
    const { frame } = (await this.rule())!;
    this.offers = [];
    await this.end(frame.status === 'lost' ? { result: 'lost' } : { reason });
  }

  private async end(how: { result: 'won' | 'lost' } | { reason: QuitReason }): Promise<void> {
    const { level, attempt, moves, undos, seconds } = this.last;
    const settled = await this.around.referee.settle({ ...this.last, director: this.director });
    const { progress, nearMiss, rewards } = settled;
    const figures = { ...settled.figures, ...(this.allowsUndo(level) && { undos }) };
    const mine = this.events.filter(
      (one) => 'attempt' in one && one.level === level && one.attempt === attempt,
    );
    const lost = mine.findIndex(({ type }) => type === 'out_of_moves');
    const continued = lost >= 0 && mine.slice(lost).some(({ type }) => type === 'purchase');
    const summary = { level, attempt, moves: moves.length, progress, continued, figures };
    if ('result' in how) this.add({ type: 'level_end', ...summary, ...how, duration: seconds, nearMiss });
    else this.add({ type: 'level_quit', ...summary, ...how, duration: this.elapsed() });
    for (const { reason, amount } of rewards)
      if (amount > 0)
        this.add({ type: 'currency_earned', level, attempt, amount, reason, held: this.purse + amount });
    this.director = settled.director;
  }

  private add(event: Unstamped): void {
    this.events.push({ id: this.events.length + 1, at: this.around.now(), ...event });
    this.attempts = attemptsOf(this.events);
  }

  /** A step that fails leaves no trace. */
  private async step<Answer>(work: () => Answer | Promise<Answer>): Promise<Answer> {
    try {
      const answer = await work();
      this.log = { tester: this.log.tester, events: [...this.events], director: this.director };
      this.around.keep(this.log);
      return answer;
    } catch (error) {
      this.events = [...this.log.events];
      this.director = this.log.director;
      this.attempts = attemptsOf(this.events);
      throw error;
    }
  }
}
