import { CircleX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { formatCount } from '../../../shared/base/text';
import type { Watcher } from '../../board/play/watcher';
import { prefer, usePreferences } from '../../session/preferences';
import { useSession } from '../../session/session';
import { useAsked } from '../../session/useAsked';
import { Toggle } from '../../ui/controls/Toggle';
import { Outlook } from './outlook';

/** Tells the designer when no win is left. It stands beside the phone, so no player sees it. */
export function DeadEndNote({ watcher }: { readonly watcher: Watcher }): ReactNode {
  const session = useSession();
  const { driver } = watcher;
  const isOn = usePreferences(({ tellDeadEnds }) => tellDeadEnds !== false);
  const isWatching = useStore(watcher.store, ({ recording }) => recording !== null);
  const { moves, frames, step, loading, serial } = useStore(driver.store);
  const [outlook] = useState(() => new Outlook(driver.port.solve));
  const isOpen = isOn && !loading && frames.at(step)?.status === 'playing';
  const played = moves.slice(0, step);
  const { value } = useAsked(
    [serial, played.join()],
    isOpen ? (signal) => outlook.after(played, signal) : undefined,
    {
      keepLast: true,
    },
  );
  // The last answer holds for as long as the moves that lost the level stand.
  const lost =
    isOpen && value?.lostBy?.every((move, i) => played[i] === move) ? value.lostBy.length : undefined;
  return (
    <div className="playtest-part">
      <Toggle
        label="Say when no win is left"
        on={isOn}
        onChange={(on) => prefer(session, { tellDeadEnds: on })}
      />
      <div className="playtest-hint" role="status" aria-label="Dead end">
        {lost !== undefined && (
          <p className="playtest-note" data-tone="bad">
            <CircleX />
            <span>
              {lost === 0 ? 'This level cannot be won.' : 'This can no longer be won. '}
              {lost > 0 && (
                <button
                  type="button"
                  className="link"
                  onClick={() => (isWatching ? watcher.goTo(lost - 1) : driver.travel(() => lost - 1))}
                >
                  Go back to before move {formatCount(lost)}
                </button>
              )}
            </span>
          </p>
        )}
        {isOpen && value?.isUnknown && <p className="soft small">The solver cannot tell from here.</p>}
      </div>
    </div>
  );
}
