import type { ReactNode } from 'react';

export function ExperimentsSection(): ReactNode {
  return (
    <div className="empty">
      <h2>Nothing has been run yet</h2>
    </div>
  );
}
