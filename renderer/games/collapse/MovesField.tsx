import type { ReactNode } from 'react';
import { MAX_MOVES } from '../../../shared/games/collapse/level';
import { Field } from '../../controls/Field';
import { NumberInput } from '../../controls/NumberInput';
import { editField } from '../../store/editing';
import type { DraftProps } from '../gameUi';

export function MovesField({ document }: DraftProps): ReactNode {
  return (
    <Field label="Moves" path={['moves']}>
      <NumberInput
        min={1}
        max={MAX_MOVES}
        value={document.moves}
        onCommit={(moves) => editField('Change moves', ['moves'], moves)}
      />
    </Field>
  );
}
