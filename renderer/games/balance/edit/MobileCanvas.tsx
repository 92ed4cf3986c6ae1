import type Konva from 'konva';
import { Unlink } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { JsonObject } from '../../../../shared/base/json';
import { capitalise } from '../../../../shared/base/text';
import { armName } from '../../../../shared/games/balance/level';
import type { Spot } from '../../../../shared/games/balance/types';
import { signed } from '../../../../shared/games/balance/wording';
import { CanvasFrame } from '../../../board/canvas/CanvasFrame';
import { reveal, useViewport, type Box, type View } from '../../../board/canvas/viewport';
import { balance } from '../../../../shared/games/balance/game';
import { resultsOf, useHeatmap } from '../../../session/live/heatmap';
import { useView, viewStore } from '../../../session/view';
import type { DraftProps } from '../../../board/gameUi';
import { drawMobile, INK, segment } from '../art';
import { CORD, layOut, pointOn, poseMobile } from '../layout';
import type { DrawnArm } from '../../../../shared/games/balance/drawnMobile';
import { mobileOf } from '../position';
import { ArrangementBar, useArrangement, type Browsed } from './ArrangementBar';
import { Cards } from './Cards';
import { draftMobile } from '../../../../shared/games/balance/draft';
import { drawCursor, drawGlows, drawSlips, drawTorques, drawVacancies } from './drawEditing';
import { mobileTool, showPoses } from './pointing';
import { hookAt } from '../../../../shared/games/balance/tools';
import { chosenArm, toolsStore, useTools } from './tools';
import { useSession } from '../../../session/session';

const NARROWEST = 8.5;

export function MobileCanvas({ document }: DraftProps): ReactNode {
  const built = useMemo(() => draftMobile({ arm: document.arm }), [document.arm]);
  const browsed = useArrangement(document);
  const position = browsed?.position;
  const mobile = useMemo(() => (position ? mobileOf(position) : built), [position, built]);
  return (
    <div className="mobile-desk">
      <Cards document={document} />
      <div className="mobile-sheet">
        {mobile ? (
          <Drawing document={document} mobile={mobile} browsed={browsed} />
        ) : (
          <div className="empty">
            <Unlink />
            <h2>This mobile has too many arms to draw</h2>
            <p>Mend the file in a text editor, and it will reload here.</p>
          </div>
        )}
      </div>
      {browsed && <ArrangementBar browsed={browsed} />}
    </div>
  );
}

interface DrawingProps extends DraftProps {
  readonly mobile: DrawnArm;
  readonly browsed: Browsed | undefined;
}

function Drawing({ document, mobile, browsed }: DrawingProps): ReactNode {
  const session = useSession();
  const shape = useRef<Konva.Shape>(null);
  // In steps, so that resizing the window rarely rearranges the mobile.
  const aspect = useViewport(({ frame }) =>
    Math.max(1, Math.round((2 * frame.width) / (frame.height || 1)) / 2),
  );
  const layout = useMemo(() => layOut(mobile, { aspect, fullBars: true }), [mobile, aspect]);
  const poses = useMemo(() => poseMobile(mobile, layout), [mobile, layout]);
  const lit = useView((view) => view.highlight?.fields);
  const heat = useHeatmap();
  const carrying = useTools((tools) => tools.carrying !== null);

  useEffect(() => {
    showPoses(session, poses);
    return toolsStore(session).subscribe(({ cursor, byKeyboard }) => {
      shape.current?.getLayer()?.batchDraw();
      const pose = poses.find(({ arm }) => arm.id === cursor?.arm);
      if (!byKeyboard || !cursor || !pose) return;
      const { x, y } = pointOn(pose, cursor.hook);
      reveal(session, { x: x - 0.5, y: y - 0.5, width: 1, height: 1.8 });
    });
  }, [session, poses]);

  const draw = (context: CanvasRenderingContext2D, { x, y, scale }: View, ratio: number): void => {
    const state = toolsStore(session).getState();
    viewStore(session).setState({ pointed: describeCursor(document, state.cursor) });
    context.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
    segment(context, { x: -1.4, y: -CORD }, { x: 1.4, y: -CORD }, { stroke: INK, width: 0.05 });
    drawGlows(context, poses, document, chosenArm(session, document).id, lit ?? []);
    drawVacancies(context, poses);
    drawMobile(context, poses);
    if (browsed?.position) drawTorques(context, poses, browsed.position, browsed.last);
    context.globalAlpha = heat?.outdated ? 0.4 : 1;
    if (heat) drawSlips(context, poses, resultsOf(balance, heat).heatmap);
    context.globalAlpha = 1;
    drawCursor(context, poses, document, state);
  };

  return (
    <CanvasFrame
      label="The mobile. Arrow keys move the cursor along and between arms, and Enter applies the tool."
      bounds={roomy(layout.bounds)}
      tool={mobileTool(session)}
      cursor={carrying ? 'grabbing' : 'default'}
      scene={(view, ratio) => <Shape ref={shape} sceneFunc={(konva) => draw(konva._context, view, ratio)} />}
    />
  );
}

/** A single arm would otherwise be blown up to fill the sheet. */
function roomy(bounds: Box): Box {
  const width = Math.max(bounds.width, NARROWEST);
  return { ...bounds, x: bounds.x - (width - bounds.width) / 2, width };
}

function describeCursor(document: JsonObject, cursor: Spot | null): string {
  if (!cursor) return '';
  const arm = capitalise(armName(cursor.arm));
  if (cursor.hook === 0) return `${arm}: pivot`;
  const there = hookAt(document, cursor);
  const holds = there?.holds;
  const content =
    holds?.kind === 'fixed'
      ? `fixed weight of ${holds.weight}`
      : holds?.kind === 'arm'
        ? 'sub-arm'
        : holds
          ? 'locked hook'
          : there
            ? 'open hook'
            : 'no hook';
  return `${arm}, position ${signed(cursor.hook)}: ${content}`;
}
