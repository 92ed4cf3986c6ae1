import { ListFilter, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { ROLES } from '../../../shared/core/game';
import { capitalise } from '../../../shared/base/text';
import { Field } from '../../ui/controls/Field';
import { Flyout } from '../../ui/controls/Flyout';
import { IconButton } from '../../ui/controls/IconButton';
import { shownLevels } from '../../session/navigation';
import { MARKERS } from '../../board/StatusMark';
import { filterStore, mechanicsOf, NO_FILTER, useFilter, type Filter } from './filter';
import { useSession } from '../../session/session';

export function SearchBar(): ReactNode {
  const session = useSession();
  const { query, role, status, mechanic } = useFilter();
  return (
    <div className="library-search">
      <Search />
      <input
        className="input"
        type="search"
        placeholder="Search levels"
        aria-label="Search levels"
        value={query}
        onChange={({ target }) => filterStore(session).setState({ query: target.value })}
      />
      <Flyout
        label="Filter"
        trigger={
          <IconButton icon={ListFilter} label="Filter levels" data-on={Boolean(role || status || mechanic)} />
        }
      >
        <Choices />
      </Flyout>
    </div>
  );
}

function Choices(): ReactNode {
  const session = useSession();
  const filter = useFilter();
  const named = (values: Iterable<string>): string[][] =>
    [...values].map((value) => [value, capitalise(value)]);
  const choice = (key: keyof Filter, label: string, options: string[][]): ReactNode => (
    <Field label={label}>
      <select
        className="input"
        aria-label={`Filter by ${key}`}
        value={filter[key]}
        onChange={({ target }) => filterStore(session).setState({ [key]: target.value })}
      >
        <option value="">Any</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <>
      {choice('role', 'Role', named(ROLES))}
      {choice(
        'status',
        'Status',
        Object.entries(MARKERS).flatMap(([marker, { label }]) =>
          marker === 'checking' ? [] : [[marker, label]],
        ),
      )}
      {choice('mechanic', 'Mechanic', named(new Set(shownLevels(session).flatMap(mechanicsOf))))}
      <button type="button" className="button" onClick={() => filterStore(session).setState(NO_FILTER)}>
        Show all levels
      </button>
    </>
  );
}
