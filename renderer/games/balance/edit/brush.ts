import { toolSites, type Tool } from '../../../../shared/games/balance/tools';
import type { Spot } from '../../../../shared/games/balance/types';
import type { Brush } from '../../../board/brush';
import type { Point } from '../../../board/canvas/viewport';
import { openDraft } from '../../../session/documents/workspace';
import type { Session } from '../../../session/session';
import { pointOn } from '../layout';
import { posesStore } from './pointing';
import { toolsStore } from './tools';

/** A site is a square above its hook’s label, clear of what hangs there. */
const [SIDE, ABOVE] = [0.6, 0.5];

const NAMES: Readonly<Record<Tool, string>> = {
  hook: 'Hook',
  lock: 'Lock',
  fixed: 'Fixed weight',
  arm: 'Sub-arm',
  eraser: 'Eraser',
};

export function mobileBrush(session: Session): Brush {
  const { tool, weight, cursor } = toolsStore(session).getState();
  const { shown } = posesStore(session).getState();
  const middleOf = (spot: Spot): Point | null => {
    const pose = shown.find(({ arm }) => arm.id === spot.arm);
    const hook = pose && pointOn(pose, spot.hook);
    return hook ? { x: hook.x, y: hook.y - ABOVE } : null;
  };
  return {
    name: tool === 'fixed' ? `${NAMES.fixed} ${weight}` : NAMES[tool],
    inputs: [tool, weight, shown],
    cursor: cursor && middleOf(cursor),
    afterClick: () =>
      toolSites(openDraft(session)!.draft, tool, weight)
        .find(({ place }) => place.arm === cursor?.arm && place.hook === cursor.hook)
        ?.after(),
    sites: () =>
      toolSites(openDraft(session)!.draft, tool, weight).flatMap((site) => {
        const at = middleOf(site.place);
        return at
          ? { ...site, box: { x: at.x - SIDE / 2, y: at.y - SIDE / 2, width: SIDE, height: SIDE } }
          : [];
      }),
  };
}
