import './live.css';
import { Brush, WandSparkles } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { hasBotWin } from '../../../shared/core/bots';
import { formatCount } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { isUserGame } from '../../../shared/userGames/userGame';
import { ActionIcon } from '../../session/actions/ActionButton';
import { isBlank } from '../../board/grid/model';
import { Dimmed } from '../../ui/controls/Dimmed';
import { Tip } from '../../ui/controls/Tip';
import { SETTLE_MS, useSettled } from '../../ui/controls/useSettled';
import { uiOf } from '../../games/registry';
import { isEditable, markerOf, type EditableEntry, type Marker } from '../../session/documents/entry';
import { useBots } from '../../session/live/liveBots';
import { restartSolver, stopSolver, useSolver } from '../../session/live/liveSolver';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { ShapeSection } from '../shape';
import { searchSuggestions } from '../suggest';
import { TwinNote } from '../twins';
import { MARKERS } from '../../board/StatusMark';
import { BotsSection } from './BotsSection';
import { Findings } from './Findings';
import { useSession } from '../../session/session';

export function LiveCheck(): ReactNode {
  const entry = useWorkspace(selectOpen);
  return (
    <section className="live-check" aria-label="Live check">
      <header>
        <h2 className="grow">Live check</h2>
        <ActionIcon id="suggest" />
        {isEditable(entry) && (
          <Dimmed when={entry.checked?.draft !== entry.draft}>
            <StatusPill marker={markerOf(entry)} />
          </Dimmed>
        )}
      </header>
      {isEditable(entry) ? (
        <Answers entry={entry} />
      ) : (
        <p className="empty soft">
          {entry
            ? 'There is nothing to check until the file can be read.'
            : 'Open a level, and its answers show here.'}
        </p>
      )}
    </section>
  );
}

const StatusPill = memo(function StatusPill({ marker }: { readonly marker: Marker }): ReactNode {
  const { icon: Icon, label, tone, meaning } = MARKERS[marker];
  return (
    <Tip label={meaning}>
      <span className={`pill ${tone}`} role="status" aria-label="Status" tabIndex={0}>
        <Icon />
        {label}
      </span>
    </Tip>
  );
});

function Answers({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const session = useSession();
  const { game, draft, checked } = entry;
  const ui = uiOf(game);
  const outdated = checked?.draft !== draft;
  // The headline follows the brush; the longer lists wait for it to pause.
  const figures = useSettled(checked?.inspection.fingerprint ? checked : undefined);
  const metrics = checked?.inspection.fingerprint ? checked.inspection.metrics : undefined;
  const isWon = useBots(
    ({ latest }) =>
      latest?.fingerprint === checked?.inspection.fingerprint && !!latest && hasBotWin(latest.results),
  );
  const found = checked?.inspection.findings;
  const findings = useMemo(() => found?.filter(({ untilWon }) => !(untilWon && isWon)) ?? [], [found, isWon]);
  // In a user's game, an empty board may be a level like any other.
  const mayBeEmpty = isUserGame(game) && checked?.inspection.playable;
  if (game.grid && !mayBeEmpty && checked?.inspection.fingerprint && isBlank(game.grid, checked.draft)) {
    return (
      <div className="empty">
        <Brush />
        <h2>Nothing to check yet</h2>
        <p>Choose from the palette above the grid and drag to paint. The answers show here as you draw.</p>
      </div>
    );
  }
  return (
    <div className="live-answers">
      <SearchProgress />
      {checked && (
        <>
          <Dimmed className="stack live-summary" when={outdated}>
            <p
              className="headline"
              role="status"
              aria-label="Solver result"
              aria-busy={outdated}
              data-fingerprint={checked.inspection.fingerprint}
            >
              {metrics ? game.headline(metrics) : 'The level cannot be played'}
            </p>
            {metrics && <ui.Summary document={checked.draft} metrics={metrics} />}
            <Findings findings={findings} />
            {metrics && game.hasEdits && findings.some(({ severity }) => severity === 'error') && (
              <p className="small">
                <button
                  type="button"
                  className="link"
                  onClick={() => void searchSuggestions(session, { goal: undefined })}
                >
                  <WandSparkles /> Suggest a fix
                </button>
              </p>
            )}
            <TwinNote id={entry.id} />
          </Dimmed>
          {checked.inspection.playable && (
            <BotsSection
              id={entry.id}
              game={game}
              inspection={checked.inspection}
              target={planOf(draft).target}
            />
          )}
          <Dimmed when={figures?.draft !== draft} grace={2 * SETTLE_MS}>
            {figures && <LongerFigures game={game} {...figures} />}
          </Dimmed>
        </>
      )}
    </div>
  );
}

const LongerFigures = memo(function LongerFigures({
  game,
  draft,
  inspection,
}: Pick<EditableEntry, 'game'> & NonNullable<EditableEntry['checked']>): ReactNode {
  const ui = uiOf(game);
  return (
    <>
      <ShapeSection game={game} inspection={inspection} />
      <ui.Figures document={draft} metrics={inspection.metrics} />
    </>
  );
});

function SearchProgress(): ReactNode {
  const session = useSession();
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
      <button
        type="button"
        className="button"
        onClick={phase === 'slow' ? () => stopSolver(session) : () => restartSolver(session)}
      >
        {phase === 'slow' ? 'Stop' : 'Search again'}
      </button>
    </div>
  );
}
