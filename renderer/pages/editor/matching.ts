import { sortBy } from 'es-toolkit';
import { fold } from '../../../shared/base/text';

export interface Findable {
  readonly label: string;
  readonly enabled: boolean;
  /** A level of a game that is not on show. */
  readonly isElsewhere: boolean;
}

const MOST_SHOWN = 100;

/** Every word must appear. First comes what can be run, then an exact match, the shown game, and what starts so. */
export function matching<Choice extends Findable>(choices: readonly Choice[], query: string): Choice[] {
  const plain = (text: string): string => fold(text.replace(/…$/, '')).trim().replace(/\s+/g, ' ');
  const wanted = plain(query);
  const words = wanted.split(' ');
  const found = choices
    .map((choice) => ({ choice, text: plain(choice.label) }))
    .filter(({ text }) => words.every((word) => text.includes(word)));
  return sortBy(found, [
    ({ choice }) => Number(!choice.enabled),
    ({ text }) => Number(text !== wanted),
    ({ choice }) => Number(choice.isElsewhere),
    ({ text }) => Number(!text.startsWith(wanted)),
  ])
    .slice(0, MOST_SHOWN)
    .map(({ choice }) => choice);
}
