import { Game } from '../game/game.js';
import type { SpiderError } from '../rules/errors.js';
import { readLink } from '../storage/link.js';
import type { Dealer } from './dealer.js';
import { randomDeal } from './deals.js';
import { DEFAULT_OPTIONS, type TableOptions } from './options.js';
import { dealOfDay, GAME_CHOICES, redealRequest, type Arrival, type GameRequest } from './request.js';

const namedGame = ({ link, startPosition, deal }: TableOptions): unknown => link ?? startPosition ?? deal;

const resumption = (game: Game): Arrival => ({ game, resumed: true, kept: true });

/** Decides which game is on the table. Of the calls and attribute changes that ask for one, the latest wins. */
export class Starter {
  /** Resolves once a game is on the table and no other is on its way. */
  ready!: Promise<void>;
  private becomeReady?: () => void;
  private pending: AbortController | null = null;
  /** The latest start that came from the page's options and not from a call. */
  private pageStart: AbortController | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  /** The page's options when they were last acted on. */
  private applied = DEFAULT_OPTIONS;
  private difficulty: Arrival['difficulty'];

  constructor(private readonly dealer: Dealer) {
    this.becomeBusy();
  }

  get loading(): boolean {
    return this.pending !== null;
  }

  /** Acts on the page's options once it has finished setting them: at the end of the task, or sooner at first. */
  followPage(): void {
    const { dealer } = this;
    if (!dealer.attached || this.timer) return;
    if (!dealer.game && !this.pending) return queueMicrotask(() => this.applyOptions());
    if (this.applied === dealer.options) return;
    this.becomeBusy();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.applyOptions();
    });
  }

  /** The table has left the page. */
  rest(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // No caller is waiting for a first game that the page asked for. It is sought again if the table returns.
    if (!this.dealer.game && this.pending === this.pageStart) {
      this.pending?.abort();
      this.pending = null;
    }
    this.checkReady();
  }

  newGame(request: GameRequest): Promise<boolean> {
    return this.begin((signal) => this.deal(request, signal));
  }

  load(arrival: Arrival): Promise<boolean> {
    return this.begin(() => arrival);
  }

  restart(): Promise<boolean> {
    const { game } = this.dealer;
    return game ? this.begin(() => ({ game: game.restarted(), difficulty: this.difficulty }), false) : this.open();
  }

  private becomeBusy(): void {
    if (!this.becomeReady) this.ready = new Promise((resolve) => (this.becomeReady = resolve));
  }

  private checkReady(): void {
    if (!this.dealer.game || this.pending || this.timer) return;
    this.becomeReady?.();
    this.becomeReady = undefined;
  }

  private applyOptions(): void {
    const { game, options, attached } = this.dealer;
    if (!attached) return;
    const otherGame = JSON.stringify(namedGame(options)) !== JSON.stringify(namedGame(this.applied));
    if (otherGame || (!game && !this.pending)) {
      this.open();
      this.pageStart = this.pending;
    } else if (game && !this.pending) this.adjust(game);
    this.checkReady();
  }

  /** Applies changed attributes to a game that is still untouched. */
  private adjust(game: Game): void {
    const { options, settings, persistence } = this.dealer;
    const before = this.applied;
    this.applied = options;
    if (game.started) return;
    const stored = persistence.chooseShelf() ? persistence.find() : null;
    if (stored?.inProgress) return void this.load(resumption(stored));

    const changed = GAME_CHOICES.filter((name) => options.fixed[name] !== before.fixed[name]);
    const request = redealRequest(game, this.difficulty, changed, settings);
    if (!request) return;
    const { difficulty } = request.choices;
    this.begin(async (signal) => ({ ...(await this.deal(request, signal)), difficulty }));
  }

  /** The game that the page asks for, resumed if it is stored. */
  private open(): Promise<boolean> {
    return this.begin(async (signal) => {
      const { options, settings, persistence } = this.dealer;
      const stored = persistence.find();
      const named = namedGame(options) !== undefined;
      if (stored && !named) return { ...resumption(stored), difficulty: settings.difficulty };
      const asked = this.linkedGame() ?? (await this.deal({ choices: {} }, signal));
      // A game in progress stays, even if the player chose it or the day has turned. A finished one must be the same.
      const same = stored?.facts.deal === asked.game.facts.deal && (stored.started || stored.assisted);
      return stored && (stored.inProgress || same) ? resumption(stored) : { ...asked, kept: named };
    });
  }

  private linkedGame(): Arrival | null {
    const { link } = this.dealer.options;
    try {
      return link === undefined ? null : { game: readLink(link), shared: true };
    } catch (error) {
      this.dealer.reportBadFile(error as SpiderError);
      return null;
    }
  }

  private async deal(request: GameRequest, signal: AbortSignal): Promise<Arrival> {
    const { dealer } = this;
    const choices = { ...dealer.settings, ...request.choices };
    const { suits, relaxed, faceUp, difficulty } = choices;
    const dealt = (deal: number): Game => Game.dealt(suits, deal, { relaxed, faceUp });

    // An argument beats an attribute that would make it meaningless.
    const page = request.deal !== undefined || request.choices.difficulty ? DEFAULT_OPTIONS : dealer.options;
    const position = request.position ?? (request.choices.suits ? undefined : page.startPosition);
    if (position) return { game: Game.custom(position, relaxed) };
    const deal = request.deal ?? page.deal;
    if (deal) return { game: dealt(deal === 'daily' ? dealOfDay(new Date()) : deal) };
    if (difficulty === 'any') return { game: dealt(randomDeal()), difficulty };

    queueMicrotask(() => dealer.publish('loading'));
    const checked = await dealer.coach.waitFor(dealer.deals.draw(choices, signal));
    if (!checked && !signal.aborted) dealer.outbox.notice = { code: 'unchecked-deal' };
    return { game: dealt(checked ?? randomDeal()), difficulty };
  }

  /** Resolves to false if another start overtakes this one. All but a restart answer the page's present options. */
  private async begin(find: (signal: AbortSignal) => Arrival | Promise<Arrival>, answersPage = true): Promise<boolean> {
    const { dealer } = this;
    this.pending?.abort();
    const { signal } = (this.pending = new AbortController());
    this.becomeBusy();
    dealer.clearTable();
    if (answersPage) {
      this.applied = dealer.options;
      dealer.persistence.chooseShelf();
    }
    const arrival = await find(signal);
    if (signal.aborted) return false;
    this.pending = null;
    this.difficulty = arrival.difficulty;
    dealer.layOut(arrival);
    this.followPage();
    this.checkReady();
    return true;
  }
}
