import type { ReactNode } from 'react';
import { PIECE_COLORS } from '../../../../shared/games/balance/level';
import type { PieceColor } from '../../../../shared/games/balance/types';
import { Tip } from '../../../ui/controls/Tip';
import { styleOf } from '../art';

interface PieceIconProps {
  readonly color: PieceColor;
  readonly weight?: number;
  readonly hidden?: boolean;
}

/** The designer sees a hidden piece's weight, with the dashes and the mark that a player sees. */
export function PieceIcon({ color, weight, hidden }: PieceIconProps): ReactNode {
  const { fill, ink, shape } = styleOf(color);
  return (
    <svg className="piece-icon" viewBox="-14 -14 28 28" aria-hidden>
      <path d={shape} transform="scale(10)" fill={fill} />
      {hidden && <path d={shape} transform="scale(12)" fill="none" strokeDasharray="0.24" />}
      <text y={color === 'yellow' ? 5.6 : 4.2} fill={ink}>
        {weight}
        {hidden && <tspan fontSize="7">?</tspan>}
      </text>
    </svg>
  );
}

export function ColorChoice({
  color,
  onChoose,
}: {
  readonly color: PieceColor;
  readonly onChoose: (color: PieceColor) => void;
}): ReactNode {
  return (
    <span className="tool-group piece-colors">
      {PIECE_COLORS.map((one) => (
        <Tip key={one} label={`Make it ${one}`} side="top">
          <button
            type="button"
            className="icon-button"
            aria-label={`Make it ${one}`}
            aria-pressed={one === color}
            onClick={() => onChoose(one)}
          >
            <PieceIcon color={one} />
          </button>
        </Tip>
      ))}
    </span>
  );
}
