import type { Game } from '../game/game.js';
import type { TableModel } from '../game/model.js';
import { hiddenCount, type Move } from '../rules/position.js';
import type { Dealer } from './dealer.js';
import { THOROUGH } from './oracle.js';

const WATCH_STEP_MS = { slow: 1400, normal: 700, fast: 250 };
const FINISH_STEP_MS = { slow: 260, normal: 150, fast: 80, off: 0 };
/** A longer line is played faster, so that it takes no more time than one of this many moves. */
const UNHURRIED_MOVES = 40;

type Progress = NonNullable<TableModel['autoplay']>;

interface Run {
  progress: Progress;
  /** Empty while the solver is still searching. */
  line: Move[];
  result: Promise<boolean>;
  settle: (won: boolean) => void;
}

/** The solver at play: finishing a game, or playing it slowly to be watched. */
export class Autoplay {
  private run: Run | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly dealer: Dealer) {}

  get progress(): Progress | null {
    return this.run?.progress ?? null;
  }

  /** Resolves to whether the game was won. A run that is under way carries on in the new mode. */
  start(mode: Progress['mode']): Promise<boolean> {
    const { dealer, run } = this;
    if (run) {
      this.update(run, { mode, paused: false });
      return run.result;
    }
    const game = dealer.liveGame;
    if (!game || !dealer.attached) return Promise.resolve(dealer.state.status === 'won');
    dealer.interrupt();
    let settle!: Run['settle'];
    const result = new Promise<boolean>((resolve) => (settle = resolve));
    this.run = { progress: { mode, paused: false, done: 0, total: 0 }, line: [], result, settle };
    this.search(game, this.run);
    dealer.publish('autoplay');
    return result;
  }

  stop(): void {
    if (this.run) this.dealer.stop();
  }

  pause(paused: boolean): void {
    if (this.run) this.update(this.run, { paused });
  }

  /** Plays one move and waits. */
  step(): void {
    const { run } = this;
    if (!run) return;
    run.progress = { ...run.progress, paused: true };
    if (run.line.length > 0) this.advance(run);
    else this.dealer.publish();
  }

  /** Forgets the run. The caller publishes the change. */
  end(won = false): void {
    clearTimeout(this.timer);
    this.run?.settle(won);
    this.run = null;
  }

  private async search(game: Game, run: Run): Promise<void> {
    const { oracle, coach, signal } = this.dealer;
    const verdict = await coach.waitFor(oracle.examine(game.position, THOROUGH, signal));
    if (this.run !== run) return;
    if (hiddenCount(game.position) > 0) coach.notePeek(game);
    if (verdict === 'winnable') {
      run.line = oracle.line(game.position);
      this.update(run, { total: run.line.length });
    } else {
      this.end();
      this.dealer.lookout.survey();
      this.dealer.explain(verdict === 'lost' ? 'unwinnable' : 'no-win-found', 'autoplay');
    }
  }

  private update(run: Run, changes: Partial<Progress>): void {
    run.progress = { ...run.progress, ...changes };
    this.schedule(run, 0);
    this.dealer.publish('assist');
  }

  private schedule(run: Run, delayMs: number): void {
    clearTimeout(this.timer);
    if (!run.progress.paused && run.line.length > 0) this.timer = setTimeout(() => this.advance(run), delayMs);
  }

  private stepMs({ mode, total }: Progress): number {
    const { watchSpeed, animation } = this.dealer.settings;
    if (mode === 'watch') return WATCH_STEP_MS[watchSpeed];
    return FINISH_STEP_MS[animation] * Math.min(1, UNHURRIED_MOVES / total);
  }

  /** All is arranged before the move is played, because its events may call back in and end the run. */
  private advance(run: Run): void {
    const { done, total } = run.progress;
    const game = this.dealer.liveGame!;
    if (this.dealer.refuses(game, run.line[done])) return this.stop();
    run.progress = { ...run.progress, done: done + 1 };
    if (done + 1 === total) this.end(true);
    else this.schedule(run, this.stepMs(run.progress));
    this.dealer.commit(game, run.line[done], 'solver', done > 0);
  }
}
