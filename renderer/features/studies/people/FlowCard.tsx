import * as Plot from '@observablehq/plot';
import { useCallback, useMemo, type ReactNode } from 'react';
import { capitalise, listWords } from '../../../../shared/base/text';
import { SCALE } from '../../../../shared/level/questions';
import {
  BALANCE_REACH,
  feelingsByArm,
  feelingsIn,
  type ArmFeeling,
  type Feeling,
} from '../../../../shared/studies/people/feltFlow';
import { Chart, GRID_STYLE, PLOT_STYLE, SERIES_COLORS, type Drawn } from '../../../ui/charts/Chart';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import type { Shown } from './shown';

const HEIGHT = 240;
const ENDS = [SCALE.min - 0.5, SCALE.max + 0.5];
const AXIS = {
  domain: ENDS,
  ticks: [1, 4, 7, 10],
  tickSize: 0,
  labelAnchor: 'center',
  labelArrow: false,
} as const;
const NOTE = { fill: 'var(--ink-soft)', stroke: 'var(--panel)', strokeWidth: 3 };
const POINT = { x: 'skill', y: 'challenge' };

const wordsOf = (when: string): string => when.replaceAll('_', ' ');
const armName = (arm: string | null): string => arm ?? 'Everyone';
const oneDecimal = (value: number): string => value.toFixed(1);

const COLUMNS: readonly DataColumn<ArmFeeling>[] = [
  { label: 'Arm', value: ({ arm }) => armName(arm) },
  { label: 'When', value: ({ when }) => capitalise(wordsOf(when)) },
  { label: 'Answers', value: ({ players }) => players, format: String },
  { label: 'Skill', value: ({ skill }) => skill, format: oneDecimal },
  { label: 'Challenge', value: ({ challenge }) => challenge, format: oneDecimal },
  {
    label: 'In balance',
    meaning: `Those whose skill and challenge are at most ${BALANCE_REACH} points apart.`,
    value: ({ balanced }) => balanced,
    format: String,
  },
];

/** How hard it felt against how well they felt that they played, where the questions ask for both. */
export function FlowCard({ shown }: { readonly shown: Shown }): ReactNode {
  const { questions } = shown.study;
  const feelings = useMemo(() => feelingsIn(questions), [questions]);
  const means = useMemo(() => feelingsByArm(feelings), [feelings]);
  if (means.length === 0) return null;
  const title = 'Skill against challenge';
  const table = { label: `${title}, as ${shown.people} felt it`, columns: COLUMNS, rows: means };
  const times = [...new Set(means.map(({ when }) => wordsOf(when)))];
  return (
    <section className="lab-card" aria-label={title}>
      <header className="row question-header">
        <h3 className="grow">{title}</h3>
        <CsvButton {...table} />
      </header>
      <p className="small soft">
        As {shown.people} rated them ({listWords(times, 'and')}). A thin line joins one player’s answers, and
        the bold arrow follows the average. In the green strip the two are in balance.
      </p>
      <div className="people-scales people-flow">
        {[...new Set(means.map(({ arm }) => arm))].map((arm, i) => (
          <ArmChart key={arm} {...{ arm, feelings, means }} color={SERIES_COLORS[i % SERIES_COLORS.length]} />
        ))}
      </div>
      <DataTable {...table} />
    </section>
  );
}

interface ArmChartProps {
  readonly arm: string | null;
  readonly feelings: readonly Feeling[];
  readonly means: readonly ArmFeeling[];
  readonly color: string;
}

function ArmChart({ arm, feelings, means, color }: ArmChartProps): ReactNode {
  const draw = useCallback(
    (width: number, height: number): Drawn => {
      const players = feelings.filter((one) => one.arm === arm);
      const average = means.filter((one) => one.arm === arm);
      return Plot.plot({
        ...{
          width,
          height,
          style: PLOT_STYLE,
          marginTop: 6,
          marginRight: 6,
          marginBottom: 32,
          marginLeft: 36,
        },
        x: { ...AXIS, label: 'Skill' },
        y: { ...AXIS, label: 'Challenge' },
        marks: [
          Plot.gridY(AXIS.ticks, GRID_STYLE),
          Plot.areaY(ENDS, {
            x: ENDS,
            y1: ENDS.map((skill) => skill - BALANCE_REACH),
            y2: ENDS.map((skill) => skill + BALANCE_REACH),
            ...{ fill: 'var(--good)', fillOpacity: 0.16, clip: true },
          }),
          Plot.text(['Too hard'], { ...NOTE, frameAnchor: 'top-left', dx: 4, dy: 14 }),
          Plot.text(['Too easy'], { ...NOTE, frameAnchor: 'bottom-right', dx: -4, dy: -14 }),
          Plot.line(players, { ...POINT, z: 'player', stroke: color, strokeOpacity: 0.3, strokeWidth: 1 }),
          Plot.dot(players, { ...POINT, fill: color, fillOpacity: 0.4, r: 2.5 }),
          Plot.line(average, { ...POINT, stroke: color, strokeWidth: 2.5, markerEnd: 'arrow' }),
          Plot.dot(average.slice(0, 1), { ...POINT, fill: color, r: 4 }),
          ...average.map((one, i) =>
            Plot.text([one], { ...POINT, ...NOTE, text: () => wordsOf(one.when), dy: i % 2 ? -13 : 13 }),
          ),
        ],
      });
    },
    [arm, feelings, means, color],
  );
  return (
    <figure>
      <figcaption>
        <strong>{armName(arm)}</strong>
      </figcaption>
      <Chart label={`Skill against challenge: ${armName(arm)}`} height={HEIGHT} draw={draw} />
    </figure>
  );
}
