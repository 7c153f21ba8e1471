import { html, nothing, type TemplateResult } from 'lit';
import type { DialogName } from '../../game/intent.js';
import type { Happening, TableModel } from '../../game/model.js';
import { FileDrop } from '../../input/file-drop.js';
import { DoubleTapGuard } from '../../input/double-tap.js';
import { Hand } from '../../input/hand.js';
import { Announcer } from './announcer.js';
import { BackGesture } from './back-gesture.js';
import { TranslationKeeper } from './translation.js';
import { BoardSize } from '../board/board-size.js';
import { BoardView } from '../board/board-view.js';
import { Clock } from '../toolbar/clock.js';
import { CardStyleController } from '../decks/style-controller.js';
import { Dialogs } from '../dialogs/dialogs.js';
import { FocusKeeper } from './focus.js';
import { Keyboard } from './keyboard.js';
import { Pacer } from './pacer.js';
import { MessageArea } from '../panels/message-area.js';
import { LanguageController } from './language-controller.js';
import { OverlayLoader } from '../overlay-loader.js';
import { classNames } from '../common/class-names.js';
import type { DialogSubject } from '../common/add-ons.js';
import { pixels } from '../common/pixels.js';
import { type Dispatch, type HostElement, type Scene } from '../common/scene.js';
import type { Sounds } from './sounds.js';
import { renderFinish } from '../toolbar/finish.js';
import { renderStatus } from '../toolbar/status.js';
import { renderToolbar } from '../toolbar/toolbar.js';

/** All that the player sees, hears and touches. It draws a model and sends intents, and never changes the game. */
export class TableView {
  /** That of the last render. */
  scene?: Scene;
  private readonly language: LanguageController;
  private readonly overlays: OverlayLoader;
  private readonly hand: Hand;
  private readonly cardStyle: CardStyleController;
  private readonly board: BoardView;
  private readonly dialogs: Dialogs;
  private readonly messages: MessageArea;
  private readonly clock: Clock;
  private readonly fileDrop: FileDrop;
  private readonly keyboard: Keyboard;
  private readonly focusKeeper: FocusKeeper;
  private readonly announcer: Announcer;
  private readonly pacer: Pacer;
  private readonly doubleTaps = new DoubleTapGuard();
  private sounds?: Sounds;
  private lastHappening = -1;

  constructor(
    private readonly host: HostElement,
    private readonly dispatch: Dispatch,
  ) {
    this.language = new LanguageController(host, dispatch);
    this.overlays = new OverlayLoader(host, dispatch);
    this.hand = new Hand(dispatch, () => host.requestUpdate());
    this.cardStyle = new CardStyleController(host, dispatch);
    const size = new BoardSize(host, (isDisplayed) =>
      isDisplayed ? this.cardStyle.readPalette() : this.dialogs.closeAll(),
    );
    this.board = new BoardView(host, size, this.hand, dispatch, this.overlays);
    this.dialogs = new Dialogs(host, dispatch, this.overlays);
    this.messages = new MessageArea(host, this.overlays);
    this.clock = new Clock(host);
    const acceptsFiles = (): boolean => this.scene!.model.can('open-file');
    this.fileDrop = new FileDrop(host, acceptsFiles, (file) => dispatch({ type: 'open-file', file }));
    const { board, hand, messages } = this;
    this.keyboard = new Keyboard(host, () => ({ scene: this.scene!, board, hand, messages }));
    this.pacer = new Pacer(host);
    new TranslationKeeper(host);
    const canCloseStudy = (): boolean => this.scene!.model.can('close-study');
    new BackGesture(host, canCloseStudy, () => dispatch({ type: 'close-study' }));
    // These two come after the dialogs, which must have opened or closed by the time that they act.
    this.focusKeeper = new FocusKeeper(host, (options) => board.focus(board.cursor, options));
    this.announcer = new Announcer(host, this.overlays);
  }

  /** Resolves when any code that the last render lacked has come or failed. */
  get awaited(): Promise<unknown> {
    return Promise.all([this.language.awaited, this.overlays.awaited]);
  }

  /** If the table's language is on its way, a promise that resolves when it has come or failed. */
  fetchLanguage({ settings }: TableModel): Promise<void> | undefined {
    this.language.follow(settings.language);
    return this.language.awaited;
  }

  /** If moves are coming too fast to be drawn one by one, a promise of when the next render is due. */
  nextBeat(happenings: Happening[]): Promise<void> | undefined {
    return this.pacer.wait(happenings.filter(({ id }) => id > this.lastHappening));
  }

  /** Ends that wait. */
  hurry(): void {
    this.pacer.hurry();
  }

  render(model: TableModel): TemplateResult {
    const words = this.language.follow(model.settings.language);
    const scene: Scene = {
      host: this.host,
      model,
      words,
      languages: this.language.choices,
      cardStyle: this.cardStyle.styleFor(model, words),
      dispatch: this.dispatch,
      open: (name) => this.dialogs.open(name),
    };
    this.scene = scene;
    this.hand.follow(model.playable, model.markedMove);
    this.clock.follow(model);
    this.announcer.follow(scene, this.takeHappenings(model), this.hand.run);
    const { theme, cardBack, animation, stockSide } = model.settings;
    const { fileDrop, keyboard, doubleTaps } = this;
    const board = this.board.render(scene);
    const { layout } = this.board;
    if (model.board) this.overlays.preload();
    const hasToolbar = model.toolbar === 'full';
    const states = { 'keyboard-used': keyboard.used, 'keyboard-leads': keyboard.leads, study: model.study !== null };
    return html`<div class="default-size"></div>
      <div
        class="table theme-${theme} cardBack-${cardBack} animation-${animation} ${classNames(states)}"
        part="table"
        role="group"
        aria-label=${words.say('title')}
        lang=${words.tag}
        dir=${words.say('direction')}
        @pointerdown=${doubleTaps}
        @click=${doubleTaps}
        @keydown=${keyboard}
        @keypress=${keyboard}
        @keyup=${keyboard}
        @dragover=${fileDrop.over}
        @dragleave=${fileDrop.leave}
        @drop=${fileDrop.drop}
      >
        <div class="frame" @pointerdown=${keyboard.onPointerDown}>
          ${hasToolbar ? [renderToolbar(scene), renderStatus(scene)] : nothing}
          <div
            class="felt ${layout?.tray ? `tray tray-${stockSide}` : ''}"
            ${pixels({ tray: layout?.tray ?? 0 })}
            @touchstart=${doubleTaps.touchStart}
          >
            ${board} ${hasToolbar && layout ? renderFinish(scene, layout) : nothing} ${this.messages.render(scene)}
            ${fileDrop.hovering ? html`<p class="drop">${words.say('dropFile')}</p>` : nothing}
          </div>
        </div>
        ${this.dialogs.render(scene)} ${this.cardStyle.render()} ${this.announcer.render()}
      </div>`;
  }

  openDialog(name: DialogName, subject?: DialogSubject): void {
    this.dialogs.open(name, subject);
  }

  focus(options: FocusOptions = {}): void {
    this.keyboard.onPageFocus();
    this.focusKeeper.focus(options);
  }

  /** What has happened since the last render, which is also sounded. */
  private takeHappenings({ happenings, settings }: TableModel): Happening[] {
    const fresh = happenings.filter(({ id }) => id > this.lastHappening);
    const latest = fresh.at(-1);
    if (!latest) return fresh;
    this.lastHappening = latest.id;
    const overlays = settings.sound && this.host.isConnected && this.overlays.get();
    if (overlays) (this.sounds ??= new overlays.Sounds(this.host)).play(latest);
    if (fresh.some(({ type }) => ['undo', 'redo', 'restart', 'start'].includes(type))) this.board.pointer.forgetTap();
    return fresh;
  }
}
