import { useState, type ReactNode } from 'react';
import { fileStem } from '../../shared/level/fileName';
import { Field } from '../controls/Field';
import { addChapter, renameChapter } from '../store/arranging';
import type { Dialog } from '../store/view';
import { gameById, titleOf } from '../store/entry';
import { createLevel, renameLevel, unusedName } from '../store/manageLevels';
import { openEntry, useWorkspace } from '../store/workspace';
import { closeDialog, Modal } from './Modal';

interface NameFormProps {
  readonly title: string;
  readonly verb: string;
  readonly initial: string;
  readonly onSubmit: (name: string) => Promise<void>;
  readonly extra?: (name: string) => ReactNode;
}

function NameForm({ title, verb, initial, onSubmit, extra }: NameFormProps): ReactNode {
  const [text, setText] = useState(initial);
  const name = text.trim();
  return (
    <Modal title={title}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          closeDialog();
          void onSubmit(name);
        }}
      >
        <Field label="Name">
          <input className="input" dir="auto" value={text} onChange={({ target }) => setText(target.value)} />
        </Field>
        {extra?.(name)}
        <footer>
          <button type="button" className="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="submit" className="button primary" disabled={name === ''}>
            {verb}
          </button>
        </footer>
      </form>
    </Modal>
  );
}

export function NewLevelDialog(): ReactNode {
  const game = gameById(useWorkspace((state) => state.game))!;
  return (
    <NameForm
      title={`New ${game.title} level`}
      verb="Create"
      initial={unusedName('Untitled')}
      onSubmit={(name) => createLevel(game, name)}
    />
  );
}

export function RenameDialog(): ReactNode {
  const [fileToo, setFileToo] = useState(true);
  const entry = openEntry();
  return (
    <NameForm
      title="Rename level"
      verb="Rename"
      initial={entry ? titleOf(entry) : ''}
      onSubmit={(name) => renameLevel(name, fileToo)}
      extra={(name) => (
        <label className="row small">
          <input type="checkbox" checked={fileToo} onChange={({ target }) => setFileToo(target.checked)} />
          <span className="clip">Also rename its file, to {fileStem(name)}.json</span>
        </label>
      )}
    />
  );
}

export function ChapterDialog({ folder, renaming }: Extract<Dialog, { kind: 'chapter' }>): ReactNode {
  return renaming ? (
    <NameForm
      title="Rename chapter"
      verb="Rename"
      initial={renaming.name}
      onSubmit={(name) => renameChapter(folder, renaming, name)}
    />
  ) : (
    <NameForm title="New chapter" verb="Create" initial="" onSubmit={(name) => addChapter(folder, name)} />
  );
}
