import { messageOf } from '../../shared/base/text';
import { perSession, sessionStore, storeHook, type Session } from './session';
import { after } from './timers';

interface Notice {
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

export const noticesStore = sessionStore<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));
export const useNotices = storeHook(noticesStore);

const ids = perSession(() => ({ last: 0 }));

function show(session: Session, notice: Omit<Notice, 'id'>): number {
  const id = ++ids(session).last;
  noticesStore(session).setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), { ...notice, id }].slice(-MOST_SHOWN),
  }));
  return id;
}

export function dismiss(session: Session, id: number): void {
  noticesStore(session).setState(({ notices }) => ({
    notices: notices.filter((notice) => notice.id !== id),
  }));
}

function showFor(session: Session, milliseconds: number, notice: Omit<Notice, 'id'>): number {
  const id = show(session, notice);
  after(session, milliseconds, () => dismiss(session, id));
  return id;
}

export function notify(session: Session, text: string, action?: Notice['action']): number {
  return showFor(session, action ? SHOWN_LONG_MS : SHOWN_MS, { text, tone: 'info', action });
}

/** Tells how long work is going. It changes in place, so that its button holds still, and `end` takes it away. */
export function progressNotice(
  session: Session,
  cancel: () => void,
): { tell(text: string): void; end(): void } {
  let id = 0;
  return {
    tell(text) {
      const { notices } = noticesStore(session).getState();
      if (notices.some((one) => one.id === id))
        noticesStore(session).setState({
          notices: notices.map((one) => (one.id === id ? { ...one, text } : one)),
        });
      else id = show(session, { text, tone: 'info', action: { label: 'Cancel', run: cancel } });
    },
    end: () => dismiss(session, id),
  };
}

/** Says why something was not done, when nothing is at risk. */
export function refuse(session: Session, text: string): number {
  return showFor(session, SHOWN_LONG_MS, { text, tone: 'problem', refusal: true });
}

export function dismissRefusals(session: Session): void {
  noticesStore(session).setState(({ notices }) => ({ notices: notices.filter(({ refusal }) => !refusal) }));
}

/** A failure stays until it is dismissed. */
export function complain(session: Session, problem: unknown): number {
  return show(session, { text: messageOf(problem), tone: 'problem' });
}
