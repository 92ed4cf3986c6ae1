// Reads one line of the RULES section as it is written.
import { COMMANDS, WAYS, type Command, type Direction } from '../program';
import { quote, type Findings } from './findings';
import { forkOf } from './forks';
import { unknownName, type Meaning, type Names } from './legend';
import { wordsOf, type Line } from './sections';
import { SOUND_COMMAND } from './sounds';

/** An object or property in a cell, with the word before it: a movement, `no`, `random` or nothing. */
export interface Term {
  readonly modifier: string;
  readonly meaning: Meaning;
}

export const ELLIPSIS = '...';
export type Cell = readonly Term[] | typeof ELLIPSIS;
/** The cells in each pair of square brackets. */
export type Side = readonly (readonly Cell[])[];

export interface WrittenRule {
  readonly line: number;
  readonly joined: boolean;
  readonly late: boolean;
  readonly rigid: boolean;
  readonly random: boolean;
  readonly directions: readonly Direction[];
  readonly left: Side;
  /** Empty in a rule that only gives commands. Otherwise it has the shape of `left`. */
  readonly right: Side;
  /** Even one that only stood for an empty cell. */
  readonly hasEllipsis: boolean;
  readonly commands: readonly Command[];
  readonly message: string | null;
}

const EVERY_DIRECTION = ['up', 'down', 'left', 'right'] as const;
const RULE_DIRECTIONS = new Map<string, readonly Direction[]>([
  ...EVERY_DIRECTION.map((direction) => [direction, [direction]] as const),
  ['horizontal', ['left', 'right']],
  ['vertical', ['up', 'down']],
  ['orthogonal', EVERY_DIRECTION],
]);
export const RELATIVE = ['^', 'v', '<', '>', 'parallel', 'perpendicular'];
const MOVEMENTS = new Set([
  ...[...WAYS, ...RELATIVE],
  ...['horizontal', 'vertical', 'orthogonal', 'moving', 'stationary', 'randomdir'],
]);
const INSIDE_ONLY = ['|', 'no', ELLIPSIS];
const OPENERS = ['+', 'late', 'rigid', 'random'];

export function termsOf(side: Side): Term[] {
  return side.flat().flatMap((cell) => (cell === ELLIPSIS ? [] : cell));
}

class RuleReader {
  readonly openers = new Set<string>();
  readonly directions: Direction[] = [];
  readonly sides: Cell[][][] = [[]];
  readonly commands = new Set<Command>();
  /** Worth telling only if the rule is kept. */
  readonly ignored: string[] = [];
  hasSound = false;

  constructor(
    private readonly line: number,
    private readonly names: Names,
    private readonly findings: Findings,
  ) {}

  /** Whether the words have the outline of a rule. */
  read(words: readonly string[]): boolean {
    let inside: string[][] | null = null;
    for (const word of words) {
      if (word === '[') {
        if (inside?.at(-1)!.length === 0) return this.leaveOut('a "[" opens before the last one is closed');
        if (inside) return this.fail('A "[" opens before the last one is closed.');
        inside = [[]];
      } else if (word === '->') {
        if (inside) return this.leaveOut('a "]" is missing before the arrow');
        if (this.sides.length > 1) this.fail('A rule can have only one arrow.');
        else this.sides.push([]);
      } else if (!inside) {
        if (word === ']' && this.sides[0].length > 0)
          return this.leaveOut('it has a "]" with no "[" before it');
        this.readOutside(word);
      } else if (word === ']') {
        if (this.sides.length === 1 && inside.some((cell) => cell.length > 1 && cell.includes(ELLIPSIS)))
          return this.leaveOut('an ellipsis must have a cell to itself');
        this.sides.at(-1)!.push(inside.map((cell) => this.readCell(cell)));
        inside = null;
      } else if (word === '|') inside.push([]);
      else inside.at(-1)!.push(word);
    }
    if (inside) {
      this.findings.warn(this.line, 'The last "[" of this rule is never closed, so its pattern is ignored.');
      for (const word of inside.flat()) this.readCommand(word.toLowerCase());
    }
    if (this.sides.length === 1) return this.fail('A rule needs an arrow, "->", between its two sides.');
    return (
      this.sides[0].length > 0 || this.fail('A rule needs a pattern in square brackets before its arrow.')
    );
  }

  private fail(cause: string): false {
    this.findings.mistake(this.line, cause);
    return false;
  }

  /** PuzzleScript plays on without such a rule, so games that people play have them. */
  private leaveOut(why: string): false {
    this.findings.warn(this.line, `This rule is left out: ${why}.`);
    return false;
  }

  private ignore(typed: string, why: string): void {
    this.ignored.push(`${quote(typed)} is ignored here: ${why}.`);
  }

  private readOutside(typed: string): void {
    const word = typed.toLowerCase();
    const atStart = this.sides.length === 1 && this.sides[0].length === 0;
    const directions = RULE_DIRECTIONS.get(word);
    const fork = forkOf('rule', word) ?? forkOf('prelude', word);

    if (atStart && directions) this.directions.push(...directions);
    else if (atStart && OPENERS.includes(word)) this.openers.add(word);
    else if (this.readCommand(word)) return;
    else if (directions || OPENERS.includes(word)) this.ignore(typed, 'it belongs at the start of the rule');
    else if (word === ']') this.fail('This rule has a "]" with no "[" before it.');
    else if (!atStart && (MOVEMENTS.has(word) || this.names.has(word) || INSIDE_ONLY.includes(word)))
      this.ignore(typed, 'it belongs inside square brackets');
    else if (MOVEMENTS.has(word))
      this.fail(
        `A rule's own direction is up, down, left, right, horizontal or vertical, not ${quote(typed)}.`,
      );
    else if (fork) this.findings.extension(this.line, quote(typed), fork);
    else if (this.names.has(word) || INSIDE_ONLY.includes(word))
      this.fail(`${quote(typed)} must be inside square brackets.`);
    else this.fail(`${quote(typed)} is not ${atStart ? 'a word that can start a rule' : 'a command'}.`);
  }

  private readCommand(word: string): boolean {
    const command = COMMANDS.find((known) => known === word);
    if (!command && !SOUND_COMMAND.test(word)) return false;
    if (this.sides.length === 1) this.fail(`The command ${quote(word)} must come after the arrow.`);
    if (command) this.commands.add(command);
    else this.hasSound = true;
    return true;
  }

  private readCell(words: readonly string[]): Cell {
    if (words.includes(ELLIPSIS)) {
      if (words.length > 1) this.fail('An ellipsis must have a cell to itself.');
      return ELLIPSIS;
    }
    const terms: Term[] = [];
    let modifier = '';
    for (const typed of words) {
      const word = typed.toLowerCase();
      const meaning = this.names.get(word);
      if (MOVEMENTS.has(word) || word === 'no' || word === 'random') {
        if (modifier) this.fail(`${quote(modifier)} and ${quote(word)} cannot both stand before one object.`);
        else modifier = word;
      } else if (meaning) {
        if (modifier === 'no' && meaning.kind === 'aggregate')
          this.fail(
            `${quote(typed)} is made with AND, so NO cannot be used on it. Name its objects instead.`,
          );
        terms.push({ modifier, meaning });
        modifier = '';
      } else if (this.readCommand(word)) {
        this.findings.warn(this.line, `The command ${quote(typed)} belongs after the square brackets.`);
      } else {
        const fork = forkOf('rule', word);
        if (fork) this.findings.extension(this.line, quote(typed), fork);
        else if (/^[<>^]./.test(word))
          this.fail(`Put a space after the ${quote(word[0])} in ${quote(typed)}.`);
        else unknownName(typed, this.line, this.findings);
        modifier = '';
      }
    }
    if (modifier) this.fail(`${quote(modifier)} needs an object after it.`);
    return terms;
  }
}

function shapesAgree({ line, left, right }: WrittenRule, findings: Findings): boolean {
  if (right.some((cells, i) => cells.length !== left[i].length)) {
    findings.fatalMistake(line, 'Each pattern must have as many cells after the arrow as before it.');
    return false;
  }
  const isGap = (cell: Cell | undefined): boolean => cell === ELLIPSIS;
  if (right.some((cells, i) => cells.some((cell, k) => isGap(cell) !== isGap(left[i][k])))) {
    findings.mistake(line, 'An ellipsis must be in the same place on both sides of the arrow.');
    return false;
  }
  if (left.some((cells) => cells.filter(isGap).length > 2)) {
    findings.mistake(line, 'A pattern can have two ellipses at most.');
    return false;
  }
  if (left.some((cells) => isGap(cells[0]) || isGap(cells.at(-1)))) {
    findings.mistake(line, 'An ellipsis needs a cell on each side of it.');
    return false;
  }
  return true;
}

/** Some people write an ellipsis for an empty cell, and PuzzleScript takes it so. */
function withoutStrayEllipses(left: Side, right: Side, line: number, findings: Findings): Side {
  return right.map((cells, i) =>
    cells.map((cell) => {
      if (cell !== ELLIPSIS || left[i].includes(ELLIPSIS)) return cell;
      findings.warn(
        line,
        'This rule has an ellipsis only after its arrow, where it counts as an empty cell.',
      );
      return [];
    }),
  );
}

/** Null for a rule that has to be left out. */
export function readRule(source: Line, names: Names, findings: Findings): WrittenRule | null {
  const { number: line, lead, text, message } = source;
  if (lead !== text) findings.warn(line, 'A comment ends a rule, so what follows the comment is ignored.');
  if (/^[.,;:!?]+$/.test(lead)) {
    findings.warn(line, `${quote(lead)} is not a rule, so it is ignored.`);
    return null;
  }
  const reader = new RuleReader(line, names, findings);
  if (!reader.read(wordsOf(lead.replace(/^\+|[[\]|]|->/g, ' $& ')))) return null;

  const { openers, directions, sides, commands } = reader;
  const [left, right] = sides;
  const onlyCommands = right.length === 0 && (commands.size > 0 || reader.hasSound || message !== null);
  if (left.length !== right.length && !onlyCommands) {
    findings.warn(line, 'This rule is left out: it needs as many patterns after the arrow as before it.');
    return null;
  }
  for (const cause of reader.ignored) findings.warn(line, cause);
  const rule: WrittenRule = {
    line,
    joined: openers.has('+'),
    late: openers.has('late'),
    rigid: openers.has('rigid'),
    random: openers.has('random'),
    directions: directions.length > 0 ? directions : EVERY_DIRECTION,
    left,
    right: withoutStrayEllipses(left, right, line, findings),
    hasEllipsis: sides.flat(2).includes(ELLIPSIS),
    commands: [...commands],
    message,
  };
  if (rule.late && rule.rigid) findings.warn(line, 'RIGID does nothing in a late rule.');
  const moves = ({ modifier }: Term): boolean => MOVEMENTS.has(modifier) && modifier !== 'randomdir';
  if (rule.late && termsOf([...left, ...right]).some(moves))
    findings.mistake(line, 'A late rule cannot have movements: everything has already moved.');
  if (termsOf(left).some(({ modifier }) => modifier === 'random'))
    findings.mistake(line, 'RANDOM can stand before an object only after the arrow.');
  return shapesAgree(rule, findings) ? rule : null;
}
