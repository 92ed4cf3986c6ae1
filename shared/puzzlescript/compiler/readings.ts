// Spells a written rule out: one reading for each direction, each movement and each object that it may mean.
import { formatCount } from '../../base/text';
import { LIMITS } from '../limits';
import { WAYS, type Direction, type Way } from '../program';
import { quote, type Findings } from './findings';
import type { Vocabulary } from './layers';
import type { Meaning } from './legend';
import { ELLIPSIS, RELATIVE, termsOf, type Cell, type Side, type Term, type WrittenRule } from './ruleSyntax';

/** Every property left in it lies on one layer, unless it follows `no` or `random`. */
export interface Reading {
  readonly direction: Direction;
  readonly left: Side;
  readonly right: Side;
}

/** What each of RELATIVE means. "Along" and "across" keep their own names, since inference goes by name. */
const TURNED: Record<Direction, readonly string[]> = {
  up: ['left', 'right', 'down', 'up', 'vertical along', 'horizontal across'],
  down: ['right', 'left', 'up', 'down', 'vertical along', 'horizontal across'],
  left: ['down', 'up', 'right', 'left', 'horizontal along', 'vertical across'],
  right: ['up', 'down', 'left', 'right', 'horizontal along', 'vertical across'],
};

const OPEN_MOVEMENTS = new Map<string, readonly Way[]>([
  ['horizontal', ['left', 'right']],
  ['vertical', ['up', 'down']],
  ['orthogonal', ['up', 'down', 'left', 'right']],
  ['moving', WAYS],
]);

function waysOf({ modifier }: Term): readonly Way[] | undefined {
  return OPEN_MOVEMENTS.get(modifier.split(' ')[0]);
}

/** A term, and the number of its cell when a side's cells are counted straight through. */
interface Placed extends Term {
  readonly cell: number;
}

/** Something on the left that has to be settled, and the terms on both sides that go with it. */
interface Choice<T> {
  readonly options: readonly T[];
  readonly terms: Placed[];
}

function placed(side: Side): Placed[] {
  return side
    .flat()
    .flatMap((terms, cell) => (terms === ELLIPSIS ? [] : terms.map((term) => ({ ...term, cell }))));
}

function only<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** Every way to pick one option from each choice. The last choice changes fastest. */
function* picks<T>(choices: readonly Choice<T>[]): Generator<Map<Placed, T>> {
  const count = choices.reduce((product, { options }) => product * options.length, 1);
  for (let n = 0; n < count; n++) {
    const pick = new Map<Placed, T>();
    let rest = n;
    for (const { options, terms } of choices.toReversed()) {
      for (const term of terms) pick.set(term, options[rest % options.length]);
      rest = Math.floor(rest / options.length);
    }
    yield pick;
  }
}

export class Speller {
  private rulesLeft: number = LIMITS.rules;
  private termsLeft: number = LIMITS.ruleTerms;
  /** One meaning for each object, whichever of its names a rule uses. */
  private readonly singles: readonly Meaning[];

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly findings: Findings,
  ) {
    this.singles = vocabulary.objects.map(({ typed, line }, i) => ({
      kind: 'object',
      typed,
      line,
      objects: [i],
    }));
  }

  readingsOf(rule: WrittenRule): Reading[] {
    const terms = termsOf([...rule.left, ...rule.right]);
    const named = terms.reduce(
      (sum, { meaning }) => sum + (meaning.kind === 'aggregate' ? meaning.objects.length : 1),
      0,
    );
    if (Math.max(named, rule.left.flat().length) > LIMITS.termsInRule)
      this.findings.refuse(
        rule.line,
        `A rule can name ${formatCount(LIMITS.termsInRule)} objects at most, in as many cells.`,
      );
    const turns =
      rule.left.some((cells) => cells.length > 1) ||
      terms.some(({ modifier }) => RELATIVE.includes(modifier));
    const directions = turns ? rule.directions : rule.directions.slice(0, 1);
    return directions.flatMap((direction) => this.spell(rule.line, this.facing(rule, direction)));
  }

  /** Without an ellipsis, a rule that looks up or left is read from its other end. This orders its matches. */
  private facing(rule: WrittenRule, direction: Direction): Reading {
    const opposite = direction === 'up' ? 'down' : direction === 'left' ? 'right' : null;
    const flipped = rule.hasEllipsis ? null : opposite;
    const plain = ({ modifier, meaning }: Term): Term[] => {
      const absolute = TURNED[direction][RELATIVE.indexOf(modifier)] ?? modifier;
      const parts = meaning.kind === 'property' ? [meaning] : meaning.objects.map((i) => this.singles[i]);
      return parts.map((part) => ({ modifier: absolute, meaning: part }));
    };
    const turn = (side: Side): Side =>
      side.map((cells) =>
        (flipped ? cells.toReversed() : cells).map((cell) =>
          cell === ELLIPSIS ? cell : cell.flatMap(plain),
        ),
      );
    return { direction: flipped ?? direction, left: turn(rule.left), right: turn(rule.right) };
  }

  private spell(line: number, reading: Reading): Reading[] {
    const [left, right] = [placed(reading.left), placed(reading.right)];
    const movements = this.movementChoices(line, left, right);
    const properties = this.propertyChoices(line, left, right);
    if (!movements || !properties) return [];
    this.spend(line, [...movements, ...properties], reading);

    const readings: Reading[] = [];
    for (const ways of picks(movements)) {
      for (const objects of picks(properties)) {
        const settled = (side: Side, terms: readonly Placed[]): Side => {
          let next = 0;
          const settle = (): Term => {
            const term = terms[next++];
            return { modifier: ways.get(term) ?? term.modifier, meaning: objects.get(term) ?? term.meaning };
          };
          return side.map((cells) =>
            cells.map((cell): Cell => (cell === ELLIPSIS ? cell : cell.map(settle))),
          );
        };
        readings.push({
          ...reading,
          left: settled(reading.left, left),
          right: settled(reading.right, right),
        });
      }
    }
    return readings;
  }

  /**
   * A movement such as MOVING on the right follows the same object in the same cell on the left, or else
   * the only place where that object moves so, or else the only place where anything does.
   */
  private movementChoices(line: number, left: Placed[], right: Placed[]): Choice<Way>[] | null {
    const choices = left.filter(waysOf).map((term) => ({ options: waysOf(term)!, terms: [term] }));
    for (const term of right.filter(waysOf)) {
      const sameWord = choices.filter(({ terms }) => terms[0].modifier === term.modifier);
      const sameName = choices.filter(({ terms }) => terms[0].meaning === term.meaning);
      const choice =
        sameWord.find((one) => sameName.includes(one) && one.terms[0].cell === term.cell) ??
        sameWord.find((one) => one === only(sameName)) ??
        only(sameWord);
      if (!choice) {
        const name = quote(term.meaning.typed);
        this.findings.fatalMistake(
          line,
          `The left side does not tell which way ${name} should move on the right.`,
        );
        return null;
      }
      choice.terms.push(term);
    }
    return choices.toSorted((a, b) => b.terms[0].cell - a.terms[0].cell);
  }

  /** A property on the right follows the same cell on the left, or else its only place on the left. */
  private propertyChoices(line: number, left: Placed[], right: Placed[]): Choice<Meaning>[] | null {
    const isOpen = ({ modifier, meaning }: Term): boolean =>
      meaning.kind === 'property' && modifier !== 'no' && modifier !== 'random';
    const [sources, targets] = [left.filter(isOpen), right.filter(isOpen)];
    const samePlace = (a: Placed, b: Placed): boolean => a.meaning === b.meaning && a.cell === b.cell;
    const carried = targets.filter((term) => !sources.some((source) => samePlace(source, term)));

    const choices: Choice<Meaning>[] = [];
    for (const term of sources) {
      const layers = new Set(term.meaning.objects.map((object) => this.vocabulary.objects[object].layer));
      if (layers.size === 1 && !carried.some(({ meaning }) => meaning === term.meaning)) continue;
      if (choices.some(({ terms }) => samePlace(terms[0], term))) continue;
      const terms = [...sources, ...targets].filter((other) => samePlace(other, term));
      choices.push({ options: term.meaning.objects.map((object) => this.singles[object]), terms });
    }
    for (const term of carried) {
      const choice = only(choices.filter(({ terms }) => terms[0].meaning === term.meaning));
      if (!choice) {
        const name = quote(term.meaning.typed);
        this.findings.mistake(
          line,
          `The left side does not tell which kind of ${name} the right side means.`,
        );
        return null;
      }
      choice.terms.push(term);
    }
    return choices;
  }

  private spend(line: number, choices: readonly Choice<unknown>[], { left, right }: Reading): void {
    const count = choices.reduce((product, { options }) => product * options.length, 1);
    const named = termsOf([...left, ...right]).reduce(
      (sum, { modifier, meaning }) =>
        sum + (modifier === 'no' || modifier === 'random' ? meaning.objects.length : 1),
      0,
    );
    this.rulesLeft -= count;
    this.termsLeft -= count * (named + left.flat().length);
    if (this.rulesLeft >= 0 && this.termsLeft >= 0) return;
    const limit =
      this.rulesLeft < 0
        ? `${formatCount(LIMITS.rules)} rules`
        : `${formatCount(LIMITS.ruleTerms)} names in rules`;
    this.findings.refuse(
      line,
      `With every direction and property spelt out, this rule takes the game past its limit of ${limit}.`,
    );
  }
}
