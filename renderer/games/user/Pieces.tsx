import type { ReactNode } from 'react';
import type { Cell } from '../../../shared/core/finding';
import { cellsCovered } from './clicks';
import type { Looks, Sprite } from './svgLooks';

/** One cell's pieces, inside an SVG whose unit is a cell. */
export function Pieces({
  sprites,
  cell: [x, y],
  className,
}: {
  readonly sprites: readonly Sprite[];
  readonly cell: Cell;
  readonly className?: string;
}): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(0.01)`}>
      <g className={className}>
        {sprites.map(({ strokes, symbol, ink }, i) => (
          <g key={i}>
            {strokes.map(({ path, fill }) => (
              <path key={path} d={path} fill={fill} fillRule="evenodd" />
            ))}
            {symbol && (
              <text x={50} y={48} fill={ink}>
                {symbol}
              </text>
            )}
          </g>
        ))}
      </g>
    </g>
  );
}

export function TrayPiece({
  looks,
  rows,
  corner,
}: {
  readonly looks: Looks;
  readonly rows: readonly string[];
  readonly corner?: Cell;
}): ReactNode {
  return cellsCovered(rows, corner).map(({ cell, letter }) => (
    <Pieces key={String(cell)} sprites={looks.inTray(letter)} cell={cell} />
  ));
}
