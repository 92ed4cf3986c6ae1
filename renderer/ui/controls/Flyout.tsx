import { Popover } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useControlHost } from '../controlHost';

interface FlyoutProps {
  readonly label: string;
  readonly trigger: ReactElement;
  readonly side?: 'top' | 'bottom' | 'right';
  readonly children: ReactNode;
}

/** Settings that open beside their button. The editor stays live behind them, so undo and save still work. */
export function Flyout({ label, trigger, side = 'bottom', children }: FlyoutProps): ReactNode {
  const { finishEditing } = useControlHost();
  return (
    <Popover.Root onOpenChange={finishEditing}>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover stack"
          aria-label={label}
          side={side}
          align="start"
          sideOffset={6}
          collisionPadding={8}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
