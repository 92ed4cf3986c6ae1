import { useCallback, type ReactNode } from 'react';
import { capitalise, formatCount, percent } from '../../../../shared/base/text';
import type { ChapterEconomy, ContinueBand } from '../../../../shared/lab/views/economy';
import { Chart } from '../../../ui/charts/Chart';
import type { DataColumn } from '../../../ui/charts/DataTable';
import { amount, bandName, continueAnswer, currencyAnswer } from './answers';
import { exactShare } from './LevelQuestions';
import { plotGroups, type GroupedBar } from './plotOthers';
import { ChartTitle, openPlayed, Question } from './Question';
import { rowsOf, type Series, type Tagged } from './series';
import { useSession } from '../../../session/session';

type Props = { readonly series: readonly Series[] };

function bandRows(series: readonly Series[]): Tagged<ContinueBand>[] {
  return rowsOf(series, ({ continues }) => continues).sort((a, b) => a.from - b.from);
}

export function ContinueQuestion({ series }: Props): ReactNode {
  const draw = useCallback(
    (width: number, height: number) => {
      const bars = bandRows(series).map((band): GroupedBar => ({
        group: bandName(band),
        index: band.index,
        color: band.series.color,
        value: band.rate,
        low: band.low,
        high: band.high,
        tip: `${band.series.label}, at ${bandName(band)}\n${exactShare(band.rate)} won (${formatCount(band.wins)} of ${formatCount(band.runs)})`,
      }));
      return plotGroups(
        bars,
        { format: percent, top: 1, axisLabel: 'Progress when the continue was offered' },
        width,
        height,
      );
    },
    [series],
  );
  const columns: DataColumn<ContinueBand>[] = [
    { label: 'Progress at the offer', value: bandName },
    { label: 'Continues', value: ({ runs }) => runs, format: formatCount },
    { label: 'Won', value: ({ wins }) => wins, format: formatCount },
    { label: 'Share won', value: ({ rate }) => rate, format: exactShare },
    { label: '95% from', value: ({ low }) => low, format: exactShare },
    { label: '95% to', value: ({ high }) => high, format: exactShare },
  ];
  return (
    <Question<ContinueBand>
      question="Does a continue save the attempt?"
      series={series}
      answer={continueAnswer}
      table={{ label: 'Continues', columns, rows: bandRows(series) }}
    >
      <ChartTitle title="Continues that end in a win">with their 95% intervals</ChartTitle>
      <Chart label="Continues won, by progress at the offer" height={200} draw={draw} />
    </Question>
  );
}

type ChapterRow = Tagged<ChapterEconomy>;
type PerPlayer = 'earnedPerPlayer' | 'spentPerPlayer' | 'heldPerPlayer';

const PER_PLAYER: readonly { readonly key: PerPlayer; readonly label: string; readonly meaning: string }[] = [
  { key: 'earnedPerPlayer', label: 'Earned', meaning: 'in the chapter' },
  { key: 'spentPerPlayer', label: 'Spent', meaning: 'in the chapter' },
  { key: 'heldPerPlayer', label: 'Held', meaning: 'on leaving it' },
];

function chapterRows(series: readonly Series[]): ChapterRow[] {
  return rowsOf(series, ({ economy }) => economy).sort((a, b) => a.firstLevel - b.firstLevel);
}

const chapterName = ({ chapter }: ChapterEconomy): string => chapter ?? 'No chapter';

function ChapterChart({
  series,
  figure,
  label,
}: Props & { readonly figure: PerPlayer; readonly label: string }): ReactNode {
  const session = useSession();
  const draw = useCallback(
    (width: number, height: number) => {
      const rows = chapterRows(series).filter(({ players }) => players > 0);
      // Earning and spending share a scale, so that their bars can be compared.
      const scaled = PER_PLAYER.filter(
        ({ key }) => (key === 'heldPerPlayer') === (figure === 'heldPerPlayer'),
      );
      const top = Math.max(...rows.flatMap((row) => scaled.map(({ key }) => row[key] ?? 0)));
      const bars = rows.map((row) => ({
        group: chapterName(row),
        index: row.index,
        color: row.series.color,
        value: row[figure] ?? 0,
        tip: `${row.series.label}, ${chapterName(row)}\n${amount(row[figure] ?? 0)} each, over ${formatCount(row.players)} players`,
        series: row.series,
        level: row.firstLevel,
      }));
      return plotGroups(bars, { format: amount, top }, width, height);
    },
    [series, figure],
  );
  return (
    <Chart
      label={label}
      height={190}
      draw={draw}
      onPick={(bar) => openPlayed(session, bar as Parameters<typeof openPlayed>[1])}
    />
  );
}

export function CurrencyQuestion({ series, currency }: Props & { readonly currency: string }): ReactNode {
  const columns: DataColumn<ChapterRow>[] = [
    { label: 'Chapter', value: chapterName },
    {
      label: 'Players',
      meaning: 'Those who made an attempt in the chapter.',
      value: ({ players }) => players,
      format: formatCount,
    },
    { label: 'Earned', value: ({ earned }) => earned, format: formatCount },
    { label: 'Spent', value: ({ spent }) => spent, format: formatCount },
    ...PER_PLAYER.map(({ key, label }) => ({
      label: `${label} per player`,
      value: (row: ChapterRow) => row[key],
      format: amount,
    })),
  ];
  return (
    <Question<ChapterEconomy>
      question="Does currency pile up?"
      series={series}
      answer={(figures) => currencyAnswer(figures, currency)}
      table={{ label: 'Economy', columns, rows: chapterRows(series) }}
    >
      <div className="chart-pair">
        {PER_PLAYER.map(({ key, label, meaning }) => (
          <div key={key}>
            <ChartTitle title={`${capitalise(currency)} ${label.toLowerCase()}`}>
              per player, {meaning}
            </ChartTitle>
            <ChapterChart series={series} figure={key} label={`${label} per player, by chapter`} />
          </div>
        ))}
      </div>
    </Question>
  );
}
