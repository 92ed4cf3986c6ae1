import { Rng } from '../base/rng';
import type { Cell } from '../core/finding';
import type { Move, Outcome, Params, SafePointListener, Sim } from '../core/sim';
import type { Description } from './description';
import { withKnobs } from './knobs';
import { moveLimitOf, type GridLevel } from './level';
import type { Level, Random } from './public';
import { MOST_LEGAL_MOVES, noChance, publicLevel, type Fields, type Rules } from './rules';
import { changedCells, placeOfChange, sceneOf, type Scene } from './scene';
import { choiceOf, type GridView } from './view';
import { clamp } from '../base/numbers';
import { TO_CHECKPOINT, type Happening } from './screen';

/** The order of an attempt's figures. `HEATED` counts those that add to the heatmap, whose cells follow. */
export const [PROGRESS, WINNING_MOVES, HEATED, FIRST_CELL] = [0, 1, 2, 3];
/** Figures are whole numbers, so progress is counted in these parts. */
export const PROGRESS_PARTS = 1000;
/** A board of up to this many cells a side fits any screen, so the view need not follow play. */
const ALWAYS_IN_VIEW = 12;
const LONGEST_SLICE = 256;

function cellsAtEnd(sim: GridSim): readonly Cell[] {
  const { rules, level, first, state } = sim;
  return rules.heatCells?.(state, level) ?? changedCells(sim.sceneOf(first), sim.sceneOf(state));
}

/** An attempt at a user's game. A move is its index among the position's legal moves. */
export class GridSim implements Sim<GridView, Happening> {
  readonly moveCapacity = MOST_LEGAL_MOVES;
  readonly moveLimit: number;
  status: Outcome = 'playing';
  /** The game's own state and moves, and the level with the knobs as they are now. */
  state: unknown;
  legal: readonly unknown[] = [];
  level: Level<Fields>;
  /** The state that the attempt began with, and its moves so far. */
  first: unknown;
  readonly history: Move[] = [];

  private readonly asDesigned: Level<Fields>;
  private readonly rng = new Rng();
  private readonly random: Random;
  private previous: unknown;
  private knownBudget?: number;
  private listener: SafePointListener | null = null;

  /** `heatOf` gives the cells that a lost attempt adds to the heatmap, or undefined to leave the attempt out. */
  constructor(
    readonly game: Description,
    readonly rules: Rules,
    private readonly design: GridLevel,
    private readonly heatOf: (lost: GridSim) => readonly Cell[] | undefined = cellsAtEnd,
  ) {
    this.level = this.asDesigned = publicLevel(game, design);
    this.moveLimit = moveLimitOf(game, design);
    this.random = game.chance ? () => this.rng.float() : noChance;
    this.reset(0);
  }

  get played(): number {
    return this.history.length;
  }

  /** The most positions in the solver's first look. */
  get budget(): number {
    return (this.knownBudget ??= this.rules.budget?.(this.asDesigned) ?? this.game.solverBudget);
  }

  /** A search yields after this many positions: fewer where each costs more. */
  get slice(): number {
    return clamp(this.budget >> 9, 1, LONGEST_SLICE);
  }

  /** Another attempt at the level as it was designed. */
  atStart(): GridSim {
    return new GridSim(this.game, this.rules, this.design);
  }

  get progress(): number {
    return this.status === 'won' ? 1 : Math.max(0, Math.min(1, this.rules.progress(this.state, this.level)));
  }

  reset(seed: number): void {
    this.rng.reseed(seed);
    this.level = this.asDesigned;
    this.history.length = 0;
    this.arrive(this.rules.start(this.level, this.random), null);
    this.first = this.state;
  }

  moves(out: Int32Array): number {
    for (let move = 0; move < this.legal.length; move++) out[move] = move;
    return this.legal.length;
  }

  /** Most games have no events: the board animates what differs between two views. */
  play(move: Move, events?: Happening[]): boolean {
    const { rules, state, legal, level, random } = this;
    const goesBack = move === TO_CHECKPOINT && this.status === 'playing' && rules.hasCheckpoint?.(state);
    if (!goesBack && (!Number.isInteger(move) || move < 0 || move >= legal.length)) return false;
    const next =
      rules.tell && (events || goesBack)
        ? rules.tell(state, legal[move], level, random, events ?? [])
        : rules.apply(state, legal[move], level, random);
    this.previous = this.state;
    this.history.push(move);
    this.arrive(next, this.listener);
    return true;
  }

  private arrive(state: unknown, listener: SafePointListener | null): void {
    const { rules } = this;
    const hasMovesLeft = this.played < this.moveLimit;
    this.state = state;
    this.status = rules.outcome(state, this.level);
    if (this.status === 'playing' && hasMovesLeft && rules.atSafePoint?.(state, this.level)) {
      if (listener)
        this.level = publicLevel(this.game, withKnobs(this.game, this.design, listener(this.signals())));
      this.state = rules.resume!(state, this.level, this.random);
      this.status = rules.outcome(this.state, this.level);
    }
    this.legal = this.status === 'playing' && hasMovesLeft ? rules.moves(this.state, this.level) : [];
    if (this.status === 'playing' && this.legal.length === 0) this.status = 'lost';
  }

  signals(): Params {
    return this.rules.readSignals?.(this.state, this.level) ?? {};
  }

  onSafePoint(listener: SafePointListener | null): void {
    this.listener = listener;
  }

  measure(sums: Float64Array): void {
    sums[PROGRESS] += Math.round(this.progress * PROGRESS_PARTS);
    if (this.status === 'won') {
      sums[WINNING_MOVES] += this.played;
      return;
    }
    const { width, height } = this.level;
    const cells = this.heatOf(this);
    if (!cells) return;
    sums[HEATED]++;
    const onGrid = (this.game.stacks ? cells.map(([stack]) => [stack, 0]) : cells).filter(
      ([x, y]) => x >= 0 && y >= 0 && x < width && y < height,
    );
    for (const index of new Set(onGrid.map(([x, y]) => y * width + x))) sums[FIRST_CELL + index]++;
  }

  view(): GridView {
    const scene = this.sceneOf(this.state);
    return {
      ...scene,
      follow: scene.follow ?? this.placeOfPlay(scene),
      choices: this.legal.map((move) => choiceOf(this.rules, move, this.state, this.level, scene)),
      played: this.played,
      movesLeft: this.moveLimit === Infinity ? null : this.moveLimit - this.played,
      ...(this.game.screen && {
        story: this.design.story,
        hasCheckpoint: this.rules.hasCheckpoint!(this.state),
      }),
    };
  }

  /** Where the last move happened, or before the first move, where one could. */
  private placeOfPlay(scene: Scene): Cell | null {
    const { game, rules, state, level, legal } = this;
    if (game.stacks || game.screen || Math.max(level.width, level.height) <= ALWAYS_IN_VIEW) return null;
    if (this.played > 0) return placeOfChange(this.sceneOf(this.previous), scene);
    if (legal.length === 0) return null;
    // The attempt's own numbers must not be drawn.
    const spare = new Rng(1);
    const next = rules.apply(state, legal[0], level, game.chance ? () => spare.float() : noChance);
    return placeOfChange(this.sceneOf(next), scene);
  }

  sceneOf(state: unknown): Scene {
    return sceneOf(this.game, this.rules, state, this.level, this.design.objects);
  }
}
