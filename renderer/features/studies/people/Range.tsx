import type { ReactNode } from 'react';
import { percent } from '../../../../shared/base/text';

export type Estimate = Readonly<{ rate: number; low: number; high: number }>;

export function showRange({ low, high }: Omit<Estimate, 'rate'>): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** Rates with their intervals, one above the other, on a track from 0 to 100%. The row's cells give the figures. */
export function Ranges({
  of,
}: {
  readonly of: readonly (readonly [Estimate | null, color: string])[];
}): ReactNode {
  return (
    <span className="people-track" aria-hidden>
      {of.map(([estimate, color], i) => (
        <span key={i} style={{ color }}>
          {estimate && (
            <>
              <i style={{ left: `${estimate.low * 100}%`, right: `${(1 - estimate.high) * 100}%` }} />
              <b style={{ left: `${estimate.rate * 100}%` }} />
            </>
          )}
        </span>
      ))}
    </span>
  );
}
