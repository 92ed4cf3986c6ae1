import type { ComponentType, ReactNode } from 'react';
import { closeDialog, useView, type DialogProps } from '../../session/view';
import { CommandPalette } from './CommandPalette';
import { Modal } from '../../ui/Modal';
import { RebindDialog } from './RebindDialog';
import { ShortcutsDialog } from './ShortcutsDialog';
import { useSession } from '../../session/session';
import { FEATURES } from './features';
import type { DialogViews } from '../../features/feature';

declare module '../../session/view' {
  interface DialogProps {
    palette: object;
    shortcuts: object;
    rebind: object;
  }
}

const DIALOGS = FEATURES.reduce<Partial<DialogViews>>((all, { dialogs }) => ({ ...all, ...dialogs }), {
  palette: CommandPalette,
  shortcuts: ShortcutsDialog,
  rebind: RebindDialog,
  question: QuestionDialog,
});

export function Dialogs(): ReactNode {
  const dialog = useView((view) => view.dialog);
  if (!dialog) return null;
  const Shown = DIALOGS[dialog.kind] as ComponentType<object>;
  return <Shown {...dialog} />;
}

function QuestionDialog({
  question: { title, text, list, confirm, isRisky },
  answer,
}: DialogProps['question']): ReactNode {
  const session = useSession();
  const agree = (): void => {
    answer(true);
    closeDialog(session);
  };
  return (
    <Modal title={title}>
      <p>{text}</p>
      {list && (
        <ul className="reasons">
          {list.map((item, i) => (
            <li key={i}>{item}</li>
          ))}
        </ul>
      )}
      <footer>
        {confirm && (
          <button type="button" className="button" autoFocus={isRisky} onClick={() => closeDialog(session)}>
            Cancel
          </button>
        )}
        <button type="button" className="button primary" autoFocus={!isRisky} onClick={agree}>
          {confirm ?? 'OK'}
        </button>
      </footer>
    </Modal>
  );
}
