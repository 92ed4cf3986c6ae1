import { formatCount, plural } from '../../../shared/base/text';
import type { Move } from '../../../shared/core/sim';
import { movesTo, type GraphPicture, type Group } from '../../../shared/userGames/graphPicture';
import type { GridMetrics } from '../../../shared/userGames/metrics';

/** One thing to click in the drawing. */
export interface Dot extends Group {
  readonly kind: 'line' | 'other' | 'dead';
  readonly toWin: number;
  /** From the left, where the layer that is furthest from a win is. */
  readonly column: number;
  /** The best line is row 0, with other positions above it and dead ends in row −1. */
  readonly row: number;
  /** The rows in the next column that its best moves lead to. */
  readonly leadsTo: readonly number[];
  readonly isBottleneck?: boolean;
  readonly isTrap?: boolean;
}

export function dotsOf({ layers, start, followsLine }: GraphPicture, { marks }: GridMetrics): Dot[] {
  const rowOf = (toWin: number, group: number): number => (toWin > start ? group + 1 : group);
  return layers.flatMap(({ groups, deadEnds }, toWin): Dot[] => {
    const place = { toWin, column: layers.length - 1 - toWin };
    const isMarked = (places: readonly number[] | null | undefined): boolean =>
      followsLine && (places?.includes(start - toWin) ?? false);
    const dots = groups.map((group, i): Dot => {
      const row = rowOf(toWin, i);
      const dot = { ...group, ...place, row, leadsTo: group.leadsTo.map((next) => rowOf(toWin - 1, next)) };
      return row > 0
        ? { ...dot, kind: 'other' }
        : {
            ...dot,
            kind: 'line',
            isBottleneck: isMarked(marks?.bottlenecks),
            isTrap: isMarked(marks?.traps),
          };
    });
    return deadEnds ? [...dots, { ...deadEnds, ...place, kind: 'dead', row: -1, leadsTo: [] }] : dots;
  });
}

export function movesOf(picture: GraphPicture, { line }: GridMetrics, dot: Dot): readonly Move[] {
  return dot.kind === 'line' && picture.followsLine
    ? line!.slice(0, picture.start - dot.toWin)
    : movesTo(picture, dot.position);
}

/** A heading, and a sentence or two. `played` is the number of moves that lead to the dot's position. */
export function describeDot(dot: Dot, played: number, isComplete: boolean): [string, string] {
  const { kind, count, toWin } = dot;
  const distance = `${isComplete ? '' : 'at most '}${plural(toWin, 'move')} from a win`;
  const shown = `${count === 1 ? 'It' : 'The nearest, shown here,'} is ${plural(played, 'move')} from the start.`;
  if (kind === 'dead') return [plural(count, 'dead end'), `Reached by going wrong ${distance}. ${shown}`];
  if (kind === 'other') {
    return toWin === 0
      ? [plural(count, 'other win'), shown]
      : [
          `${plural(count, 'position')} off the best line`,
          `${count === 1 ? 'It' : 'Each'} is ${distance}. ${shown}`,
        ];
  }
  if (toWin === 0) return ['The win', `The best line ends here, after ${plural(played, 'move')}.`];
  const notes = [
    `It is ${distance}.`,
    dot.isBottleneck && 'Every win passes this position.',
    dot.isTrap && 'A wrong move here loses for good.',
  ];
  return [
    played === 0 ? 'The start' : `After move ${formatCount(played)} of the best line`,
    notes.filter(Boolean).join(' '),
  ];
}

/** The dot that an arrow key leads to: the next in its column, or the nearest in the next column. */
export function dotBeside(dots: readonly Dot[], from: Dot, across: number, up: number): Dot {
  const ahead = dots.filter(({ column, row }) =>
    across === 0 ? column === from.column && (row - from.row) * up > 0 : column === from.column + across,
  );
  return ahead.sort((a, b) => Math.abs(a.row - from.row) - Math.abs(b.row - from.row)).at(0) ?? from;
}
