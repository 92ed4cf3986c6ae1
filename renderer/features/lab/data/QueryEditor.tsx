import { FileSpreadsheet, Play, Square } from 'lucide-react';
import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { formatCount, plural } from '../../../../shared/base/text';
import { showChord } from '../../../ui/keys';
import { isMac } from '../../../ui/host';
import { Tip } from '../../../ui/controls/Tip';
import { usePreferences } from '../../../session/preferences';
import { exportAnswer, runQuery, stopQuery, textOf, typeQuery, useSql, type Answer } from './sqlState';
import { useSession } from '../../../session/session';

export function QueryEditor({ ref }: { readonly ref: Ref<HTMLTextAreaElement> }): ReactNode {
  const session = useSession();
  const state = useSql();
  const text = usePreferences((preferences) => textOf(state, preferences));
  const { busy, answer, problem } = state;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && busy) stopQuery(session);
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void runQuery(session);
  };
  return (
    <>
      <textarea
        ref={ref}
        className="input sql-text"
        aria-label="Query"
        placeholder="SELECT * FROM levels"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => typeQuery(session, target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="row">
        <Tip
          label="Run query"
          keys={showChord('Mod+Enter', isMac)}
          detail="A query reads a copy of the run, so it cannot change anything."
        >
          <button type="button" className="button primary" onClick={() => void runQuery(session)}>
            <Play /> Run query
          </button>
        </Tip>
        <button type="button" className="button" disabled={!busy} onClick={() => stopQuery(session)}>
          <Square /> Stop
        </button>
        <p className="grow soft small" role="status" aria-label="Query result">
          {busy ? 'Running…' : answer && problem === undefined && countOf(answer)}
        </p>
        <button
          type="button"
          className="button"
          disabled={busy || !answer}
          onClick={() => answer && void exportAnswer(session, answer)}
        >
          <FileSpreadsheet /> Export CSV
        </button>
      </div>
    </>
  );
}

function countOf({ rows, hasMore }: Answer): string {
  return hasMore
    ? `The first ${formatCount(rows.length)} rows. Export CSV writes them all.`
    : plural(rows.length, 'row');
}
