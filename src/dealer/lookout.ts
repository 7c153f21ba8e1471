import type { Game } from '../game/game.js';
import type { Verdict } from '../game/model.js';
import type { StuckReason } from '../game/state.js';
import { legalMoves, refusal } from '../rules/moves.js';
import { faceDownCount, hiddenCount, type Position } from '../rules/position.js';
import type { Dealer } from './dealer.js';
import { MODEST } from './oracle.js';

const DEAL = { type: 'deal' } as const;

/** The reasons for being stuck that need no search, and so no engine. */
function plainlyStuck({ position, facts }: Game): StuckReason | null {
  const dealRefusal = refusal(position, DEAL, facts.rules);
  if (dealRefusal === 'too-few-cards') return faceDownCount(position) === 0 ? dealRefusal : null;
  return dealRefusal === 'no-stock' && legalMoves(position).length === 0 ? 'no-moves' : null;
}

/** Looks at each new position unasked: is it stuck, can it be finished, can it still be won? */
export class Lookout {
  stuck: StuckReason | null = null;
  /** Nothing is hidden, and the solver has a line. */
  finishable = false;
  /** Lets `finish="auto"` act. It is off after an undo or a stop, which would otherwise be overruled. */
  mayFinish = false;
  private readonly provedStuck = new WeakSet<Position>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly dealer: Dealer) {}

  private get lightIsOn(): boolean {
    return this.dealer.settings.winLight && this.dealer.options.assist === 'full';
  }

  get light(): Verdict | null {
    const { game, oracle, engine } = this.dealer;
    if (!game || !this.lightIsOn) return null;
    const verdict = oracle.verdict(game.position);
    return verdict === 'checking' && engine.failed ? 'unknown' : verdict;
  }

  rest(): void {
    clearTimeout(this.timer);
  }

  /** Notes what is known at once, and leaves the searches until the cards have been drawn. */
  survey(mayFinish = false): void {
    const { liveGame: game, oracle, coach, attached, autoplay } = this.dealer;
    this.rest();
    this.mayFinish = mayFinish;
    this.stuck = null;
    this.finishable = false;
    if (!game) return;
    const previous = game.positions[game.cursor - 1];
    if (this.provedStuck.has(previous)) this.provedStuck.add(game.position);
    if (previous && oracle.verdict(previous) === 'lost') oracle.markLost(game.position);
    if (this.lightIsOn && hiddenCount(game.position) > 0) coach.notePeek(game);
    this.note(game);
    if (attached && !autoplay.progress) this.timer = setTimeout(() => this.search(game));
  }

  private note(game: Game): void {
    const { oracle } = this.dealer;
    const { position } = game;
    this.stuck = plainlyStuck(game) ?? (this.provedStuck.has(position) ? 'no-progress' : null);
    if (this.stuck) oracle.markLost(position);
    this.finishable = hiddenCount(position) === 0 && oracle.verdict(position) === 'winnable';
  }

  private async search(game: Game): Promise<void> {
    const { dealer } = this;
    const { signal, engine, oracle } = dealer;
    const { position, facts } = game;
    const tell = (): void => {
      if (signal.aborted) return;
      this.note(game);
      dealer.publish('analysis');
    };
    if (dealer.options.assist !== 'none') await dealer.hints.prepare(game);

    const options = { relaxed: facts.rules.relaxed, signal };
    if (!this.stuck && (await engine.ask(signal, (started) => started.isStuck(position, options)))) {
      this.provedStuck.add(position);
      tell();
    }

    const finishMatters = hiddenCount(position) === 0 && dealer.settings.finish !== 'off';
    if (finishMatters || this.lightIsOn) await oracle.examine(position, MODEST, signal);
    tell();

    if (signal.aborted) return;
    const finishUnasked = this.mayFinish && dealer.settings.finish === 'auto' && !dealer.review.current;
    if (finishUnasked && this.finishable) dealer.autoplay.start('finish');
    else dealer.deals.prepare();
  }
}
