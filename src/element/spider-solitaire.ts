import { Dealer } from '../dealer/dealer.js';
import type { TableOptions } from '../dealer/core/options.js';
import { readChoice, readSettingChanges } from '../dealer/start/read.js';
import type { NewGameOptions } from '../dealer/core/request.js';
import { factsOf, snapshotOf } from '../dealer/snapshot.js';
import { liveGame } from '../dealer/core/state.js';
import type { GameSummary } from '../game/library.js';
import type { TableModel } from '../game/model.js';
import { knownSettings, type Settings } from '../game/settings.js';
import type { GameFacts, GameState, TableHint as Hint, Statistics } from '../game/state.js';
import { SpiderError } from '../rules/errors.js';
import type { Move } from '../rules/position.js';
import { addOns } from '../view/common/add-ons.js';
import type { Scene } from '../view/common/scene.js';
import { addDeck, addLanguage, tableStyles, TableView } from '../view/index.js';
import { Configurable } from './configurable.js';
import { EventSender } from './events.js';
import {
  DisplayWatch,
  download,
  releaseOrdinal,
  sharePage,
  twinsBefore,
  restyle,
  claimOrdinal,
  VisibilityWatch,
} from './page.js';
import { loadEngine, PARTS } from './parts.js';
import { SiteStorage } from './site-storage.js';

const DIALOGS = ['new-game', 'menu', 'settings', 'statistics', 'games', 'calendar', 'share', 'help'] as const;

/**
 * Spider solitaire, with hints and a solver.
 *
 * @tagname spider-solitaire
 *
 * @fires {SpiderEventMap['spider-change']} spider-change - `{ state, cause }` after every change of state but the clock's ticks.
 * @fires {SpiderEventMap['spider-before-start']} spider-before-start - `{ options }` before a new game that the player asked for. After `preventDefault()`, you may call `newGame(options)`.
 * @fires {SpiderEventMap['spider-start']} spider-start - `{ game, resumed }` when a game is laid out.
 * @fires {SpiderEventMap['spider-before-move']} spider-before-move - `{ move }` before a player's move, also one that Play stage or Play all makes. `preventDefault()` refuses it.
 * @fires {SpiderEventMap['spider-move']} spider-move - `{ move, source }` after a move. `source` is `player`, `api` or `solver`.
 * @fires {SpiderEventMap['spider-before-hint']} spider-before-hint - Before a hint of the player's that would raise `hintCount`. After `preventDefault()`, you may call `hint()`.
 * @fires {SpiderEventMap['spider-hint']} spider-hint - `{ hint }` when a hint is shown.
 * @fires {SpiderEventMap['spider-win']} spider-win - `{ game, score, moveCount, elapsedMs, undoCount, hintCount, assisted }`, once a game, also for one that is left when Finish could have ended it.
 * @fires {SpiderEventMap['spider-give-up']} spider-give-up - `{ game, moveCount, elapsedMs }` when a started game is given up and counted as lost. It follows the next game's `spider-start`.
 * @fires {SpiderEventMap['spider-stuck']} spider-stuck - `{ reason }` when `stuck` turns on: `no-moves`, `no-progress` or `too-few-cards`.
 * @fires {SpiderEventMap['spider-data']} spider-data - `exportData()` would now give something else, the clock aside, also after another tab's change. At most once a second.
 * @fires {SpiderEventMap['spider-error']} spider-error - `{ code, message }` for a bad attribute, file or stored record, storage that fails, or an engine that cannot start.
 *
 * @slot win - In the win panel, above its buttons.
 * @slot pause - Over the covered cards, above Resume.
 * @slot toolbar - After the built-in buttons.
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
 * @cssprop --spider-panel - The background of dialogs, messages and the win panel.
 * @cssprop --spider-panel-text - The colour of text on them.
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

  /** @internal Lit hands over a value that was assigned before the element was defined. */
  static override properties = { settings: { attribute: false, noAccessor: true } };

  /** Adds a language, or rewords one, for every game on the page. */
  static readonly addLanguage = addLanguage;

  /** @internal How a deck's own file adds itself. */
  static readonly addDeck = addDeck;

  /** @internal */
  static readonly parts = {
    ...PARTS,
    sceneOf: (game: SpiderSolitaire): Scene => game.view.scene!,
    /** The model of a table with no game on it. */
    blankModel: (): TableModel => {
      const game = new SpiderSolitaire();
      game.storage = 'none';
      return game.dealer.model;
    },
  };

  private readonly eventSender = new EventSender(this);
  private readonly siteStorage = new SiteStorage();
  private readonly dealer: Dealer = new Dealer({
    loadEngine: () => loadEngine(this.workerUrl),
    siteArea: () => this.siteStorage,
    watchSiteArea: (onChange, signal) => this.siteStorage.watch(onChange, signal),
    tabArea: () => sessionStorage,
    ordinal: () => this.ordinal,
    twinsBefore: (slot) => twinsBefore(this, slot),
    now: () => Math.round(performance.now()),
    date: () => new Date(),
    random: () => Math.random(),
    isHidden: () =>
      this.ownerDocument.hidden || this.ownerDocument.visibilityState === 'hidden' || !this.display.displayed,
    sharePage: () => sharePage(this.ownerDocument, this.shareUrl),
    download: (name, text) => download(this.ownerDocument, name, text),
    analyse: (subject) => this.view.openDialog('analysis', subject),
    emit: (event) => this.eventSender.send(event),
    redraw: () => this.redraw(),
  });
  private readonly view = new TableView(this, (intent) => this.dealer.intend(intent));
  private readonly visibility = new VisibilityWatch(() => this.dealer.send({ type: 'visibility' }));
  private readonly display = new DisplayWatch(() => this.dealer.send({ type: 'visibility' }));
  private ordinal = 0;
  /** Settings that were assigned before the element joined a page, when it may not yet have been told its storage. */
  private earlySettings: Partial<Settings> | null = {};
  private readiness?: { laidOut: Promise<unknown>; drawn: Promise<void> };

  /** Resolves when a game is on the table. While another is on its way, it waits for that one. */
  get ready(): Promise<void> {
    const { ready } = this.dealer;
    if (this.readiness?.laidOut !== ready) this.readiness = { laidOut: ready, drawn: ready.then(() => this.drawn()) };
    return this.readiness.drawn;
  }

  /** The facts of the game. `deal` is null for a custom position. */
  get game(): GameFacts {
    return structuredClone(factsOf(this.dealer.state));
  }

  /** A snapshot of the game's state. */
  get state(): GameState {
    return structuredClone(snapshotOf(this.dealer.state));
  }

  /** The player's statistics, by suit count. */
  get statistics(): Statistics {
    return structuredClone(this.dealer.library.summary.statistics);
  }

  /** The player's unfinished games and the latest that have ended, latest first. A game is listed from its first move. */
  get games(): GameSummary[] {
    return this.dealer.games;
  }

  /** The settings in force. Assigning `{ sound: false }` changes that one, as the player would. */
  get settings(): Settings {
    return { ...this.dealer.settings, ...knownSettings(this.earlySettings) };
  }

  set settings(given: Partial<Settings> | null | undefined) {
    try {
      const changes = readSettingChanges(given ?? {});
      if (this.earlySettings) Object.assign(this.earlySettings, changes);
      else this.dealer.send({ type: 'change-settings', changes });
    } catch (error) {
      this.onBadAttribute(`settings: ${(error as Error).message}`);
    }
  }

  /** Starts a game, and gives up one in progress. Resolves to false if a later call overtook it. Bad input rejects and changes nothing. */
  async newGame(options?: NewGameOptions): Promise<boolean> {
    return this.dealer.newGame(options);
  }

  /** Starts the same cards again. Resolves to false if a later call overtook it. */
  restart(): Promise<boolean> {
    return this.dealer.restart();
  }

  /** Puts the present game aside and opens a saved game, position text or a shared link. Resolves and rejects as `newGame` does. */
  async load(text: string): Promise<boolean> {
    return this.dealer.load(text);
  }

  /** Puts the present game aside and opens one of `games`, by its `game.id`. Resolves and rejects as `newGame` does. */
  async openGame(id: string): Promise<boolean> {
    return this.dealer.openGame(id);
  }

  /** The whole game with its history, as text for `load` or `replay`. */
  save(): string {
    return this.dealer.save();
  }

  /** The player's games, results and settings, as text for `mergeData`. */
  exportData(): string {
    return this.dealer.exportData();
  }

  /** Adds what another device exported, and passes on its resets. Any order, and any number of times, gives the same result. If there is no room for it all, it rejects and changes nothing. */
  async mergeData(text: string): Promise<void> {
    if (this.dealer.mergeData(text)) return;
    throw new SpiderError('storage-unavailable', 'Storage is full or forbidden, so the data has not been saved');
  }

  /** Plays a move. Returns false, and says why on the table, if it is illegal. */
  play(move: Move): boolean {
    return this.dealer.play(move);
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
    return structuredClone(await this.dealer.hint(Boolean(options?.peek)));
  }

  /** Points a move out without playing it. Returns whether it is legal. */
  showMove(move: Move): boolean {
    return this.dealer.showMove(move);
  }

  /** Plays to the win if the solver finds one. Resolves to whether the game was won. One undo takes it all back. It peeks, unless `canFinish` is true. */
  autoComplete(): Promise<boolean> {
    return this.dealer.autoComplete();
  }

  /** Stops `autoComplete` where it is. */
  stop(): void {
    if (snapshotOf(this.dealer.state).autoplaying) this.dealer.send({ type: 'stop' });
  }

  /** Stops the clock and covers the cards, until `resume()` or another game. */
  pause(): void {
    this.dealer.send({ type: 'pause-game' });
  }

  /** Ends a pause. */
  resume(): void {
    this.dealer.send({ type: 'resume-game' });
  }

  /** Opens one of the player's dialogs, also with `toolbar="none"`. Under `locked` or `readonly` it offers no other game. `learn` needs `learn.js`, and `analysis` needs `analysis.js`. */
  openDialog(
    name:
      'new-game' | 'menu' | 'settings' | 'statistics' | 'games' | 'calendar' | 'share' | 'help' | 'learn' | 'analysis',
  ): void {
    readChoice('name', [...DIALOGS, ...addOns.keys()], name);
    if (this.isConnected) this.view.openDialog(name);
  }

  /** Puts the keyboard's focus on the cards, so that the game's keys work. */
  override focus(options?: FocusOptions): void {
    this.view.focus(options);
  }

  protected override onJoin(): void {
    restyle(this.renderRoot as ShadowRoot, SpiderSolitaire.elementStyles);
    this.ordinal = claimOrdinal(this);
    this.display.watch(this);
    this.applyEarlySettings();
    this.dealer.send({ type: 'attach' });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    releaseOrdinal(this);
    this.display.watch(null);
    this.dealer.send({ type: 'detach' });
  }

  /** Lit's own style sheets cannot be used in another document, such as a frame's. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    return this.attachShadow(SpiderSolitaire.shadowRootOptions);
  }

  /** An attribute that asks for another game has not taken effect until that game is drawn, nor `openDialog` until its contents are. */
  protected override async getUpdateComplete(): Promise<boolean> {
    this.view.hurry();
    if (this.isConnected) await this.dealer.ready;
    await super.getUpdateComplete();
    await this.view.awaited;
    return super.getUpdateComplete();
  }

  /** The first render waits for its language, so that English does not flash by. In quick play, others wait for a beat. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const { view, dealer } = this;
    const due = this.hasUpdated ? view.nextBeat(dealer.state.happenings) : view.fetchLanguage(dealer.model);
    return due ? due.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override render(): unknown {
    return this.view.render(this.dealer.model);
  }

  protected override onOptions(options: TableOptions): void {
    this.dealer.send({ type: 'configure', options });
  }

  protected override onBadAttribute(message: string): void {
    this.dealer.send({ type: 'error', code: 'bad-attribute', message });
  }

  private applyEarlySettings(): void {
    const changes = this.earlySettings ?? {};
    this.earlySettings = null;
    if (Object.keys(changes).length > 0) this.dealer.send({ type: 'change-settings', changes });
  }

  private redraw(): void {
    const { state } = this.dealer;
    this.visibility.watch(state.attached && liveGame(state)?.timed ? this.ownerDocument : null);
    this.showSettings(state.settings);
    this.requestUpdate();
  }

  /** Code that waits for a game hears its events first. An element that has never been on a page has nothing to draw. */
  private async drawn(): Promise<void> {
    this.eventSender.release();
    if (this.isConnected) await this.updateComplete;
  }
}
