import { useCallback, type ReactNode } from 'react';
import { capitalise, formatCount, plural } from '../../../../shared/base/text';
import type { FitPoint, Wall } from '../../../../shared/lab/views/findings';
import type { FunnelRow } from '../../../../shared/lab/views/funnel';
import { showValue } from '../../../../shared/stats/verdict';
import { Chart } from '../../../ui/charts/Chart';
import type { DataColumn } from '../../../ui/charts/DataTable';
import { attemptsAnswer, dropOffAnswer, FEW, fitAnswer, nearMissAnswer, wallsAnswer } from './answers';
import { plotLevels, type LevelBar, type LevelMeasure } from './plotLevels';
import { plotFit } from './plotOthers';
import { ChartTitle, LEVEL_COLUMNS, LevelLink, openPlayed, Question } from './Question';
import { rowsOf, sharedPlaces, type Series, type Tagged } from './series';
import { useSession, type Session } from '../../../session/session';

type Props = { readonly series: readonly Series[] };

export const exactShare = (value: number): string => showValue(value, 'proportion');
const twoPlaces = (value: number): string => value.toFixed(2);
const outOf = (part: number, whole: number): string => `${formatCount(part)} of ${formatCount(whole)}`;
const pick = (session: Session, row: unknown): void => openPlayed(session, row as LevelBar);

const UNPLANNED = { color: 'var(--bad)', glyph: '▲' };
const PLANNED = { color: 'var(--warn)', glyph: '◆' };

const REACH: LevelMeasure = {
  value: ({ reach }) => reach,
  format: exactShare,
  counts: ({ reached }) => plural(reached, 'player'),
  whole: true,
  line: true,
};
const DROP_OFF: LevelMeasure = {
  value: ({ dropOff }) => dropOff,
  format: exactShare,
  counts: ({ quit, reached }) => `${outOf(quit, reached)} quit`,
  unsure: ({ reached }) => reached < FEW,
  flag: ({ series, level }) => {
    const wall = series.figures.walls.find((one) => one.level === level);
    return wall && (wall.planned ? PLANNED : UNPLANNED);
  },
};
const FIRST_TRY: LevelMeasure = {
  value: ({ firstTry }) => firstTry,
  format: exactShare,
  counts: ({ firstWins, firstTries }) => outOf(firstWins, firstTries),
  unsure: ({ firstTries }) => firstTries < FEW,
  whole: true,
};
const PER_CLEAR: LevelMeasure = {
  value: ({ attemptsPerClear }) => attemptsPerClear,
  format: twoPlaces,
  counts: ({ attempts, clears }) => `${plural(attempts, 'attempt')}, ${plural(clears, 'clear')}`,
  unsure: ({ reached }) => reached < FEW,
};
const NEAR_MISSES: LevelMeasure = {
  value: ({ nearMissShare }) => nearMissShare,
  format: exactShare,
  counts: ({ nearMisses, losses }) => `${outOf(nearMisses, losses)} losses`,
  unsure: ({ losses }) => losses < FEW,
  whole: true,
};

function count(label: string, value: (row: FunnelRow) => number): DataColumn<FunnelRow> {
  return { label, value, format: formatCount };
}

function measured(label: string, meaning: string, { value, format }: LevelMeasure): DataColumn<FunnelRow> {
  return { label, meaning, value, format };
}

const ROLE: DataColumn<FunnelRow> = { label: 'Role', value: ({ role }) => capitalise(role) };
const REACHED = count('Reached', ({ reached }) => reached);
const QUIT = count('Quit', ({ quit }) => quit);
const DROP_OFF_COLUMN = measured(
  'Drop-off',
  'Those who quit on the level, over those who reached it.',
  DROP_OFF,
);
const FIRST_TRY_COLUMN = measured(
  'First-try rate',
  'First attempts that won, with a continue or without, over those who reached the level.',
  FIRST_TRY,
);

interface LevelChartProps extends Props {
  readonly title: string;
  readonly measure: LevelMeasure;
  readonly children?: ReactNode;
}

/** With more bars than this, each series gets a panel of its own. */
const MOST_BARS = 200;

function LevelChart({ series, title, measure, children }: LevelChartProps): ReactNode {
  const apart =
    series.length > 1 && !measure.line && series.length * series[0].figures.funnel.length > MOST_BARS;
  return (
    <>
      <ChartTitle title={title}>{children}</ChartTitle>
      {(apart ? series : [undefined]).map((only, i) => (
        <Panel key={i} series={series} title={title} measure={measure} only={only} />
      ))}
    </>
  );
}

function Panel({
  series,
  title,
  measure,
  only,
}: LevelChartProps & { readonly only: Series | undefined }): ReactNode {
  const session = useSession();
  const draw = useCallback(
    (width: number, height: number) => plotLevels(series, only ? [only] : series, measure, width, height),
    [series, only, measure],
  );
  if (!only)
    return (
      <Chart label={`${title}, by level`} height={150} draw={draw} onPick={(row) => pick(session, row)} />
    );
  return (
    <div className="series-panel">
      <span className="small clip">{only.label}</span>
      <Chart
        label={`${title}, by level: ${only.label}`}
        height={110}
        draw={draw}
        onPick={(row) => pick(session, row)}
      />
    </div>
  );
}

function funnelRows(series: readonly Series[]): LevelBar[] {
  const place = sharedPlaces(series);
  return rowsOf(series, ({ funnel }) => funnel).sort((a, b) => place(a) - place(b));
}

export function DropOffQuestion({ series }: Props): ReactNode {
  const reach = measured('Reach', 'Those who reached the level, over all who started.', REACH);
  const columns = [...LEVEL_COLUMNS, ROLE, REACHED, reach, QUIT, DROP_OFF_COLUMN];
  return (
    <Question<FunnelRow>
      question="Where do I lose most players?"
      series={series}
      answer={dropOffAnswer}
      table={{ label: 'Funnel', columns, rows: funnelRows(series) }}
    >
      <LevelChart series={series} title="Drop-off" measure={DROP_OFF}>
        <span className="grow">of those who reach the level; a bar opens its level</span>
        <span>
          <span className="bad">{UNPLANNED.glyph}</span> Unplanned wall
        </span>
        <span>
          <span className="warn">{PLANNED.glyph}</span> Planned wall
        </span>
      </LevelChart>
      <LevelChart series={series} title="Reach" measure={REACH}>
        of all who start
      </LevelChart>
    </Question>
  );
}

export function WallsQuestion({ series }: Props): ReactNode {
  const usual: DataColumn<Wall> = {
    label: 'Around it',
    meaning: 'The median drop-off of the levels on either side.',
    value: ({ usualDropOff }) => usualDropOff,
    format: exactShare,
  };
  return (
    <Question<Wall>
      question="Which walls did I not plan?"
      series={series}
      answer={wallsAnswer}
      table={{
        label: 'Unplanned walls',
        columns: [...LEVEL_COLUMNS, ROLE, REACHED, QUIT, DROP_OFF_COLUMN, usual],
        rows: rowsOf(series, ({ walls }) => walls.filter(({ planned }) => !planned)),
      }}
    />
  );
}

export function AttemptsQuestion({ series }: Props): ReactNode {
  const columns = [
    ...LEVEL_COLUMNS,
    REACHED,
    FIRST_TRY_COLUMN,
    count('Attempts', ({ attempts }) => attempts),
    count('Clears', ({ clears }) => clears),
    measured('Attempts per clear', 'All attempts, those of quitters too, over clears.', PER_CLEAR),
  ];
  return (
    <Question<FunnelRow>
      question="How many tries does a level take?"
      series={series}
      answer={attemptsAnswer}
      table={{ label: 'Attempts', columns, rows: funnelRows(series) }}
    >
      <LevelChart series={series} title="Attempts per clear" measure={PER_CLEAR}>
        counting the attempts of those who quit
      </LevelChart>
      <LevelChart series={series} title="First-try rate" measure={FIRST_TRY}>
        of those who reach the level
      </LevelChart>
    </Question>
  );
}

export function NearMissQuestion({ series }: Props): ReactNode {
  const columns = [
    ...LEVEL_COLUMNS,
    count('Losses', ({ losses }) => losses),
    count('Near misses', ({ nearMisses }) => nearMisses),
    measured('Share', 'Near misses over losses.', NEAR_MISSES),
  ];
  return (
    <Question<FunnelRow>
      question="Are the losses near misses?"
      series={series}
      answer={nearMissAnswer}
      table={{ label: 'Near misses', columns, rows: funnelRows(series) }}
    >
      <LevelChart series={series} title="Near misses" measure={NEAR_MISSES}>
        of the level’s losses; a faint bar rests on fewer than {FEW}
      </LevelChart>
    </Question>
  );
}

export function FitQuestion({ series }: Props): ReactNode {
  const session = useSession();
  const draw = useCallback((width: number, height: number) => plotFit(series, width, height), [series]);
  const columns: DataColumn<Tagged<FitPoint>>[] = [
    ...LEVEL_COLUMNS,
    { label: 'Difficulty score', value: ({ difficulty }) => difficulty, format: twoPlaces },
    FIRST_TRY_COLUMN,
    {
      label: 'Places off',
      meaning: 'Its rank by play less its rank by score. Above 0, it plays harder than its score says.',
      value: ({ misfit }) => misfit,
      format: (places) => `${places > 0 ? '+' : ''}${places}`.replace('-', '−'),
    },
  ];
  const worst = rowsOf(series.slice(0, 1), ({ fit }) => fit.worst);
  return (
    <Question<FitPoint>
      question="Does the difficulty score match how the bots fare?"
      series={series}
      answer={fitAnswer}
      table={{ label: 'Difficulty and result', columns, rows: rowsOf(series, ({ fit }) => fit.points) }}
    >
      <ChartTitle title="First-try rate">a dot for each level; the worst fits are ringed</ChartTitle>
      <Chart
        label="First-try rate against difficulty score"
        height={260}
        draw={draw}
        onPick={(row) => pick(session, row)}
      />
      {worst.length > 0 && (
        <p className="finding-links small">
          <span className="soft">Worst fits{series.length > 1 && ` (${series[0].label})`}:</span>
          {worst.map((row) => (
            <LevelLink key={row.level} row={row}>
              {row.level} {row.name} ({row.misfit > 0 ? 'harder' : 'easier'})
            </LevelLink>
          ))}
        </p>
      )}
    </Question>
  );
}
