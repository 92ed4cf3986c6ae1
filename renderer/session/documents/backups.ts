import type { Draft } from '../../../shared/api/draft';
import { messageOf } from '../../../shared/base/text';
import { digest } from '../../../shared/check/report';
import { complain } from '../notices';
import { perSession, type Session } from '../session';
import { after } from '../timers';
import type { OpenDocument } from './document';
import { workspaceStore } from './workspace';

const DELAY_MS = 250;
const RETRY_MS = 3000;

interface BackedUp {
  /** Only a level has a `game`. */
  unsaved(): readonly (OpenDocument & { readonly game?: { readonly id: string } | null })[];
  subscribe(listener: () => void): void;
}

/** Copies every document's unsaved work to the user's data folder, soon after each edit. */
class Backups {
  /** Starts the id of each version that this window stores. */
  private readonly window = crypto.randomUUID();
  /** This window's versions, and those that it recovered. Another window's later work is left alone. */
  private readonly replaces = new Set<string>([this.window]);
  /** What this window has stored, by file. */
  private readonly kept = new Map<string, Draft>();
  private readonly stores: BackedUp[] = [];
  private cancelTimer?: () => void;
  private storing = Promise.resolve();
  private failing = false;

  constructor(private readonly session: Session) {}

  follow(store: BackedUp): void {
    this.stores.push(store);
    store.subscribe(() => this.flushIn(DELAY_MS));
  }

  /** Makes a stored draft this window's, to replace or to drop. */
  adopt(draft: Draft): void {
    this.kept.set(draft.file, draft);
    for (const { id } of [draft, ...(draft.others ?? [])]) if (id !== undefined) this.replaces.add(id);
    this.flushIn(DELAY_MS);
  }

  /** Never rejects: a failure is shown once, and tried again. */
  flush(): Promise<void> {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    this.storing = this.storing
      .then(() => this.storeChanges())
      .then(
        () => void (this.failing = false),
        (error: unknown) => {
          const reachable = workspaceStore(this.session).getState().trouble === null;
          if (!this.failing && reachable)
            complain(this.session, `Unsaved changes are not being backed up. ${messageOf(error)}`);
          this.failing = true;
          this.flushIn(RETRY_MS);
        },
      );
    return this.storing;
  }

  private flushIn(milliseconds: number): void {
    this.cancelTimer ??= after(this.session, milliseconds, () => void this.flush());
  }

  private async storeChanges(): Promise<void> {
    const { kept, session } = this;
    const unsaved = this.stores.flatMap((store) => store.unsaved());
    // Listed before any wait, so that a draft that is recovered meanwhile is not taken for a saved one.
    const settled = [...kept.keys()].filter((file) => !unsaved.some((one) => one.file === file));
    for (const { file, game, base, saved, draft: document } of unsaved) {
      const earlier = kept.get(file);
      if (!document || (earlier?.document === document && earlier.base === base)) continue;
      // A draft that was recovered into a conflict has no saved design.
      const origin = saved ? digest(saved) : earlier?.origin;
      const id = `${this.window}/${crypto.randomUUID()}`;
      const draft = { file, game: game?.id ?? '', base, origin, document, id };
      await session.api.call('keepDraft', { ...draft, replaces: [...this.replaces] });
      kept.set(file, draft);
    }
    for (const file of settled) {
      await session.api.call('dropDraft', { file, replaces: [...this.replaces] });
      kept.delete(file);
    }
  }
}

export const backups = perSession((session) => new Backups(session));
