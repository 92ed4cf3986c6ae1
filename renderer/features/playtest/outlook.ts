import type { Move } from '../../../shared/core/sim';
import type { RulesPort } from '../../session/workers/rulesPort';

interface Prospect {
  /** Set if no win is left: the fewest of the moves played after which that is certain. */
  readonly lostBy?: readonly Move[];
  readonly isUnknown?: boolean;
}

const startsWith = (moves: readonly Move[], first: readonly Move[]): boolean =>
  first.every((move, i) => moves[i] === move);

/** Whether a level can still be won as it is played. It asks the solver as little as it can. */
export class Outlook {
  /** The last winning line that was found, from the start. */
  private win: readonly Move[] | undefined;
  private lostBy: readonly Move[] | undefined;
  private asking: Promise<unknown> = Promise.resolve();

  constructor(private readonly solve: RulesPort['solve']) {}

  async after(played: readonly Move[], signal: AbortSignal): Promise<Prospect> {
    const canWin = await this.canWin(played, signal);
    if (canWin !== false) return { isUnknown: canWin === undefined };
    if (this.lostBy && startsWith(played, this.lostBy)) return { lostBy: this.lostBy };
    let [open, lost] = [-1, played.length];
    // Most often it is the last move that lost, so that one is tried first.
    for (let count = lost - 1; count > open; count = Math.floor((open + lost) / 2)) {
      if ((await this.canWin(played.slice(0, count), signal)) === false) lost = count;
      else open = count;
    }
    return { lostBy: (this.lostBy = played.slice(0, lost)) };
  }

  /** A search cannot be cancelled, so one runs at a time, and none is begun for a position that play has left. */
  private canWin(played: readonly Move[], signal: AbortSignal): Promise<boolean | undefined> {
    const answer = this.asking.then(async () => {
      signal.throwIfAborted();
      if (this.win && startsWith(this.win, played)) return true;
      const rest = await this.solve(played).catch(() => undefined);
      if (rest) this.win = [...played, ...rest];
      return rest === undefined ? undefined : rest !== null;
    });
    this.asking = answer.catch(() => undefined);
    return answer;
  }
}
