// Times the editor's answers as the page itself sees them.
import type { Page } from '@playwright/test';

export type Figure = 'count' | 'firstEstimate' | 'allRuns';
export type Waits = Partial<Record<Figure, number>>;

/** Each wait runs from the next pointer event with a button down, to the end of the frame that paints its figure. */
function watchNextEdit(figures: readonly Figure[]) {
  const headline = () => document.querySelector<HTMLElement>('[aria-label="Solver result"]');
  const played = () => Number(document.querySelector<HTMLElement>('.run-count')?.dataset.done);
  const before = headline()!.dataset.fingerprint;
  const isAnswered = () => headline()?.ariaBusy === 'false' && headline()!.dataset.fingerprint !== before;
  const shows = {
    count: isAnswered,
    firstEstimate: () => isAnswered() && played() > 0,
    allRuns: () => isAnswered() && played() === 1000,
  };
  let editedAt: number | undefined;
  const listening = new AbortController();
  for (const type of ['pointerdown', 'pointermove'] as const) {
    const note = ({ buttons, timeStamp }: PointerEvent) => buttons && (editedAt ??= timeStamp);
    addEventListener(type, note, { capture: true, signal: listening.signal });
  }
  const inPage = (figure: Figure) =>
    new Promise<void>((done) => {
      new MutationObserver((_, observer) => {
        if (!shows[figure]()) return;
        observer.disconnect();
        done();
      }).observe(document.body, {
        subtree: true,
        attributeFilter: ['aria-busy', 'data-fingerprint', 'data-done'],
      });
    });
  // A new observer is called in the first frame that is still to be laid out, and a task runs once that is painted.
  const painted = () =>
    new Promise((done) => {
      new ResizeObserver((_, observer) => {
        observer.disconnect();
        scheduler.postTask(() => done(null), { priority: 'user-blocking' });
      }).observe(document.body);
    });
  const waitFor = async (figure: Figure) => {
    await inPage(figure);
    await painted();
    return [figure, performance.now() - editedAt!];
  };
  const all = Promise.all(figures.map(waitFor)).finally(() => listening.abort());
  return { waits: all.then((waits): Waits => Object.fromEntries(waits)) };
}

declare const scheduler: { postTask(task: () => void, options: { priority: string }): unknown };

const PATIENCE_MS = 60_000;

export async function timeEdit(page: Page, figures: readonly Figure[], edit: () => Promise<unknown>) {
  const watch = await page.evaluateHandle(watchNextEdit, figures);
  const timed = watch.evaluate(
    ({ waits }, patience) =>
      Promise.race([waits, new Promise<null>((giveUp) => setTimeout(() => giveUp(null), patience))]),
    PATIENCE_MS,
  );
  await edit();
  const waits = await timed;
  if (!waits) throw new Error(`An edit did not bring all of these: ${figures.join(', ')}.`);
  return waits;
}

/** Gives the lengths of the tasks over 50 ms on the page's thread while `work` is done. */
export async function longTasksDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const lengths: number[] = [];
    const observer = new PerformanceObserver((list) =>
      lengths.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask' });
    return { lengths, observer };
  });
  await work();
  return watch.evaluate(({ lengths, observer }) => (observer.disconnect(), lengths));
}
