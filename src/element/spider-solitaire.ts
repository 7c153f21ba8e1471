import { Dealer } from '../dealer/dealer.js';
import type { Hint } from '../dealer/events.js';
import { dispatch } from '../dealer/intents.js';
import { DEFAULT_OPTIONS, type TableOptions } from '../dealer/options.js';
import { readGame, readRequest, type NewGameOptions } from '../dealer/request.js';
import { factsOf, modelOf } from '../dealer/snapshot.js';
import { loadEngine } from '../engine/load.js';
import type { GameFacts, GameState, Statistics } from '../game/state.js';
import type { Move } from '../rules/position.js';
import { addDeck, addLanguage, tableStyles, TableView } from '../view/index.js';
import type { PropertyName } from './attributes.js';
import { Configurable } from './configurable.js';
import { spiderEvent } from './events.js';
import { download, resolveAddress, restyle, VisibilityWatch } from './page.js';

/**
 * Spider solitaire, with hints and a solver.
 *
 * @tagname spider-solitaire
 *
 * @fires {SpiderEventMap['spider-change']} spider-change - `{ state, cause }` after every change of state but the clock's ticks.
 * @fires {SpiderEventMap['spider-start']} spider-start - `{ game, resumed }` when a game is laid out.
 * @fires {SpiderEventMap['spider-before-move']} spider-before-move - `{ move }` before a player's move. `preventDefault()` refuses it.
 * @fires {SpiderEventMap['spider-move']} spider-move - `{ move, source }` after a move. `source` is `player`, `api` or `solver`.
 * @fires {SpiderEventMap['spider-hint']} spider-hint - `{ hint }` when a hint is shown.
 * @fires {SpiderEventMap['spider-win']} spider-win - `{ game, score, moveCount, elapsedMs, undoCount, assisted }`, once a game.
 * @fires {SpiderEventMap['spider-stuck']} spider-stuck - `{ reason }` when `stuck` turns on: `no-moves`, `no-progress` or `too-few-cards`.
 * @fires {SpiderEventMap['spider-error']} spider-error - `{ code, message }` for a bad attribute, file or stored record, storage that fails, or an engine that cannot start.
 *
 * @csspart table - The playing surface.
 * @csspart toolbar - The row of buttons.
 * @csspart column - Each of the ten columns.
 * @csspart card - Each card. A face-up one carries `data-card`, such as `TS`.
 * @csspart stock - The rows still to be dealt.
 * @csspart home - The finished runs.
 * @csspart status - The score, the move count and the clock.
 * @csspart message - A hint's sentence or a notice.
 * @csspart dialog - The menu and each dialog.
 *
 * @cssprop --spider-table - The colour of the felt.
 * @cssprop --spider-text - The colour of text on the felt and the toolbar.
 * @cssprop --spider-toolbar - The toolbar's background.
 * @cssprop --spider-accent - The colour of hints, marks and main buttons.
 * @cssprop --spider-accent-text - The colour of text on the accent.
 * @cssprop --spider-font - The font family of all text.
 * @cssprop --spider-card-face - The colour of a card's face.
 * @cssprop --spider-card-back - The colour of a card's back.
 * @cssprop --spider-card-back-image - A CSS image, such as a logo, that covers the back of each card.
 * @cssprop --spider-card-radius - The radius of a card's corners.
 * @cssprop --spider-red - The ink of hearts and diamonds.
 * @cssprop --spider-black - The ink of spades and clubs.
 * @cssprop --spider-diamonds - The ink of diamonds in the four-colour deck.
 * @cssprop --spider-clubs - The ink of clubs in the four-colour deck.
 */
export class SpiderSolitaire extends Configurable {
  /** @internal */
  static override styles = tableStyles;

  /** Adds a language, or rewords one, for every game on the page. */
  static readonly addLanguage = addLanguage;

  /** @internal How a deck's own file adds itself. */
  static readonly addDeck = addDeck;

  private readonly dealer: Dealer = new Dealer({
    loadEngine: () => loadEngine({ workerUrl: this.workerUrl ?? undefined }),
    siteArea: () => localStorage,
    tabArea: () => sessionStorage,
    isHidden: () => this.ownerDocument.hidden || this.ownerDocument.visibilityState === 'hidden',
    sharePage: () => resolveAddress(this.ownerDocument, this.shareUrl),
    download: (name, text) => download(this.ownerDocument, name, text),
    emit: (type, detail) => this.dispatchEvent(spiderEvent(type, detail)),
    redraw: () => this.redraw(),
  });
  private readonly view = new TableView(this, (intent) => dispatch(this.dealer, intent));
  private readonly visibility = new VisibilityWatch(() => this.dealer.followVisibility());
  private readiness?: { laidOut: Promise<void>; drawn: Promise<void> };

  /** Resolves when a game is on the table. While another is on its way, it waits for that one. */
  get ready(): Promise<void> {
    const { ready } = this.dealer.starter;
    if (this.readiness?.laidOut !== ready) this.readiness = { laidOut: ready, drawn: ready.then(() => this.drawn()) };
    return this.readiness.drawn;
  }

  /** The facts of the game. `deal` is null for a custom position. */
  get game(): GameFacts {
    return structuredClone(factsOf(this.dealer));
  }

  /** A snapshot of the game's state. */
  get state(): GameState {
    return structuredClone(this.dealer.state);
  }

  /** The player's statistics, by suit count. */
  get statistics(): Statistics {
    return structuredClone(this.dealer.persistence.profile.statistics);
  }

  /** Starts a game. Resolves to false if a later call overtook it. Bad input rejects and changes nothing. */
  async newGame(options?: NewGameOptions): Promise<boolean> {
    return this.dealer.starter.newGame(readRequest(options));
  }

  /** Starts the same cards again. Resolves to false if a later call overtook it. */
  restart(): Promise<boolean> {
    return this.dealer.starter.restart();
  }

  /** Opens a saved game, position text or a shared link. Resolves and rejects as `newGame` does. */
  async load(text: string): Promise<boolean> {
    return this.dealer.starter.load(readGame(text, this.dealer.settings.relaxed));
  }

  /** The whole game with its history, as text for `load` or `replay`. */
  save(): string {
    return this.dealer.menu.save();
  }

  /** Plays a move. Returns false, and says why on the table, if it is illegal. */
  play(move: Move): boolean {
    return this.dealer.play(move, 'api');
  }

  /** Returns whether there was a move to take back. */
  undo(): boolean {
    return this.dealer.undo();
  }

  /** Returns whether there was a move to play again. */
  redo(): boolean {
    return this.dealer.redo();
  }

  /** Shows a hint, or the next best if one is showing, and resolves to it or to null. `peek` follows a winning line. */
  async hint(options?: { peek?: boolean }): Promise<Hint | null> {
    const { hints } = this.dealer;
    return structuredClone(await (options?.peek ? hints.showWinningMove() : hints.showNext()));
  }

  /** Points a move out without playing it. Returns whether it is legal. */
  showMove(move: Move): boolean {
    return this.dealer.hints.showMove(move);
  }

  /** Plays to the win if the solver finds one. Resolves to whether the game was won. One undo takes it all back. */
  autoComplete(): Promise<boolean> {
    return this.dealer.autoplay.start('finish');
  }

  /** Stops `autoComplete` where it is. */
  stop(): void {
    this.dealer.autoplay.stop();
  }

  /** Puts the keyboard's focus on the cards, so that the game's keys work. */
  override focus(options?: FocusOptions): void {
    this.view.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    restyle(this.renderRoot as ShadowRoot, SpiderSolitaire.elementStyles);
    this.dealer.attach();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dealer.detach();
  }

  /** Lit's own style sheets cannot be used in another document, such as a frame's. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    return this.attachShadow(SpiderSolitaire.shadowRootOptions);
  }

  /** An attribute that asks for another game has not taken effect until that game is drawn. */
  protected override async getUpdateComplete(): Promise<boolean> {
    if (this.isConnected) await this.dealer.starter.ready;
    return super.getUpdateComplete();
  }

  protected override render(): unknown {
    return this.view.render(modelOf(this.dealer));
  }

  protected override onOptions(options: TableOptions): void {
    this.dealer.configure(options);
    this.requestUpdate();
  }

  protected override onBadAttribute(message: string): void {
    this.dealer.report('bad-attribute', message);
  }

  protected override defaultOf(name: PropertyName): unknown {
    const defaults: Partial<Record<PropertyName, unknown>> = { ...DEFAULT_OPTIONS, ...this.dealer.settings };
    return defaults[name];
  }

  private redraw(): void {
    const { attached, liveGame } = this.dealer;
    this.visibility.watch(attached && liveGame?.timed ? this.ownerDocument : null);
    this.requestUpdate();
  }

  /** An element that has never been on a page has nothing to draw. */
  private async drawn(): Promise<void> {
    if (this.isConnected) await this.updateComplete;
  }
}
