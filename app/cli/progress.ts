import { TimeLeft } from '../../shared/base/timeLeft';

const BAR_CELLS = 24;
const CLEAR_LINE = '\r\u001B[K';

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown };

/** Drawn on standard error, and only on a terminal, so that logs and pipes stay clean. */
export class ProgressBar {
  private shown = '';
  private readonly timeLeft = new TimeLeft();

  constructor(
    private readonly total: number,
    private readonly terminal: Terminal = process.stderr,
  ) {}

  /** `done` counts levels, and may have a fraction. Work that a time limit may end first has no forecast. */
  show(done: number, { forecast = true } = {}): void {
    if (!this.terminal.isTTY || process.env.TERM === 'dumb') return;
    const share = done / this.total;
    const bar = '#'.repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, '-');
    const current = Math.min(Math.floor(done) + 1, this.total);
    const place = this.total > 1 ? `  level ${current} of ${this.total}` : '';
    const left = forecast && this.timeLeft.after(share, performance.now());
    const text = `[${bar}] ${Math.floor(share * 100)}%${place}${left ? `  ${left}` : ''}`;
    // A line that wrapped could not be redrawn in place.
    const line = this.terminal.columns ? text.slice(0, this.terminal.columns - 1) : text;
    if (line !== this.shown) this.terminal.write(CLEAR_LINE + line);
    this.shown = line;
  }

  clear(): void {
    if (this.shown) this.terminal.write(CLEAR_LINE);
    this.shown = '';
  }
}
