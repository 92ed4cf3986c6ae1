import './library.css';
import { ChevronDown, ChevronRight, Search } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { fold } from '../../../shared/core/text';
import { planOf } from '../../../shared/level/envelope';
import { ActionButton, ActionIcon } from '../../actions/ActionButton';
import { isUnsaved, markerOf, titleOf, type Entry } from '../../store/entry';
import { librarySections } from '../../store/libraryOrder';
import { useWorkspace } from '../../store/workspace';
import { MARKERS } from '../StatusMark';
import { LevelRow } from './LevelRow';

/** The list is one tab stop; the arrow keys move through it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

function searchText(entry: Entry): string {
  const role = entry.draft ? planOf(entry.draft).role : '';
  return [titleOf(entry), role, MARKERS[markerOf(entry)].label, isUnsaved(entry) ? 'unsaved' : ''].join('\n');
}

export function Library(): ReactNode {
  const { entries, campaigns, game, openId } = useWorkspace();
  const [query, setQuery] = useState('');
  const [folded, setFolded] = useState<readonly string[]>([]);
  const wanted = fold(query.trim());

  const sections = librarySections({ entries, campaigns }, game);
  const numbers = new Map(sections.flatMap((section) => section.entries).map(({ id }, i) => [id, i + 1]));
  const shown = sections
    .map((section) => ({
      ...section,
      entries: section.entries.filter((entry) => !wanted || fold(searchText(entry)).includes(wanted)),
    }))
    .filter((section) => !wanted || section.entries.length > 0);

  return (
    <nav className="library" aria-label="Library">
      <label className="library-search">
        <Search />
        <input
          className="input"
          type="search"
          placeholder="Name, role or status"
          aria-label="Search levels"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </label>
      <div className="library-list" onKeyDown={moveFocus}>
        {shown.map(({ key, title, entries: levels, problem }) => {
          const open = wanted !== '' || !folded.includes(key);
          const toggle = (): void =>
            setFolded(open ? [...folded, key] : folded.filter((other) => other !== key));
          return (
            <section key={key} aria-label={title}>
              <h2>
                <button type="button" className="fold" aria-expanded={open} onClick={toggle}>
                  {open ? <ChevronDown /> : <ChevronRight />}
                  <span className="grow clip">{title}</span>
                  <span className="count">{levels.length}</span>
                </button>
              </h2>
              {problem && (
                <p className="library-problem">
                  The campaign cannot be read, so its levels are unsorted. {problem}
                </p>
              )}
              {open && (
                <ul>
                  {levels.map((entry) => (
                    <LevelRow
                      key={entry.id}
                      entry={entry}
                      number={numbers.get(entry.id)!}
                      open={entry.id === openId}
                    />
                  ))}
                </ul>
              )}
            </section>
          );
        })}
        {shown.length === 0 && (
          <p className="library-empty">
            {wanted ? `No level matches “${query.trim()}”.` : 'There are no levels for this game yet.'}
          </p>
        )}
      </div>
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
