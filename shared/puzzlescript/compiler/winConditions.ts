import type { ObjectSet, WinCondition } from '../program';
import type { Findings } from './findings';
import { unknownName, type Meaning, type Names } from './legend';
import { wordsOf, type Section } from './sections';

const QUANTITIES = new Map<string, WinCondition['quantity']>([
  ['all', 'all'],
  ['some', 'some'],
  ['any', 'some'],
  ['no', 'no'],
]);

export function objectSetOf({ kind, objects }: Meaning): ObjectSet {
  return { objects, together: kind === 'aggregate' };
}

export function readWinConditions(section: Section, names: Names, findings: Findings): WinCondition[] {
  return section.lines.flatMap(({ number: line, text }) => {
    if (!text) return [];
    const words = wordsOf(text);
    const quantity = QUANTITIES.get(words[0].toLowerCase());
    const hasPlace = words.length >= 4 && words[2].toLowerCase() === 'on';
    if (!quantity || words.length !== (hasPlace ? 4 : 2))
      findings.mistake(
        line,
        'A win condition must read like "No Fruit", "Some Gold" or "All Target on Crate".',
      );
    if (!quantity || words.length < 2) return [];

    const [subject, on] = (hasPlace ? [words[1], words[3]] : [words[1]]).map((word) => {
      const meaning = names.get(word.toLowerCase());
      if (!meaning) unknownName(word, line, findings);
      return meaning && objectSetOf(meaning);
    });
    return subject && (on || !hasPlace) ? [{ line, quantity, subject, on: on ?? null }] : [];
  });
}
