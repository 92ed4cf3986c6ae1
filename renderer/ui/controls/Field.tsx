import { useSyncExternalStore, type ReactNode } from 'react';
import type { JsonPath } from '../../../shared/base/json';
import { useControlHost } from '../controlHost';

interface FieldProps {
  readonly label: string;
  /** The level's field that this edits, so that a finding can light it. */
  readonly path?: JsonPath;
  readonly children: ReactNode;
}

export function Field({ label, path, children }: FieldProps): ReactNode {
  const { subscribe, isLit } = useControlHost();
  const lit = useSyncExternalStore(subscribe, () => isLit(path ?? [label]));
  return (
    <label className="field" data-lit={lit}>
      <span>{label}</span>
      {children}
    </label>
  );
}
