import type { ReactNode } from 'react';
export function BatchDialog(): ReactNode {
  return null;
}
