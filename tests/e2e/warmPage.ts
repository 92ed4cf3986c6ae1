import type { Browser, Page } from '@playwright/test';

/**
 * Half of a new page's start is spent compiling the editor, so one page serves test after test. Each test loads the
 * editor anew. A test that does something to the page which a load would not undo is the page's last.
 */
export class WarmPage {
  private page?: Page;
  private spoiled = false;

  constructor(private readonly browser: Browser) {}

  async take() {
    return (this.page ??= await this.create());
  }

  /** Leaves the editor, whose server must still be running. */
  async giveBack() {
    const page = this.page!;
    const context = page.context();
    if (this.spoiled || page.isClosed() || context.pages().length > 1 || !(await leave(page))) {
      this.page = undefined;
      await context.close();
    }
  }

  private async create() {
    const context = await this.browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    const page = await context.newPage();
    this.spoiled = false;
    const lasting = ['addInitScript', 'exposeBinding', 'exposeFunction', 'route'];
    this.spoiledBy(page, [...lasting, 'setViewportSize']);
    this.spoiledBy(context, [...lasting, 'newCDPSession', 'setOffline', 'on']);
    this.spoiledBy(context.clock, ['install', 'pauseAt', 'setFixedTime', 'setSystemTime']);
    return page;
  }

  private spoiledBy(owner: object, methods: string[]) {
    for (const name of methods) {
      const method = Reflect.get(owner, name);
      Reflect.set(owner, name, (...args: unknown[]) => {
        this.spoiled = true;
        return method.apply(owner, args);
      });
    }
  }
}

/** Goes to a file at the same origin: `about:blank` would end the browser's process, with all that it has compiled. */
async function leave(page: Page) {
  if (!page.url().startsWith('http')) return false;
  for (const event of ['dialog', 'console', 'pageerror', 'request', 'response', 'filechooser', 'download'])
    page.removeAllListeners(event);
  try {
    await page.goto(new URL('icon.svg', page.url()).href, { timeout: 5000 });
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await page.mouse.move(0, 0);
    await page.mouse.up();
    for (const key of ['Shift', 'Control', 'Alt', 'Meta']) await page.keyboard.up(key);
    return true;
  } catch {
    return false;
  }
}
