// Every name of a game, from its objects and its legend.
import { formatCount } from '../../base/text';
import { LIMITS } from '../limits';
import { quote, type Findings } from './findings';
import { forkOf } from './forks';
import type { DeclaredObject } from './objects';
import { wordsOf, type Line, type Sections } from './sections';

/** A property is any one of its objects (OR), and an aggregate is all of them (AND). */
export interface Meaning<T = number> {
  readonly kind: 'object' | 'property' | 'aggregate';
  readonly typed: string;
  readonly line: number;
  readonly objects: readonly T[];
}

/** By lower-case name. */
export type Names<T = number> = ReadonlyMap<string, Meaning<T>>;

/** Reports a word that names nothing. */
export function unknownName(word: string, line: number, findings: Findings): void {
  const fork = forkOf('object', word.toLowerCase());
  if (fork) findings.extension(line, quote(word), fork);
  else
    findings.mistake(
      line,
      `${quote(word)} is not the name of an object, or of anything in the legend above.`,
    );
}

function readEntry(
  { number: line, text }: Line,
  names: Names<DeclaredObject>,
  findings: Findings,
): Meaning<DeclaredObject> | null {
  const [typed, equals, ...words] = wordsOf(text.replace('=', ' = '));
  const joiners = new Set(words.filter((_, i) => i % 2 === 1).map((word) => word.toLowerCase()));
  const [joiner] = joiners;
  if (joiners.has('and') && joiners.has('or')) {
    findings.mistake(line, 'A legend line can use AND or OR, but not both.');
  } else if (
    equals !== '=' ||
    words.length % 2 === 0 ||
    [...joiners].some((word) => !/^(?:and|or)$/.test(word))
  ) {
    findings.mistake(line, 'A legend line must read like "A = B", "A = B and C" or "A = B or C".');
    if (equals !== '=') return null;
  }

  const parts = words.flatMap((word, i) => {
    if (i % 2 === 1) return [];
    const part = names.get(word.toLowerCase());
    if (!part) unknownName(word, line, findings);
    return part ?? [];
  });
  if (parts.length === 0) return null;
  const kind = joiner === 'or' ? 'property' : joiner === 'and' ? 'aggregate' : parts[0].kind;
  const clash = parts.find((part) => part.kind !== 'object' && part.kind !== kind);
  if (clash) {
    const [made, used] = kind === 'property' ? ['AND', 'OR'] : ['OR', 'AND'];
    findings.mistake(
      line,
      `${quote(clash.typed)} is made with ${made}, so it cannot be joined with ${used}.`,
    );
  }
  // An object that is named twice keeps its last place. Rules try a property's objects in this order.
  const fitting = new Set(parts.filter((part) => part.kind === 'object' || part.kind === kind).reverse());
  const objects = new Set<DeclaredObject>();
  for (const part of fitting) for (const object of part.objects.toReversed()) objects.add(object);
  return objects.size > 0 ? { kind, typed, line, objects: [...objects].reverse() } : null;
}

/** In lower case, all that is used as a name anywhere but in a map. */
export function namesSpokenOf({ legend, collisionlayers, rules, winconditions }: Sections): Set<string> {
  const texts = [
    'player background',
    ...legend.lines.map(({ text }) => text.slice(text.indexOf('=') + 1)),
    ...[collisionlayers, rules, winconditions].flatMap(({ lines }) => lines.map(({ text }) => text)),
  ];
  return new Set(texts.flatMap((text) => text.toLowerCase().split(/[\s,[\]|]+/)));
}

/** Of two meanings for a character, PuzzleScript's maps take the stronger, or else the earlier. */
const CLAIM = { none: 0, joinedWithAnd: 1, oneObject: 2 };

function claimOf({ kind }: Meaning<DeclaredObject>, { text }: Line): number {
  return kind === 'object' ? CLAIM.oneObject : /\sand\s/i.test(text) ? CLAIM.joinedWithAnd : CLAIM.none;
}

export function readNames(
  objects: readonly DeclaredObject[],
  sections: Sections,
  findings: Findings,
): Names<DeclaredObject> {
  const names = new Map<string, Meaning<DeclaredObject>>();
  const claims = new Map<string, number>();
  let size = 0;
  let spoken: Set<string> | undefined;

  /** Whether the later of two meanings counts. */
  function overrules(
    earlier: Meaning<DeclaredObject>,
    later: Meaning<DeclaredObject>,
    claim: number,
  ): boolean {
    const { typed, line, objects: parts } = later;
    const earlierClaim = claims.get(typed.toLowerCase())!;
    const capitals = earlier.typed === typed ? '' : ': capitals make no difference';
    const cause = `The name ${quote(typed)} is already used on line ${earlier.line}${capitals}.`;
    const isSame =
      earlier.objects.length === parts.length && earlier.objects.every((one, i) => one === parts[i]);
    // Anywhere but in a map, PuzzleScript may take either meaning.
    const isClear =
      isSame ||
      (Math.max(claim, earlierClaim) > CLAIM.none &&
        !(spoken ??= namesSpokenOf(sections)).has(typed.toLowerCase()));
    const counts = isClear && !isSame && claim > earlierClaim;
    if (isClear) findings.warn(line, `${cause} ${counts ? 'This' : 'That'} line counts.`);
    else findings.mistake(line, `${cause} Rename or remove one of the two.`);
    return counts;
  }

  function define(meaning: Meaning<DeclaredObject>, claim: number): void {
    const name = meaning.typed.toLowerCase();
    const earlier = names.get(name);
    if (!earlier || overrules(earlier, meaning, claim)) {
      names.set(name, meaning);
      claims.set(name, claim);
    }
    size += meaning.objects.length;
    if (size > LIMITS.legendObjects)
      findings.refuse(
        meaning.line,
        `The legend's lines stand for over ${formatCount(LIMITS.legendObjects)} objects in all.`,
      );
  }

  for (const object of objects)
    for (const typed of [object.typed, ...object.aliases])
      define({ kind: 'object', typed, line: object.line, objects: [object] }, CLAIM.oneObject);
  for (const line of sections.legend.lines) {
    const meaning = line.text ? readEntry(line, names, findings) : null;
    if (meaning) define(meaning, claimOf(meaning, line));
  }
  return names;
}
