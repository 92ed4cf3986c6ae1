import type { ReactNode } from 'react';

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly group?: string;
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  /** Shown while the value is none of the options. */
  readonly otherwise?: string;
  readonly onChange: (value: string) => void;
}

/** A list that still shows a value which it does not offer, such as a level that has gone. */
export function Choice({ label, value, options, otherwise, onChange }: ChoiceProps): ReactNode {
  const groups = [...new Set(options.map(({ group }) => group))];
  const optionsOf = (group: string | undefined): ReactNode =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {!options.some((option) => option.value === value) && (
        <option value={value} disabled>
          {otherwise ?? (value === '' ? 'Choose…' : `${value} (not found)`)}
        </option>
      )}
      {groups.map((group) =>
        group === undefined ? (
          optionsOf(group)
        ) : (
          <optgroup key={group} label={group}>
            {optionsOf(group)}
          </optgroup>
        ),
      )}
    </select>
  );
}
