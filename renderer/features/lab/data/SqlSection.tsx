import './data.css';
import { Database } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useWorkspace } from '../../../session/documents/workspace';
import { labStore, showLabSection, useLab } from '../labState';
import { RunNotes, RunPicker } from '../RunParts';
import { useRuns } from '../runs';
import { QueryEditor } from './QueryEditor';
import { QueryResults } from './QueryResults';
import { SqlSide } from './SqlSide';
import { connect, disconnect, sqlStore, typeQuery, useSql } from './sqlState';
import { useSession } from '../../../session/session';

export function SqlSection(): ReactNode {
  const session = useSession();
  const runs = useRuns(useShallow((state) => state.runs.filter(({ record }) => record !== null)));
  const loaded = useRuns((state) => state.loaded);
  const game = useWorkspace((state) => state.game);
  const chosen = useLab((state) => state.run);
  const beside = useSql((state) => state.beside);
  const run =
    runs.find(({ id }) => id === chosen) ?? runs.find(({ record }) => record?.game === game) ?? runs.at(0);
  const others = runs.filter((one) => one !== run && one.record?.game === run?.record?.game);
  const other = others.find(({ id }) => id === beside);
  const editor = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (run) connect(session, run, other);
    return () => disconnect(session);
  }, [session, run, other]);

  if (!run?.record) return loaded && <NoRuns />;
  const insert = (name: string): void => {
    const area = editor.current!;
    area.focus();
    // Only this older call leaves a step for the field's own undo.
    if (document.execCommand('insertText', false, name)) return;
    area.setRangeText(name, area.selectionStart, area.selectionEnd, 'end');
    typeQuery(session, area.value);
  };
  return (
    <>
      <SqlSide onInsert={insert} />
      <div className="lab-main">
        <header className="lab-header run-header">
          <RunPicker
            label="Run"
            runs={runs}
            chosen={run}
            onChoose={(id) => labStore(session).setState({ run: id })}
          />
          {others.length > 0 && (
            <RunPicker
              label="Second run"
              runs={others}
              chosen={other}
              none="No second run"
              onChoose={(id) => sqlStore(session).setState({ beside: id })}
            />
          )}
        </header>
        <div className="sql-work">
          <RunNotes record={run.record} />
          <QueryEditor ref={editor} />
          <QueryResults />
        </div>
      </div>
    </>
  );
}

function NoRuns(): ReactNode {
  const session = useSession();
  return (
    <div className="empty">
      <Database />
      <h2>No run to query yet</h2>
      <p>
        Each simulation and experiment is kept as tables of players, attempts and levels. Run one, then ask it
        your own questions here.
      </p>
      <button type="button" className="button primary" onClick={() => showLabSection(session, 'simulation')}>
        Go to Simulation
      </button>
    </div>
  );
}
