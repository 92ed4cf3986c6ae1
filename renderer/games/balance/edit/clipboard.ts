import { ROOT } from '../../../../shared/games/balance/arms';
import { firstOpenHook, textAt, withPastedPiece, withTextAt } from '../../../../shared/games/balance/clip';
import { listAt } from '../../../../shared/games/balance/draft';
import { spotOf, withUse } from '../../../../shared/games/balance/draftArms';
import { armIn, effectOf, hookAt } from '../../../../shared/games/balance/tools';
import type { Spot } from '../../../../shared/games/balance/types';
import type { LevelClipboard } from '../../../board/gameUi';
import { openDraft } from '../../../session/documents/workspace';
import type { Session } from '../../../session/session';
import { attempt, chosenArm, toolsStore } from './tools';
import { withoutPiece } from './trayEdits';

function cursorOf(session: Session): Spot | undefined {
  const { cursor } = toolsStore(session).getState();
  return cursor && armIn(openDraft(session)!.draft, cursor.arm) ? cursor : undefined;
}

/** With no cursor, as when the pointer has gone to a menu, the chosen arm is meant. */
function copiedSpot(session: Session): Spot {
  return cursorOf(session) ?? { arm: chosenArm(session, openDraft(session)!.draft).id, hook: 0 };
}

function focusedPiece(session: Session): number | undefined {
  const { piece } = toolsStore(session).getState();
  return piece !== null && piece < listAt(openDraft(session)!.draft, 'tray').length ? piece : undefined;
}

function text(session: Session): string | undefined {
  const [{ draft }, piece] = [openDraft(session)!, focusedPiece(session)];
  return piece === undefined
    ? textAt(draft, copiedSpot(session))
    : JSON.stringify(listAt(draft, 'tray')[piece]);
}

export const mobileClipboard: LevelClipboard = {
  canCopy: (session) => text(session) !== undefined,
  text,
  cut(session) {
    const [spot, piece] = [copiedSpot(session), focusedPiece(session)];
    attempt(session, 'Cut', (draft) => {
      if (piece !== undefined)
        return listAt(draft, 'tray').length > 1
          ? withoutPiece(draft, piece)
          : 'The piece was copied, but the tray needs one.';
      if (spot.hook === 0 && spot.arm === ROOT)
        return 'The top arm was copied, but a mobile cannot be without it.';
      const target = spot.hook === 0 ? spotOf(spot.arm)! : spot;
      const effect = effectOf('eraser', 0, hookAt(draft, target));
      return effect ? withUse(draft, target, effect.use) : draft;
    });
  },
  paste(session, pasted) {
    attempt(session, 'Paste', (draft) => {
      const spot = cursorOf(session) ?? firstOpenHook(draft, chosenArm(session, draft).id);
      const outcome = withPastedPiece(draft, pasted) ?? withTextAt(draft, spot, pasted);
      return typeof outcome === 'string' ? `Nothing was pasted. ${outcome}` : outcome;
    });
  },
};
