import jsep from 'jsep';
import { listWords, messageOf, plural } from '../base/text';
import { resembledKey } from '../level/typos';
import { FUNCTIONS, OPERATORS, WINDOW_FUNCTIONS } from './functions';

const MAX_FORMULA_LENGTH = 1000;
const MAX_FORMULA_DEPTH = 32;

/** What a formula can reach while it runs. */
export interface Scope {
  /** Indexed by `Name.slot`. */
  readonly values: Float64Array;
  /** A slot's values in the earlier rows of the window, oldest first. */
  earlier(slot: number): readonly number[];
  random(): number;
}

export interface Name {
  readonly slot: number;
  readonly kind: 'input' | 'param' | 'state' | 'step';
}

export interface Formula {
  readonly evaluate: (scope: Scope) => number;
  readonly reads: readonly Name[];
  /** The names whose earlier rows it needs. */
  readonly remembers: readonly string[];
  readonly isRandom: boolean;
}

/** Its message completes a sentence that starts with the formula's name. */
export class FormulaFault extends Error {}

type Evaluate = Formula['evaluate'];

const ALL_FUNCTIONS = [...FUNCTIONS.keys(), ...WINDOW_FUNCTIONS.keys(), 'random'];
const MEANT = new Map([
  ['^', 'pow(x, y)'],
  ['**', 'pow(x, y)'],
  ['===', '=='],
  ['!==', '!='],
  ['&', '&&'],
  ['|', '||'],
]);

/** Throws a `FormulaFault`. `notYet` explains names that the director has, but this formula may not read. */
export function compileFormula(
  text: string,
  names: ReadonlyMap<string, Name>,
  notYet: ReadonlyMap<string, string> = new Map(),
): Formula {
  const compiler = new Compiler(names, notYet);
  const evaluate = compiler.compile(parse(text), 0);
  const { reads, remembers, isRandom } = compiler;
  return { evaluate, reads, remembers, isRandom };
}

function parse(text: string): jsep.Expression {
  if (text.length > MAX_FORMULA_LENGTH) {
    throw new FormulaFault(
      `is too long: it has ${plural(text.length, 'character')}, and may have ${MAX_FORMULA_LENGTH}. Split it into steps`,
    );
  }
  if (text.trim() === '') throw new FormulaFault('is empty');
  // Brackets leave no trace in the tree, so they are counted here.
  let depth = 0;
  for (const letter of text) {
    if (letter === '(' && ++depth > MAX_FORMULA_DEPTH) throw tooDeep();
    if (letter === ')') depth--;
  }
  try {
    // Word processors and spreadsheets swap in these signs and spaces.
    return jsep(text.replaceAll('−', '-').replaceAll('×', '*').replace(/\s/g, ' '));
  } catch (error) {
    const { description = messageOf(error), index = 0 } = error as { description?: string; index?: number };
    const place = index < text.length ? `character ${index + 1}` : 'its end';
    throw new FormulaFault(
      `cannot be read at ${place}: ${description[0].toLowerCase()}${description.slice(1)}`,
    );
  }
}

function tooDeep(): FormulaFault {
  return new FormulaFault(
    `is nested too deeply: at most ${MAX_FORMULA_DEPTH} levels are allowed. Split it into steps`,
  );
}

/** Every operation is checked, since a comparison or `min` would otherwise hide a division by zero. */
function finite(value: number, operation: string, operands: readonly number[]): number {
  if (Number.isFinite(value)) return value;
  const spelled = OPERATORS.has(operation)
    ? operands.join(` ${operation} `)
    : `${operation}(${operands.join(', ')})`;
  throw new FormulaFault(`has a result that is not a finite number: ${spelled}`);
}

/** Turns a tree into closures. Names are looked up only here, in maps, so no formula touches an object. */
class Compiler {
  readonly reads: Name[] = [];
  readonly remembers: string[] = [];
  isRandom = false;

  constructor(
    private readonly names: ReadonlyMap<string, Name>,
    private readonly notYet: ReadonlyMap<string, string>,
  ) {}

  compile(expression: jsep.Expression, depth: number): Evaluate {
    if (depth > MAX_FORMULA_DEPTH) throw tooDeep();
    const node = expression as jsep.CoreExpression;
    switch (node.type) {
      case 'Literal':
        return this.number(node);
      case 'Identifier': {
        const { slot } = this.lookUp(node.name);
        return ({ values }) => values[slot];
      }
      case 'UnaryExpression':
        return this.unary(node, depth);
      case 'BinaryExpression':
        return this.binary(node, depth);
      case 'ConditionalExpression': {
        const test = this.compile(node.test, depth + 1);
        const yes = this.compile(node.consequent, depth + 1);
        // A chain of cases reads as a list, so it does not count as nesting.
        const no = this.compile(node.alternate, depth);
        return (scope) => (test(scope) !== 0 ? yes(scope) : no(scope));
      }
      case 'CallExpression':
        return this.call(node, depth);
      case 'MemberExpression':
        throw new FormulaFault('reaches into a name with a dot or [ ]; a formula has only plain names');
      case 'ArrayExpression':
      case 'ThisExpression':
        throw new FormulaFault('may hold only numbers, names, operators and functions');
      default:
        throw new FormulaFault(
          'has two parts with no operator between them. Write "and" as &&, "or" as ||, and decimals with a point',
        );
    }
  }

  private number({ value, raw }: jsep.Literal): Evaluate {
    if (typeof value === 'number' && Number.isFinite(value)) return () => value;
    const advice = typeof value === 'boolean' ? `; write ${Number(value)}` : '';
    throw new FormulaFault(`has ${raw}, which is not a finite number${advice}`);
  }

  private lookUp(name: string): Name {
    const found = this.names.get(name);
    if (found) {
      this.reads.push(found);
      return found;
    }
    const reason = this.notYet.get(name);
    if (reason) throw new FormulaFault(`uses "${name}", ${reason}`);
    const meant = resembledKey(name, [...this.names.keys()]);
    throw new FormulaFault(`uses the unknown name "${name}"${meant ? `; did you mean "${meant}"?` : ''}`);
  }

  private unary({ operator, argument }: jsep.UnaryExpression, depth: number): Evaluate {
    const operand = this.compile(argument, depth + 1);
    if (operator === '-') return (scope) => -operand(scope);
    if (operator === '!') return (scope) => Number(operand(scope) === 0);
    if (operator === '+') return operand;
    throw new FormulaFault(`uses the unknown operator ${operator}`);
  }

  private binary(node: jsep.BinaryExpression, depth: number): Evaluate {
    const { operator } = node;
    // A long sum leans to the left, and is not nesting either.
    const left = this.compile(node.left, depth);
    const right = this.compile(node.right, depth + 1);
    if (operator === '&&') return (scope) => Number(left(scope) !== 0 && right(scope) !== 0);
    if (operator === '||') return (scope) => Number(left(scope) !== 0 || right(scope) !== 0);
    const apply = OPERATORS.get(operator);
    if (!apply) {
      const meant = MEANT.get(operator);
      throw new FormulaFault(`uses the unknown operator ${operator}${meant ? `; write ${meant}` : ''}`);
    }
    return (scope) => {
      const a = left(scope);
      const b = right(scope);
      const value = apply(a, b);
      return Number.isFinite(value) ? value : finite(value, operator, [a, b]);
    };
  }

  private call({ callee, arguments: given }: jsep.CallExpression, depth: number): Evaluate {
    if (callee.type !== 'Identifier') {
      this.compile(callee, depth + 1);
      throw new FormulaFault('has a bracket straight after a value; write * to multiply');
    }
    const { name } = callee as jsep.Identifier;
    if (WINDOW_FUNCTIONS.has(name)) return this.overWindow(name, given);
    if (name === 'random') {
      if (given.length > 0) throw new FormulaFault('must call random() with nothing in its brackets');
      this.isRandom = true;
      return (scope) => scope.random();
    }
    const known = FUNCTIONS.get(name);
    if (!known) {
      const meant = resembledKey(name, ALL_FUNCTIONS);
      const advice = meant ? `did you mean "${meant}"?` : `there are ${listWords(ALL_FUNCTIONS, 'and')}`;
      throw new FormulaFault(`uses the unknown function "${name}"; ${advice}`);
    }
    if (known.takes === undefined ? given.length === 0 : given.length !== known.takes) {
      throw new FormulaFault(`gives ${name} ${plural(given.length, 'value')}; write ${known.usage}`);
    }
    const operands = given.map((argument) => this.compile(argument, depth + 1));
    return (scope) => {
      const values = operands.map((operand) => operand(scope));
      if (name === 'clamp' && values[1] > values[2]) {
        throw new FormulaFault(`gives clamp a bad range: ${values[1]} is above ${values[2]}`);
      }
      return finite(known.apply(...values), name, values);
    };
  }

  private overWindow(name: string, given: readonly jsep.Expression[]): Evaluate {
    const subject =
      given.length === 1 && given[0].type === 'Identifier' ? (given[0] as jsep.Identifier) : null;
    const found = subject && this.lookUp(subject.name);
    if (!found || found.kind === 'param') {
      throw new FormulaFault(`must give ${name} the name of one input or step, such as ${name}(won)`);
    }
    this.remembers.push(subject.name);
    const summarise = WINDOW_FUNCTIONS.get(name)!;
    return (scope) => {
      const now = scope.values[found.slot];
      return finite(summarise(scope.earlier(found.slot), now), name, [now]);
    };
  }
}
