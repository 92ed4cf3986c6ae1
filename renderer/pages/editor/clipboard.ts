import { ClipboardPaste, Copy, Scissors } from 'lucide-react';
import type { LevelClipboard } from '../../board/gameUi';
import { uiOf } from '../../games/registry';
import { hasDraft, type Action } from '../../session/actions/action';
import { openDraft } from '../../session/documents/workspace';
import { refuse } from '../../session/notices';
import type { Session } from '../../session/session';

export function clipboardOf(session: Session): LevelClipboard | undefined {
  const entry = openDraft(session);
  return entry && uiOf(entry.game).surface.clipboard;
}

const canCopy = (session: Session): boolean => clipboardOf(session)?.canCopy(session) ?? false;

async function copy(session: Session, thenClear: boolean): Promise<void> {
  const clipboard = clipboardOf(session)!;
  const written = navigator.clipboard.writeText(clipboard.text(session) ?? '');
  if (thenClear) clipboard.cut(session);
  await written.catch(() => refuse(session, 'The browser did not allow copying to the clipboard.'));
}

function paste(session: Session): Promise<unknown> {
  const refused = 'The browser did not allow reading the clipboard. Paste with the keyboard instead.';
  return navigator.clipboard.readText().then(
    (text) => clipboardOf(session)?.paste(session, text),
    () => refuse(session, refused),
  );
}

export const CLIPBOARD_ACTIONS: readonly Action[] = [
  {
    id: 'cut',
    label: 'Cut',
    icon: Scissors,
    keys: ['Mod+X'],
    fixedKeys: true,
    enabled: canCopy,
    run: (session) => copy(session, true),
  },
  {
    id: 'copy',
    label: 'Copy',
    icon: Copy,
    keys: ['Mod+C'],
    fixedKeys: true,
    enabled: canCopy,
    run: (session) => copy(session, false),
  },
  {
    id: 'paste',
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    fixedKeys: true,
    reach: 'browser',
    enabled: hasDraft,
    run: paste,
  },
];
