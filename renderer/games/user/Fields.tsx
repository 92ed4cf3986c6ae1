import type { ReactNode } from 'react';
import { valueAt, withValue, type JsonPath } from '../../../shared/base/json';
import type { Description, FieldDescription } from '../../../shared/userGames/description';
import { ValueField } from '../../board/fields/ValueField';
import type { DraftProps } from '../../board/gameUi';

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
      <ValueField
        path={path}
        field={field}
        value={valueAt(document, path)}
        write={(draft, value) => withValue(draft, path, value === '' ? undefined : value)}
      />
    </div>
  ));
}

function kindOf({ default: usual, options }: FieldDescription): string {
  return options ? 'choice' : typeof usual;
}
