import { memo, type ComponentProps, type ReactNode } from 'react';
import { capitalise, formatCount, percent } from '../../../../shared/base/text';
import { difficultyTerms } from '../../../../shared/games/balance/difficulty';
import { balance } from '../../../../shared/games/balance/game';
import { armName, parseLevel } from '../../../../shared/games/balance/level';
import type { BalanceMetrics } from '../../../../shared/games/balance/types';
import { signed } from '../../../../shared/games/balance/wording';
import { Dimmed } from '../../../ui/controls/Dimmed';
import { Section } from '../../../ui/controls/Section';
import { Explained } from '../../../ui/controls/Tip';
import { resultsOf, useOutdated } from '../../../session/live/heatmap';
import { useBots } from '../../../session/live/liveBots';
import type { Measurement } from '../../../session/live/measurements';
import { useTrial } from '../../../session/live/useTrial';
import type { DraftProps, FiguresProps } from '../../../board/gameUi';
import { toolsStore } from '../edit/tools';
import { Lessons } from './Lessons';
import { useSession } from '../../../session/session';

const NO_PREVIEW = { preview: 0 };
/** The score above which a level is too hard, and so the full length of a term's bar. */
const HARDEST = 12;

export const Figures = memo(function Figures({ document, metrics }: FiguresProps<BalanceMetrics>): ReactNode {
  const level = parseLevel(document).level!;
  const terms =
    metrics.difficulty === null ? [] : difficultyTerms(level, metrics).filter(({ value }) => value > 0);
  return (
    <>
      {terms.length > 0 && (
        <Section
          title="Difficulty score"
          aside={<b className="small figure">{metrics.difficulty?.toFixed(2)}</b>}
        >
          <ul className="shares">
            {terms.map(({ label, description, value }) => (
              <Share key={label} share={value / HARDEST} figure={value.toFixed(2)}>
                <Explained name={label} meaning={description} />
              </Share>
            ))}
          </ul>
        </Section>
      )}
      <Lessons />
      {level.slipThreshold > 0 && <Slips document={document} />}
    </>
  );
});

function Share({
  share,
  figure,
  children,
  ...row
}: { readonly share: number; readonly figure: string } & ComponentProps<'li'>): ReactNode {
  return (
    <li {...row}>
      <span className="clip">{children}</span>
      <span className="meter" aria-hidden>
        <i style={{ width: `${Math.min(1, share) * 100}%` }} />
      </span>
      <span className="figure">{figure}</span>
    </li>
  );
}

function Slips({ document }: DraftProps): ReactNode {
  const session = useSession();
  const latest = useBots((bots) => bots.latest);
  const outdated = useOutdated(latest);
  const blind = useTrial(balance, document, NO_PREVIEW);
  if (!latest) return null;
  const counts = resultsOf(balance, latest)
    .heatmap.filter(({ slips }) => slips > 0)
    .toSorted((a, b) => b.slips - a.slips);
  const total = counts.reduce((sum, { slips }) => sum + slips, 0);
  return (
    <Dimmed when={outdated}>
      <Section title="Preview on and off">
        <PreviewTable on={latest} off={blind} />
      </Section>
      <Section
        title="Slips per hook"
        aside={total > 0 && <span className="small soft">of {formatCount(total)} bot slips</span>}
      >
        {total === 0 && (
          <p className="small soft">
            The bots never slipped. A lower slip threshold would make the order matter.
          </p>
        )}
        <ul className="shares wide">
          {counts.map(({ arm, hook, slips }) => (
            <Share
              key={`${arm} ${hook}`}
              share={slips / total}
              figure={percent(slips / total)}
              onPointerEnter={() => toolsStore(session).setState({ cursor: { arm, hook } })}
              onPointerLeave={() => toolsStore(session).setState({ cursor: null })}
            >
              {signed(hook)} <span className="soft">on {armName(arm)}</span>
            </Share>
          ))}
        </ul>
      </Section>
    </Dimmed>
  );
}

function PreviewTable({
  on,
  off,
}: {
  readonly on: Measurement;
  readonly off: Measurement | undefined;
}): ReactNode {
  const cells = (measurement: Measurement | undefined, id: string): ReactNode => {
    const results = measurement?.results;
    const { rate, slipsPerAttempt } = results?.profiles[id] ?? {
      rate: results?.mixedRate,
      slipsPerAttempt: results?.mixedSlipsPerAttempt,
    };
    return (
      <>
        <td>{typeof rate === 'number' ? percent(rate) : '…'}</td>
        <td>{typeof slipsPerAttempt === 'number' ? slipsPerAttempt.toFixed(2) : '…'}</td>
      </>
    );
  };
  return (
    <table className="preview-table figure">
      <thead>
        <tr>
          <td />
          {['Wins, on', 'Slips, on', 'Wins, off', 'Slips, off'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {['mixed', ...balance.bots.profiles.map(({ id }) => id)].map((id) => (
          <tr key={id}>
            <th scope="row">{capitalise(id)}</th>
            {cells(on, id)}
            {cells(off, id)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
