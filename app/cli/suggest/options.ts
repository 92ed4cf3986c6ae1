import { InvalidArgumentError, Option } from 'commander';
import { readNumber } from '../../../shared/level/normalise';

const MOST_SECONDS = 86_400;

export function freezeOption(): Option {
  return new Option(
    '--freeze <place>',
    'cells (r3c4, r1-2c3-5, r3, c4) or a field (moves, buttons.0) that must stay; may be repeated',
  ).argParser((text: string, earlier: readonly string[] = []) => [...earlier, ...text.split(',')]);
}

export function readRate(text: string): number {
  const rate = readNumber(text, true);
  if (rate !== undefined && rate >= 0 && rate <= 1) return rate;
  throw new InvalidArgumentError('It must be a number from 0 to 1, or a percentage such as 80%.');
}

export function readSeconds(text: string): number {
  const seconds = readNumber(text, false);
  if (seconds !== undefined && seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new InvalidArgumentError(`It must be a number above 0, and at most ${MOST_SECONDS}.`);
}
