import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Happening, TableModel } from '../game/model.js';
import { FileDrop } from '../input/file-drop.js';
import { Hand } from '../input/hand.js';
import { Announcer } from './announcer.js';
import { BoardView } from './board/board-view.js';
import { Clock } from './clock.js';
import { Dialogs } from './dialogs/dialogs.js';
import { handleKey } from './keyboard.js';
import { MessageArea } from './message-area.js';
import { LanguageController } from './messages/language.js';
import { find, type Dispatch, type Host, type Scene } from './scene.js';
import { Sounds } from './sounds.js';
import { renderStatus, renderToolbar } from './toolbar.js';

/** All that the player sees, hears and touches. It draws a model and sends intents, and never changes the game. */
export class TableView implements ReactiveController {
  private readonly language: LanguageController;
  private readonly hand: Hand;
  private readonly board: BoardView;
  private readonly dialogs: Dialogs;
  private readonly messages: MessageArea;
  private readonly clock: Clock;
  private readonly sounds: Sounds;
  private readonly fileDrop: FileDrop;
  private readonly announcer = new Announcer();
  private scene?: Scene;
  private lastHappening = -1;
  private hadFocus = false;

  constructor(
    private readonly host: Host,
    private readonly dispatch: Dispatch,
  ) {
    this.language = new LanguageController(host);
    this.hand = new Hand(dispatch, () => host.requestUpdate());
    this.board = new BoardView(host, this.hand, dispatch, () => this.dialogs.closeAll());
    this.dialogs = new Dialogs(host);
    this.messages = new MessageArea(host);
    this.clock = new Clock(host);
    this.sounds = new Sounds(host);
    const acceptsFiles = (): boolean => !this.scene?.model.readonly;
    this.fileDrop = new FileDrop(host, acceptsFiles, (file) => dispatch({ type: 'open-file', file }));
    host.addController(this);
  }

  render(model: TableModel): TemplateResult {
    const { words } = this.language;
    const scene: Scene = { model, words, dispatch: this.dispatch, open: (name) => this.dialogs.open(name) };
    this.scene = scene;
    this.hand.follow(model.playable);
    this.clock.follow(model);
    const happenings = this.takeHappenings(model);
    const { theme, cardBack, fourColour, animation } = model.settings;
    const { fileDrop } = this;
    return html`<div class="default-size"></div>
      <div
        class="table theme-${theme} cardBack-${cardBack} animation-${animation} ${fourColour ? 'four-colour' : ''}"
        part="table"
        role="group"
        aria-label=${words.say('title')}
        lang=${words.tag}
        dir=${words.say('direction')}
        @keydown=${this.onKey}
        @dragover=${fileDrop.over}
        @dragleave=${fileDrop.leave}
        @drop=${fileDrop.drop}
      >
        <div class="frame">
          ${model.toolbar === 'full' ? [renderToolbar(scene), renderStatus(scene)] : nothing}
          <div class="felt">
            ${this.board.render(scene)} ${this.messages.render(scene)}
            ${fileDrop.hovering ? html`<p class="drop">${words.say('dropFile')}</p>` : nothing}
          </div>
        </div>
        ${this.dialogs.render(scene)} ${this.announcer.render(scene, happenings, this.hand.run)}
      </div>`;
  }

  focus(options?: FocusOptions): void {
    (find(this.host, '.spot[tabindex="0"]') ?? find(this.host, '.board'))?.focus(options);
  }

  hostUpdate(): void {
    this.hadFocus = Boolean(this.host.shadowRoot?.activeElement);
  }

  /** When the button that had the focus goes away, the keys must go on working. */
  hostUpdated(): void {
    if (!this.hadFocus || this.host.shadowRoot?.activeElement) return;
    find(this.host, '.board')?.focus({ preventScroll: true });
  }

  /** What has happened since the last render, which is also sounded. */
  private takeHappenings({ happenings, settings }: TableModel): Happening[] {
    const fresh = happenings.filter(({ id }) => id > this.lastHappening);
    const latest = fresh.at(-1);
    if (!latest) return fresh;
    this.lastHappening = latest.id;
    if (settings.sound && this.host.isConnected) this.sounds.play(latest);
    if (fresh.some(({ type }) => ['undo', 'redo', 'restart', 'start'].includes(type))) this.board.pointer.forgetTap();
    return fresh;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!this.scene || !handleKey(event, this.scene, this.board, this.hand)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
