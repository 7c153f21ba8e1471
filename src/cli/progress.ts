const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** A bar on the last line of standard error. */
export class ProgressBar {
  private readonly startedAt = performance.now();
  private done = 0;
  private drawnAt = -Infinity;
  private text = '';

  constructor(
    private readonly total: number,
    private readonly visible: boolean,
  ) {}

  advance(): void {
    this.done++;
    if (!this.visible) return;
    const now = performance.now();
    if (this.text && now - this.drawnAt < REDRAW_MS && this.done < this.total) return;
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * this.done) / this.total)).padEnd(BAR_WIDTH, '-');
    const secondsLeft = Math.round((((now - this.startedAt) / this.done) * (this.total - this.done)) / 1000);
    this.text = `[${bar}] ${this.done}/${this.total}, ${secondsLeft} s left`.padEnd(this.text.length);
    this.drawnAt = now;
    process.stderr.write(`\r${this.text}`);
  }

  /** Makes way for other output. The next `advance` draws the bar again. */
  clear(): void {
    if (this.text) process.stderr.write(`\r${' '.repeat(this.text.length)}\r`);
    this.text = '';
  }
}
