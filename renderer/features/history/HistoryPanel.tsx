import './history.css';
import { X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { goToStep } from '../../session/documents/editing';
import { NO_HISTORY } from '../../session/documents/history';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { prefer, usePreferences } from '../../session/preferences';
import { useSession } from '../../session/session';
import { IconButton } from '../../ui/controls/IconButton';

const MOVES: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export function HistoryPanel(): ReactNode {
  const session = useSession();
  const isShown = usePreferences(({ showHistory }) => showHistory === true);
  if (!isShown) return null;
  return (
    <section className="history" aria-label="History">
      <header className="row">
        <h2 className="grow">History</h2>
        <IconButton
          icon={X}
          label="Close the history"
          onClick={() => prefer(session, { showHistory: false })}
        />
      </header>
      <Steps />
    </section>
  );
}

/** It does not read the draft, so a stroke draws it again only when it ends. */
function Steps(): ReactNode {
  const session = useSession();
  const { undo, redo } = useWorkspace((state) => selectOpen(state)?.history ?? NO_HISTORY);
  const list = useRef<HTMLDivElement>(null);
  const now = undo.length;
  const labels = ['Start', ...[...undo, ...redo.toReversed()].map(({ label }) => label)];
  useEffect(() => {
    list.current?.children[undo.length].scrollIntoView({ block: 'nearest' });
  }, [undo]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = MOVES[event.key];
    if (by === undefined || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goToStep(session, now + by);
  };
  return (
    <div
      ref={list}
      role="listbox"
      aria-label="Steps"
      aria-activedescendant={`history-step-${now}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      // After a click, the keys stay with the canvas.
      onMouseDown={(event) => event.target !== list.current && event.preventDefault()}
    >
      {labels.map((label, step) => (
        <div
          key={step}
          id={`history-step-${step}`}
          className="clip"
          role="option"
          title={label}
          aria-selected={step === now}
          aria-description={step > now ? 'Undone' : undefined}
          data-undone={step > now}
          onClick={() => goToStep(session, step)}
        >
          {label}
        </div>
      ))}
    </div>
  );
}
