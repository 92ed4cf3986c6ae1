// A move: one turn, and the turns that its commands bring on.
import { formatCount } from '../../base/text';
import { withBackground } from '../background';
import { LIMITS } from '../limits';
import { WAYS, type Finding, type Grid, type Program, type Way } from '../program';
import { TooMuchWork } from './matcher';
import { COMMAND_BITS, packedOf } from './packing';
import type { Random } from './ruleRunner';
import { NO_INPUT, Stage } from './stage';
import { gridOf, type State } from './state';
import { conditionsMet } from './winning';

export type Input = Way | 'tick';

export interface Outcome {
  /** The very state that was given, if the move did nothing to it. */
  readonly state: State;
  /** Whether any object ended up elsewhere. */
  readonly changed: boolean;
  readonly messages: readonly string[];
  readonly checkpointed: boolean;
  readonly restarted: boolean;
  readonly cancelled: boolean;
  /** The rule, loop or chain of `again` that had to be stopped. Play can go on from `state`. */
  readonly unsettled: Finding | null;
  /** It had to be stopped, and only after so much work that nothing should try many such moves. */
  readonly ranAway: boolean;
}

export interface StepOptions {
  /** Needed by games that use chance. */
  readonly random?: Random;
  /** Gets the state after each turn that changed something, the last one included. */
  readonly onFrame?: (state: State) => void;
  /** Gets each state that PuzzleScript's undo would come back to. */
  readonly onUndoPoint?: (state: State) => void;
}

const NO_MESSAGES: readonly string[] = [];
const NO_OPTIONS: StepOptions = {};
const { again: AGAIN, cancel: CANCEL, checkpoint: CHECKPOINT, restart: RESTART, win: WIN } = COMMAND_BITS;

/** The turn of `run_rules_on_level_start` is `opening`, or `reopening` after a restart. Neither can win. */
type TurnKind = 'input' | 'opening' | 'reopening' | 'again';

function noChance(): number {
  throw new Error('This game uses chance, so its moves need a source of random numbers.');
}

class Move implements Outcome {
  changed = false;
  messages = NO_MESSAGES;
  checkpointed = false;
  restarted = false;
  cancelled = false;
  unsettled: Finding | null = null;
  ranAway = false;

  constructor(
    public state: State,
    private readonly options: StepOptions,
  ) {}

  /** Plays turns until none asks for another. */
  play(kind: TurnKind | 'restart' | null, way: number): this {
    const from = this.state;
    const { runner, board } = from.stage;
    runner.random = this.options.random ?? noChance;
    runner.unsettled = null;
    const workBefore = board.work;
    runner.workLimit = workBefore + LIMITS.workInMove;
    try {
      const next = kind === 'restart' ? this.restart() : kind && this.playTurn(kind, way);
      if (next) this.playOn(next);
      this.unsettled ??= runner.unsettled;
      this.ranAway = this.unsettled !== null && board.work - workBefore > LIMITS.workOfRunaway;
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
      board.stopAll();
      this.state = from;
      this.cancelled = this.ranAway = true;
      this.messages = NO_MESSAGES;
      this.checkpointed = this.restarted = false;
      this.unsettled = runner.unsettled ?? { line: error.line, cause: error.message };
    }
    this.changed = this.state.objects !== from.objects;
    return this;
  }

  private playOn(first: TurnKind): void {
    const { runner, packed } = this.state.stage;
    // Without chance, a chain that comes back to a state will go round for ever. Looking back to the last
    // power of two finds any such cycle.
    let landmark: State | null = null;
    let kind: TurnKind | null = first;
    for (let turns = 1; kind; turns++) {
      const { objects, checkpoint } = this.state;
      const circles = kind === 'again' && objects === landmark?.objects && checkpoint === landmark.checkpoint;
      if ((circles && !packed.program.usesChance) || turns > LIMITS.againTurns) {
        const why = circles
          ? 'it goes round in a circle'
          : `${formatCount(LIMITS.againTurns)} turns had passed`;
        this.unsettled = {
          line: runner.againLine,
          cause: `This AGAIN never settles. It was stopped as ${why}.`,
        };
        return;
      }
      if (kind === 'again' && (turns & (turns - 1)) === 0) landmark = this.state;
      if (kind === 'again' && packed.program.usesChance && !this.rehearse()) return;
      kind = this.playTurn(kind, NO_INPUT);
    }
  }

  /** PuzzleScript tries an `again` turn out before it plays it. With chance, the two can end differently. */
  private rehearse(): boolean {
    const { stage, objects } = this.state;
    stage.playTurn(objects, NO_INPUT);
    const { commands, message } = stage.runner;
    if (commands & CANCEL) return commands !== CANCEL || message !== null;
    return (commands & (RESTART | WIN)) !== 0 || stage.board.snapshot() !== objects;
  }

  /** Returns the turn that must follow. */
  private playTurn(kind: TurnKind, way: number): TurnKind | null {
    const before = this.state;
    const { stage } = before;
    const { runner, board, packed } = stage;
    stage.playTurn(before.objects, way);
    const { commands, message } = runner;

    if (commands & CANCEL) {
      this.cancelled ||= kind === 'input';
      this.show(message);
      return null;
    }
    const opens = kind === 'opening' || kind === 'reopening';
    if (commands & RESTART && kind !== 'reopening') {
      this.show(message);
      const next = this.restart();
      board.restore(this.state.objects);
      if (opens || !conditionsMet(board, packed.conditions)) return next;
      this.state = { ...this.state, won: true };
      return null;
    }

    const objects = board.snapshot();
    const changed = objects !== before.objects;
    // PuzzleScript plays an `again` turn only if it would do something.
    if (kind === 'again' && !changed && !(commands & WIN)) return null;
    this.show(message);
    // A restart within a restart is not obeyed, but leaves its undo point.
    if ((changed && way !== NO_INPUT) || commands & RESTART) this.options.onUndoPoint?.(before);

    const won = !opens && ((commands & WIN) !== 0 || conditionsMet(board, packed.conditions));
    const saves = (commands & CHECKPOINT) !== 0 && !won;
    this.checkpointed ||= saves;
    const checkpoint = saves ? objects : before.checkpoint;
    if (changed || won !== before.won || checkpoint !== before.checkpoint)
      this.state = { stage, objects, checkpoint, won };
    if (changed) this.options.onFrame?.(this.state);
    return commands & AGAIN && changed && !won ? 'again' : null;
  }

  /** Returns the turn that must follow. */
  private restart(): TurnKind | null {
    const { stage, checkpoint } = this.state;
    this.options.onUndoPoint?.(this.state);
    this.restarted = true;
    this.state = { stage, objects: checkpoint, checkpoint, won: false };
    if (stage.packed.program.prelude.runRulesOnLevelStart) return this.playTurn('reopening', NO_INPUT);
    this.options.onFrame?.(this.state);
    return null;
  }

  private show(message: string | null): void {
    if (message) this.messages = [...this.messages, message];
  }
}

/** The moves that a player of this game has. */
export function inputsOf({ prelude }: Program): Input[] {
  const ways = WAYS.filter((way) => way !== 'action' || !prelude.noAction);
  return prelude.realtimeInterval === undefined ? ways : [...ways, 'tick'];
}

export function step(state: State, input: Input, options = NO_OPTIONS): Outcome {
  return new Move(state, options).play('input', input === 'tick' ? NO_INPUT : WAYS.indexOf(input));
}

/** What the R key does: back to the last checkpoint, or to the map as drawn. */
export function restart(state: State, options = NO_OPTIONS): Outcome {
  return new Move(state, options).play('restart', NO_INPUT);
}

/** Loads a map, filling in its background, and runs the rules on it if the prelude says so. */
export function start(program: Program, grid: Grid, options = NO_OPTIONS): Outcome {
  const packed = packedOf(program);
  const drawn: State = {
    stage: new Stage(packed, withBackground(program, grid)),
    objects: '',
    checkpoint: '',
    won: false,
  };
  const move = new Move(drawn, options).play(
    program.prelude.runRulesOnLevelStart ? 'opening' : null,
    NO_INPUT,
  );
  if (!move.changed || program.usesChance) return move;

  // Opening rules often dress the whole map. Snapshots stay short if they are taken from the dressed one.
  const { checkpoint, won } = move.state;
  const stage = new Stage(packed, gridOf(move.state));
  stage.board.fill(gridOf({ ...move.state, objects: checkpoint }));
  move.state = { stage, objects: '', checkpoint: stage.board.snapshot(), won };
  return move;
}
