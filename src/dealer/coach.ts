import type { Game } from '../game/game.js';
import type { Dealer } from './dealer.js';

/** What all help that peeks has in common, and the rescue. */
export class Coach {
  private searches = 0;

  constructor(private readonly dealer: Dealer) {}

  /** The player is waiting for a search. */
  get thinking(): boolean {
    return this.searches > 0;
  }

  async waitFor<Answer>(search: Promise<Answer>): Promise<Answer> {
    this.searches++;
    this.dealer.surroundings.redraw();
    const answer = await search;
    this.searches--;
    this.dealer.surroundings.redraw();
    return answer;
  }

  /** The caller publishes the change. Without an engine nothing has been seen. */
  notePeek(game: Game): void {
    if (game.assisted || this.dealer.engine.failed) return;
    game.assisted = true;
    this.dealer.persistence.saveSoon();
  }

  /** Goes back to the latest position that is known to be winnable. Redo still leads forward again. */
  async rescue(): Promise<void> {
    const { dealer } = this;
    dealer.autoplay.stop();
    const { liveGame: game, oracle, signal } = dealer;
    if (!game) return;
    const index = await this.waitFor(oracle.lastWinnable(game.positions.slice(0, game.cursor + 1), signal));
    if (signal.aborted) return;
    this.notePeek(game);
    const count = game.cursor - index;
    if (index < 0) dealer.explain('no-rescue');
    else if (count === 0) dealer.explain('still-winnable');
    else dealer.goBack(game, index, { code: 'rescued', count });
  }
}
