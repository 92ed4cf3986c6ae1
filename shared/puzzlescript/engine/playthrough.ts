import type { Grid, Program } from '../program';
import type { Random } from './ruleRunner';
import type { State } from './state';
import { restart, start, step, type Input, type Outcome, type StepOptions } from './step';

export type Keypress = Input | 'undo' | 'restart';

/** One map as a person plays it in PuzzleScript, with its undo and restart keys. */
export class Playthrough {
  /** What the last key did, or the start. */
  last: Outcome;
  private readonly undoPoints: State[] = [];
  private readonly options: StepOptions;

  constructor(
    private readonly program: Program,
    grid: Grid,
    random?: Random,
  ) {
    this.options = { random, onUndoPoint: (state) => this.undoPoints.push(state) };
    this.last = start(program, grid, { random });
  }

  get state(): State {
    return this.last.state;
  }

  press(key: Keypress): Outcome {
    const { noUndo, noRestart } = this.program.prelude;
    if (key === 'undo') this.last = this.goTo(noUndo ? this.state : this.undone());
    else if (key === 'restart')
      this.last = noRestart ? this.goTo(this.state) : restart(this.state, this.options);
    else this.last = step(this.state, key, this.options);
    return this.last;
  }

  /** Undo passes over points that look like the present, and keeps the latest checkpoint. */
  private undone(): State {
    const { state, undoPoints } = this;
    while (undoPoints.at(-1)?.objects === state.objects) undoPoints.pop();
    return { ...(undoPoints.pop() ?? state), checkpoint: state.checkpoint };
  }

  private goTo(state: State): Outcome {
    const changed = state.objects !== this.state.objects;
    return {
      state,
      changed,
      messages: [],
      checkpointed: false,
      restarted: false,
      cancelled: false,
      unsettled: null,
      ranAway: false,
    };
  }
}
