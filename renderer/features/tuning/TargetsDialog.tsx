import './targets.css';
import { useState, type ReactNode } from 'react';
import { percent, plural } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { isEditable, titleOf, type EditableEntry } from '../../session/documents/entry';
import { librarySections } from '../../session/documents/libraryOrder';
import { useWorkspace, type WorkspaceState } from '../../session/documents/workspace';
import { selectionStore } from '../../session/selection';
import { useSession, type Session } from '../../session/session';
import { closeDialog } from '../../session/view';
import { Choice } from '../../ui/controls/Choice';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Modal } from '../../ui/Modal';
import { setTargets, slope } from './targets';

const USUAL_ENDS = { first: 0.9, last: 0.6 };
const ROWS_SHOWN = 200;

interface Scope {
  readonly value: string;
  readonly label: string;
  readonly levels: readonly EditableEntry[];
}

/** The likeliest comes first: the selection, or else the open level's chapter. */
function scopesOf(session: Session, state: WorkspaceState): Scope[] {
  const chapters = librarySections(session, state, state.game).map(({ key, title, entries }) => ({
    value: `chapter ${key}`,
    label: title,
    levels: entries.filter(isEditable),
  }));
  const all = chapters.flatMap(({ levels }) => levels);
  const { ids } = selectionStore(session).getState();
  const isOpen = ({ levels }: Scope): boolean => levels.some(({ id }) => id === state.openId);
  return [
    { value: 'selection', label: 'The selection', levels: all.filter(({ id }) => ids.has(id)) },
    ...chapters.filter(isOpen),
    ...chapters.filter((chapter) => !isOpen(chapter)),
    { value: 'everything', label: 'Everything', levels: chapters.length > 1 ? all : [] },
  ].filter(({ levels }) => levels.length > 0);
}

export function TargetsDialog(): ReactNode {
  const session = useSession();
  const scopes = scopesOf(session, useWorkspace());
  const [chosen, setChosen] = useState<string>();
  const [ends, setEnds] = useState(USUAL_ENDS);
  const scope = scopes.find(({ value }) => value === chosen) ?? scopes.at(0);
  const levels = scope?.levels ?? [];
  const targets = slope(ends.first, ends.last, levels.length);
  const end = (which: keyof typeof ends, label: string): ReactNode => (
    <Field label={label}>
      <NumberInput
        percent
        min={0}
        max={1}
        step={0.01}
        value={ends[which]}
        onCommit={(value) => setEnds((before) => ({ ...before, [which]: value }))}
      />
    </Field>
  );
  const apply = (): void => {
    closeDialog(session);
    setTargets(session, new Map(levels.map(({ id }, i) => [id, targets[i]])));
  };
  return (
    <Modal title="Set bot targets">
      <p className="soft">A target is how often bots should win. These step evenly from first to last.</p>
      <div className="targets-form">
        <Field label="Which levels">
          <Choice label="Which levels" value={scope?.value ?? ''} options={scopes} onChange={setChosen} />
        </Field>
        {end('first', 'First')}
        {end('last', 'Last')}
      </div>
      <ul className="targets-list" aria-label="New targets" tabIndex={0}>
        {levels.slice(0, ROWS_SHOWN).map((entry, i) => {
          const { target } = planOf(entry.draft);
          return (
            <li key={entry.id} className="row">
              <span className="grow clip">{titleOf(entry)}</span>
              <span className="soft figure">{target === undefined ? 'None' : percent(target)} →</span>
              <b className="figure">{percent(targets[i])}</b>
            </li>
          );
        })}
        {levels.length > ROWS_SHOWN && <li className="soft">And {levels.length - ROWS_SHOWN} more.</li>}
      </ul>
      <footer>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={levels.length === 0} onClick={apply}>
          Set {plural(levels.length, 'target')}
        </button>
      </footer>
    </Modal>
  );
}
