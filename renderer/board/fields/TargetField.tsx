import { memo, type ReactNode } from 'react';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { editField } from '../../session/documents/editing';
import { useSession } from '../../session/session';

export const TargetField = memo(function TargetField({
  target,
}: {
  readonly target: number | undefined;
}): ReactNode {
  const session = useSession();
  return (
    <Field label="Bot target" path={['target']}>
      <NumberInput
        percent
        min={0}
        max={1}
        step={0.01}
        value={target}
        placeholder="None"
        onCommit={(value) => editField(session, 'Change target', ['target'], value)}
        onClear={() => editField(session, 'Clear target', ['target'], undefined)}
      />
    </Field>
  );
});
