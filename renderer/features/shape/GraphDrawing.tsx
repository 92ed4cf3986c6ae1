import { memo, useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { clamp } from '../../../shared/base/numbers';
import { useBoxSize } from '../../board/play/useBoxSize';
import { dotBeside, type Dot } from './dots';

/** In pixels. */
const [NARROWEST, WIDEST, ROW, SIDE, TOP] = [10, 90, 26, 34, 20];
/** From the best line down to the dead ends, and to the axis. */
const [DEAD_ENDS, AXIS] = [50, 92];
const [SMALLEST_DOT, LARGEST_DOT, LINE_DOT] = [2.5, 11, 5.5];
const LEAST_ROWS = 3;
const TICK_ROOM = 40;

const ARROWS: Readonly<Record<string, readonly [across: number, up: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface DrawingProps {
  readonly dots: readonly Dot[];
  readonly chosen: Dot;
  readonly onChoose: (dot: Dot) => void;
  readonly onPlay: (dot: Dot) => void;
}

interface Scale {
  /** The width of a column. */
  readonly step: number;
  readonly left: number;
  /** The height of the best line. */
  readonly base: number;
}

const xOf = ({ step, left }: Scale, column: number): number => left + column * step;
const yOf = ({ base }: Scale, row: number): number => (row < 0 ? base + DEAD_ENDS : base - row * ROW);
const most = (dots: readonly Dot[], key: 'column' | 'row' | 'count'): number =>
  dots.reduce((largest, dot) => Math.max(largest, dot[key]), 0);

export function GraphDrawing({ dots, chosen, onChoose, onPlay }: DrawingProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const ring = useRef<SVGCircleElement>(null);
  const isByKey = useRef(true);
  const room = useBoxSize(box).width;
  const last = most(dots, 'column');
  const step = clamp((room - 2 * SIDE) / (last || 1), NARROWEST, WIDEST);
  const width = Math.max(room, last * step + 2 * SIDE);
  const scale = {
    step,
    left: (width - last * step) / 2,
    base: TOP + Math.max(LEAST_ROWS, most(dots, 'row')) * ROW,
  };

  useEffect(() => box.current?.focus(), []);
  useEffect(() => {
    if (isByKey.current) ring.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [chosen, room]);

  const dotAt = ({ clientX, clientY, currentTarget }: MouseEvent): Dot | undefined => {
    const { x, y } = currentTarget.getBoundingClientRect();
    const column = Math.round((clientX - x - scale.left) / step);
    return dots.find(
      (dot) => dot.column === column && Math.abs(yOf(scale, dot.row) - clientY + y) <= ROW / 2,
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter') return;
    event.preventDefault();
    isByKey.current = true;
    if (arrow) onChoose(dotBeside(dots, chosen, ...arrow));
    else onPlay(chosen);
  };
  const onPointer = (event: MouseEvent, act: (dot: Dot) => void): void => {
    const dot = dotAt(event);
    isByKey.current = false;
    if (dot) act(dot);
  };

  return (
    <div
      ref={box}
      className="graph-drawing"
      role="application"
      aria-label="Positions by their distance from a win. Arrow keys choose one, and Enter plays from it."
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <svg
        width={Math.floor(width)}
        height={scale.base + AXIS + 12}
        aria-hidden
        onPointerMove={(event) => onPointer(event, onChoose)}
        onClick={(event) => onPointer(event, onPlay)}
      >
        <Graph dots={dots} {...scale} />
        <circle
          ref={ring}
          className="chosen"
          cx={xOf(scale, chosen.column)}
          cy={yOf(scale, chosen.row)}
          r={13}
        />
      </svg>
    </div>
  );
}

const Graph = memo(function Graph({ dots, ...scale }: Scale & Pick<DrawingProps, 'dots'>): ReactNode {
  const { step, base } = scale;
  const line = dots.filter(({ kind }) => kind === 'line');
  const [win, start] = [line[0], line.at(-1)!];
  const largest = Math.min(LARGEST_DOT, step / 2 - 1);
  const fullest = Math.max(10, most(dots, 'count'));
  const radius = ({ kind, count }: Dot): number =>
    kind === 'line'
      ? Math.min(LINE_DOT, step / 3)
      : SMALLEST_DOT + ((largest - SMALLEST_DOT) * Math.log(count)) / Math.log(fullest);
  const curves = dots.flatMap(({ column, row, leadsTo }) => {
    const [x, y] = [xOf(scale, column), yOf(scale, row)];
    return leadsTo.map(
      (next) =>
        `M${x} ${y}C${x + step / 2} ${y} ${x + step / 2} ${yOf(scale, next)} ${x + step} ${yOf(scale, next)}`,
    );
  });
  const drops = line.flatMap(({ column, isTrap }) =>
    isTrap ? `M${xOf(scale, column)} ${base}v${DEAD_ENDS - LARGEST_DOT}m-3 -4l3 4l3 -4` : [],
  );
  const every = [1, 2, 5].find((moves) => moves * step >= TICK_ROOM)!;
  return (
    <>
      <path className="ways" d={curves.join('')} />
      <path className="drops" d={drops.join('')} />
      <path className="best" d={`M${xOf(scale, start.column)} ${base}H${xOf(scale, win.column)}`} />
      {dots.map((dot) => (
        <g
          key={`${dot.column} ${dot.row}`}
          data-kind={dot.kind}
          transform={`translate(${xOf(scale, dot.column)} ${yOf(scale, dot.row)})`}
        >
          <DotShape kind={dot.isBottleneck ? 'bottleneck' : dot.kind} radius={radius(dot)} />
          {(dot === start || dot === win) && (
            <text className="end" y={27}>
              {dot === start ? 'Start' : 'Win'}
            </text>
          )}
        </g>
      ))}
      {Array.from({ length: Math.floor(win.column / every) + 1 }, (_, i) => (
        <text key={i} x={xOf(scale, win.column - i * every)} y={base + AXIS}>
          {i * every}
        </text>
      ))}
    </>
  );
});

/** Each kind has its own shape as well as its own colour. */
export function DotShape({
  kind,
  radius,
}: {
  readonly kind: Dot['kind'] | 'bottleneck';
  readonly radius: number;
}): ReactNode {
  const className = `graph-dot ${kind}`;
  if (kind === 'dead')
    return (
      <rect className={className} x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx={1.5} />
    );
  const reach = radius * 1.45;
  if (kind === 'bottleneck')
    return <path className={className} d={`M0 ${-reach}L${reach} 0L0 ${reach}L${-reach} 0Z`} />;
  return <circle className={className} r={radius} />;
}
