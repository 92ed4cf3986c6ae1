import type { PlayedAttempt } from '../attempts';
import type { Answers } from '../../level/questions';
import type { Tester } from './tester';

export type Ending = 'won' | 'lost' | 'quit' | 'unknown';

export function endingOf({ end }: PlayedAttempt): Ending {
  return !end ? 'unknown' : end.type === 'level_quit' ? 'quit' : end.result;
}

/** Giving an attempt up loses it, as it does for a bot. Stopping the whole playtest says nothing about it. */
export function wonOf({ end }: PlayedAttempt): 0 | 1 | null {
  if (!end || (end.type === 'level_quit' && end.reason === 'stopped')) return null;
  return end.type === 'level_end' && end.result === 'won' ? 1 : 0;
}

export function answersOf({ events }: Tester): Answers {
  return events.findLast((event) => event.type === 'questionnaire')?.answers ?? {};
}
