import type { ReactNode } from 'react';
import { ColorSymbol } from './play/ColorSymbol';
import { buttonName, type DraftButton } from './queue';

export function ButtonChip({ color, count }: DraftButton): ReactNode {
  return (
    <span className="button-chip" data-color={color} role="img" aria-label={buttonName({ color, count })}>
      {color && <ColorSymbol color={color} />}
      {count ?? '?'}
    </span>
  );
}
