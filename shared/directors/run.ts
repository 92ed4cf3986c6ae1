import { clamp } from '../base/numbers';
import { Rng } from '../base/rng';
import type { Params } from '../core/sim';
import {
  DirectorError,
  formulaMessage,
  type Director,
  type Input,
  type Output,
  type Range,
  type Step,
} from './director';
import { FormulaFault, type Scope } from './formula';
import type { SavedState } from './savedState';

export const DEFAULT_SEED = 1234;
/** Rounding can leave a value this far past its range. It is clamped, but that is not worth a finding. */
const ROUNDING = 1e-9;

export interface Clamped {
  readonly kind: 'input' | 'output';
  readonly of: Input | Output;
  /** Before it was clamped. */
  readonly value: number;
}

export interface Row {
  readonly inputs: Params;
  readonly steps: Params;
  readonly outputs: Params;
  readonly clamped: readonly Clamped[];
}

/** One player's passage through a director: rows of signals in, settings out. */
export class DirectorRun {
  /** The settings in force. Before the first row, those outputs that need only params and state. */
  outputs: Params;
  private rows: number;
  private values: Float64Array;
  private readonly earlier = new Map<number, number[]>();
  private readonly rng: Rng;

  /** What `saved` lacks starts fresh and what it has too much is dropped, so it outlives edits to the director. */
  constructor(
    readonly director: Director,
    seed = DEFAULT_SEED,
    saved?: SavedState,
  ) {
    this.rng = new Rng(saved?.random ?? seed);
    this.rows = saved?.rows ?? 0;
    this.values = new Float64Array(director.slots);
    for (const { slot, value } of director.params) this.values[slot] = value;
    for (const { slot, name, value } of director.state) this.values[slot] = own(saved?.state, name) ?? value;
    for (const [name, slot] of director.remembered) {
      const kept = own(saved?.history, name) ?? [];
      this.earlier.set(slot, kept.slice(Math.max(0, kept.length - director.window + 1)));
    }
    this.outputs = this.opening(saved?.outputs);
  }

  /** Throws a `DirectorError` that names the formula and the row, and then has changed nothing. */
  next(signals: Params, place = `Row ${this.rows + 1}`): Row {
    const { director } = this;
    const values = this.values.slice();
    const rng = new Rng(this.rng.state);
    const scope = this.scope(values, rng);
    const inputs: Record<string, number> = {};
    const steps: Record<string, number> = {};
    const outputs: Record<string, number> = {};
    const clamped: Clamped[] = [];
    const inRange = (kind: Clamped['kind'], of: Input | Output, value: number): number => {
      if (isOutside(value, of)) clamped.push({ kind, of, value });
      return clamp(value, of.min, of.max) + 0;
    };
    for (const input of director.inputs) {
      const value = own(signals, input.name) ?? input.default;
      if (value === undefined || !Number.isFinite(value)) {
        throw new DirectorError(`${place}: The input "${input.name}" has no number.`);
      }
      inputs[input.name] = values[input.slot] = inRange('input', input, value);
    }
    for (const step of director.steps)
      steps[step.name] = values[step.slot] = evaluate('step', step, scope, place);
    for (const output of director.outputs) {
      outputs[output.name] = inRange('output', output, evaluate('output', output, scope, place));
    }

    for (const [slot, earlier] of this.earlier)
      if (earlier.push(values[slot]) >= director.window) earlier.shift();
    this.values = values;
    this.rng.reseed(rng.state);
    this.rows++;
    this.outputs = outputs;
    return { inputs, steps, outputs, clamped };
  }

  /** A state entry's value now. */
  stateOf(name: string): number | undefined {
    const entry = this.director.state.find((one) => one.name === name);
    return entry && this.values[entry.slot];
  }

  save(): SavedState {
    const { name, state, remembered } = this.director;
    return {
      format: 1,
      director: name,
      rows: this.rows,
      random: this.rng.state,
      state: Object.fromEntries(state.map(({ name, slot }) => [name, this.values[slot]])),
      history: Object.fromEntries(
        [...remembered].map(([name, slot]) => [name, [...this.earlier.get(slot)!]]),
      ),
      outputs: this.outputs,
    };
  }

  private scope(values: Float64Array, rng: Rng): Scope {
    return { values, earlier: (slot) => this.earlier.get(slot)!, random: () => rng.float() };
  }

  private opening(saved: Params | undefined): Params {
    const scope = this.scope(this.values, this.rng);
    const entries = this.director.outputs.flatMap((output): [string, number][] => {
      const value = (this.rows > 0 ? own(saved, output.name) : undefined) ?? openingValue(output, scope);
      return value === undefined ? [] : [[output.name, clamp(value, output.min, output.max) + 0]];
    });
    return Object.fromEntries(entries);
  }
}

function openingValue({ formula }: Output, scope: Scope): number | undefined {
  if (formula.isRandom || formula.reads.some(({ kind }) => kind === 'input' || kind === 'step'))
    return undefined;
  try {
    return formula.evaluate(scope);
  } catch (error) {
    // It may divide by a count that the first row raises.
    if (error instanceof FormulaFault) return undefined;
    throw error;
  }
}

function evaluate(
  kind: 'step' | 'output',
  { name, formula }: Step | Output,
  scope: Scope,
  place: string,
): number {
  try {
    // Adding 0 turns −0 into 0.
    return formula.evaluate(scope) + 0;
  } catch (error) {
    throw error instanceof FormulaFault
      ? new DirectorError(`${place}: ${formulaMessage(kind, name, error)}`)
      : error;
  }
}

function isOutside(value: number, { min, max }: Range): boolean {
  return value < min - ROUNDING || value > max + ROUNDING;
}

/** A name such as `valueOf` must not find what every object inherits. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}
