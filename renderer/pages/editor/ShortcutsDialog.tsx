import type { ReactNode } from 'react';
import { labelOf } from '../../session/actions/action';
import { shownKeys } from '../../session/actions/actionState';
import { showChord } from '../../ui/keys';
import { Keys } from '../../session/actions/MenuItems';
import { actionById, actionsOf, menusOf } from './menus';
import { isMac } from '../../ui/host';
import { Modal } from '../../ui/Modal';
import { closeDialog, showDialog } from '../../session/view';
import { useSession, type Session } from '../../session/session';

type Line = readonly [label: string, keys: readonly string[]];

function pointerLines(session: Session): Line[] {
  const digits = actionsOf(session)
    .filter(({ unlisted }) => unlisted)
    .flatMap((action) => shownKeys(session, action));
  const painting: Line[] = [
    ['Line from the last cell', ['Shift-click']],
    ['Rectangle with the brush', ['Shift-drag']],
    ['Pick a cell', ['Alt-click']],
  ];
  return [
    ['Erase with any tool', ['Right button']],
    ...(actionById(session, 'brush') ? painting : []),
    ['Pan', ['Space-drag', 'Middle-drag', 'Wheel']],
    ['Zoom', [showChord('Mod+Wheel', isMac), 'Pinch']],
    ['Choose what to place', [digits.join(' ')]],
  ];
}

export function ShortcutsDialog(): ReactNode {
  const session = useSession();
  const groups = menusOf(session).map(({ label, groups: actions }): [string, readonly Line[]] => [
    label,
    actions.flat().flatMap((action): Line[] => {
      const keys = shownKeys(session, action);
      return keys.length > 0 ? [[action.name ?? labelOf(session, action), keys]] : [];
    }),
  ]);
  return (
    <Modal title="Keyboard shortcuts" look="wide">
      <div className="shortcuts" role="group" aria-label="Shortcuts" tabIndex={0}>
        {[['Mouse and palette', pointerLines(session)] as const, ...groups].map(([title, lines]) => (
          <section key={title}>
            <h3>{title}</h3>
            {lines.map(([label, keys]) => (
              <p key={label} className="row">
                <span className="grow">{label}</span>
                <Keys chords={keys} />
              </p>
            ))}
          </section>
        ))}
      </div>
      <footer>
        <button
          type="button"
          className="button quiet"
          onClick={() => showDialog(session, { kind: 'rebind' })}
        >
          Change shortcuts…
        </button>
        <button type="button" className="button" autoFocus onClick={() => closeDialog(session)}>
          Close
        </button>
      </footer>
    </Modal>
  );
}
