import { Check, Info, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShipCheck } from '../../../shared/core/bots';
import { formatCount } from '../../../shared/core/text';
import { planOf } from '../../../shared/level/envelope';
import { ActionIcon } from '../../actions/ActionButton';
import { Section } from '../../controls/Section';
import type { EditableEntry } from '../../store/entry';
import { useOutdated } from '../../store/heatmap';
import { restartBots, stopBots, useBots } from '../../store/liveBots';
import { BotFigures } from './BotFigures';
import { BotSettings } from './BotSettings';
import { RateRow } from './RateRow';
import { incomparable, ReferenceButton, ReferenceNote } from './Reference';

export function BotsSection({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const { id, game, draft } = entry;
  const latest = useBots((bots) => bots.latest);
  const pinned = useBots((bots) => bots.references[id]);
  const outdated = useOutdated(latest);
  const { target } = planOf(draft);
  const reference = latest && pinned && !incomparable(latest, pinned) ? pinned.results : undefined;
  const judged = latest && game.bots.judge(latest.results, target);
  const aside = (
    <>
      <ReferenceButton id={id} current={outdated ? undefined : latest} />
      <ActionIcon id="heatmap" />
      <BotSettings />
    </>
  );
  return (
    <Section title="Bots" aside={aside}>
      {latest && judged && (
        <div className="stack" data-outdated={outdated}>
          <table className="rates" aria-label="Bot results">
            <tbody>
              <RateRow
                main
                label={judged.result.label}
                meaning={`${game.bots.resultMeaning} The bar's whiskers are its 95% interval${target === undefined ? '' : ', and the green band is the target'}.`}
                rate={judged.result}
                band={target === undefined ? undefined : { target, tolerance: judged.tolerance }}
                reference={reference && game.bots.judge(reference, target).result.rate}
              />
            </tbody>
            <tbody>
              <tr>
                <th colSpan={4} scope="rowgroup" className="rates-caption">
                  {game.bots.rateLabel}
                </th>
              </tr>
              {game.bots.profiles.map(({ id: profile, label, description }) => (
                <RateRow
                  key={profile}
                  label={label}
                  meaning={description}
                  rate={latest.results.profiles[profile]}
                  reference={reference?.profiles[profile].rate}
                />
              ))}
            </tbody>
          </table>
          {judged.checks.length > 0 && <ShipChecks checks={judged.checks} />}
          {pinned && <ReferenceNote id={id} reason={incomparable(latest, pinned)} />}
          <BotFigures bots={game.bots} results={latest.results} />
        </div>
      )}
      <RunCount outdated={outdated} />
    </Section>
  );
}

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
  const { phase, latest, settings, failure } = useBots();
  const [done, runs] = [formatCount(latest && !outdated ? latest.done : 0), formatCount(settings.runs)];
  const text = {
    idle: `Simulated by bots, not people: ${runs} runs each.`,
    running: `Bots are playing: ${done} of ${runs} runs each.`,
    stopped: `Stopped after ${done} of ${runs} runs each.`,
    failed: `The bots failed. ${failure}`,
  }[phase];
  return (
    <p className="row run-count">
      <span className="grow soft">{text}</span>
      {phase !== 'idle' && (
        <button
          type="button"
          className="link"
          onClick={() => (phase === 'running' ? stopBots() : restartBots())}
        >
          {phase === 'running' ? 'Stop' : 'Run again'}
        </button>
      )}
    </p>
  );
}
