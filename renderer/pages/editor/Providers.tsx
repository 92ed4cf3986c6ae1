import { useMemo, type ReactNode } from 'react';
import { FindActionContext } from '../../session/actions/actionState';
import { controlHost } from '../../session/controlHost';
import { SessionContext, type Session } from '../../session/session';
import { ControlHostContext } from '../../ui/controlHost';
import { actionById } from './menus';
import { FEATURES } from './features';
import { CanvasLayersContext } from '../../board/canvas/layers';
import { GridOverlaysContext } from '../../board/grid/overlays';

const GRID_OVERLAYS = FEATURES.flatMap(({ gridOverlay }) => gridOverlay ?? []);
const CANVAS_LAYERS = FEATURES.flatMap(({ canvasLayer }) => canvasLayer ?? []);

/** Hands the layers below what only the page can know. */
export function Providers({
  session,
  children,
}: {
  readonly session: Session;
  readonly children: ReactNode;
}): ReactNode {
  const host = useMemo(() => controlHost(session), [session]);
  return (
    <SessionContext value={session}>
      <ControlHostContext value={host}>
        <FindActionContext value={actionById}>
          <GridOverlaysContext value={GRID_OVERLAYS}>
            <CanvasLayersContext value={CANVAS_LAYERS}>{children}</CanvasLayersContext>
          </GridOverlaysContext>
        </FindActionContext>
      </ControlHostContext>
    </SessionContext>
  );
}
