// Reads the RULES section into groups and loops.
import type { Program, Rule, RuleGroup } from '../program';
import type { Findings } from './findings';
import type { Vocabulary } from './layers';
import { Speller, type Reading } from './readings';
import { patternsOf } from './ruleCells';
import { ELLIPSIS, readRule, type Side, type WrittenRule } from './ruleSyntax';
import type { Section } from './sections';

/** A loop's first and last lines. */
type Loop = readonly [start: number, end: number];

function textOf(rule: WrittenRule, { direction, left, right }: Reading): string {
  const side = (patterns: Side): unknown =>
    patterns.map((cells) =>
      cells.map((cell) =>
        cell === ELLIPSIS ? cell : cell.map(({ modifier, meaning }) => `${modifier} ${meaning.typed}`),
      ),
    );
  return JSON.stringify([rule.line, direction, side(left), side(right)]);
}

function rulesOf(written: WrittenRule, speller: Speller, vocabulary: Vocabulary, findings: Findings): Rule[] {
  const { line, rigid, late, commands, message } = written;
  // Of two readings that are alike, the later keeps its place.
  const distinct = new Map<string, Reading>();
  for (const reading of speller.readingsOf(written)) {
    const text = textOf(written, reading);
    distinct.delete(text);
    distinct.set(text, reading);
  }

  const rules: Rule[] = [];
  let whyNot: string | null = null;
  for (const reading of distinct.values()) {
    const { patterns, impossible, crowded } = patternsOf(reading, vocabulary);
    whyNot ??= impossible;
    if (impossible) continue;
    if (crowded) findings.warn(line, `This rule puts two objects in one cell, though ${crowded}.`);
    rules.push({ line, direction: reading.direction, patterns, rigid: rigid && !late, commands, message });
  }
  if (whyNot && rules.length === 0) findings.warn(line, `This rule can never match: ${whyNot}.`);
  return rules;
}

/** A group is inside a loop if its first line is. */
function withLoops(groups: readonly RuleGroup[], loops: readonly Loop[]): RuleGroup[] {
  const looped = [...groups];
  let at = 0;
  for (const [start, end] of loops) {
    while (at < groups.length && groups[at].line < start) at++;
    const first = at;
    while (at < groups.length && groups[at].line < end) at++;
    if (at > first) looped[at - 1] = { ...groups[at - 1], loop: { first, line: start } };
  }
  return looped;
}

export function readRuleGroups(
  section: Section,
  vocabulary: Vocabulary,
  findings: Findings,
): Pick<Program, 'groups' | 'lateGroups'> {
  const joined: WrittenRule[][] = [];
  const loops: Loop[] = [];
  let loopStart: number | null = null;

  for (const source of section.lines) {
    const { number: line, lead } = source;
    const word = lead.toLowerCase();
    if (word === 'startloop') {
      if (loopStart !== null) findings.mistake(line, 'A loop cannot start inside another loop.');
      loopStart ??= line;
    } else if (word === 'endloop') {
      if (loopStart === null) findings.mistake(line, 'This ENDLOOP has no STARTLOOP.');
      else loops.push([loopStart, line]);
      loopStart = null;
    } else if (lead) {
      const rule = readRule(source, vocabulary.names, findings);
      if (!rule) continue;
      if (rule.joined && joined.length === 0) findings.warn(line, 'There is no rule above for "+" to join.');
      if (
        rule.joined &&
        joined.length > 0 &&
        joined.at(-1)!.at(-1)!.line < (loopStart ?? loops.at(-1)?.[1] ?? 0)
      )
        findings.warn(
          line,
          'A loop cannot start or end inside a group, so this rule goes with the one above.',
        );
      if (rule.joined && rule.random) findings.warn(line, 'RANDOM counts only on the first rule of a group.');
      if (rule.joined && joined.length > 0) joined.at(-1)!.push(rule);
      else joined.push([rule]);
    }
  }
  if (loopStart !== null) {
    findings.mistake(loopStart, 'This STARTLOOP has no ENDLOOP.');
    loops.push([loopStart, Infinity]);
  }

  const speller = new Speller(vocabulary, findings);
  function groupsOf(late: boolean): RuleGroup[] {
    const groups = joined.flatMap((group): RuleGroup[] => {
      const members = group
        .filter((written) => written.late === late)
        .map((written) => ({ written, rules: rulesOf(written, speller, vocabulary, findings) }))
        .filter(({ rules }) => rules.length > 0);
      if (members.length === 0) return [];
      const { line, random } = members[0].written;
      return [{ line, random, rules: members.flatMap(({ rules }) => rules), loop: null }];
    });
    return withLoops(groups, loops);
  }
  return { groups: groupsOf(false), lateGroups: groupsOf(true) };
}
