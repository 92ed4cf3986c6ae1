import type { ReactNode } from 'react';
import { COLORS, OBSTACLE_LETTERS, TOOL_KINDS } from '../../../../shared/games/mosaic/level';
import type { CellIndex, Color, MosaicView, Obstacle, Piece } from '../../../../shared/games/mosaic/types';
import { Picture, type Drawing } from '../../../board/canvas/Picture';
import { drawObstacle, drawTarget, drawTile, drawTool } from '../art';

/** Made once, as a `Picture` is redrawn whenever its drawing is a new one. */
const PIECES = COLORS.map(
  (color) =>
    new Map(
      [null, ...TOOL_KINDS].map((tool): [Piece['tool'], Drawing] => [
        tool,
        (context, size) => (tool ? drawTool(context, tool, color, size) : drawTile(context, color, size)),
      ]),
    ),
);

const TARGETS = COLORS.map(
  (color): Drawing =>
    (context, size) =>
      drawTarget(context, color, size, false),
);

/** The style sheet sizes these with the phone, so they are drawn large enough for the largest. */
const LARGE = 72;

export function PiecePicture({ color, tool, size = LARGE }: Piece & { readonly size?: number }): ReactNode {
  return <Picture key={`${color}${tool}`} width={size} height={size} draw={PIECES[color].get(tool)!} />;
}

export function TargetPicture({ color }: { readonly color: Color }): ReactNode {
  return <Picture width={LARGE} height={LARGE} draw={TARGETS[color]} />;
}

export function obstaclePicture(obstacle: Obstacle): ReactNode {
  const draw: Drawing = (context, size) => {
    if (obstacle === 'cage') drawTile(context, 3, size);
    drawObstacle(context, OBSTACLE_LETTERS[obstacle], size);
  };
  return <Picture key={obstacle} width={LARGE} height={LARGE} draw={draw} />;
}

export function MoveIcon({ before, move }: Readonly<{ before: MosaicView; move: CellIndex }>): ReactNode {
  const { piece } = before.squares[move];
  return piece && <PiecePicture {...piece} size={18} />;
}
