import { plural } from '../../../shared/base/text';
import { EMPTY } from '../../../shared/core/grid';
import { finishEditing } from '../../session/documents/editing';
import { refuse } from '../../session/notices';
import type { Session } from '../../session/session';
import type { LevelClipboard } from '../gameUi';
import type { Board, Stacks } from './model';
import { editStacks, openBoard, stackStore } from './stackState';

/** The stack under the cursor, or else the one that was last worked on. */
function aimedStack(session: Session): number | undefined {
  const { cursor, chosen } = stackStore(session).getState();
  return openBoard(session) && (cursor?.[0] ?? chosen ?? undefined);
}

/** Each line is a stack, bottom first. They replace those from `at` on, and any that are left over are added. */
function pasted({ spec, stacks, capacity }: Board, text: string, at: number): Stacks | string {
  const lines = text.split(/\s+/).filter(Boolean);
  if (lines.length === 0) return 'The clipboard holds no text.';
  if (at + lines.length > spec.count.max) return `A level has at most ${plural(spec.count.max, 'stack')}.`;
  const letters = spec.palette.map(({ letter }) => letter);
  const known = (letter: string): string | undefined =>
    [letter, letter.toUpperCase(), letter.toLowerCase()].find((one) => letters.includes(one));
  const arriving = lines
    .map((line) => [...line])
    .map((line) => line.slice(0, line.findLastIndex((one) => one !== EMPTY) + 1));
  const unknown = arriving.flat().find((letter) => !known(letter));
  if (unknown) return `“${unknown}” is not one of this game’s pieces: ${letters.join(' ')}.`;
  if (arriving.some(({ length }) => length > capacity))
    return `A stack holds at most ${plural(capacity, 'piece')}.`;
  return stacks.toSpliced(at, arriving.length, ...arriving.map((line) => line.map(known).join('')));
}

export const stackClipboard: LevelClipboard = {
  canCopy: (session) => aimedStack(session) !== undefined,
  text: (session) => openBoard(session)!.stacks[aimedStack(session)!] || EMPTY,
  cut: (session) => editStacks(session, 'Cut', ({ stacks }) => stacks.with(aimedStack(session)!, '')),
  paste(session, text) {
    finishEditing(session);
    const board = openBoard(session);
    if (!board) return;
    const stacks = pasted(board, text, aimedStack(session) ?? board.stacks.length);
    if (typeof stacks === 'string') refuse(session, `Nothing was pasted. ${stacks}`);
    else editStacks(session, 'Paste', () => stacks);
  },
};
