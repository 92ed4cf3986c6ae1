import type { ReactNode } from 'react';
import type { Effect } from '../../../shared/whatIf/effect';

/** Each symbol is drawn around the origin, on a disc of radius 10. */
const GLYPHS: Readonly<Record<Effect, ReactNode>> = {
  breaks: <path d="M-4 -4L4 4M4 -4L-4 4" />,
  harder: <path className="solid" d="M0 -5L4.6 3H-4.6Z" />,
  easier: <path className="solid" d="M0 5L4.6 -3H-4.6Z" />,
  same: <path d="M-4 -2.4H4M-4 2.4H4" />,
  unknown: <path d="M-3.2 -2.8a3.2 3 0 1 1 4.4 2.8Q0 .6 0 1.8M0 5.4v.1" />,
};

export function Badge({ effect }: { readonly effect: Effect }): ReactNode {
  return (
    <g className={`what-if-badge ${effect}`}>
      <circle r={10} />
      {GLYPHS[effect]}
    </g>
  );
}

export function BadgeIcon({ effect }: { readonly effect: Effect }): ReactNode {
  return (
    <svg className="what-if-icon" viewBox="-11 -11 22 22" aria-hidden>
      <Badge effect={effect} />
    </svg>
  );
}
