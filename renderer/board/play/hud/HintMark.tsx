import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import './hud.css';

/** Bobs over the top right corner of its positioned parent. */
export function HintMark(): ReactNode {
  return (
    <span className="hud-hint">
      <Lightbulb />
    </span>
  );
}
