import { Check, Info, X } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import type { Inspection } from '../../../shared/check/inspect';
import { judgeLevel } from '../../../shared/check/proof';
import type { ShipCheck } from '../../../shared/core/bots';
import { formatCount } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import { ActionIcon } from '../../session/actions/ActionButton';
import { Explained } from '../../ui/controls/Tip';
import { Section } from '../../ui/controls/Section';
import { useTimeLeft } from '../../ui/controls/useTimeLeft';
import { Dimmed } from '../../ui/controls/Dimmed';
import type { Measurement } from '../../session/live/measurements';
import { useOutdated } from '../../session/live/heatmap';
import { restartBots, stopBots, useBots } from '../../session/live/liveBots';
import { BotFigures, formatFigure } from '../../board/figures/BotFigures';
import { BotSettings } from './BotSettings';
import { RateRow } from '../../board/figures/RateRow';
import { incomparable, ReferenceButton, ReferenceNote } from './Reference';
import { useSession } from '../../session/session';

/** Slow bots would show these for minutes, about runs that are still to come. */
const AWAIT_ALL_RUNS = new Set(['never-won', 'too-few-runs']);

interface BotsSectionProps {
  readonly id: number;
  readonly game: Game;
  readonly inspection: Inspection;
  readonly target: number | undefined;
}

export const BotsSection = memo(function BotsSection({
  id,
  game,
  inspection,
  target,
}: BotsSectionProps): ReactNode {
  const latest = useDeferredValue(useBots((bots) => bots.latest));
  const outdated = useOutdated(latest);
  // The verdicts on the bots' figures need not hold up the frame that shows the solver's.
  const judged = useDeferredValue(inspection);
  const aside = (
    <>
      <ReferenceButton id={id} current={outdated ? undefined : latest} />
      <ActionIcon id="heatmap" />
      <BotSettings />
    </>
  );
  return (
    <Section title="Bots" aside={aside}>
      {latest && (
        <Dimmed className="stack" when={outdated}>
          <Results id={id} game={game} inspection={judged} target={target} latest={latest} />
        </Dimmed>
      )}
      <RunCount outdated={outdated} />
    </Section>
  );
});

const Results = memo(function Results({
  id,
  game,
  inspection,
  target,
  latest,
}: BotsSectionProps & { readonly latest: Measurement }): ReactNode {
  const { bots } = game;
  const pinned = useBots((state) => state.references[id]);
  const reference = pinned && !incomparable(latest, pinned) ? pinned.results : undefined;
  const {
    result,
    profile: judged,
    figures = [],
    tolerance,
    checks: allChecks,
  } = judgeLevel(game, inspection, latest.results, target);
  const isPlaying = useBots(({ phase }) => phase === 'running') && latest.done < latest.runs;
  const checks = allChecks.filter(({ code }) => !(isPlaying && AWAIT_ALL_RUNS.has(code)));
  const band = target === undefined ? undefined : { target, tolerance };
  const explained = `${bots.resultMeaning} The whiskers are its 95% interval${band ? ', and the green band is the target' : ''}.`;
  return (
    <>
      <table className="rates" aria-label="Bot results">
        {!judged && (
          <tbody>
            <RateRow
              main
              label={result.label}
              meaning={explained}
              rate={result}
              band={band}
              reference={reference && bots.judge(reference, target).result.rate}
            />
          </tbody>
        )}
        <tbody>
          <tr>
            <th colSpan={4} scope="rowgroup" className="rates-caption">
              {bots.rateLabel}
              {figures.map(({ label, description, value, format }) => (
                <span key={label} className="figure">
                  <Explained name={label} meaning={description} /> <b>{formatFigure(value, format)}</b>
                </span>
              ))}
            </th>
          </tr>
          {bots.profiles.map(({ id: profile, label, description }) => (
            <RateRow
              key={profile}
              main={profile === judged}
              label={label}
              meaning={profile === judged ? `${description} ${explained}` : description}
              rate={latest.results.profiles[profile]}
              band={judged ? band : undefined}
              reference={reference?.profiles[profile].rate}
            />
          ))}
        </tbody>
      </table>
      {pinned && <ReferenceNote id={id} reason={incomparable(latest, pinned)} />}
      {checks.length > 0 && <ShipChecks checks={checks} />}
      <BotFigures bots={bots} results={latest.results} />
    </>
  );
});

function ShipChecks({ checks }: { readonly checks: readonly ShipCheck[] }): ReactNode {
  return (
    <ul className="ship-checks" aria-label="Ready-to-ship checks">
      {checks.map(({ code, passed, blocks, message }) => {
        const [Icon, tone, name] = passed
          ? [Check, 'good', 'Passed']
          : blocks
            ? [X, 'warn', 'Missed']
            : [Info, 'soft', 'Advice'];
        return (
          <li key={code}>
            <Icon className={tone} role="img" aria-hidden={false} aria-label={name} />
            {message}
          </li>
        );
      })}
    </ul>
  );
}

function RunCount({ outdated }: { readonly outdated: boolean }): ReactNode {
  const session = useSession();
  const { phase, latest, settings, failure } = useBots();
  const played = latest && !outdated ? latest.done : 0;
  const [done, runs] = [formatCount(played), formatCount(settings.runs)];
  const left = useTimeLeft(phase === 'running' ? played / settings.runs : null);
  const text = {
    idle: `Simulated by bots, not people: ${runs} runs each.`,
    running: `Bots are playing: ${done} of ${runs} runs each${left ? `, ${left}` : ''}.`,
    stopped: `Stopped after ${done} of ${runs} runs each.`,
    failed: `The bots failed. ${failure}`,
  }[phase];
  return (
    <p className="row run-count" data-done={played}>
      <span className="grow soft">{text}</span>
      {phase !== 'idle' && (
        <button
          type="button"
          className="link"
          onClick={() => (phase === 'running' ? stopBots(session) : restartBots(session))}
        >
          {phase === 'running' ? 'Stop' : 'Run again'}
        </button>
      )}
    </p>
  );
}
