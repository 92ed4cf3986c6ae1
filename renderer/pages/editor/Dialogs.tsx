import type { ReactNode } from 'react';
import { BatchDialog } from '../../features/tuning/TuningDialog';
import { closeDialog, useView, type Question } from '../../session/view';
import { TesterFileDialog } from '../../features/studies/file/StudyDialog';
import { TrashDialog } from '../../features/library/TrashDialog';
import { TwinDialog } from '../../features/twins/TwinDialog';
import { CommandPalette } from './CommandPalette';
import { ConflictDialog } from '../../features/library/ConflictDialog';
import { Modal } from '../../ui/Modal';
import { ChapterDialog, NewLevelDialog, RenameDialog } from '../../features/library/NameDialogs';
import { ShortcutsDialog } from './ShortcutsDialog';
import { useSession } from '../../session/session';

const DIALOGS = {
  palette: CommandPalette,
  shortcuts: ShortcutsDialog,
  new: NewLevelDialog,
  rename: RenameDialog,
  conflict: ConflictDialog,
  twin: TwinDialog,
  batch: BatchDialog,
  testerFile: TesterFileDialog,
  trash: TrashDialog,
};

export function Dialogs(): ReactNode {
  const dialog = useView((view) => view.dialog);
  if (!dialog) return null;
  if (dialog.kind === 'question') return <QuestionDialog {...dialog.question} answer={dialog.answer} />;
  if (dialog.kind === 'chapter') return <ChapterDialog {...dialog} />;
  const Shown = DIALOGS[dialog.kind];
  return <Shown />;
}

function QuestionDialog({
  title,
  text,
  list,
  confirm,
  answer,
}: Question & { readonly answer: (yes: boolean) => void }): ReactNode {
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
          <button type="button" className="button" onClick={() => closeDialog(session)}>
            Cancel
          </button>
        )}
        <button type="button" className="button primary" autoFocus onClick={agree}>
          {confirm ?? 'OK'}
        </button>
      </footer>
    </Modal>
  );
}
