import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { readNumber, showNumber, withinRules, type NumberRules } from './typedNumber';
import { useControlHost } from '../controlHost';

interface NumberInputProps extends NumberRules {
  /** Anything but a number shows as an empty field. */
  readonly value: unknown;
  readonly onCommit: (value: number) => void;
  /** Makes the field optional: emptying it calls this. */
  readonly onClear?: () => void;
  /** What an arrow key adds, where that is more than `step`. */
  readonly stride?: number;
  readonly label?: string;
  readonly placeholder?: string;
}

/** A text field underneath, so that nothing is clamped while half typed and the wheel changes nothing. */
export function NumberInput({
  value,
  onCommit,
  onClear,
  label,
  placeholder,
  stride,
  ...rules
}: NumberInputProps): ReactNode {
  const { holdTypedValue } = useControlHost();
  const [typed, setTyped] = useState<string | null>(null);
  const pending = useRef<string | null>(null);
  const number = typeof value === 'number' ? value : undefined;

  const takeTyped = (): string | null => {
    const text = pending.current;
    pending.current = null;
    holdTypedValue(undefined);
    setTyped(null);
    return text;
  };
  const commit = (): void => {
    if (pending.current === null) return;
    const text = takeTyped()!;
    const read = readNumber(text, rules);
    if (read !== undefined) onCommit(read);
    else if (text.trim() === '') onClear?.();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape') takeTyped();
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const from = readNumber(takeTyped() ?? '', rules) ?? number ?? withinRules(0, rules);
    onCommit(withinRules(from + (event.key === 'ArrowUp' ? 1 : -1) * (stride ?? rules.step ?? 1), rules));
  };

  return (
    <input
      className="input figure"
      role="spinbutton"
      inputMode="decimal"
      autoComplete="off"
      data-committed={typed === null}
      aria-label={label}
      aria-valuemin={rules.min}
      aria-valuemax={rules.max}
      aria-valuenow={number}
      placeholder={placeholder}
      value={typed ?? (number === undefined ? '' : showNumber(number, rules))}
      onChange={({ target }) => {
        pending.current = target.value;
        setTyped(target.value);
        holdTypedValue(commit);
      }}
      onFocus={({ target }) => target.select()}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
