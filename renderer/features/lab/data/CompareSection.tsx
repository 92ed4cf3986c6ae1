import './data.css';
import { FileUp, ListChecks, Scale } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import { CompareForm } from './CompareForm';
import { CompareResults } from './CompareResults';
import { openTable, useCompare } from './compareState';
import { useSession } from '../../../session/session';

export function CompareSection(): ReactNode {
  const session = useSession();
  const { table, result, problem, busy } = useCompare();
  const [isOver, setOver] = useState(false);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    const file = event.type === 'drop' ? event.dataTransfer.files.item(0) : null;
    if (file) void openTable(session, file);
  };
  const alert = problem !== undefined && (
    <p className="lab-note" data-tone="bad" role="alert">
      {problem}
    </p>
  );
  return (
    <div className="compare" data-over={isOver} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      {table ? (
        <>
          <CompareForm key={table.name} table={table} />
          <div className="lab-main">
            <header className="lab-header">
              <h2 className="clip">{table.name}</h2>
              <span className="grow soft figure" role="status" aria-label="Table">
                {busy ? 'Working…' : plural(table.outline.rows, 'row')}
              </span>
              <FileButton label="Choose another file" />
            </header>
            <div className="lab-scroll">
              {alert}
              {result && <CompareResults result={result} outdated={busy} />}
              {table.choices.metrics.length === 0 && (
                <div className="empty">
                  <ListChecks />
                  <h2>Choose what to compare</h2>
                  <p>
                    Tick the metrics that you meant to test. Each extra one makes a clear verdict harder to
                    reach, because it is another chance of a fluke.
                  </p>
                </div>
              )}
            </div>
          </div>
        </>
      ) : (
        <div className="empty" aria-busy={busy}>
          <Scale />
          <h2>Compare groups from your own data</h2>
          <p>
            Drop a CSV file here, with a row for each player and a column that names their group. It gets the
            same tests as an experiment, and never leaves this computer.
          </p>
          <FileButton label="Choose a CSV file" primary />
          {alert}
        </div>
      )}
    </div>
  );
}

function FileButton({ label, primary }: { readonly label: string; readonly primary?: boolean }): ReactNode {
  const session = useSession();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className={primary ? 'button primary' : 'button'}
        onClick={() => input.current?.click()}
      >
        <FileUp /> {label}
      </button>
      <input
        ref={input}
        type="file"
        accept=".csv,.tsv,.txt"
        hidden
        onChange={({ target }) => {
          const file = target.files?.item(0);
          // Otherwise choosing the same file again, after mending it, would raise no event.
          target.value = '';
          if (file) void openTable(session, file);
        }}
      />
    </>
  );
}
