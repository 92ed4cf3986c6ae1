import { Rng } from '../../shared/base/rng';
import type { CollapseLevel, Color } from '../../shared/games/collapse/types';

/** A full 24×24 grid of random colours, with 8 moves and ten buttons whose counts lie in a range. */
function denseLevel(lowestCount: number, highestCount: number, mixed = false): CollapseLevel {
  const rng = new Rng(1234);
  const pick = (letters: string) => letters[rng.int(letters.length)];
  const rows = Array.from({ length: 24 }, () =>
    Array.from({ length: 24 }, () => pick(mixed ? 'RBYRBYRBYPOG' : 'RBY')).join(''),
  );
  const kinds = rows.map((row) =>
    row.replace(/./g, (c) => (mixed && 'RBY'.includes(c) ? pick('.......SCA') : '.')),
  );
  const buttons = Array.from({ length: 10 }, (_, i) => ({
    color: 'RBY'[i % 3] as Color,
    count: lowestCount + rng.int(highestCount - lowestCount + 1),
  }));
  return { moves: 8, buttons, rows, kinds };
}

export const DENSE_LEVELS: Record<string, CollapseLevel> = {
  '24×24, counts 1–12': denseLevel(1, 12),
  '24×24, counts 10–40': denseLevel(10, 40),
  // Chameleons and heavy falls make the order of moves matter, so most boards are distinct.
  '24×24, every kind': denseLevel(10, 40, true),
};
