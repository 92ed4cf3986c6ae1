import './styles/dialogs.css';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { focusCanvas } from './focus';
import { showDialog } from '../session/view';

interface ModalProps {
  readonly title: string;
  readonly look?: 'wide' | 'palette';
  readonly children: ReactNode;
}

export function closeDialog(): void {
  showDialog(null);
}

export function Modal({ title, look, children }: ModalProps): ReactNode {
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
