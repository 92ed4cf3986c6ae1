import type { Job } from '../base/job';
import type { Move } from '../core/sim';
import { ABSENT, KeyTable, withRoom } from './keyTable';
import type { GridSim } from './sim';
import { stateBytes } from './stateBytes';
import { stateAfter } from './step';
import { leapsOf, lineThrough, movesOf, type Stride } from './stride';
import { ByEstimate, ByPromise } from './waiting';

export interface Solved {
  /** The best win that was found, or null. It is a shortest one if its length is `atLeast`. */
  readonly line: Move[] | null;
  /** How many orders of moves win in that few. Null if the search was cut short before it had counted them all. */
  readonly solutions: number | null;
  /** No win has fewer moves than this. Infinity when there is none at all. */
  readonly atLeast: number;
  readonly states: number;
  /** With no bound: for each depth that was searched from, the positions that are first reached in that many moves. */
  readonly widths: readonly number[];
  /** Set if the game's `lowerBound` proved too high. The rest was then found without it. */
  readonly overestimate?: Overestimate;
  /** Set by a deep check, if no chain of the game's `leaps` wins as soon as `line`. */
  readonly isMissedByLeaps?: boolean;
}

/** After `played` moves, `lowerBound` gave `bound`, and yet `moves` more win. */
export interface Overestimate {
  readonly played: number;
  readonly bound: number;
  readonly moves: number;
}

export interface SearchOptions {
  /** Further positions for a best-first search, if the budget is met. Its win need not be a shortest one. */
  readonly fallback?: number;
  /** Past the game's `solverBudget`, the search stops at about this much memory, of which A* may take half. */
  readonly mostBytes?: number;
  /** Searches breadth-first, even if the game has a `lowerBound`. */
  readonly ignoreBound?: boolean;
  /** Goes by the game's `leaps`. It reaches much further, and cannot count the solutions. */
  readonly byLeaps?: boolean;
}

/** What `Search` keeps for each position, beside its key, and for each that waits, beside its state. */
const [TRAIL_BYTES, WAITING_BYTES] = [16, 24];

/**
 * A* from the sim's position, which it leaves alone; with no `lowerBound`, that is breadth-first. It holds the states
 * of the positions that wait, and of the others only their keys.
 */
export function* search(
  sim: GridSim,
  mostMoves = Infinity,
  budget = sim.budget,
  options: SearchOptions = {},
): Job<Solved> {
  const solved = yield* new Search(sim, mostMoves, budget, options).run();
  const overestimate = solved.line && !options.ignoreBound ? overestimateOn(sim, solved.line) : undefined;
  if (!overestimate) return solved;
  const plain = yield* search(sim, mostMoves, budget, { ...options, ignoreBound: true });
  // Whatever the bound said, the first win is a real one.
  const isBetter = solved.line!.length < (plain.line?.length ?? mostMoves + 1);
  return { ...plain, line: isBetter ? solved.line : plain.line, overestimate };
}

/** Moves are whole, so a bound may be rounded up; but not for a rounding error's sake. */
export function wholeBound(bound: number): number {
  return Math.max(1, Math.ceil(bound - 1e-9));
}

function overestimateOn(
  { rules, level, state: start }: GridSim,
  line: readonly Move[],
): Overestimate | undefined {
  if (!rules.lowerBound) return undefined;
  for (let played = 0, state = start; played < line.length; played++) {
    const [bound, moves] = [rules.lowerBound(state, level), line.length - played];
    if (wholeBound(bound) > moves) return { played, bound, moves };
    state = stateAfter(rules, state, rules.moves(state, level)[line[played]], level);
  }
  return undefined;
}

class Search {
  private readonly keys = new KeyTable();
  /** By a position's number: the best way to it so far. */
  private parents = new Int32Array(256);
  private depths = new Int32Array(256);
  /** The equally short ways to it that have not yet been passed on. A position waits while it has any. */
  private ways = new Float64Array(256);
  private waiting = 0;
  private readonly byEstimate = new ByEstimate();
  private readonly lowerBound: GridSim['rules']['lowerBound'];
  private readonly bytesEach: number;
  private readonly fallback: number;
  private readonly mostBytes: number;

  private readonly stride: Stride;

  /** The best win so far: its length, and the position before its last step. */
  private win = { depth: Infinity, from: 0 };
  private solutions = 0;
  /** The least estimate of a position for which there was no room. */
  private leastDropped = Infinity;
  private readonly widths: number[] = [];

  constructor(
    private readonly sim: GridSim,
    private readonly mostMoves: number,
    private readonly budget: number,
    { fallback = 0, mostBytes = Infinity, ignoreBound, byLeaps }: SearchOptions,
  ) {
    this.stride = byLeaps ? leapsOf(sim) : movesOf(sim);
    this.lowerBound = ignoreBound ? undefined : sim.rules.lowerBound;
    this.bytesEach =
      mostBytes === Infinity ? 0 : WAITING_BYTES + (sim.rules.stateBytes ?? stateBytes(sim.state));
    [this.fallback, this.mostBytes] = [fallback, mostBytes];
  }

  *run(): Job<Solved> {
    const { rules, level, state: start } = this.sim;
    const atStart = rules.outcome(start, level);
    if (atStart === 'won') return { line: [], solutions: 1, atLeast: 0, states: 1, widths: [] };
    this.keys.find(rules.key(start, level));
    this.record(this.keys.addMissed(), 0, 0, 1);
    const bound = atStart === 'playing' ? this.boundOf(start) : Infinity;
    if (bound < Infinity) this.byEstimate.add(bound, 0, 0, start);

    for (;;) {
      const estimate = Math.min(this.byEstimate.leastEstimate, this.leastDropped);
      // The estimate at which a win is found is always finished, so that the solutions are all counted.
      if (estimate > this.win.depth)
        return this.answer(this.win.depth, this.stride.isOneMove ? this.solutions : null);
      if (estimate > this.mostMoves || estimate === this.leastDropped) return this.answer(estimate, null);
      this.widths.push(0);
      if (!(yield* this.finishEstimate(estimate))) return yield* this.bestFirst(estimate);
    }
  }

  private answer(atLeast: number, solutions: number | null): Solved {
    const { keys, widths } = this;
    const line = this.win.depth === Infinity ? null : this.winningLine();
    return { line, atLeast, solutions: atLeast === Infinity ? 0 : solutions, states: keys.size, widths };
  }

  private boundOf(state: unknown): number {
    return this.lowerBound ? wholeBound(this.lowerBound(state, this.sim.level)) : 1;
  }

  private isFull(positions: number, bytes: number): boolean {
    const { size } = this.keys;
    if (size >= positions) return true;
    if (size < this.sim.budget) return false;
    return this.keys.bytes + TRAIL_BYTES * this.depths.length + this.waiting * this.bytesEach > bytes;
  }

  /** False if it is time for the fallback. */
  private *finishEstimate(estimate: number): Job<boolean> {
    const total = this.budget + this.fallback;
    let done = 0;
    for (const [depth, { positions, states }] of this.byEstimate.take(estimate)) {
      this.widths[this.widths.length - 1] += positions.length;
      for (let i = 0; i < positions.length; i++) {
        if (
          this.fallback > 0 &&
          this.win.depth === Infinity &&
          this.isFull(this.budget, this.mostBytes / 2)
        ) {
          for (; i < positions.length; i++) this.byEstimate.add(estimate, depth, positions[i], states[i]);
          return false;
        }
        this.waiting--;
        // A shorter way to it may have been found since it was put here.
        if (this.depths[positions[i]] === depth) this.expand(positions[i], states[i], estimate);
        states[i] = undefined;
        if (++done % this.sim.slice === 0) yield { tried: this.keys.size, total };
      }
    }
    if (done >= this.sim.slice / 8) yield { tried: this.keys.size, total };
    return true;
  }

  private expand(position: number, state: unknown, estimate: number): void {
    const { rules, level } = this.sim;
    const ways = this.ways[position];
    this.ways[position] = 0;
    // In most games, one move in each position takes the last one back.
    const parent = this.parents[position];
    const steps = this.stride.from(state);
    for (let i = 0; i < steps.length; i++) {
      const next = this.stride.take(state, steps[i]);
      const depth = this.depths[position] + this.stride.lengthOf(steps[i]);
      let child = this.keys.find(rules.key(next, level), parent);
      if (child === ABSENT) {
        const outcome = rules.outcome(next, level);
        if (outcome === 'won') {
          this.solutions += ways;
          if (depth < this.win.depth) this.win = { depth, from: position };
        }
        if (outcome !== 'playing') continue;
      } else if (this.depths[child] < depth) continue;
      else if (this.depths[child] === depth && this.ways[child] > 0) {
        this.ways[child] += ways;
        continue;
      }
      // A bound may fall by more than one in a move. A position is then met again, and goes on a second time.
      const through = Math.max(estimate, depth + this.boundOf(next));
      if (through === Infinity || through > this.win.depth) continue;
      if (child === ABSENT) {
        if (this.isFull(this.budget + this.fallback, this.mostBytes)) {
          this.leastDropped = Math.min(this.leastDropped, through);
          continue;
        }
        child = this.keys.addMissed();
      }
      this.record(child, position, depth, ways);
      this.byEstimate.add(through, depth, child, next);
    }
  }

  /** Goes on from all that A* left waiting, and takes the first win. */
  private *bestFirst(atLeast: number): Job<Solved> {
    const { rules, level } = this.sim;
    const total = this.budget + this.fallback;
    const judge = rules.heuristic ?? rules.progress;
    const distanceOf = (state: unknown): number =>
      this.lowerBound ? this.boundOf(state) : -judge(state, level);
    const byPromise = new ByPromise();
    for (let estimate; (estimate = this.byEstimate.leastEstimate) < Infinity;) {
      for (const [, { positions, states }] of this.byEstimate.take(estimate)) {
        for (let i = 0; i < positions.length; i++) {
          byPromise.add(distanceOf(states[i]), positions[i], states[i]);
          if (i % this.sim.slice === 0) yield { tried: this.keys.size, total };
        }
      }
    }
    for (let turn = byPromise.take(); turn.positions.length > 0; turn = byPromise.take()) {
      for (const [i, position] of turn.positions.entries()) {
        if (this.isFull(total, this.mostBytes)) return this.answer(atLeast, null);
        this.waiting--;
        for (const step of this.stride.from(turn.states[i])) {
          const next = this.stride.take(turn.states[i], step);
          const depth = this.depths[position] + this.stride.lengthOf(step);
          if (this.keys.find(rules.key(next, level)) !== ABSENT) continue;
          const outcome = rules.outcome(next, level);
          if (outcome === 'won') {
            this.win = { depth, from: position };
            return this.answer(atLeast, null);
          }
          const distance = outcome === 'playing' ? distanceOf(next) : Infinity;
          if (distance === Infinity) continue;
          const child = this.keys.addMissed();
          this.record(child, position, depth, 1);
          byPromise.add(distance, child, next);
        }
        if (i % this.sim.slice === 0) yield { tried: this.keys.size, total };
      }
    }
    return this.answer(this.leastDropped === Infinity ? Infinity : atLeast, null);
  }

  private record(position: number, parent: number, depth: number, ways: number): void {
    if (position === this.depths.length) {
      this.parents = withRoom(this.parents, position);
      this.depths = withRoom(this.depths, position);
      this.ways = withRoom(this.ways, position);
    }
    this.parents[position] = parent;
    this.depths[position] = depth;
    this.ways[position] = ways;
    this.waiting++;
  }

  private winningLine(): Move[] {
    const path: number[] = [];
    for (let at = this.win.from; at > 0; at = this.parents[at]) path.push(at);
    return lineThrough(this.sim, this.stride, this.keys, path.reverse());
  }
}
