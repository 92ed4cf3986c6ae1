import { baseName } from '../../../shared/level/fileName';
import { sessionStore, storeHook, type Session } from '../../session/session';
import { download } from '../../ui/host';

export interface Place {
  /** A page's path in the project. */
  readonly file: string;
  /** The id of a heading. */
  readonly anchor?: string;
}

export const CONTENTS = 'docs/guide/README.md';

/** The pages that led to the one on show, which is last. It outlives the dialog, so a walk can be read between its steps. */
const trailStore = sessionStore<{ readonly trail: readonly Place[] }>(() => ({
  trail: [{ file: CONTENTS }],
}));
export const useTrail = storeHook(trailStore);

export function goTo(session: Session, place: Place): void {
  trailStore(session).setState(({ trail }) => ({ trail: [...trail, place] }));
}

export function goBack(session: Session): void {
  trailStore(session).setState(({ trail }) => ({ trail: trail.slice(0, -1) }));
}

/** `scripts/manual.ts` builds these. */
async function fetched(file: string): Promise<Response> {
  const response = await fetch(`manual/${file}`);
  if (!response.ok) throw new Error(`The manual has no ${file}.`);
  return response;
}

export async function pageHtml(file: string): Promise<string> {
  return (await fetched(`${file}.html`)).text();
}

export async function saveSample(file: string): Promise<void> {
  download(baseName(file), await (await fetched(file)).blob(), 'application/octet-stream');
}
