import type { ReactNode } from 'react';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import type { DraftProps } from '../gameUi';
import { editField } from '../../session/documents/editing';

export function setMoves(moves: number): void {
  editField('Change moves', ['moves'], moves);
}

/** The move budget, for the games that have one. */
export function MovesField({ document, max }: DraftProps & { readonly max: number }): ReactNode {
  return (
    <Field label="Moves" path={['moves']}>
      <NumberInput min={1} max={max} value={document.moves} onCommit={setMoves} />
    </Field>
  );
}
