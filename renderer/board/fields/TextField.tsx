import { memo, useRef, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react';
import { withValue } from '../../../shared/base/json';
import { beginGesture, type Gesture } from '../../session/documents/editing';
import { Field } from '../../ui/controls/Field';
import { useSession } from '../../session/session';

interface TextFieldProps {
  readonly label: string;
  readonly field: string;
  readonly value: unknown;
  readonly placeholder?: string;
  readonly multiline?: boolean;
}

/** Each key goes straight into the draft, so a crash loses nothing; the whole visit is one undo step. */
export const TextField = memo(function TextField({
  label,
  field,
  value,
  placeholder,
  multiline,
}: TextFieldProps): ReactNode {
  const session = useSession();
  const gesture = useRef<Gesture>(undefined);
  const props = {
    className: 'input',
    value: typeof value === 'string' ? value : '',
    placeholder,
    dir: 'auto',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      const text = target.value;
      gesture.current ??= beginGesture(
        session,
        `Edit ${label.toLowerCase()}`,
        () => (gesture.current = undefined),
      );
      gesture.current?.show(withValue(gesture.current.before, [field], text || undefined));
    },
    onBlur: () => gesture.current?.end(),
    onKeyDown: ({ key, nativeEvent }: KeyboardEvent) => {
      if (nativeEvent.isComposing) return;
      if (key === 'Escape' || (key === 'Enter' && !multiline)) gesture.current?.end();
    },
  };
  return (
    <Field label={label} path={[field]}>
      {multiline ? <textarea rows={1} {...props} /> : <input {...props} />}
    </Field>
  );
});
