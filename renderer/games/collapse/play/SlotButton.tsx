import type { ReactNode } from 'react';
import type { Slot } from '../../../../shared/games/collapse/types';
import { HintMark } from '../../../board/play/hud/HintMark';
import { colorStyle, ColorSymbol } from './ColorSymbol';
import { nameButton } from './words';

interface SlotButtonProps {
  readonly slot: Slot | null;
  readonly playable: boolean;
  /** Its targets are lit, and another tap knocks them out. */
  readonly lit: boolean;
  /** Its move is being animated. */
  readonly spent: boolean;
  readonly hinted: boolean;
  readonly watched: boolean;
  readonly onTap: () => void;
}

/** The socket is the real button, so the focus stays in it when the next cap slides in. */
export function SlotButton({
  slot,
  playable,
  lit,
  spent,
  hinted,
  watched,
  onTap,
}: SlotButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="collapse-socket"
      aria-label={nameButton(slot)}
      aria-pressed={lit}
      aria-disabled={!playable || watched}
      onClick={onTap}
      onKeyDown={(event) => {
        // A held Enter would spend every move.
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
    >
      {slot && (
        <span
          key={slot.button}
          className="collapse-cap"
          style={colorStyle(slot.color)}
          data-color={slot.color}
          data-playable={playable}
          data-spent={spent}
        >
          <ColorSymbol color={slot.color} />
          <b data-digits={String(slot.targets.length).length}>{slot.targets.length}</b>
        </span>
      )}
      {lit && !watched && <span className="collapse-caption">Tap again</span>}
      {hinted && <HintMark />}
    </button>
  );
}
