import type { Cell } from '../../../../shared/core/finding';
import type { Color, Picture } from '../../../../shared/games/collapse/types';
import { anyOf, between, type ShardPool } from '../../../board/play/motion/shards';
import { COLORS, tonesOf } from '../art';
import { GRAVITY } from './beats';
import type { Layout } from './layout';

const SHARDS_PER_BLOCK = 7;
const CONFETTI_COLORS = [...Object.values(COLORS).map(({ fill }) => fill), '#FFFFFF'];

/** Breaks blocks into shards of their own colours, or of `only` when a button took just that one. */
export function shatter(pool: ShardPool, picture: Picture, cells: readonly Cell[], only?: Color): void {
  // In a big collapse there are fewer shards than blocks, so each is larger.
  const scale = Math.min(1.9, 1 + cells.length / 120);
  pool.spray(cells.length * SHARDS_PER_BLOCK, () => {
    const [x, y] = anyOf(cells);
    const [dx, dy] = [between(-0.4, 0.4), between(-0.4, 0.4)];
    return {
      x: x + 0.5 + dx,
      y: y + 0.5 + dy,
      vx: dx * between(6, 14),
      vy: dy * 6 - between(3, 10),
      radius: between(0.14, 0.3) * scale,
      color: COLORS[only ?? anyOf(tonesOf(picture.rows[y][x]))].fill,
      life: between(0.6, 1.05),
      gravity: 0.7 * GRAVITY,
    };
  });
}

export function throwConfetti(pool: ShardPool, { width, size, left, top, groundY }: Layout): void {
  pool.throwConfetti({ x: -left / size, y: (groundY - top) / size, width: width / size }, CONFETTI_COLORS);
}
