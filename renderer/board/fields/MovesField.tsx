import type { ReactNode } from 'react';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import type { DraftProps } from '../gameUi';
import { editField } from '../../session/documents/editing';
import { useSession, type Session } from '../../session/session';

export function setMoves(session: Session, moves: number): void {
  editField(session, 'Change moves', ['moves'], moves);
}

/** The move budget, for the games that have one. */
export function MovesField({ document, max }: DraftProps & { readonly max: number }): ReactNode {
  const session = useSession();
  return (
    <Field label="Moves" path={['moves']}>
      <NumberInput min={1} max={max} value={document.moves} onCommit={(moves) => setMoves(session, moves)} />
    </Field>
  );
}
