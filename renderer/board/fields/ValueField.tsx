import type { ReactNode } from 'react';
import type { Json, JsonObject, JsonPath } from '../../../shared/base/json';
import { capitalise } from '../../../shared/base/text';
import type { ValueSpec } from '../../../shared/core/objects';
import { edit } from '../../session/documents/editing';
import { useSession } from '../../session/session';
import { Choice } from '../../ui/controls/Choice';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Toggle } from '../../ui/controls/Toggle';
import { TypedText } from './TextField';

interface ValueFieldProps {
  readonly field: ValueSpec;
  readonly value: Json | undefined;
  /** The level with another value. */
  readonly write: (document: JsonObject, value: Json) => JsonObject;
  /** Where the level holds it, so that a finding can light it. */
  readonly path?: JsonPath;
}

/** A number, a switch, a choice or free text that a game declares. */
export function ValueField({ field, value, write, path }: ValueFieldProps): ReactNode {
  const session = useSession();
  const { label, default: usual, min = 0, max = 0, step, options } = field;
  const shown = value ?? usual;
  const set = (to: Json): void => edit(session, `Change ${label.toLowerCase()}`, (draft) => write(draft, to));
  if (typeof usual === 'boolean') return <Toggle label={label} on={shown === true} onChange={set} />;
  if (typeof usual === 'string' && !options)
    return <TypedText {...{ label, path, value, write }} placeholder={usual} />;
  return (
    <Field label={label} path={path}>
      {options ? (
        <Choice
          label={label}
          value={shown as string}
          options={options.map((option) => ({ value: option, label: capitalise(option) }))}
          otherwise="Choose…"
          onChange={set}
        />
      ) : (
        <NumberInput min={min} max={max} step={step} value={shown} onCommit={set} />
      )}
    </Field>
  );
}
