import type { JsonPath } from '../base/json';
import type { Params } from '../core/sim';
import { capitalise, listWords } from '../base/text';
import { describeValue, type Problem } from '../base/validation';
import { compileFormula, FormulaFault, type Formula, type Name } from './formula';
import { DEFAULT_WINDOW, type DirectorFields } from './schema';

export interface Range {
  readonly min: number;
  readonly max: number;
}

interface Named {
  readonly name: string;
  readonly label: string;
}

export interface Input extends Named, Range {
  readonly slot: number;
  readonly default?: number;
  readonly values?: readonly number[];
}

export interface Param extends Named, Range {
  readonly slot: number;
  readonly value: number;
  readonly step?: number;
}

export interface Step extends Named {
  readonly slot: number;
  readonly formula: Formula;
}

export interface Output extends Named, Range {
  readonly formula: Formula;
  /** Words for the values 0, 1, 2 and so on. */
  readonly names?: readonly string[];
}

/** A checked director, ready to run. It holds closures, so a worker is sent the document instead. */
export interface Director {
  readonly name: string;
  readonly description: string;
  readonly window: number;
  readonly inputs: readonly Input[];
  readonly params: readonly Param[];
  readonly presets: ReadonlyMap<string, Params>;
  readonly state: readonly (Named & Readonly<{ slot: number; value: number }>)[];
  readonly steps: readonly Step[];
  readonly outputs: readonly Output[];
  readonly slots: number;
  /** The slots, by name, whose earlier rows some formula needs. */
  readonly remembered: ReadonlyMap<string, number>;
}

/** A fault in running a director, or in what it was given. Its message is for the designer. */
export class DirectorError extends Error {}

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;
/** Words that the parser keeps for itself, and keys that would be special in a row of results. */
const RESERVED = new Set(['true', 'false', 'null', 'this', '__proto__', 'constructor', 'prototype']);
const KINDS = { input: 'an input', param: 'a param', state: 'a state entry', step: 'a step' };

export function nameProblem(name: string): string | undefined {
  if (RESERVED.has(name)) return `"${name}" is a reserved word; choose another name.`;
  if (NAME.test(name)) return undefined;
  return `${describeValue(name)} cannot be a name: use letters, digits and _, and start with a letter.`;
}

/** `enemySpeed` as "Enemy speed". */
export function labelFor(name: string): string {
  const words = name.replace(/(\p{Ll})([\p{Lu}\p{N}])/gu, '$1 $2').replaceAll('_', ' ');
  return capitalise(words.trim().toLowerCase()) || name;
}

export function formulaMessage(kind: 'step' | 'output', name: string, fault: FormulaFault): string {
  return `The formula of ${kind} "${name}" ${fault.message}${fault.message.endsWith('?') ? '' : '.'}`;
}

/** Reports every problem at once, so that a form can show each in its place. */
export function buildDirector(fields: DirectorFields): { director?: Director; problems: Problem[] } {
  const builder = new Builder(fields);
  const director = builder.build();
  const { problems } = builder;
  return problems.length > 0 ? { problems } : { director, problems };
}

class Builder {
  readonly problems: Problem[] = [];
  private readonly names = new Map<string, Name>();
  private readonly notYet = new Map<string, string>();
  private readonly remembered = new Map<string, number>();

  constructor(private readonly fields: DirectorFields) {}

  build(): Director {
    const { name = '', description = '', window = DEFAULT_WINDOW } = this.fields;
    const inputs = this.inputs();
    const params = this.params();
    const state = Object.entries(this.fields.state ?? {}).map(([name, value]) => {
      return { name, label: labelFor(name), value, slot: this.declare(['state', name], 'state', name) };
    });
    const steps = this.steps();
    const outputs = this.outputs();
    const presets = this.presets(params);
    const { remembered, names } = this;
    return {
      name,
      description,
      window,
      inputs,
      params,
      presets,
      state,
      steps,
      outputs,
      remembered,
      slots: names.size,
    };
  }

  private inputs(): Input[] {
    return (this.fields.inputs ?? []).map(({ name, ...entry }, i) => {
      const path = ['inputs', i];
      const range = this.range(path, `input "${name}"`, entry);
      if (entry.default !== undefined)
        this.within([...path, 'default'], `The default of input "${name}"`, entry.default, range);
      return {
        ...entry,
        ...range,
        name,
        label: entry.label ?? labelFor(name),
        slot: this.declare(path, 'input', name),
      };
    });
  }

  private params(): Param[] {
    return Object.entries(this.fields.params ?? {}).map(([name, given]) => {
      const entry = typeof given === 'number' ? { value: given } : given;
      const path = ['params', name];
      const range = this.range(path, `param "${name}"`, entry);
      this.within(path, `Param "${name}"`, entry.value, range);
      return {
        ...entry,
        ...range,
        name,
        label: entry.label ?? labelFor(name),
        slot: this.declare(path, 'param', name),
      };
    });
  }

  private steps(): Step[] {
    const entries = this.fields.steps ?? [];
    for (const { name } of this.fields.outputs) {
      this.notYet.set(name, 'which is an output; a formula can read only inputs, params, state and steps');
    }
    for (const { name } of entries) {
      this.notYet.set(
        name,
        'which is not worked out yet. Move that step up, or give it a starting value in "state"',
      );
    }
    return entries.map(({ name, value }, i) => {
      const path = ['steps', i];
      const formula = this.formula([...path, 'value'], 'step', name, value);
      const known = this.names.get(name);
      const slot = known?.kind === 'state' ? known.slot : this.declare(path, 'step', name);
      return { name, label: labelFor(name), slot, formula };
    });
  }

  private outputs(): Output[] {
    const entries = this.fields.outputs;
    if (entries.length === 0) this.refuse(['outputs'], '"outputs" is empty; a director needs at least one.');
    return entries.map(({ name, ...entry }, i) => ({
      name,
      label: entry.label ?? labelFor(name),
      names: entry.names,
      ...this.range(['outputs', i], `output "${name}"`, entry),
      formula: this.formula(['outputs', i, 'value'], 'output', name, entry.value),
    }));
  }

  private presets(params: readonly Param[]): Map<string, Params> {
    const presets = new Map(Object.entries(this.fields.presets ?? {}));
    for (const [preset, values] of presets) {
      for (const [name, value] of Object.entries(values)) {
        const path = ['presets', preset, name];
        const param = params.find((one) => one.name === name);
        if (param) this.within(path, `"${name}" of preset "${preset}"`, value, param);
        else this.refuse(path, `Preset "${preset}" sets "${name}", which is not a param${choice(params)}.`);
      }
    }
    return presets;
  }

  private declare(path: JsonPath, kind: Name['kind'], name: string): number {
    const taken = this.names.get(name);
    if (taken)
      this.refuse(path, `"${name}" is both ${KINDS[taken.kind]} and ${KINDS[kind]}; rename one of them.`);
    else this.names.set(name, { kind, slot: this.names.size });
    return this.names.get(name)!.slot;
  }

  private formula(path: JsonPath, kind: 'step' | 'output', name: string, text: string | number): Formula {
    try {
      const formula = compileFormula(String(text), this.names, this.notYet);
      for (const read of formula.remembers) this.remembered.set(read, this.names.get(read)!.slot);
      return formula;
    } catch (error) {
      if (!(error instanceof FormulaFault)) throw error;
      this.refuse(path, formulaMessage(kind, name, error));
      return compileFormula('0', this.names);
    }
  }

  private range(path: JsonPath, subject: string, { min = -Infinity, max = Infinity }: Partial<Range>): Range {
    if (min <= max) return { min, max };
    this.refuse(
      [...path, 'min'],
      `The range of ${subject} is bad: its min, ${min}, is above its max, ${max}.`,
    );
    return { min: -Infinity, max: Infinity };
  }

  private within(path: JsonPath, subject: string, value: number, range: Range): void {
    if (value >= range.min && value <= range.max) return;
    this.refuse(path, `${subject} is ${value}; it must be ${describeRange(range)}.`);
  }

  private refuse(path: JsonPath, message: string): void {
    this.problems.push({ path, message });
  }
}

export function describeRange({ min, max }: Range): string {
  if (max === Infinity) return `at least ${min}`;
  return min === -Infinity ? `at most ${max}` : `from ${min} to ${max}`;
}

function choice(params: readonly Named[]): string {
  const names = params.map(({ name }) => name);
  return names.length === 0 ? '' : `; it may be ${listWords(names, 'or')}`;
}
