import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { LANGUAGE_IDS, type AutoExport, type LanguageId } from '../../../shared/api/exportProtocol';
import { messageOf } from '../../../shared/base/text';
import { useSession } from '../../session/session';
import { closeDialog } from '../../session/view';
import { Field } from '../../ui/controls/Field';
import { Toggle } from '../../ui/controls/Toggle';
import { Modal } from '../../ui/Modal';
import { setAutoExport, useAutoExport } from './autoExport';

const LABELS: Readonly<Record<LanguageId, string>> = {
  csharp: 'Add C# classes that load them, for Unity',
  typescript: 'Add TypeScript types that load them',
};

export function AutoExportDialog(): ReactNode {
  const session = useSession();
  const stored = useAutoExport(({ setting }) => setting);
  const [form, setForm] = useState<AutoExport>(stored ?? { out: '', types: [], allowUnwon: false });
  const [problem, setProblem] = useState<string>();
  const store = (setting: AutoExport | null): void =>
    void setAutoExport(session, setting).then(
      () => closeDialog(session),
      (error: unknown) => setProblem(messageOf(error)),
    );
  return (
    <Modal title="Export on each save">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          store(form);
        }}
      >
        <p className="soft">
          Keeps a folder of your game up to date with the saved levels, so that a running game can reload
          them. While a level has an error, the last good export stays.
        </p>
        <Field label="Folder">
          <input
            className="input"
            spellCheck={false}
            placeholder="../my-game/Assets/Resources/Levels"
            value={form.out}
            onChange={({ target }) => setForm({ ...form, out: target.value })}
          />
        </Field>
        {LANGUAGE_IDS.map((id) => (
          <Toggle
            key={id}
            label={LABELS[id]}
            on={form.types.includes(id)}
            onChange={() => setForm({ ...form, types: xor(form.types, [id]) })}
          />
        ))}
        <Toggle
          label="Allow levels that nothing has won"
          on={form.allowUnwon}
          onChange={(allowUnwon) => setForm({ ...form, allowUnwon })}
        />
        {problem !== undefined && (
          <p className="bad" role="alert">
            {problem}
          </p>
        )}
        <footer>
          {stored && (
            <button type="button" className="button" onClick={() => store(null)}>
              Switch off
            </button>
          )}
          <button type="button" className="button" onClick={() => closeDialog(session)}>
            Cancel
          </button>
          <button type="submit" className="button primary" disabled={form.out.trim() === ''}>
            {stored ? 'Apply' : 'Switch on'}
          </button>
        </footer>
      </form>
    </Modal>
  );
}
