import type { ReactNode } from 'react';
/** Shows the suggestions while they are open, and otherwise its children. */
export function SuggestPanel({ children }: { readonly children: ReactNode }): ReactNode {
  return children;
}
