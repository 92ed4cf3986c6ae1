import type { Game } from '../core/game';
import type { Attempt, Purchase } from '../core/replay';
import type { Move, Params } from '../core/sim';
import { appendTimed } from '../core/ticks';
import { planOf } from '../level/envelope';
import type { EventOf, PlayEvent } from './events';
import type { TestLevel } from './results';

/** One attempt, gathered from its events. `replay` takes it as it is, with the level from `levelAsPlayed`. */
export interface PlayedAttempt extends Attempt {
  readonly level: number;
  readonly attempt: number;
  readonly knobs: Params;
  /** Without those that were taken back. */
  readonly moves: Move[];
  /** The moves that were taken back. */
  undos: number;
  readonly knobChanges: Params[];
  readonly purchases: Purchase[];
  readonly boosters: string[];
  /** The time played up to the last move. */
  seconds: number;
  earned: number;
  spent: number;
  /** The progress at which it first ran out of moves. */
  lostAt?: number;
  /** Left out, the outcome is unknown. */
  end?: EventOf<'level_end' | 'level_quit'>;
  /** Why the tester left it, or gave its level up after it, whether it was lost, open or had no move yet. */
  quitReason?: string;
}

/** One tester's attempts, in the order of their starts. */
export function attemptsOf(events: readonly PlayEvent[]): PlayedAttempt[] {
  const attempts = new Map<string, PlayedAttempt>();
  const latest = new Map<number, PlayedAttempt>();
  for (const event of events) {
    const givenUp = event.type === 'level_skip' && latest.get(event.level);
    if (givenUp) givenUp.quitReason = event.reason ?? givenUp.quitReason;
    if (!('attempt' in event)) continue;
    const key = `${event.level}:${event.attempt}`;
    if (event.type === 'level_start') {
      attempts.set(key, started(event));
      latest.set(event.level, attempts.get(key)!);
    }
    const played = attempts.get(key);
    if (played) add(played, event);
  }
  return [...attempts.values()];
}

function started({ level, attempt, seed, knobs, stock }: EventOf<'level_start'>): PlayedAttempt {
  const nothingYet = { moves: [], knobChanges: [], purchases: [], boosters: [] };
  return { level, attempt, seed, knobs, stock, ...nothingYet, undos: 0, seconds: 0, earned: 0, spent: 0 };
}

function add(played: PlayedAttempt, event: PlayEvent): void {
  if (event.type === 'move') {
    played.moves.push(event.move);
    played.seconds = event.seconds;
  } else if (event.type === 'input') {
    for (const move of event.moves) appendTimed(played.moves, move);
    played.seconds = event.seconds;
  } else if (event.type === 'undo') {
    played.undos += played.moves.splice(event.moves).length;
    played.knobChanges.splice(event.safePoints);
    played.seconds = event.seconds;
  } else if (event.type === 'purchase') {
    played.purchases.push({ after: played.moves.length, item: event.item, count: event.count });
  } else if (event.type === 'config_applied' && event.when === 'safe_point')
    played.knobChanges.push(event.knobs);
  else if (event.type === 'out_of_moves') played.lostAt ??= event.progress;
  else if (event.type === 'booster_used') played.boosters.push(event.item);
  else if (event.type === 'currency_earned') played.earned += event.amount;
  else if (event.type === 'currency_spent') played.spent += event.amount;
  else if (event.type === 'level_end') played.end = event;
  else if (event.type === 'level_quit') {
    played.end = event;
    played.quitReason ??= event.reason;
  }
}

/** A move was made, even if it was taken back. */
export function isBegun({ moves, undos }: PlayedAttempt): boolean {
  return moves.length + undos > 0;
}

/** Throws if the game cannot read the level, or refuses the knobs. */
export function levelAsPlayed(game: Game, { document }: Pick<TestLevel, 'document'>, knobs: Params): unknown {
  const { level, findings } = game.parse(document);
  if (level === undefined) throw new Error(findings[0].message);
  return Object.keys(knobs).length === 0 ? level : game.applyKnobs(level, knobs, planOf(document));
}
