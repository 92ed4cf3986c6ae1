import type { ReactNode } from 'react';
import { READY_QUERIES, suits } from '../../../../shared/lab/sql/queries';
import { Section } from '../../../ui/controls/Section';
import { Tip } from '../../../ui/controls/Tip';
import { Toggle } from '../../../ui/controls/Toggle';
import { usePreferences } from '../../../session/preferences';
import { meaningOf } from './meanings';
import {
  readyQueryOf,
  readyText,
  recentOf,
  replaceQuery,
  runQuery,
  sqlStore,
  textOf,
  useSql,
} from './sqlState';
import { useSession } from '../../../session/session';

export function SqlSide({ onInsert }: { readonly onInsert: (name: string) => void }): ReactNode {
  const session = useSession();
  const state = useSql();
  const preferences = usePreferences();
  const { schema, byProfile } = state;
  const shown = readyQueryOf(textOf(state, preferences));
  const recent = recentOf(preferences.sqlRecent);
  const show = (text: string): void => {
    replaceQuery(session, text);
    void runQuery(session);
  };
  const split = (on: boolean): void => {
    sqlStore(session).setState({ byProfile: on });
    if (shown) show(readyText(session, shown, on));
  };
  return (
    <aside className="lab-side" aria-label="Queries and tables">
      <h2 className="unseen">Queries and tables</h2>
      <Section
        title="Ready-made queries"
        aside={<Toggle label="By profile" on={byProfile} onChange={split} />}
      >
        <ul className="lab-list sql-queries">
          {READY_QUERIES.filter((query) => suits(query, schema)).map((query) => (
            <li key={query.id} data-current={query === shown}>
              <button
                type="button"
                className="grow"
                aria-current={query === shown}
                onClick={() => show(readyText(session, query, byProfile))}
              >
                {query.title}
              </button>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Tables" id="SQL tables">
        {schema.map(({ name, columns }) => (
          <div key={name} className="sql-table" role="group" aria-label={`Columns of ${name}`}>
            {[name, ...columns].map((word, i) => (
              <Tip key={i} label={`Insert ${word}`} detail={meaningOf(name, columns[i - 1])}>
                <button type="button" onClick={() => onInsert(/^\w+$/.test(word) ? word : `"${word}"`)}>
                  {word}
                </button>
              </Tip>
            ))}
          </div>
        ))}
      </Section>
      {recent.length > 0 && (
        <Section title="Your recent queries">
          <ul className="lab-list sql-queries">
            {recent.map((text) => (
              <li key={text}>
                <button type="button" className="grow" onClick={() => replaceQuery(session, text)}>
                  <code className="clip">{text.replace(/^--.*/gm, '').trim() || text}</code>
                </button>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </aside>
  );
}
