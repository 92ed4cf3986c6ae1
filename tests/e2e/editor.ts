import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { serve } from './server';

type Cell = readonly [number, number];

/** The editor on a workspace of its own, driven by real mouse and keys. */
export class Editor {
  readonly folder: string;
  readonly home: string;
  private server?: Awaited<ReturnType<typeof serve>>;

  constructor(
    readonly page: Page,
    root: string,
    private readonly start: (folder: string, home: string) => ReturnType<typeof serve> = serve,
  ) {
    this.folder = join(root, 'workspace');
    this.home = join(root, 'home');
    mkdirSync(this.folder, { recursive: true });
  }

  /** Writes these files, then starts the editor. */
  async open(files: Record<string, object | string> = {}) {
    for (const [file, content] of Object.entries(files)) this.write(file, content);
    this.server = await this.start(this.folder, this.home);
    await this.page.goto(this.server.url);
    await expect(this.page.locator('.library')).toBeVisible();
  }

  /** Starts the editor with no folder named. */
  async launch() {
    mkdirSync(this.home, { recursive: true });
    this.server = await serve(null, this.home);
    await this.page.goto(this.server.url);
  }

  async kill() {
    await this.server?.kill();
  }

  async stop() {
    await this.server?.stop();
  }

  write(file: string, content: object | string) {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(
      join(this.folder, file),
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    );
  }

  has = (file: string) => existsSync(join(this.folder, file));
  text = (file: string) => readFileSync(join(this.folder, file), 'utf8');
  json = (file: string) => JSON.parse(this.text(file));

  get canvas() {
    return this.page.getByRole('application');
  }
  get library() {
    return this.page.getByRole('navigation', { name: 'Library' });
  }
  get dialog() {
    return this.page.getByRole('dialog');
  }
  get notices() {
    return this.page.getByRole('log', { name: 'Notices' });
  }
  get headline() {
    return this.status('Solver result');
  }
  get savedState() {
    return this.status('Saved state');
  }

  status = (name: string) => this.page.getByRole('status', { name, exact: true });
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  field = (name: string) => {
    const [text, number, choice] = (['textbox', 'spinbutton', 'combobox'] as const).map((role) =>
      this.page.getByRole(role, { name, exact: true }),
    );
    return text.or(number).or(choice);
  };
  row = (name: string) =>
    this.library.getByRole('listitem').filter({ has: this.page.getByText(name, { exact: true }) });

  /** By its tab, or from the menu that takes the tabs' place when there are many. */
  async showGame(title: string) {
    const games = this.page.getByRole('navigation', { name: 'Game' });
    const menu = games.locator('[aria-haspopup=menu]');
    if (!(await menu.isVisible())) return games.getByRole('button', { name: title }).click();
    await menu.click();
    await this.page.getByRole('menuitemradio', { name: title }).click();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Ctrl', 'ControlOrMeta'));
  }

  async frames() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Where the level's origin is in the page, and how many pixels one of its units takes. */
  async view() {
    // Every move of the mouse asks, so it is one trip to the page, and by CSS, which is quicker than by role.
    return this.page.locator('[role=application]:has(canvas:visible)').evaluate(async (frame) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const [x, y, scale] = frame.dataset.view!.split(' ').map(Number);
      const box = frame.getBoundingClientRect();
      return { x: box.x + x, y: box.y + y, scale };
    });
  }

  async centre([column, row]: Cell): Promise<[number, number]> {
    const { x, y, scale } = await this.view();
    return [x + (column + 0.5) * scale, y + (row + 0.5) * scale];
  }

  async hover(cell: Cell) {
    await this.page.mouse.move(...(await this.centre(cell)));
  }

  /** Presses on the first cell and jumps to each of the others, without releasing. */
  async hold(cells: readonly Cell[], button: 'left' | 'right' | 'middle' = 'left') {
    await this.hover(cells[0]);
    await this.page.mouse.down({ button });
    for (const cell of cells.slice(1)) await this.hover(cell);
  }

  async drag(
    cells: readonly Cell[],
    { button = 'left', key }: { button?: 'left' | 'right' | 'middle'; key?: string } = {},
  ) {
    if (key) await this.page.keyboard.down(key);
    await this.hold(cells, button);
    await this.page.mouse.up({ button });
    if (key) await this.page.keyboard.up(key);
  }

  click = (cell: Cell, options?: Parameters<Editor['drag']>[1]) => this.drag([cell], options);

  /** The colour drawn at a point of the level, as `rrggbb`. */
  async colorAt(column: number, row: number) {
    await this.frames();
    return this.canvas.evaluate(
      (frame, [atX, atY]) => {
        const [x, y, scale] = frame.dataset.view!.split(' ').map(Number);
        const device = (css: number) => Math.floor(css * devicePixelRatio);
        const { data } = frame
          .querySelector('canvas')!
          .getContext('2d')!
          .getImageData(device(x + atX * scale), device(y + atY * scale), 1, 1);
        return [...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('');
      },
      [column, row],
    );
  }

  /** Saves from the keyboard, as work in progress if asked, and waits until the report is stored too. */
  async save() {
    await this.press('Ctrl+s');
    await this.saved();
  }

  async saved() {
    const confirm = this.button('Save as work in progress');
    await expect(async () => {
      if (await confirm.isVisible()) await confirm.click();
      await this.frames();
      expect(await this.savedState.textContent({ timeout: 200 })).toBe('Saved');
    }).toPass({ intervals: [20] });
  }

  /** The draft as the designer would find it on disk after saving now. */
  async savedLevel(file: string) {
    await this.save();
    return this.json(file);
  }

  async command(name: string) {
    await this.press('Ctrl+k');
    await this.page.getByRole('combobox', { name: 'Find a command or level' }).fill(name);
    await expect(this.page.getByRole('listbox').getByRole('option', { selected: true })).toBeEnabled();
    await this.press('Enter');
    await expect(this.page.getByRole('listbox')).toBeHidden();
  }

  async drop(files: Record<string, string | Buffer>) {
    const dataTransfer = await this.page.evaluateHandle(
      (all) => {
        const data = new DataTransfer();
        for (const [name, bytes] of all) data.items.add(new File([new Uint8Array(bytes)], name));
        return data;
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const),
    );
    await this.page.locator('body').dispatchEvent('drop', { dataTransfer });
  }

  async download(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
