import { BED, COBALT, DETAIL_SIZE, fill, IVORY, TURQUOISE, type Context } from './artKit';

/** The board with nothing on it. The cells start at the origin, and the frame reaches `rim` pixels past them. */
export function drawBoard(context: Context, columns: number, rows: number, size: number, rim: number): void {
  const [width, height] = [columns * size, rows * size];
  const around = (reach: number, radius: number): Path2D => {
    const path = new Path2D();
    path.roundRect(-reach, -reach, width + 2 * reach, height + 2 * reach, radius);
    return path;
  };
  // With no lining between them, a cobalt target at the edge would melt into a cobalt frame.
  fill(context, size < DETAIL_SIZE ? BED : COBALT, around(rim, rim));
  if (size < DETAIL_SIZE) return;
  const lining = Math.max(1, Math.round(rim * 0.18));
  fill(context, TURQUOISE, around(lining, lining * 2));
  fill(context, IVORY, studs(columns, rows, size, (rim + lining) / 2, rim * 0.2));

  const gap = Math.max(0.5, size * 0.015);
  const beds = new Path2D();
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      beds.roundRect(x * size + gap, y * size + gap, size - 2 * gap, size - 2 * gap, size * 0.08);
    }
  }
  fill(context, BED, beds);
}

/** A diamond in the frame at each end of every row and column. */
function studs(columns: number, rows: number, size: number, out: number, radius: number): string {
  const stud = (x: number, y: number): string =>
    `M${x} ${y - radius}l${radius} ${radius}l${-radius} ${radius}l${-radius} ${-radius}Z`;
  const middles = (count: number): number[] => Array.from({ length: count }, (_, i) => (i + 0.5) * size);
  return [
    ...middles(columns).map((x) => stud(x, -out) + stud(x, rows * size + out)),
    ...middles(rows).map((y) => stud(-out, y) + stud(columns * size + out, y)),
  ].join('');
}
