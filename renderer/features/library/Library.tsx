import './library.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import { sameJson } from '../../../shared/base/json';
import { ActionButton, ActionIcon } from '../../session/actions/ActionButton';
import { checkFirst } from '../../session/live/backgroundChecks';
import { openLevel } from '../../session/navigation';
import { select, toggleSelected, useSelection } from '../../session/selection';
import { selectShelf } from '../../session/documents/shelf';
import { useWorkspace, workspaceStore } from '../../session/documents/workspace';
import { ChapterHeading } from './ChapterHeading';
import { matchingIds, NO_FILTER, useFilter } from './filter';
import { LevelRow } from './LevelRow';
import { keyOf, linesOf, type Line } from './lines';
import { PassedOver } from './PassedOver';
import { SearchBar } from './SearchBar';
import { useLevelDrag } from './useLevelDrag';
import { useSession, type Session } from '../../session/session';

/** A level's row. Headings are measured, since one may carry a message. */
const ROW_HEIGHT = 46;

export function Library(): ReactNode {
  return (
    <nav className="library" aria-label="Library">
      <SearchBar />
      <LevelList />
      <PassedOver />
      <SelectionBar />
      <div className="library-actions">
        <ActionButton id="new" look="quiet" text="New level" />
        <span className="grow" />
        <ActionIcon id="duplicate" />
        <ActionIcon id="rename" />
        <ActionIcon id="delete" />
      </div>
    </nav>
  );
}

/** The list is one tab stop; the arrow keys move through it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('.fold, .level-row')];
  const index = buttons.indexOf(event.target as HTMLElement);
  if (!step || index < 0 || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons[index + step]?.focus();
}

/** Ctrl adds a level to the selection, Shift adds a range, and a plain click opens it. */
function choose(
  session: Session,
  lines: readonly Line[],
  id: number,
  { ctrlKey, metaKey, shiftKey }: MouseEvent,
): void {
  const { openId } = workspaceStore(session).getState();
  const ids = lines.flatMap((line) => (line.kind === 'level' ? [line.id] : []));
  const ends = [ids.indexOf(id), ids.indexOf(openId !== null && ids.includes(openId) ? openId : id)];
  if (shiftKey) return select(session, ids.slice(Math.min(...ends), Math.max(...ends) + 1));
  if (ctrlKey || metaKey) return toggleSelected(session, id);
  select(session, []);
  if (id !== openId) openLevel(session, id);
}

function LevelList(): ReactNode {
  const session = useSession();
  const shelf = useWorkspace((state) => selectShelf(session, state));
  const openId = useWorkspace((state) => state.openId);
  const filter = useFilter();
  const filtering = !sameJson(filter, NO_FILTER);
  const matching = useWorkspace(
    useShallow(({ entries }) => (filtering ? matchingIds(shelf, entries, filter) : null)),
  );
  const [folded, setFolded] = useState<readonly string[]>([]);
  const lines = useMemo(
    () => linesOf(shelf, folded, matching && new Set(matching)),
    [shelf, folded, matching],
  );
  const onChoose = useCallback(
    (id: number, event: MouseEvent) => choose(session, lines, id, event),
    [session, lines],
  );
  const dragProps = useLevelDrag(lines);

  const getItemKey = useCallback((index: number) => keyOf(lines[index]), [lines]);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    getItemKey,
    overscan: 8,
  });
  const openLine = lines.findIndex((line) => line.kind === 'level' && line.id === openId);
  const showLine = useEffectEvent((index: number) => index >= 0 && list.scrollToIndex(index));
  useEffect(() => void showLine(openLine), [openLine]);
  const items = list.getVirtualItems();
  useEffect(
    () =>
      checkFirst(
        session,
        items.map(({ index }) => lines[index]).flatMap((line) => (line.kind === 'level' ? line.id : [])),
      ),
    [session, items, lines],
  );

  return (
    <div ref={scroller} className="library-list" onKeyDown={moveFocus}>
      <ul style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const line = lines[index];
          const { key } = line.section;
          return (
            <li
              key={keyOf(line)}
              ref={line.kind === 'heading' ? list.measureElement : undefined}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={lines.length}
              style={{ top: start }}
              {...dragProps(index)}
            >
              {line.kind === 'level' ? (
                <LevelRow id={line.id} number={line.number} open={line.id === openId} onChoose={onChoose} />
              ) : (
                <ChapterHeading
                  line={line}
                  onToggle={() =>
                    setFolded(line.open ? [...folded, key] : folded.filter((other) => other !== key))
                  }
                />
              )}
            </li>
          );
        })}
      </ul>
      {lines.length === 0 && (
        <p className="library-empty">
          {filtering
            ? 'No level matches the search and the filter.'
            : 'There are no levels for this game yet.'}
        </p>
      )}
    </div>
  );
}

function SelectionBar(): ReactNode {
  const session = useSession();
  const count = useSelection(({ ids }) => ids.size);
  return (
    count > 0 && (
      <p className="row small library-selection">
        <span className="grow">{count} selected</span>
        <button type="button" className="link" onClick={() => select(session, [])}>
          Clear
        </button>
        <ActionIcon id="tuning" />
      </p>
    )
  );
}
