import { SlidersHorizontal } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { percent, plural } from '../../../shared/base/text';
import type { FlowBand } from '../../../shared/directors/flowBand';
import { PREVIEW_PLAYERS, PREVIEW_TRIES, type Preview } from '../../../shared/lab/directorPreview';
import type { PlayPlan } from '../../../shared/lab/plan';
import { Dimmed } from '../../ui/controls/Dimmed';
import { Flyout } from '../../ui/controls/Flyout';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Explained } from '../../ui/controls/Tip';
import { Chart } from '../../ui/charts/Chart';
import { directorsStore, directorWorker, useFlowBand } from './directorState';
import { BOT_STYLES, plotDifficulty, plotFlow } from './plots';
import { useLatest } from './useLatest';
import { useSession } from '../../session/session';

const ATTEMPTS = 300;
const HEIGHT = 210;

interface BotsCardProps {
  /** Each is missing while it cannot be played. */
  readonly plan: PlayPlan | undefined;
  readonly director: JsonObject | undefined;
  /** Names the campaign, or offers a choice of them. */
  readonly children: ReactNode;
}

export function BotsCard({ plan, director, children }: BotsCardProps): ReactNode {
  const session = useSession();
  const band = useFlowBand(plan);
  const start = useMemo(() => {
    if (!plan || !director) return undefined;
    const task = { director, band, attempts: ATTEMPTS, seed: plan.seed };
    return (signal: AbortSignal) =>
      directorWorker(session).job((service, job) => service.previewDirector(job, plan, task), { signal });
  }, [session, plan, director, band]);
  const { value, problem, outdated } = useLatest(start);
  return (
    <section
      className="lab-card"
      aria-label="What it does to bots"
      aria-busy={outdated && start !== undefined}
    >
      <header className="row">
        <h3>What it does to bots</h3>
        {children}
        <BandSettings band={band} />
      </header>
      <Dimmed when={outdated && (value ?? problem) !== undefined} grace={start && 400} className="stack">
        {problem !== undefined ? (
          <p className="lab-note" data-tone="bad" role="alert">
            {problem}
          </p>
        ) : value ? (
          <Charts preview={value} band={band} />
        ) : (
          <p className="soft director-waiting">
            {director
              ? 'Three bots are playing the campaign…'
              : 'The charts appear once the director has no fault.'}
          </p>
        )}
      </Dimmed>
    </section>
  );
}

function Charts({
  preview: { bots, refusals },
  band,
}: {
  readonly preview: Preview;
  readonly band: FlowBand;
}): ReactNode {
  const drawDifficulty = useCallback(
    (width: number, height: number) => plotDifficulty(bots, width, height),
    [bots],
  );
  const drawFlow = useCallback(
    (width: number, height: number) => plotFlow(bots, band, width, height),
    [bots, band],
  );
  const hasScale = bots.every(({ difficulty }) => difficulty.every(Number.isFinite));
  return (
    <>
      {hasScale ? (
        <div className="director-charts">
          <figure>
            <figcaption>
              <Explained
                name="Difficulty over time"
                meaning={`0.5 is the level as designed. Each faint line is the mean of ${PREVIEW_PLAYERS} bots, and the bold one smooths it. They never quit: after ${PREVIEW_TRIES} losses they skip the level.`}
              />
            </figcaption>
            <Chart
              label="Difficulty over time, for a weak, a middling and a strong bot"
              height={HEIGHT}
              draw={drawDifficulty}
            />
          </figure>
          <figure>
            <figcaption>
              <Explained
                name="Challenge against skill"
                meaning={`A mark is ${plural(band.window, 'attempt')} of one bot. Challenge is the difficulty that it met. Skill is that, plus how far its win rate was above a half.`}
              />
            </figcaption>
            <Chart label="Skill against challenge, with the flow band" height={HEIGHT} draw={drawFlow} />
          </figure>
        </div>
      ) : (
        <p className="lab-note">
          There are no charts, because nothing says how hard these settings are. Add a state entry called
          difficulty, from 0 to 1, and a step of that name.
        </p>
      )}
      <ul className="director-bots" aria-label="Bots">
        {bots.map(({ strength, profile, winRate, timeInBand }, i) => (
          <li key={strength}>
            <svg
              viewBox="0 0 34 12"
              width={34}
              height={12}
              aria-hidden
              style={{ color: BOT_STYLES[i].color }}
            >
              <path d="M0 6H20" stroke="currentColor" strokeWidth={2} strokeDasharray={BOT_STYLES[i].dash} />
              <text x={23} y={10} fill="currentColor" fontSize={11}>
                {BOT_STYLES[i].glyph}
              </text>
            </svg>
            <span className="clip">
              <strong>{strength}</strong> <span className="soft">{profile}</span>
            </span>
            <span className="soft">
              Wins {percent(winRate)}, in flow {percent(timeInBand)}
            </span>
          </li>
        ))}
      </ul>
      {refusals.length > 0 && (
        <details className="lab-note">
          <summary>{plural(refusals.length, 'level')} took less than the director asked for</summary>
          <ul>
            {refusals.map(([level, reason]) => (
              <li key={level}>
                Level {level}: {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function BandSettings({ band }: { readonly band: FlowBand }): ReactNode {
  const session = useSession();
  const set = (change: Partial<FlowBand>): void =>
    directorsStore(session).setState((state) => ({ band: { ...state.band, ...change } }));
  const share = { step: 0.05, percent: true };
  return (
    <Flyout
      label="Flow band"
      trigger={
        <button type="button" className="button quiet">
          <SlidersHorizontal /> Flow band {Math.round(band.low * 100)}–{percent(band.high)}
        </button>
      }
    >
      <p className="small soft">
        A player is in the flow band while their recent win rate is neither too low nor too high.
      </p>
      <div className="field-row">
        <label className="field">
          <span>Lowest rate</span>
          <NumberInput {...share} min={0} max={band.high} value={band.low} onCommit={(low) => set({ low })} />
        </label>
        <label className="field">
          <span>Highest rate</span>
          <NumberInput
            {...share}
            min={band.low}
            max={1}
            value={band.high}
            onCommit={(high) => set({ high })}
          />
        </label>
        <label className="field">
          <span>Over attempts</span>
          <NumberInput min={2} max={100} value={band.window} onCommit={(window) => set({ window })} />
        </label>
      </div>
    </Flyout>
  );
}
