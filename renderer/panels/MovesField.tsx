import type { ReactNode } from 'react';
import { Field } from '../controls/Field';
import { NumberInput } from '../controls/NumberInput';
import type { DraftProps } from '../games/gameUi';
import { editField } from '../store/editing';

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
