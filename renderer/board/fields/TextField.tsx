import { memo, useRef, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react';
import { withValue, type JsonObject, type JsonPath } from '../../../shared/base/json';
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

/** A text field of the level, which is left out of the file while it is empty. */
export const TextField = memo(function TextField({ field, ...rest }: TextFieldProps): ReactNode {
  return (
    <TypedText
      {...rest}
      path={[field]}
      write={(draft, text) => withValue(draft, [field], text || undefined)}
    />
  );
});

interface TypedTextProps extends Omit<TextFieldProps, 'field'> {
  readonly path?: JsonPath;
  readonly write: (document: JsonObject, text: string) => JsonObject;
}

/** Each key goes straight into the draft, so a crash loses nothing; the whole visit is one undo step. */
export function TypedText({ label, path, write, value, placeholder, multiline }: TypedTextProps): ReactNode {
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
      gesture.current?.show(write(gesture.current.before, text));
    },
    onBlur: () => gesture.current?.end(),
    onKeyDown: ({ key, nativeEvent }: KeyboardEvent) => {
      if (nativeEvent.isComposing) return;
      if (key === 'Escape' || (key === 'Enter' && !multiline)) gesture.current?.end();
    },
  };
  return (
    <Field label={label} path={path}>
      {multiline ? <textarea rows={1} {...props} /> : <input {...props} />}
    </Field>
  );
}
