import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface TipProps {
  readonly label: string;
  /** The shortcut, as it is shown. */
  readonly keys?: string;
  readonly detail?: string;
  readonly side?: 'top' | 'bottom' | 'left' | 'right';
  readonly children: ReactElement;
}

export function Tip({ label, keys, detail, side = 'bottom', children }: TipProps): ReactNode {
  return (
    <Tooltip.Root disableHoverableContent>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tooltip" side={side} sideOffset={6} collisionPadding={8}>
          <div className="row">
            <span className="grow">{label}</span>
            {keys && <kbd>{keys}</kbd>}
          </div>
          {detail && <p className="soft">{detail}</p>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

/** A figure's name, with its meaning on hover or focus. */
export function Explained({ name, meaning }: { readonly name: string; readonly meaning: string }): ReactNode {
  return (
    <Tip label={meaning} side="left">
      <span className="explained" tabIndex={0}>
        {name}
      </span>
    </Tip>
  );
}
