import type { Game } from '../game/game.js';
import type { ShownHint } from '../game/model.js';
import { isLegal, play } from '../rules/moves.js';
import { copyMove, hiddenCount, sameMove, type Move, type Position } from '../rules/position.js';
import type { Dealer } from './dealer.js';
import type { Hint } from './events.js';
import { THOROUGH } from './oracle.js';

/** Each position sent to the engine is checked on the main thread, so a very long shuffle is cut to its end. */
const MAX_HISTORY = 400;
const WHOLE_LINES = ['win', 'winning-move'];
const PREVIEW_STEP_MS = 800;

/** The positions since the last turned card or dealt row, which a hint must not lead back to. */
function recentHistory({ positions, position, cursor }: Game): Position[] {
  const hidden = hiddenCount(position);
  return positions.slice(Math.max(0, cursor - MAX_HISTORY), cursor).filter((past) => hiddenCount(past) === hidden);
}

/** The positions that a plan passes through, up to the first that shows a new card or sends a run home. */
function visibleCourse(game: Game, plan: Move[]): Position[] {
  const course: Position[] = [];
  let { position } = game;
  for (const move of plan) {
    if (hiddenCount(position) < hiddenCount(game.position) || position.completed > game.position.completed) break;
    course.push((position = play(position, move, game.facts.rules)));
  }
  return course;
}

/** Fair hints, winning moves, and the preview of their plans. */
export class Hints {
  shown: ShownHint | null = null;
  /** The moves of the shown plan that have been acted out, and the position after each. */
  preview: { moves: Move[]; positions: Position[] } | null = null;
  private previewTimer?: ReturnType<typeof setTimeout>;
  private list: Promise<Hint[] | undefined> | null = null;
  /** The fair hints shown in this position, and the rest of a plan that the player is in the middle of. */
  private offered: Hint[] = [];
  private underWay?: Hint;
  /** How many of the latest moves in a row were hinted ones. */
  private followed = 0;

  constructor(private readonly dealer: Dealer) {}

  /** Forgets the last position's hints. If `played` began the plan of one, the rest of it is the next hint. */
  reset(played?: Move): void {
    const begun = [...this.offered, this.underWay].find((hint) => hint && played && sameMove(hint.move, played));
    const plan = begun?.plan.slice(1) ?? [];
    this.underWay = begun && plan.length > 0 ? { ...begun, move: plan[0], plan } : undefined;
    this.followed = begun ? this.followed + 1 : 0;
    this.offered = [];
    this.list = null;
    this.dismiss();
  }

  dismiss(): void {
    clearTimeout(this.previewTimer);
    this.shown = this.preview = null;
  }

  /** Starts the search, so that the hints are ready when they are asked for. */
  prepare(game: Game): Promise<Hint[] | undefined> {
    return (this.list ??= this.search(game));
  }

  /** Shows the best fair hint, or the one after that which is showing. */
  async showNext(): Promise<Hint | null> {
    const { signal, liveGame: game } = this.dealer;
    if (!game || !this.dealer.attached) return null;
    const hints = await this.prepare(game);
    if (signal.aborted) return null;
    if (!hints?.length) return this.dealer.explain('no-hint');
    const showing = hints.findIndex(({ move }) => move === this.shown?.move);
    const index = (showing + 1) % hints.length;
    this.offered.unshift(hints[index]);
    return this.announce(game, hints[index], index, hints.length);
  }

  async showWinningMove(): Promise<Hint | null> {
    const { signal, liveGame: game, oracle, coach } = this.dealer;
    if (!game || !this.dealer.attached) return null;
    const verdict = await coach.waitFor(oracle.examine(game.position, THOROUGH, signal));
    if (signal.aborted) return null;
    coach.notePeek(game);
    if (verdict !== 'winnable') return this.dealer.explain(verdict === 'lost' ? 'unwinnable' : 'no-win-found');
    const plan = oracle.line(game.position);
    return this.announce(game, { move: plan[0], plan, reason: 'winning-move' }, 0, 1);
  }

  /** Points out a move of the page's choosing. */
  showMove(move: Move): boolean {
    const game = this.dealer.liveGame;
    if (!game || this.dealer.refuses(game, move)) return false;
    const copy = copyMove(move);
    this.show({ move: copy, plan: [copy], reason: 'shown', index: 0, total: 1 });
    return true;
  }

  /** Acts the shown plan out a move at a time, short of dealing a row, and then puts the cards back. */
  startPreview(): void {
    const game = this.dealer.liveGame;
    if (!game || !this.shown) return;
    const moves = this.shown.plan.filter((move) => move.type === 'move');
    const positions = visibleCourse(game, moves);
    const act = (count: number): void => {
      const over = count > positions.length;
      this.preview = over ? null : { moves: moves.slice(0, count), positions: positions.slice(0, count) };
      if (!over) this.previewTimer = setTimeout(act, PREVIEW_STEP_MS * (count === positions.length ? 2 : 1), count + 1);
      this.dealer.publish();
    };
    clearTimeout(this.previewTimer);
    act(1);
  }

  private async search(game: Game): Promise<Hint[] | undefined> {
    const { signal, engine } = this.dealer;
    const { position, facts } = game;
    const { underWay, followed } = this;
    const ask = (history: Position[]): Promise<Hint[] | undefined> =>
      engine.ask(signal, (started) => started.hints(position, { relaxed: facts.rules.relaxed, history, signal }));
    const history = recentHistory(game);
    let found = await ask(history);
    // The way on may lead back through the player's own wanderings, but never through the hints that they followed.
    if (found?.length === 0 && followed < history.length) found = await ask(history.slice(history.length - followed));
    // A search that failed is tried again next time.
    if (!found && !signal.aborted) this.list = null;
    if (!found) return undefined;
    const others = found.filter(({ move }) => !underWay || !sameMove(move, underWay.move));
    return (underWay ? [underWay, ...others] : others).filter(({ move }) => isLegal(position, move, facts.rules));
  }

  private announce(game: Game, hint: Hint, index: number, total: number): Hint {
    // Of a whole winning line, the table shows only the next stretch.
    const plan = hint.plan.slice(
      0,
      WHOLE_LINES.includes(hint.reason) ? visibleCourse(game, hint.plan).length : undefined,
    );
    this.dealer.outbox.queue('spider-hint', { hint });
    this.show({ ...hint, plan, index, total });
    return hint;
  }

  private show(hint: ShownHint): void {
    const { outbox, review } = this.dealer;
    this.dismiss();
    review.close();
    this.shown = hint;
    outbox.notice = null;
    outbox.happened({ type: 'hint' });
    this.dealer.publish('assist');
  }
}
