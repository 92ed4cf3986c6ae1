import './styles/dialogs.css';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { focusCanvas } from './focus';
import { useControlHost } from './controlHost';

interface ModalProps {
  readonly title: string;
  readonly look?: 'wide' | 'palette';
  readonly children: ReactNode;
}

export function Modal({ title, look, children }: ModalProps): ReactNode {
  const { closeDialog } = useControlHost();
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content
          className={`dialog ${look ?? ''}`}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) focusCanvas();
          }}
        >
          <Dialog.Title className={look === 'palette' ? 'unseen' : undefined}>{title}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
