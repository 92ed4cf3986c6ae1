import { create } from 'zustand';
import { messageOf } from '../../shared/base/text';

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone: 'info' | 'problem';
  /** It is about what was just tried, and means nothing beside another level. */
  readonly refusal?: true;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MS = 5000;
const SHOWN_LONG_MS = 12_000;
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

function showFor(milliseconds: number, notice: Omit<Notice, 'id'>): number {
  const id = show(notice);
  setTimeout(() => dismiss(id), milliseconds);
  return id;
}

export function notify(text: string, action?: Notice['action']): number {
  return showFor(action ? SHOWN_LONG_MS : SHOWN_MS, { text, tone: 'info', action });
}

/** Says why something was not done, when nothing is at risk. */
export function refuse(text: string): number {
  return showFor(SHOWN_LONG_MS, { text, tone: 'problem', refusal: true });
}

export function dismissRefusals(): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ refusal }) => !refusal) }));
}

/** A failure stays until it is dismissed. */
export function complain(problem: unknown): number {
  return show({ text: messageOf(problem), tone: 'problem' });
}
