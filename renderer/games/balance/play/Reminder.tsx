import { useEffect, useState, type ReactNode } from 'react';
import type { BalancePosition } from '../../../../shared/games/balance/types';
import { reminder } from './words';

const WAIT_MS = 4500;

interface ReminderProps {
  readonly position: BalancePosition;
  /** Nothing is in hand or on its way. */
  readonly idle: boolean;
}

/** An empty tray looks like the end of the level, so after a while it says why it is not. */
export function Reminder({ position, idle }: ReminderProps): ReactNode {
  const [dueFor, setDueFor] = useState<BalancePosition | null>(null);
  const stuck = idle && position.hungButNotWon;
  useEffect(() => {
    if (!stuck) return undefined;
    const timer = setTimeout(() => setDueFor(position), WAIT_MS);
    return () => clearTimeout(timer);
  }, [stuck, position]);
  return (
    <div className="balance-reminder" role="status" aria-label="Reminder">
      {stuck && dueFor === position && <p>{reminder(position)}</p>}
    </div>
  );
}
