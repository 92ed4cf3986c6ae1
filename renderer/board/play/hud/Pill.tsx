import type { ReactNode } from 'react';
import './hud.css';

interface PillProps {
  /** The whole reading in words, such as "3 moves left". */
  readonly label: string;
  readonly children: ReactNode;
}

/** One reading of the game. A `b` inside it is the figure. Set `--pill` and `--pill-ink` to recolour it. */
export function Pill({ label, children }: PillProps): ReactNode {
  return (
    <div className="hud-pill" role="img" aria-label={label}>
      {children}
    </div>
  );
}
