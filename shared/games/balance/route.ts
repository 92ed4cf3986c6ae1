import type { Move } from '../../core/sim';
import { Board } from './board';
import { Casting } from './casting';
import { ANY_WEIGHT, fillingOf } from './fillings';
import { hangsOf } from './hangs';
import { TRAY } from './mobile';
import { FIRST_LOOSE } from './moves';
import { Orders } from './orders';
import { BalanceSim } from './sim';
import { rememberedSurvey, type Arrangement } from './solver';
import type { BalanceLevel } from './types';
import { destinations } from './view';

/** What may be done to reach a position that can be finished by hanging alone. */
type Detour = Readonly<{ onlyRemoves: boolean; maySlip: boolean }>;

/**
 * From the most welcome to the least. Each is searched for its shortest route, so a player who follows one
 * hint after another is never led in a circle. The third always succeeds if the level has a safe order.
 */
const DETOURS: readonly Detour[] = [
  { onlyRemoves: true, maySlip: false },
  { onlyRemoves: false, maySlip: false },
  { onlyRemoves: true, maySlip: true },
  { onlyRemoves: false, maySlip: true },
];

/** Removes reach 4,096 positions at most. A search over every action stops after this much work. */
const MOST_STEPS = 4_000_000;
/** What one position costs, where testing one arrangement against it is 1. */
const STEPS_PER_POSITION = 200;

interface Reached {
  readonly place: readonly number[];
  readonly clamp: readonly number[];
  readonly moves: readonly Move[];
}

/** Null when no line wins; undefined when the search stopped before it could tell. */
type Route = Move[] | null | undefined;

/** Moves that win from the position after `played`, with no booster, and with no slip where that is possible. */
export function winningMoves(level: BalanceLevel, played: readonly Move[]): Route {
  const sim = new BalanceSim(level);
  if (!played.every((move) => sim.play(move))) return null;
  if (sim.status === 'won') return [];
  const { arrangements, truncated } = rememberedSurvey(level);
  if (truncated) return undefined;
  if (arrangements.length === 0) return null;
  const start = { place: [...sim.board.place], clamp: [...sim.board.clamp], moves: [] };
  let route: Route;
  for (const detour of DETOURS) {
    route = search(sim.board, start, detour, new Finisher(sim.board, arrangements));
    if (route) break;
  }
  // The last detour allows all that the others do, so its failure speaks for them.
  return route;
}

/** Breadth first, on the real rules. */
function search(board: Board, start: Reached, detour: Detour, finisher: Finisher): Route {
  const goTo = ({ place, clamp }: Reached): void => {
    board.restore(place);
    board.clamp.set(clamp);
  };
  goTo(start);
  const direct = finisher.finish(board);
  if (direct) return direct;
  const seen = new Set([keyOf(board)]);
  const queue = [start];
  for (const from of queue) {
    for (const thing of board.mobile.things) {
      goTo(from);
      const slots = destinations(board, thing).filter((slot) => slot === TRAY || !detour.onlyRemoves);
      for (const slot of slots) {
        goTo(from);
        const move = board.moveTo(thing, slot);
        const slipping = board.act(thing, slot);
        if (slipping !== 0 && !detour.maySlip) continue;
        board.drop(slipping);
        const key = keyOf(board);
        if (seen.has(key)) continue;
        seen.add(key);
        const moves = [...from.moves, move];
        const rest = finisher.finish(board);
        if (rest) return [...moves, ...rest];
        if (!detour.onlyRemoves && finisher.steps > MOST_STEPS) return undefined;
        queue.push({ place: [...board.place], clamp: [...board.clamp], moves });
      }
    }
  }
  return null;
}

function keyOf({ place, clamp }: Board): string {
  return String.fromCharCode(...place, ...clamp);
}

/** Finds the hangs that win from a position with all that is hung left where it is. */
class Finisher {
  private readonly orders = new Orders();
  private readonly spare: Board;
  private tests = 0;

  constructor(
    board: Board,
    private readonly arrangements: readonly Arrangement[],
  ) {
    this.spare = new Board(board.mobile);
  }

  get steps(): number {
    return this.tests + this.orders.steps;
  }

  finish(board: Board): Move[] | null {
    this.tests += STEPS_PER_POSITION + this.arrangements.length;
    if (board.brokenCards > 0) return null;
    const agrees = agreementWith(board);
    for (const arrangement of this.arrangements) {
      const moves = agrees(arrangement) && this.complete(board, arrangement);
      if (moves) return moves;
    }
    return null;
  }

  private complete(board: Board, arrangement: Arrangement): Move[] | null {
    const { spare } = this;
    const moves: Move[] = [];
    spare.restore(board.place);
    for (const thing of board.mobile.things) {
      if (thing < FIRST_LOOSE || board.place[thing] !== TRAY) continue;
      moves.push(spare.moveTo(thing, arrangement.frame.place[thing]));
      spare.put(thing, arrangement.frame.place[thing]);
    }
    const hangs = hangsOf(arrangement, spare.free);
    const order = this.orders.first(spare, hangs);
    const pieces = order && new Casting(spare).first(hangs);
    return pieces && [...moves, ...order.map((i) => spare.moveTo(pieces[i], hangs[i].slot))];
  }
}

/** A test of whether an arrangement has every hung weight and loose arm where the board has it. */
function agreementWith({ mobile, place }: Board): (arrangement: Arrangement) => boolean {
  const hung = mobile.things.filter((thing) => place[thing] !== TRAY);
  const loose = hung.filter((thing) => thing >= FIRST_LOOSE);
  const weights = mobile.arms.map(() => 0);
  const taken = mobile.arms.map(() => 0);
  for (const piece of hung.filter((thing) => thing < FIRST_LOOSE)) {
    const [arm, hook] = [mobile.slotArm[place[piece]], mobile.slotHook[place[piece]]];
    weights[arm] |= fillingOf(hook, mobile.weights[piece]);
    taken[arm] |= fillingOf(hook, ANY_WEIGHT);
  }
  return ({ frame, fillings }) =>
    fillings.every((filling, arm) => (filling & taken[arm]) === weights[arm]) &&
    loose.every((thing) => frame.place[thing] === place[thing]);
}
