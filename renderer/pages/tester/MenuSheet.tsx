import { Download, Flag, LogOut, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GIVE_UP_REASONS, type GiveUpReason } from '../../../shared/studies/events';
import type { TestLevel } from '../../../shared/studies/results';
import { gameIn } from '../../../shared/core/catalogue';
import { Button } from './Page';
import { Help } from './screens';
import type { Session } from './session';

export type Sheet = 'menu' | 'giveUp' | 'stop';

const TITLES: Readonly<Record<Sheet, string>> = {
  menu: 'How to play',
  giveUp: 'Why give up on this level?',
  stop: 'End the playtest?',
};

const REASONS: Readonly<Record<GiveUpReason, string>> = {
  too_hard: 'It is too hard',
  confusing: 'I do not understand it',
  boring: 'It is boring',
  other: 'Another reason',
};

interface MenuSheetProps {
  readonly session: Session;
  readonly level: TestLevel;
  readonly sheet: Sheet;
  readonly onSheet: (sheet: Sheet | null) => void;
}

export function MenuSheet({ session, level, sheet, onSheet }: MenuSheetProps): ReactNode {
  const { attempt, recorded, saved } = useStore(session.store);
  const dialog = useRef<HTMLDialogElement>(null);
  const isOpen = session.recorder.nextLevel === level;
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector('h2')?.focus();
  }, [sheet]);

  return (
    // The boards leave the keys alone while anything has this role.
    <dialog
      ref={dialog}
      role="dialog"
      className="tester-sheet"
      aria-label={sheet === 'menu' ? 'Menu' : TITLES[sheet]}
      onClose={() => onSheet(null)}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div>
        <h2 tabIndex={-1}>{TITLES[sheet]}</h2>
        {sheet === 'menu' && (
          <>
            <Help game={gameIn(session.games, level.game)} />
            <Button icon={RotateCcw} disabled={!isOpen || attempt?.moves.length === 0} onClick={session.play}>
              Restart this level
            </Button>
            <Button icon={Flag} disabled={!isOpen} onClick={() => onSheet('giveUp')}>
              Give up on this level
            </Button>
            <Button icon={Download} onClick={session.save}>
              Save my results
            </Button>
            {saved === recorded && (
              <p role="status">Saved to your downloads. You can go on, and save again.</p>
            )}
            <Button icon={LogOut} onClick={() => onSheet('stop')}>
              End the playtest
            </Button>
          </>
        )}
        {sheet === 'giveUp' &&
          GIVE_UP_REASONS.map((reason) => (
            <Button key={reason} onClick={() => session.giveUp(reason)}>
              {REASONS[reason]}
            </Button>
          ))}
        {sheet === 'stop' && (
          <>
            <p>You will not be able to play the remaining levels. What you have played still helps.</p>
            <Button icon={LogOut} onClick={session.finish}>
              End it now
            </Button>
          </>
        )}
        <Button look="leading" onClick={close}>
          Keep playing
        </Button>
      </div>
    </dialog>
  );
}
