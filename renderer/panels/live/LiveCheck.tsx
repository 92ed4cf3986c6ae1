import './live.css';
import type { ReactNode } from 'react';
import { formatCount } from '../../../shared/core/text';
import { Tip } from '../../controls/Tip';
import { uiOf } from '../../games/registry';
import { isEditable, markerOf, type EditableEntry } from '../../store/entry';
import { restartSolver, stopSolver, useSolver } from '../../store/liveSolver';
import { selectOpen, useWorkspace } from '../../store/workspace';
import { MARKERS } from '../StatusMark';
import { BotsSection } from './BotsSection';
import { Findings } from './Findings';

export function LiveCheck(): ReactNode {
  const entry = useWorkspace(selectOpen);
  return (
    <section className="live-check" aria-label="Live check">
      <header>
        <h2 className="grow">Live check</h2>
        {isEditable(entry) && <StatusPill entry={entry} />}
      </header>
      {isEditable(entry) ? (
        <Answers entry={entry} />
      ) : (
        <p className="empty soft">Open a level, and its answers show here.</p>
      )}
    </section>
  );
}

function StatusPill({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const { icon: Icon, label, tone, meaning } = MARKERS[markerOf(entry)];
  return (
    <Tip label={meaning}>
      <span
        className={`pill ${tone}`}
        role="status"
        aria-label="Status"
        tabIndex={0}
        data-outdated={entry.checked?.draft !== entry.draft}
      >
        <Icon />
        {label}
      </span>
    </Tip>
  );
}

function Answers({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const { game, draft, checked } = entry;
  const ui = uiOf(game);
  const outdated = checked?.draft !== draft;
  const metrics = checked?.inspection.fingerprint ? (checked.inspection.metrics as never) : undefined;
  return (
    <div className="live-answers">
      <SearchProgress />
      {checked && (
        <>
          <div className="stack live-summary" data-outdated={outdated}>
            <p className="headline" role="status" aria-label="Solver result" aria-busy={outdated}>
              {metrics ? game.headline(metrics) : 'The level cannot be played'}
            </p>
            {metrics && <ui.Summary document={checked.draft} metrics={metrics} />}
            <Findings findings={checked.inspection.findings} />
          </div>
          {checked.inspection.playable && <BotsSection entry={entry} />}
          <div data-outdated={outdated}>
            {metrics && <ui.Figures document={checked.draft} metrics={metrics} />}
          </div>
        </>
      )}
    </div>
  );
}

function SearchProgress(): ReactNode {
  const { phase, tried, total, failure } = useSolver();
  if (phase === 'idle') return null;
  const count = `${formatCount(tried)}${total ? ` of at most ${formatCount(total)}` : ''} positions`;
  const text = {
    slow: `Searching: ${count} tried.`,
    stopped: `Stopped after ${count}. This draft has no result yet.`,
    failed: `The solver failed. ${failure}`,
  }[phase];
  return (
    <div className="search-progress row" role="status" aria-label="Search">
      <span className="grow">{text}</span>
      <button type="button" className="button" onClick={phase === 'slow' ? stopSolver : restartSolver}>
        {phase === 'slow' ? 'Stop' : 'Search again'}
      </button>
    </div>
  );
}
