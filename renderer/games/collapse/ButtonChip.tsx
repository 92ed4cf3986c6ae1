import type { ReactNode } from 'react';
import type { Color } from '../../../shared/games/collapse/types';
import { COLORS } from './art';
import { buttonName, type DraftButton } from './queue';

export function ColorSymbol({ color }: { readonly color: Color }): ReactNode {
  return (
    <svg className="color-symbol" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden>
      <path d={COLORS[color].symbol} />
    </svg>
  );
}

export function ButtonChip({ color, count }: DraftButton): ReactNode {
  return (
    <span className="button-chip" data-color={color} role="img" aria-label={buttonName({ color, count })}>
      {color && <ColorSymbol color={color} />}
      {count ?? '?'}
    </span>
  );
}
