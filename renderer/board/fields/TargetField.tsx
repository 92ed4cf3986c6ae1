import type { ReactNode } from 'react';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { editField } from '../../session/documents/editing';

export function TargetField({ target }: { readonly target: number | undefined }): ReactNode {
  return (
    <Field label="Bot target" path={['target']}>
      <NumberInput
        percent
        min={0}
        max={1}
        step={0.01}
        value={target}
        placeholder="None"
        onCommit={(value) => editField('Change target', ['target'], value)}
        onClear={() => editField('Clear target', ['target'], undefined)}
      />
    </Field>
  );
}
