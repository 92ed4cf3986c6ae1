import type { ReactNode } from 'react';
export function TwinDialog(): ReactNode {
  return null;
}
