import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tip } from './Tip';

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly keys?: string;
  readonly detail?: string;
}

export function IconButton({ icon: Icon, label, keys, detail, ...button }: IconButtonProps): ReactNode {
  return (
    <Tip label={label} keys={keys} detail={detail}>
      <button type="button" className="icon-button" aria-label={label} {...button}>
        <Icon />
      </button>
    </Tip>
  );
}
