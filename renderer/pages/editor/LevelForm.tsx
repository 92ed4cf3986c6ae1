import './levelForm.css';
import { memo, type ReactNode } from 'react';
import { ROLES, type Role } from '../../../shared/core/game';
import { capitalise } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { SizeFields } from '../../board/grid/SizeFields';
import { Field } from '../../ui/controls/Field';
import { Section } from '../../ui/controls/Section';
import { TextField } from '../../board/fields/TextField';
import { uiOf } from '../../games/registry';
import { editField } from '../../session/documents/editing';
import { isEditable, titleOf, type EditableEntry } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { TargetField } from '../../board/fields/TargetField';
import { useSession } from '../../session/session';

export function LevelForm(): ReactNode {
  const entry = useWorkspace(selectOpen);
  return isEditable(entry) && <Form game={entry.game} draft={entry.draft} title={titleOf(entry)} />;
}

const Form = memo(function Form({
  game,
  draft,
  title,
}: Pick<EditableEntry, 'game' | 'draft'> & { readonly title: string }): ReactNode {
  const { role, target } = planOf(draft);
  const ui = uiOf(game);
  return (
    <div className="level-form">
      <Section title="Level" aside={<RoleField role={role} />}>
        <div className="stack beside">
          <TextField label="Name" field="name" value={draft.name} placeholder={title} />
          <TextField
            multiline
            label="Lesson"
            field="lesson"
            value={draft.lesson}
            placeholder="What it teaches"
          />
          <TextField
            multiline
            label="Note"
            field="note"
            value={draft.note}
            placeholder="Why it is as it is"
          />
        </div>
        <div className="field-row">
          <ui.Fields document={draft} />
          {game.grid && <SizeFields spec={game.grid} document={draft} />}
          <TargetField target={target} />
        </div>
      </Section>
    </div>
  );
});

const RoleField = memo(function RoleField({ role }: { readonly role: Role }): ReactNode {
  const session = useSession();
  return (
    <div className="beside role-field">
      <Field label="Role" path={['role']}>
        <select
          className="input"
          aria-label="Role"
          value={role}
          onChange={({ target }) => editField(session, 'Change role', ['role'], target.value)}
        >
          {ROLES.map((one) => (
            <option key={one} value={one}>
              {capitalise(one)}
            </option>
          ))}
        </select>
      </Field>
    </div>
  );
});
