import { createContext, useContext } from 'react';
import type { JsonPath } from '../../shared/base/json';

/** What the controls need from the page around them. */
export interface ControlHost {
  /** A field with half-typed text leaves its commit here, for whatever needs the document to be complete. */
  readonly holdTypedValue: (commit: (() => void) | undefined) => void;
  readonly finishEditing: () => void;
  readonly closeDialog: () => void;
  readonly fold: (section: string, folded: boolean) => void;
  readonly isFolded: (section: string) => boolean;
  /** Whether a finding points at this field. */
  readonly isLit: (path: JsonPath) => boolean;
  /** Calls back when the answer of `isFolded` or `isLit` may have changed. */
  readonly subscribe: (listener: () => void) => () => void;
}

export const ControlHostContext = createContext<ControlHost | null>(null);

export function useControlHost(): ControlHost {
  const host = useContext(ControlHostContext);
  if (!host) throw new Error('This control belongs inside the editor.');
  return host;
}
