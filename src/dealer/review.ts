import type { Game } from '../game/game.js';
import type { Review, Verdict } from '../game/model.js';
import { isIntegerIn } from '../rules/errors.js';
import type { Dealer } from './dealer.js';
import { BRIEF } from './oracle.js';

const REPLAY_STEP_MS = 500;
/** While the player scrubs, only a position that they rest on is searched. */
const SCRUB_REST_MS = 150;

/** A timeline of the game so far. It shows past positions without changing the game. */
export class Reviewer {
  current: Review | null = null;
  private searches = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly dealer: Dealer) {}

  private get mayPeek(): boolean {
    return this.dealer.options.assist === 'full' && !this.dealer.engine.failed;
  }

  /** Opens at the end, and moves to where the win slipped away once that is found. */
  async open(index?: number): Promise<void> {
    const { dealer } = this;
    dealer.autoplay.stop();
    const { game, oracle } = dealer;
    if (!game || dealer.starter.loading) return;
    this.close();
    dealer.hints.dismiss();
    const { signal } = (this.searches = new AbortController());
    const length = game.cursor;
    const searching = this.mayPeek && !game.won;
    if (searching) dealer.coach.notePeek(game);
    this.current = { index: index ?? length, length, verdict: 'checking', searching, slip: null };
    this.show(game, {});
    if (!searching) return;

    const last = await oracle.lastWinnable(game.positions.slice(0, length + 1), signal);
    if (signal.aborted) return;
    const slip = last >= 0 && last < length ? this.slipAt(game, last) : null;
    const untouched = this.current.index === length && index === undefined;
    this.show(game, { searching: false, slip, index: slip && untouched ? last : this.current.index });
  }

  /** Opens at the start and plays through, until the end or the player takes over. */
  replay(): void {
    const advance = (): void => {
      const { index, length } = this.current!;
      if (index + 1 < length) this.timer = setTimeout(advance, REPLAY_STEP_MS);
      this.show(this.dealer.game!, { index: index + 1 });
    };
    this.open(0);
    if (this.current?.length && this.dealer.attached) this.timer = setTimeout(advance, 2 * REPLAY_STEP_MS);
  }

  seek(index: number): void {
    const { game, oracle } = this.dealer;
    if (!game || !this.current || !isIntegerIn(index, 0, this.current.length)) return;
    const { signal } = this.searches;
    const examine = async (): Promise<void> => {
      if (this.current?.verdict !== 'checking') return;
      await oracle.examine(game.positions[index], BRIEF, signal);
      if (!signal.aborted) this.show(game, {});
    };
    clearTimeout(this.timer);
    this.timer = setTimeout(examine, SCRUB_REST_MS);
    this.show(game, { index });
  }

  playFromHere(): void {
    const { dealer, current } = this;
    if (!current) return;
    this.close();
    if (current.index < current.length) dealer.goBack(dealer.game!, current.index);
    else dealer.publish();
  }

  /** The caller publishes the change. */
  close(): void {
    if (!this.current) return;
    clearTimeout(this.timer);
    this.searches.abort();
    this.current = null;
  }

  private slipAt({ positions, steps }: Game, index: number): Review['slip'] {
    const { oracle } = this.dealer;
    const proved = oracle.verdict(positions[index + 1]) === 'lost';
    return { index, played: steps[index].move, better: oracle.line(positions[index])[0], proved };
  }

  /** A win later in the game, or a proved loss earlier, settles a position without a search of its own. */
  private verdictAt({ positions, cursor, won }: Game, index: number): Verdict {
    if (won) return 'winnable';
    if (!this.mayPeek) return 'unknown';
    const verdictOf = this.dealer.oracle.verdict.bind(this.dealer.oracle);
    const slip = this.current?.slip;
    if (index <= (slip?.index ?? -1) || verdictOf(positions[cursor]) === 'winnable') return 'winnable';
    return slip?.proved ? 'lost' : verdictOf(positions[index]);
  }

  private show(game: Game, changes: Partial<Review>): void {
    this.current = { ...this.current!, ...changes };
    this.current.verdict = this.verdictAt(game, this.current.index);
    this.dealer.publish('assist');
  }
}
