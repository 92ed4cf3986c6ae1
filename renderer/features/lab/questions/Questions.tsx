import './questions.css';
import { memo, type ReactNode } from 'react';
import { OFFER_COLUMN } from '../../../../shared/core/campaignRules';
import { formatCount } from '../../../../shared/base/text';
import type { Run } from '../../../../shared/lab/run';
import { campaignRulesOf } from '../../../../shared/lab/settings';
import { gameById } from '../../../session/documents/entry';
import { helperWorker } from '../../../session/workers/pool';
import { loadRun, type ListedRun } from '../runs';
import { amount } from './answers';
import { ContinueQuestion, CurrencyQuestion } from './EconomyQuestions';
import type { RunFigures } from '../../../../shared/lab/views/figures';
import {
  AttemptsQuestion,
  DropOffQuestion,
  exactShare,
  FitQuestion,
  NearMissQuestion,
  WallsQuestion,
} from './LevelQuestions';
import { Swatch } from './Question';
import type { Series } from './series';
import { useSession, type Session } from '../../../session/session';

export interface Charted extends RunFigures {
  readonly record: Run['record'];
}

const charted = new WeakMap<ListedRun, Charted>();

export async function loadFigures(session: Session, listed: ListedRun): Promise<Charted> {
  if (!charted.has(listed)) {
    const { record, tables } = await loadRun(session, listed);
    charted.set(listed, {
      record,
      ...(await helperWorker(session).call((service) => service.labFigures(tables))),
    });
  }
  return charted.get(listed)!;
}

export const Questions = memo(function Questions({
  series,
}: {
  readonly series: readonly Series[];
}): ReactNode {
  const session = useSession();
  const game = gameById(session, series[0].record.game);
  const rules = game && campaignRulesOf(game);
  const title = game?.title ?? 'This game';
  return (
    <>
      <Totals series={series} />
      <DropOffQuestion series={series} />
      <WallsQuestion series={series} />
      <NearMissQuestion series={series} />
      {rules?.attemptColumns.some(({ name }) => name === OFFER_COLUMN.name) ? (
        <ContinueQuestion series={series} />
      ) : (
        <Moot question="Does a continue save the attempt?" reason={`${title} has no continues.`} />
      )}
      {rules?.currency ? (
        <CurrencyQuestion series={series} currency={rules.currency} />
      ) : (
        <Moot question="Does currency pile up?" reason={`${title} has no currency.`} />
      )}
      <AttemptsQuestion series={series} />
      <FitQuestion series={series} />
    </>
  );
});

function Moot({ question, reason }: { readonly question: string; readonly reason: string }): ReactNode {
  return (
    <section className="lab-card moot" aria-label={question}>
      <h3>{question}</h3>
      <p className="soft">{reason}</p>
    </section>
  );
}

function Totals({ series }: { readonly series: readonly Series[] }): ReactNode {
  return (
    <section className="lab-card totals" aria-label="Totals">
      {series.map(({ label, color, figures: { overview, funnel } }) => (
        <p key={label}>
          <span className="clip">
            <Swatch color={color} /> {label}
          </span>
          <span>
            <strong>{formatCount(overview.players)}</strong> bots
          </span>
          <span>
            <strong>{formatCount(overview.attempts)}</strong> attempts
          </span>
          <span>
            <strong>{amount(overview.levelsCleared ?? 0)}</strong> of {funnel.length} levels cleared
          </span>
          <span>
            <strong>{exactShare(overview.finished.rate)}</strong> finish ({exactShare(overview.finished.low)}{' '}
            to {exactShare(overview.finished.high)})
          </span>
        </p>
      ))}
    </section>
  );
}
