import type { LabRoutes } from '../../../shared/api/labProtocol';
import type { JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { finishEditing } from './editing';
import { complain } from '../notices';
import type { Session } from '../session';

const DELAY_MS = 250;
const RETRY_MS = 3000;

/** Copies a form's unsaved work to the user's data folder soon after each edit. */
export class DraftKeeper {
  private readonly waiting = new Map<string, LabRoutes['draftDocument']['input']>();
  private timer?: ReturnType<typeof setTimeout>;
  private storing: Promise<void> = Promise.resolve();
  private failing = false;

  constructor(private readonly session: Session) {
    addEventListener('beforeunload', (event) => {
      finishEditing(this.session);
      void this.flush();
      if (this.failing) event.preventDefault();
    });
    document.addEventListener('visibilitychange', () => void this.flush());
  }

  /** A `document` of null says that nothing is unsaved. */
  keep(file: string, base: string | null, document: JsonObject | null): void {
    this.waiting.set(file, { file, base, document });
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.storing = this.storing.then(() => this.store()));
  }

  private async store(): Promise<void> {
    try {
      for (const [file, draft] of [...this.waiting]) {
        await this.session.api.call('draftDocument', draft);
        if (this.waiting.get(file) === draft) this.waiting.delete(file);
      }
      this.failing = false;
    } catch (error) {
      if (!this.failing)
        complain(this.session, `Unsaved changes are not being backed up. ${messageOf(error)}`);
      this.failing = true;
      this.timer ??= setTimeout(() => void this.flush(), RETRY_MS);
    }
  }
}
