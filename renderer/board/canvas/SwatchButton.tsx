import type { ReactNode } from 'react';
import type { PaletteEntry } from '../../../shared/core/grid';
import { Tip } from '../../ui/controls/Tip';

export const SWATCH_SIZE = 26;

interface SwatchButtonProps {
  readonly entry: PaletteEntry;
  /** Its place in the whole palette. The first ten have a number key. */
  readonly index: number;
  readonly chosen: boolean;
  readonly onChoose: () => void;
  /** Its picture. */
  readonly children: ReactNode;
}

export function SwatchButton({ entry, index, chosen, onChoose, children }: SwatchButtonProps): ReactNode {
  const key = index < 10 ? String((index + 1) % 10) : undefined;
  return (
    <Tip label={entry.label} keys={key} detail={entry.description}>
      <button
        type="button"
        className="swatch"
        aria-label={entry.label}
        aria-pressed={chosen}
        onClick={onChoose}
      >
        {children}
        {key && <span aria-hidden>{key}</span>}
      </button>
    </Tip>
  );
}
