import { Check } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import { COLORS as COLOR_NUMBERS } from '../../../../shared/games/mosaic/level';
import type { MosaicView, Squares } from '../../../../shared/games/mosaic/types';
import { Pill } from '../../../board/play/hud/Pill';
import { COLORS } from '../art';
import { TargetPicture } from './pictures';
import { paintedSoFar } from './words';

const FEW_MOVES = 3;

interface HudProps {
  readonly view: MosaicView;
  /** The board as it is on screen, which lags behind `view` during a move. */
  readonly squares: Squares;
}

/** Moves left, the pattern as far as it is painted, and its count. */
export function Hud({ view, squares }: HudProps): ReactNode {
  const { width, height, movesLeft, targets } = view;
  const painted = squares.filter((square) => square.painted).length;
  const shape = { '--columns': width, '--longest': Math.max(width, height) } as CSSProperties;
  return (
    <div className="mosaic-hud">
      <div
        className="mosaic-plaque"
        role="img"
        aria-label={`${plural(movesLeft, 'move')} left`}
        data-low={movesLeft <= FEW_MOVES}
      >
        <b key={movesLeft} className="figure">
          {movesLeft}
        </b>
        Moves
      </div>
      <div className="mosaic-pattern" style={shape} role="img" aria-label="The pattern">
        {squares.map(({ target, painted: glazed }, cell) => (
          <i
            key={cell}
            data-painted={glazed}
            style={target === null ? undefined : { background: COLORS[target].fill }}
          />
        ))}
      </div>
      <div className="mosaic-plaque" role="img" aria-label={paintedSoFar({ painted, targets })}>
        <b key={painted} className="figure">
          {painted}
          <small>/{targets}</small>
        </b>
        Painted
      </div>
    </div>
  );
}

/** How many targets of each colour are still to paint. */
export function Goals({ squares }: Pick<HudProps, 'squares'>): ReactNode {
  const used = COLOR_NUMBERS.filter((color) => squares.some(({ target }) => target === color));
  return (
    <div className="mosaic-goals">
      {used.map((color) => {
        const left = squares.filter(({ target, painted }) => target === color && !painted).length;
        return (
          <Pill key={color} label={`${COLORS[color].name}: ${left} to paint`}>
            <TargetPicture color={color} />
            {left > 0 ? <b className="figure">{left}</b> : <Check />}
          </Pill>
        );
      })}
    </div>
  );
}
