import { useEffect, useState, type ReactNode } from 'react';
import './hud.css';

export interface PlayTip {
  /** Unique among all games. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly picture: ReactNode;
}

/** It outlives attempts and levels: a designer restarts all day, and needs telling once. */
const shownInWindow = new Set<string>();

/** Explains each thing the first time it is `present`. The newest comes first, and the rest wait behind it. */
export function Tips({ present }: { readonly present: readonly PlayTip[] }): ReactNode {
  const [met, setMet] = useState<readonly string[]>(() => [...shownInWindow]);
  const [waiting, setWaiting] = useState<readonly PlayTip[]>([]);
  const fresh = present.filter(({ id }) => !met.includes(id));
  if (fresh.length > 0) {
    setMet([...met, ...fresh.map(({ id }) => id)]);
    setWaiting([...fresh, ...waiting]);
  }

  const tip = waiting.at(0);
  useEffect(() => {
    if (tip) shownInWindow.add(tip.id);
  }, [tip]);

  return (
    <div className="hud-tips" role="status" aria-label="Tip">
      {tip && (
        <div className="hud-tip">
          {tip.picture}
          <p>
            <b>{tip.title}</b> {tip.text}
          </p>
          <button type="button" onClick={() => setWaiting(waiting.slice(1))}>
            {waiting.length > 1 ? 'Next tip' : 'Got it'}
          </button>
        </div>
      )}
    </div>
  );
}
