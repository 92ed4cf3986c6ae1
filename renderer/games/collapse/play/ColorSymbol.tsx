import type { CSSProperties, ReactNode } from 'react';
import type { Move } from '../../../../shared/core/sim';
import type { CollapseView, Color } from '../../../../shared/games/collapse/types';
import { COLORS } from '../art';

/** Hands a colour to the style sheet. */
export function colorStyle(color: Color): CSSProperties {
  return { '--fill': COLORS[color].fill, '--dark': COLORS[color].dark } as CSSProperties;
}

export function ColorSymbol({ color }: { readonly color: Color }): ReactNode {
  return (
    <svg className="collapse-symbol" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden>
      <path d={COLORS[color].symbol} />
    </svg>
  );
}

export function MoveIcon({
  before,
  move,
}: {
  readonly before: CollapseView;
  readonly move: Move;
}): ReactNode {
  const slot = before.slots[move];
  return (
    slot && (
      <span className="collapse-move-icon" style={colorStyle(slot.color)}>
        <ColorSymbol color={slot.color} />
      </span>
    )
  );
}
