import './suggest.css';
import { ArrowRight, Check, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Appraisal, Goal, Suggestion } from '../../../shared/suggest/suggest';
import { offersGoal } from '../../../shared/suggest/goals';
import { standInText, unneededText } from '../../../shared/suggest/wording';
import type { Game } from '../../../shared/core/game';
import { formatCount, percent, plural } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { Field } from '../../ui/controls/Field';
import { useShownKey } from '../../session/actions/actionState';
import { IconButton } from '../../ui/controls/IconButton';
import { TargetField } from '../../board/fields/TargetField';
import { Thumbnail } from '../../games/Thumbnail';
import { isEditable, type EditableEntry } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { Freezer } from './Freezer';
import {
  apply,
  closeSuggestions,
  preview,
  search,
  skipFinishing,
  stopSearch,
  useSuggest,
} from './suggesting';
import { useSession } from '../../session/session';

const THUMBNAIL = 56;

const GOALS: Readonly<Record<Goal, string>> = {
  solvable: 'Fix its errors',
  warnings: 'Clear the warnings',
  target: 'Reach the target',
  easier: 'Make it easier',
  harder: 'Make it harder',
  longer: 'Make the shortest win longer',
  shorter: 'Make the shortest win shorter',
  'one-solution': 'One solution only',
  'no-unneeded': 'No unneeded piece',
  fill: 'Fill this shape so that it passes',
};

/** Shows the suggestions while they are open, and otherwise its children. */
export function SuggestPanel({ children }: { readonly children: ReactNode }): ReactNode {
  const open = useSuggest((state) => state.open);
  const entry = useWorkspace((state) => (open ? selectOpen(state) : undefined));
  return isEditable(entry) ? <Suggestions entry={entry} /> : children;
}

function Suggestions({ entry: { game, draft } }: { readonly entry: EditableEntry }): ReactNode {
  const session = useSession();
  const { goal, found, base } = useSuggest();
  const { target } = planOf(draft);
  const outdated = base !== draft;
  const key = useShownKey('suggest');
  return (
    <section className="live-check" aria-label="Suggestions">
      <header>
        <h2 className="grow">Suggested edits</h2>
        <IconButton
          icon={X}
          label="Back to the live check"
          keys={key}
          onClick={() => closeSuggestions(session)}
        />
      </header>
      <div className="live-answers">
        <div className="stack live-summary">
          <div className="suggest-goal">
            <Field label="Goal">
              <select
                className="input"
                aria-label="Goal"
                value={goal ?? found?.goal ?? ''}
                onChange={(event) => void search(session, { goal: event.target.value as Goal })}
              >
                <option value="" disabled>
                  Choose a goal
                </option>
                {Object.entries(GOALS)
                  .filter(([value]) => offersGoal(game, value as Goal))
                  .map(([value, label]) => (
                    <option key={value} value={value} disabled={value === 'target' && target === undefined}>
                      {value === 'target'
                        ? `${label} (${target === undefined ? 'none is set' : percent(target)})`
                        : label}
                    </option>
                  ))}
              </select>
            </Field>
            <TargetField target={target} />
          </div>
          {goal === 'fill' && (
            <p className="small soft">
              Keeps what you drew, and searches {game.fillVaries}
              {target === undefined
                ? '. Set a bot target to steer it.'
                : ` for a bot result near ${percent(target)}.`}
            </p>
          )}
          {found?.standIn && <p className="small soft">{standInText(found.standIn)}</p>}
          <Freezer game={game} document={draft} />
          <SearchState outdated={outdated} />
          {game.fillVaries &&
            found?.goal === 'solvable' &&
            !found.suggestions.some(({ meetsGoal }) => meetsGoal) && (
              <p className="small soft">
                Small edits may not be enough for a new drawing.{' '}
                <button type="button" className="link" onClick={() => void search(session, { goal: 'fill' })}>
                  Fill this shape instead
                </button>
              </p>
            )}
          <ol className="suggestions" aria-label="Suggested edits" data-outdated={outdated}>
            {found?.suggestions.map((suggestion) => (
              <Card
                key={JSON.stringify(suggestion.document)}
                game={game}
                suggestion={suggestion}
                before={found.before}
                usable={!outdated}
                pictured={
                  found.goal === 'fill' && found.suggestions.some(({ touches }) => touches.cells?.length)
                }
              />
            ))}
          </ol>
        </div>
      </div>
    </section>
  );
}

function SearchState({ outdated }: { readonly outdated: boolean }): ReactNode {
  const session = useSession();
  const { goal, variation = 0, phase, found, failure } = useSuggest();
  const twins = found?.twins ? ` (${plural(found.twins, 'twin')} dropped)` : '';
  const tried = `${formatCount(found?.tried ?? 0)} tried${twins}`;
  const result =
    found?.goal === null
      ? goal
        ? 'The level is as near to this goal as can be.'
        : 'The level has no error or warning, and misses no target. Choose a goal.'
      : found?.suggestions.length
        ? `${tried}. Point at one to preview it.`
        : found?.tried
          ? `${tried}, and none comes nearer to the goal.`
          : 'No edit was tried. Either all is frozen, or the level itself takes too long to check.';
  const text = {
    idle: '',
    searching: found?.tried ? `Searching: ${tried}.` : 'Searching: first, the level as it is.',
    finishing: `${tried}. Finishing the bot runs…`,
    done: result,
    failed: failure,
  }[phase];
  const busy = phase === 'searching' || phase === 'finishing';
  return (
    <div className="row small search-state" role="status" aria-label="Edit search" aria-busy={busy}>
      <span className="grow">{outdated && !busy ? 'The level has changed since this search.' : text}</span>
      {phase === 'searching' && (
        <button type="button" className="button" onClick={() => stopSearch(session)}>
          Stop
        </button>
      )}
      {phase === 'finishing' && (
        <button type="button" className="button" onClick={() => skipFinishing(session)}>
          Skip
        </button>
      )}
      {goal === 'fill' && phase === 'done' && !outdated && (
        <button
          type="button"
          className="button"
          onClick={() => void search(session, { variation: variation + 1 })}
        >
          Find others
        </button>
      )}
      {outdated && !busy && (
        <button type="button" className="button" onClick={() => void search(session)}>
          Search again
        </button>
      )}
    </div>
  );
}

interface CardProps {
  readonly game: Game;
  readonly suggestion: Suggestion;
  readonly before: Appraisal | null;
  readonly usable: boolean;
  /** Many recoloured cells are easier seen than told. */
  readonly pictured: boolean;
}

function countFindings({ findings }: Appraisal): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return errors > 0
    ? plural(errors, 'error')
    : findings.length > 0
      ? plural(findings.length, 'warning')
      : 'No findings';
}

function Card({ game, suggestion, before, usable, pictured }: CardProps): ReactNode {
  const session = useSession();
  const { description, meetsGoal, result, estimate, runs } = suggestion;
  const [pointed, setPointed] = useState(false);
  // An effect, since a card that a better one pushes out never hears that the pointer has left.
  useEffect(() => {
    if (!pointed || !usable) return undefined;
    preview(session, suggestion);
    return () => preview(session, null);
  }, [session, pointed, usable, suggestion]);
  const figures = [
    (of: Appraisal) => percent(of.result?.rate ?? 0),
    countFindings,
    (of: Appraisal) => game.headline(of.metrics),
    (of: Appraisal) => unneededText(game, of.metrics),
  ];
  const [show, hide] = [() => setPointed(true), () => setPointed(false)];
  return (
    <li onPointerEnter={show} onPointerLeave={hide} onFocus={show} onBlur={hide}>
      <div className="row">
        {pictured && (
          <Thumbnail game={game} document={suggestion.document} width={THUMBNAIL} height={THUMBNAIL} />
        )}
        <b className="grow">{description}</b>
        <button
          type="button"
          className="button"
          aria-label={`Apply: ${description}`}
          disabled={!usable}
          onClick={() => apply(session, suggestion)}
        >
          Apply
        </button>
      </div>
      {figures.map((figure, i) => {
        const now = figure(suggestion);
        const was = before && (i > 0 || before.result) ? figure(before) : now;
        if (!now || (i === 0 && !result) || (i > 0 && was === now && suggestion.findings.length === 0))
          return null;
        return (
          <p key={i} className="change">
            {i === 0 && <span className="soft">{result?.label}</span>}
            {was !== now && <span className="soft">{was}</span>}
            {was !== now && <ArrowRight role="img" aria-hidden={false} aria-label="becomes" />}
            <span>{i === 0 && estimate ? `about ${now}` : now}</span>
            {i === 0 && estimate && result && (
              <span className="soft">
                (estimate: {percent(result.low)} to {percent(result.high)}, from {plural(runs, 'run')})
              </span>
            )}
          </p>
        );
      })}
      {meetsGoal && (
        <p className="change good">
          <Check /> Meets the goal
        </p>
      )}
    </li>
  );
}
