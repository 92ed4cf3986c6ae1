import { create } from 'zustand';
import { messageOf } from '../../shared/core/text';

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone: 'info' | 'problem';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 12_000;
const MOST_SHOWN = 3;

export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));
let lastId = 0;

function show(notice: Omit<Notice, 'id'>): number {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), { ...notice, id }].slice(-MOST_SHOWN),
  }));
  return id;
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

export function notify(text: string, action?: Notice['action']): number {
  const id = show({ text, tone: 'info', action });
  setTimeout(() => dismiss(id), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  return id;
}

/** A problem stays until it is dismissed. */
export function complain(problem: unknown): number {
  return show({ text: messageOf(problem), tone: 'problem' });
}
