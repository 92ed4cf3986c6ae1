import { Trash2, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tip } from './Tip';

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly keys?: string;
  readonly detail?: string;
}

export function IconButton({
  icon: Icon,
  label,
  keys,
  detail,
  onClick,
  ...button
}: IconButtonProps): ReactNode {
  return (
    <Tip label={label} keys={keys} detail={detail}>
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        {...button}
        // After a bin's first click, the next thing to delete is under the pointer.
        onClick={(event) => (Icon === Trash2 && event.detail > 1 ? undefined : onClick?.(event))}
      >
        <Icon />
      </button>
    </Tip>
  );
}
