import type { CellIndex, Cells, Obstacle } from '../../../../shared/games/mosaic/types';
import { between, type ShardPool } from '../../../board/play/motion/shards';
import { COLORS } from '../art';
import { BRASS, IVORY } from '../artKit';
import { CLAY, FIRED_CLAY, IRON, MOSS } from '../artObstacles';
import type { Beat } from './beats';
import { placeOf, type Layout } from './layout';

const RUBBLE: Readonly<Record<Obstacle, string>> = {
  clay: CLAY,
  doubleClay: FIRED_CLAY,
  cage: IRON,
  moss: MOSS,
};
const CONFETTI_COLORS = [...COLORS.map(({ fill }) => fill), IVORY, BRASS];
/** A big group shares these out, so that every tile gets some from the pool. */
const SHARDS_PER_BEAT = 70;
const SHARDS_PER_CELL = 6;

/** Throws the shards that a beat starts with. */
export function throwShards(pool: ShardPool, beat: Beat, layout: Layout): void {
  const burst = (cells: Cells, colorOf: (cell: CellIndex) => string): void => {
    const each = Math.min(SHARDS_PER_CELL, Math.ceil(SHARDS_PER_BEAT / cells.length));
    for (const cell of cells) shatter(pool, placeOf(cell, layout.columns), each, colorOf(cell));
  };
  if (beat.type === 'clear') burst(beat.cells, () => COLORS[beat.color].fill);
  if (beat.type === 'cage') burst(beat.cells, () => RUBBLE.cage);
  if (beat.type === 'hit') for (const { cell, was } of beat.hits) burst([cell], () => RUBBLE[was]);
  if (beat.type === 'toolMade') burst([beat.at, beat.at], () => BRASS);
  if (beat.type === 'toolFired') burst(beat.spent, () => BRASS);
  if (beat.type === 'end' && beat.won) {
    const { left, width, size, rows } = layout;
    pool.throwConfetti({ x: -left / size, y: rows, width: width / size }, CONFETTI_COLORS);
  }
}

function shatter(pool: ShardPool, [x, y]: readonly [number, number], count: number, color: string): void {
  pool.spray(count, () => {
    const [dx, dy] = [between(-0.3, 0.3), between(-0.3, 0.3)];
    return {
      x: x + 0.5 + dx,
      y: y + 0.5 + dy,
      vx: dx * between(6, 12),
      vy: dy * 6 - between(2, 5),
      radius: between(0.08, 0.17),
      color,
      life: between(0.4, 0.65),
      gravity: 22,
    };
  });
}
