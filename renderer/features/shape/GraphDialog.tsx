import './shape.css';
import { Play } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { formatCount, plural } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import type { Move } from '../../../shared/core/sim';
import type { GraphPicture } from '../../../shared/userGames/graphPicture';
import type { GridMetrics } from '../../../shared/userGames/metrics';
import { usePixelRatio } from '../../board/canvas/pixelRatio';
import { uiOf } from '../../games/registry';
import { isEditable } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { useSession } from '../../session/session';
import { useAsked } from '../../session/useAsked';
import { closeDialog, startPlaytest } from '../../session/view';
import { helperWorker } from '../../session/workers/pool';
import { rulesPort } from '../../session/workers/rulesPort';
import { Dimmed } from '../../ui/controls/Dimmed';
import { Modal } from '../../ui/Modal';
import { describeDot, dotsOf, movesOf, type Dot } from './dots';
import { DotShape, GraphDrawing } from './GraphDrawing';

const PICTURE = { width: 230, height: 170 };
const KEY = [
  ['line', 'Best line'],
  ['bottleneck', 'Every win passes here'],
  ['other', 'Can still be won'],
  ['dead', 'Dead ends'],
] as const;

interface Level {
  readonly game: Game;
  readonly document: JsonObject;
}

export function GraphDialog(): ReactNode {
  const session = useSession();
  const open = useWorkspace(selectOpen);
  const entry = isEditable(open) ? open : undefined;
  const inspection = entry?.checked?.draft === entry?.draft ? entry?.checked?.inspection : undefined;
  const isChecked = entry && inspection && !inspection.isPartial;
  const metrics =
    isChecked && entry.game.provesWin(inspection.metrics) ? (inspection.metrics as GridMetrics) : undefined;
  const { value: picture, problem } = useAsked(
    [entry?.game, entry?.draft, metrics],
    entry && metrics?.line?.length
      ? (signal) =>
          helperWorker(session).job(
            (service, job) =>
              service.graphPicture(
                job,
                { game: entry.game.id, document: entry.draft },
                metrics.line!,
                metrics.positions !== null,
              ),
            { signal },
          )
      : undefined,
  );
  return (
    <Modal title="Graph of positions" look="wide">
      {entry && metrics && picture ? (
        <Explorer game={entry.game} document={entry.draft} {...{ metrics, picture }} />
      ) : (
        <>
          <p role="status">
            {problem ??
              (isChecked && !metrics?.line?.length
                ? 'Positions are drawn by their distance from a win, and the solver has no winning moves for this level.'
                : 'Looking at every position…')}
          </p>
          <footer>
            <CloseButton />
          </footer>
        </>
      )}
    </Modal>
  );
}

function CloseButton(): ReactNode {
  const session = useSession();
  return (
    <button type="button" className="button" onClick={() => closeDialog(session)}>
      Close
    </button>
  );
}

function Explorer({
  metrics,
  picture,
  ...level
}: Level & { readonly metrics: GridMetrics; readonly picture: GraphPicture }): ReactNode {
  const session = useSession();
  const dots = useMemo(() => dotsOf(picture, metrics), [picture, metrics]);
  const [picked, setPicked] = useState<Dot>();
  const chosen = dots.find((dot) => dot === picked) ?? dots.findLast(({ kind }) => kind === 'line')!;
  const moves = useMemo(() => movesOf(picture, metrics, chosen), [picture, metrics, chosen]);
  const [heading, text] = describeDot(chosen, moves.length, picture.isComplete);
  const play = (dot: Dot): void => {
    closeDialog(session);
    startPlaytest(session, { mode: 'play', from: movesOf(picture, metrics, dot) });
  };
  return (
    <>
      <p className="soft">
        {metrics.positions === null
          ? `The level has too many positions to draw, so these are ${formatCount(picture.drawn)} of them.`
          : `All ${plural(picture.drawn, 'position')} that play can reach.`}{' '}
        A larger dot stands for more. Click one to play from there.
      </p>
      <GraphDrawing {...{ dots, chosen }} onChoose={setPicked} onPlay={play} />
      <div className="graph-key small soft">
        {KEY.map(([kind, label]) => (
          <span key={kind}>
            <svg viewBox="-8 -8 16 16" aria-hidden>
              <DotShape kind={kind} radius={5} />
            </svg>
            {label}
          </span>
        ))}
        <span className="grow">The numbers are moves from a win.</span>
      </div>
      <div className="graph-chosen">
        <PositionPicture {...level} moves={moves} />
        <div role="status" aria-label="Chosen position">
          <h3>{heading}</h3>
          <p>{text}</p>
        </div>
        <footer>
          <button type="button" className="button primary" onClick={() => play(chosen)}>
            <Play /> Play from here
          </button>
          <CloseButton />
        </footer>
      </div>
    </>
  );
}

/** A canvas, as it must keep up with the pointer, which a thumbnail does not. */
function PositionPicture({ game, document, moves }: Level & { readonly moves: readonly Move[] }): ReactNode {
  const session = useSession();
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = usePixelRatio();
  const { value: frame, outdated } = useAsked(
    [game, document, moves],
    () => rulesPort(session, { game: game.id, document }).frame({ seed: 0, moves }),
    { keepLast: true },
  );
  useEffect(() => {
    const { surface, viewAsLevel } = uiOf(game);
    const shown = { ...document, ...(frame && viewAsLevel?.(frame.view)) };
    const [width, height] = [PICTURE.width, PICTURE.height].map((side) => Math.round(side * ratio));
    const context = Object.assign(canvas.current!, { width, height }).getContext('2d')!;
    surface.picture(shown, shown)(context, width, height);
  }, [game, document, frame, ratio]);
  return (
    <Dimmed className="graph-picture" when={outdated}>
      <canvas ref={canvas} style={PICTURE} role="img" aria-label="The chosen position" />
    </Dimmed>
  );
}
