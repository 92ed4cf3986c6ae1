import type { Edit } from '../core/edits';
import { overlap } from './places';
import type { PlayableGame } from '../core/playable';

const FIRST_WIDTH = 6;
const WIDENING = 2;

/**
 * Each edit of `singles`, which has the most promising first, with the edits that can follow it. The best
 * few are paired with each other, then twice as many, and so on; one batch is one first edit in one round.
 * Edits in `spent` do all that is wanted alone, and are in no pair.
 */
export function* pairBatches(
  game: PlayableGame,
  singles: readonly Edit[],
  spent: readonly Edit[],
): Generator<readonly [first: Edit, seconds: Edit[]]> {
  const ranks = new Map(singles.map(({ description }, rank) => [description, rank]));
  for (const { description } of spent) ranks.set(description, Infinity);
  // An edit that only the first one makes possible has no rank, and waits for the last round.
  const rankOf = ({ description }: Edit): number => ranks.get(description) ?? singles.length;
  for (let done = 0, width = FIRST_WIDTH; done <= singles.length; done = width, width *= WIDENING) {
    for (const [rank, first] of singles.slice(0, width).entries()) {
      const { level } = game.parse(first.document);
      const isDue = (second: Edit): boolean => {
        const other = rankOf(second);
        // The other order of two ranked edits makes the same level.
        return other > rank && other >= done && other < width && !overlap(first.touches, second.touches);
      };
      const seconds = level === undefined ? [] : [...(game.edits?.(first.document, level) ?? [])];
      yield [first, seconds.filter(isDue).sort((a, b) => rankOf(a) - rankOf(b))];
    }
  }
}
