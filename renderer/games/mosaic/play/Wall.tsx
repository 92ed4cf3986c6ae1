import { useId, type ReactNode } from 'react';
import { COBALT, IVORY, TURQUOISE } from '../artKit';

/** An eight-pointed star in a square of 20. */
const STAR = 'M10 0l2.9 2.9h4.2v4.2L20 10l-2.9 2.9v4.2h-4.2L10 20l-2.9 -2.9H2.9v-4.2L0 10l2.9 -2.9V2.9h4.2Z';

/** A tiled wall, palest behind the title, with a cobalt frieze along its foot. */
export function Wall(): ReactNode {
  const id = useId();
  return (
    <div
      className="mosaic-wall"
      style={{ background: `linear-gradient(#9BE6DC, ${TURQUOISE} 42%, #1B9C9F)` }}
      aria-hidden
    >
      <svg viewBox="0 0 100 180" preserveAspectRatio="xMidYMax slice">
        <pattern id={`${id}wall`} width="20" height="20" patternUnits="userSpaceOnUse">
          <path
            d={STAR}
            fill={IVORY}
            fillOpacity="0.07"
            stroke={IVORY}
            strokeOpacity="0.16"
            strokeWidth="0.4"
          />
        </pattern>
        <pattern
          id={`${id}frieze`}
          y="172"
          width="10"
          height="8"
          viewBox="-8 -4 36 28"
          patternUnits="userSpaceOnUse"
        >
          <path d={STAR} fill={IVORY} />
          <circle cx="10" cy="10" r="4" fill="#F9B115" />
        </pattern>
        <rect width="100" height="180" fill={`url(#${id}wall)`} />
        <rect y="171" width="100" height="9" fill={IVORY} />
        <rect y="171.6" width="100" height="9" fill={COBALT} />
        <rect className="mosaic-frieze" y="172" width="100" height="8" fill={`url(#${id}frieze)`} />
      </svg>
    </div>
  );
}
