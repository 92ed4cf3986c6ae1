import { quote, type Findings } from './findings';
import type { Names } from './legend';
import { wordsOf, type Section } from './sections';

export const SOUND_COMMAND = /^sfx(?:\d|10)$/;
const EVENT = /^(?:cancel|undo|restart|titlescreen|(?:start|end)(?:game|level)|(?:show|close)message)$/;

/** Sounds are not played, so a faulty line does no harm here. PuzzleScript itself will complain of it. */
export function checkSounds(section: Section, names: Names, findings: Findings): void {
  for (const { number, text } of section.lines) {
    if (!text) continue;
    const words = wordsOf(text);
    const first = words[0].toLowerCase();
    if (!names.has(first) && !EVENT.test(first) && !SOUND_COMMAND.test(first))
      findings.warn(number, `${quote(words[0])} is neither an object nor an event that can have a sound.`);
    else if (!/^\d+$/.test(words.at(-1)!))
      findings.warn(number, "A sound's line should end with its number.");
  }
}
