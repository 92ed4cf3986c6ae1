import type { ReactNode } from 'react';
export function TwinNote({ id }: { readonly id: number }): ReactNode {
  return void id;
}
