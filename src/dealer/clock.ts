import type { Game } from '../game/game.js';

/** Adds passing time to a game's `elapsedMs`. It has no timer: time is added when someone looks. */
export class Clock {
  private game: Game | null = null;
  private since = 0;

  get running(): boolean {
    return this.game !== null;
  }

  catchUp(): void {
    const now = Math.round(performance.now());
    if (this.game) this.game.elapsedMs += now - this.since;
    this.since = now;
  }

  /** Runs for `game` from now on, or stops. */
  runFor(game: Game | null): void {
    this.catchUp();
    this.game = game;
  }
}
