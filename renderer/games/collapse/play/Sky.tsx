import type { ReactNode } from 'react';
import { Rng } from '../../../../shared/base/rng';
import { NIGHT } from '../art';

// A fixed seed: the sky is the same every night.
const rng = new Rng(11);
const STARS = Array.from({ length: 70 }, () => ({
  cx: rng.float() * 100,
  cy: rng.float() * 115,
  r: 0.12 + rng.float() ** 3 * 0.3,
  opacity: 0.2 + rng.float() * 0.55,
}));
/** The name and the lesson go here, where a star would pass for a full stop. */
const isBehindTitle = ({ cx, cy }: (typeof STARS)[number]): boolean => cy < 26 && cx > 6 && cx < 94;

export function Sky(): ReactNode {
  return (
    <svg
      className="collapse-sky"
      style={{ background: `linear-gradient(#0B2242, ${NIGHT} 40%, #2A679C 76%)` }}
      viewBox="0 0 100 180"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden
    >
      {STARS.map((star, i) => !isBehindTitle(star) && <circle key={i} fill="#FFFFFF" {...star} />)}
    </svg>
  );
}
