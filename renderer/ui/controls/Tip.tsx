import { cloneElement, type ReactElement, type ReactNode } from 'react';

interface TipProps {
  readonly label: string;
  /** The shortcut, as it is shown. */
  readonly keys?: string;
  readonly detail?: string;
  readonly side?: 'top' | 'bottom' | 'left' | 'right';
  readonly children: ReactElement<Record<string, unknown>>;
}

/**
 * Marks an element for the window's one `Tooltip`. A tooltip component around each of a hundred controls
 * made up most of the work of drawing an edit.
 */
export function Tip({ label, keys, detail, side, children }: TipProps): ReactNode {
  const named = children.props['aria-label'] === label;
  return cloneElement(children, {
    'data-tip': label,
    'data-tip-keys': keys,
    'data-tip-detail': detail,
    'data-tip-side': side,
    'aria-description': detail ?? (named ? undefined : label),
  });
}

/** A figure's name, with its meaning on hover or focus. */
export function Explained({ name, meaning }: { readonly name: string; readonly meaning: string }): ReactNode {
  return (
    <Tip label={meaning} side="left">
      <span className="explained" tabIndex={0}>
        {name}
      </span>
    </Tip>
  );
}
