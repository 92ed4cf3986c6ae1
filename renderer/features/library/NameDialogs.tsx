import { delay } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { baseName } from '../../../shared/level/fileName';
import { Field } from '../../ui/controls/Field';
import { addChapter, renameChapter } from './arranging';
import { closeDialog, type DialogProps } from '../../session/view';
import { gameById, titleOf } from '../../session/documents/entry';
import { createLevel, renameLevel, unusedName } from './manageLevels';
import { openEntry, useWorkspace } from '../../session/documents/workspace';
import { Modal } from '../../ui/Modal';
import { useAsked } from '../../session/useAsked';
import { useSession } from '../../session/session';

const QUIET_MS = 100;

interface NameFormProps {
  readonly title: string;
  readonly verb: string;
  readonly initial: string;
  readonly onSubmit: (name: string) => unknown;
  readonly extra?: (name: string) => ReactNode;
}

function NameForm({ title, verb, initial, onSubmit, extra }: NameFormProps): ReactNode {
  const session = useSession();
  const [text, setText] = useState(initial);
  const name = text.trim();
  return (
    <Modal title={title}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          closeDialog(session);
          onSubmit(name);
        }}
      >
        <Field label="Name">
          <input className="input" dir="auto" value={text} onChange={({ target }) => setText(target.value)} />
        </Field>
        {extra?.(name)}
        <footer>
          <button type="button" className="button" onClick={() => closeDialog(session)}>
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

export function NameDialog(props: DialogProps['name']): ReactNode {
  return <NameForm {...props} verb="Rename" />;
}

export function NewLevelDialog(): ReactNode {
  const session = useSession();
  const game = gameById(
    session,
    useWorkspace((state) => state.game),
  )!;
  return (
    <NameForm
      title={`New ${game.title} level`}
      verb="Create"
      initial={unusedName(session, 'Untitled')}
      onSubmit={(name) => createLevel(session, game, name)}
    />
  );
}

export function RenameDialog(): ReactNode {
  const session = useSession();
  const [fileToo, setFileToo] = useState(true);
  const entry = openEntry(session);
  return (
    <NameForm
      title="Rename level"
      verb="Rename"
      initial={entry ? titleOf(entry) : ''}
      onSubmit={(name) => renameLevel(session, name, fileToo)}
      extra={(name) => (
        <label className="row small">
          <input type="checkbox" checked={fileToo} onChange={({ target }) => setFileToo(target.checked)} />
          <FileToBe file={entry?.disk ? entry.file : undefined} name={name} />
        </label>
      )}
    />
  );
}

/** Only the handler knows which names are taken, and what stands in a rename's way. */
function FileToBe({ file, name }: { readonly file: string | undefined; readonly name: string }): ReactNode {
  const session = useSession();
  const { value: target, problem } = useAsked(
    [file, name],
    file === undefined || name === ''
      ? undefined
      : async (signal) => {
          await delay(QUIET_MS, { signal });
          return (await session.api.call('moveTarget', { file, name })).file;
        },
  );
  const outcome =
    target === undefined ? '' : `, ${target === file ? 'which stays' : 'to'} ${baseName(target)}`;
  return (
    <span>
      Also rename its file{outcome}
      {problem !== undefined && (
        <span className="bad" role="alert">
          . {problem}
        </span>
      )}
    </span>
  );
}

export function ChapterDialog({ folder, renaming }: DialogProps['chapter']): ReactNode {
  const session = useSession();
  return renaming ? (
    <NameForm
      title="Rename chapter"
      verb="Rename"
      initial={renaming.name}
      onSubmit={(name) => renameChapter(session, folder, renaming, name)}
    />
  ) : (
    <NameForm
      title="New chapter"
      verb="Create"
      initial=""
      onSubmit={(name) => addChapter(session, folder, name)}
    />
  );
}
