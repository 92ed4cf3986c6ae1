import type { ReactNode } from 'react';

interface ToggleProps {
  readonly label: string;
  readonly detail?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Toggle({ label, detail, on, onChange }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        aria-label={label}
        checked={on}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        {label}
        {detail && <small className="soft">{detail}</small>}
      </span>
    </label>
  );
}
