import type { ReactNode } from 'react';
import { valueAt, type Json, type JsonPath } from '../../../shared/base/json';
import { capitalise } from '../../../shared/base/text';
import type { Description, FieldDescription } from '../../../shared/userGames/description';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { TextField } from '../../board/fields/TextField';
import { Toggle } from '../../ui/controls/Toggle';
import { editField } from '../../session/documents/editing';
import type { DraftProps } from '../../board/gameUi';
import { useSession } from '../../session/session';

/** Every field and knob of a game, with the path at which a level holds it. */
export function settingsOf({ fields, knobs }: Description): { path: JsonPath; field: FieldDescription }[] {
  return [
    ...Object.entries(fields).map(([name, field]) => ({ path: [name], field })),
    ...Object.entries(knobs).map(([name, field]) => ({ path: ['knobs', name], field })),
  ];
}

export function Fields({ game, document }: DraftProps & { readonly game: Description }): ReactNode {
  return settingsOf(game).map(({ path, field }) => (
    <div key={path.join('.')} className="own-field" data-kind={kindOf(field)} title={field.description}>
      <Setting path={path} field={field} value={valueAt(document, path)} />
    </div>
  ));
}

function kindOf({ default: usual, options }: FieldDescription): string {
  return options ? 'choice' : typeof usual;
}

interface SettingProps {
  readonly path: JsonPath;
  readonly field: FieldDescription;
  readonly value: Json | undefined;
}

function Setting({ path, field, value }: SettingProps): ReactNode {
  const session = useSession();
  const { label, default: usual, min = 0, max = 0, step, options } = field;
  const shown = value ?? usual;
  const set = (to: Json): void => editField(session, `Change ${label.toLowerCase()}`, path, to);
  if (typeof usual === 'boolean') return <Toggle label={label} on={shown === true} onChange={set} />;
  if (typeof usual === 'string' && !options) {
    return <TextField label={label} field={String(path[0])} value={value} placeholder={usual} />;
  }
  return (
    <Field label={label} path={path}>
      {options ? (
        <select
          className="input"
          aria-label={label}
          value={shown as string}
          onChange={({ target }) => set(target.value)}
        >
          {!options.includes(shown as string) && <option value={shown as string} label="Choose…" disabled />}
          {options.map((option) => (
            <option key={option} value={option}>
              {capitalise(option)}
            </option>
          ))}
        </select>
      ) : (
        <NumberInput min={min} max={max} step={step} value={shown} onCommit={set} />
      )}
    </Field>
  );
}
