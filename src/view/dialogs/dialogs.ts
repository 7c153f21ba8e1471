import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { DialogName } from '../../game/intent.js';
import type { Notice, Question } from '../../game/model.js';
import { addOns, type AddedDialog, type DialogSubject } from '../common/add-ons.js';
import { button } from '../common/button.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import { noticeText } from '../../languages/phrases/table.js';
import type { OverlayLoader } from '../overlay-loader.js';
import { iconButton } from '../common/panel.js';
import { find, type Dispatch, type HostElement, type Scene } from '../common/scene.js';
import type { CalendarDraft } from './calendar.js';
import type { DialogContent, DialogScene } from './controls.js';
import type { GamesDraft } from './games.js';
import type { NewGameDraft } from './new-game.js';
import type { ShareDraft } from './share.js';
import type { StatisticsDraft } from './statistics.js';

function question(scene: Scene, asked: Question): DialogContent {
  const { words, model } = scene;
  const answer = (yes: boolean) => (): void => scene.dispatch({ type: 'answer', yes });
  const look = asked === 'leave-won-game' || asked === 'import-data' ? 'primary' : 'danger';
  const actions = [
    button(words.say('cancel'), answer(false), { autofocus: true }),
    button(words.say(`yes-${asked}`), answer(true), { look }),
  ];
  const { stakes } = model;
  const notes = [
    ...(stakes ? [fullGameName(words, { game: stakes.game, grade: null })] : []),
    ...(stakes?.endsStreak ? [words.say('endsStreak')] : []),
    ...(asked === 'reset-statistics' ? [words.say('resetNote')] : []),
  ];
  const body =
    notes.length > 0 ? html`<div id="question-note">${notes.map((note) => html`<p>${note}</p>`)}</div>` : nothing;
  return { title: words.say(`ask-${asked}`), body, actions };
}

/** Shows one modal dialog at a time. The dealer's question comes before whatever the player has opened. */
export class Dialogs implements ReactiveController {
  private name: DialogName | null = null;
  private draft?: NewGameDraft & ShareDraft & CalendarDraft & GamesDraft & StatisticsDraft;
  private scene?: Scene;
  /** The open dialog, if a file of its own has added it. */
  private added?: AddedDialog;
  private subject?: DialogSubject;
  /** The notice that was on the felt when the dialog opened. */
  private oldNotice?: Notice | null;
  private shown: string | null = null;
  /** The open dialog's contents have not come. It opens all the same, so that keys go to it and not to the cards. */
  private isLoading = false;
  /** The latest press began on the backdrop. */
  private pressedOutside = false;

  constructor(
    private readonly host: HostElement,
    private readonly dispatch: Dispatch,
    private readonly overlays: OverlayLoader,
  ) {
    host.addController(this);
  }

  private get wanted(): string | null {
    return this.scene?.model.question ?? (this.name && this.isLoading ? 'loading' : this.name);
  }

  open(name: DialogName | null, subject?: DialogSubject): void {
    // The calendar starts from what has been chosen in New.
    if (this.name !== 'new-game' || name !== 'calendar') this.draft = undefined;
    if (name !== this.name) [this.added, this.subject] = [undefined, subject];
    this.name = name;
    this.oldNotice = this.scene?.model.notice;
    if (name) this.overlays.load();
    this.dispatch({ type: 'dialog', name });
    if (name === 'share') this.dispatch({ type: 'share' });
    this.host.requestUpdate();
  }

  /** An open modal dialog that cannot be seen would leave the whole page inert. */
  closeAll(): void {
    if (this.scene?.model.question) this.dismiss();
    if (this.name) this.open(null);
  }

  render(scene: Scene): TemplateResult {
    this.scene = scene;
    const asked = scene.model.question;
    const content = asked ? question(scene, asked) : this.content(scene);
    return html`<dialog
        class=${asked ? 'question' : this.added ? 'added' : (this.name ?? '')}
        part="dialog"
        role=${asked ? 'alertdialog' : nothing}
        aria-labelledby=${content ? 'dialog-title' : nothing}
        aria-describedby=${asked && content?.body !== nothing ? 'question-note' : nothing}
        @cancel=${this.onCancel}
        @close=${this.onClose}
        @pointerdown=${(event: Event) => (this.pressedOutside = event.target === event.currentTarget)}
        @click=${this.onClick}
      >
        ${content && keyed(this.wanted, this.frame(scene, content))}
        <div class="announcer unseen" role="status"></div>
      </dialog>
      <input type="file" hidden @change=${this.onFile} />`;
  }

  hostUpdated(): void {
    const wanted = this.host.isConnected ? this.wanted : null;
    const dialog = find<HTMLDialogElement>(this.host, 'dialog');
    if (!dialog || wanted === this.shown) return;
    this.shown = wanted;
    // Closing gives the focus back, and opening moves it to the new content.
    dialog.close();
    if (!wanted) return;
    if (dialog.matches('.menu, .solver')) this.anchor(dialog);
    dialog.showModal();
  }

  hostDisconnected(): void {
    this.closeAll();
    this.hostUpdated();
  }

  private content(scene: Scene): DialogContent | null {
    if (!this.name) return null;
    const addOn = addOns.get(this.name);
    this.isLoading = false;
    if (addOn) return (this.added ??= addOn.dialog(scene, this.subject))(scene);
    const name = this.name as Exclude<DialogName, 'analysis' | 'learn'>;
    const overlays = this.overlays.get();
    this.isLoading = !overlays;
    if (!overlays) {
      const title = scene.words.say(name === 'new-game' ? 'newGame' : name);
      return { title, body: html`<p class="excuse" role="status">${this.overlays.excuse(scene.words)}</p>` };
    }
    const { host } = this;
    const page = host.ownerDocument;
    const toggleFullScreen = (): void =>
      void (host.matches(':fullscreen') ? page.exitFullscreen() : host.requestFullscreen()).catch(() => {});
    const dialogScene: DialogScene = {
      ...scene,
      pickFile: () => find(host, '[type=file]')!.click(),
      toggleFullScreen: page.fullscreenEnabled ? toggleFullScreen : null,
      isStyled: (property) => getComputedStyle(host).getPropertyValue(property) !== '',
      refresh: () => host.requestUpdate(),
    };
    this.draft ??= overlays.newGameDraft(scene.model);
    return overlays.dialogs[name](dialogScene, this.draft);
  }

  private frame(scene: Scene, { title, tool, body, actions }: DialogContent): TemplateResult {
    // Text with nothing to focus in it has to be focusable itself, or keys could not scroll it.
    const isText = this.wanted === 'help' || this.wanted === 'statistics';
    // The notice about an import would be hidden behind the dialog, so the dialog shows it too.
    const { notice, question: asked } = scene.model;
    const hasNews = notice && notice !== this.oldNotice && !asked && this.name === 'settings';
    return html`<div class="heading">
        <h2 id="dialog-title">${title}</h2>
        ${asked ? nothing : iconButton(scene, 'close', 'close', () => this.dismiss())} ${tool}
      </div>
      <div class="body" tabindex=${isText ? 0 : nothing}>${body}</div>
      ${hasNews ? html`<p class="news">${noticeText(scene.words, notice)}</p>` : nothing}
      ${actions && html`<div class="actions">${actions}</div>`}`;
  }

  /** On a large screen the menu hangs from its button. */
  private anchor(dialog: HTMLElement): void {
    const { bottom, left } = (find(this.host, '.toolbar > button:last-of-type') ?? this.host).getBoundingClientRect();
    dialog.style.setProperty('--top', `${bottom}px`);
    dialog.style.setProperty('--left', `${left}px`);
  }

  private dismiss(): void {
    if (this.scene?.model.question) this.dispatch({ type: 'answer', yes: false });
    else this.open(null);
  }

  private readonly onCancel = (event: Event): void => {
    // A browser lets a page refuse only some cancels. For the others, `close` follows.
    if (!event.cancelable) return;
    event.preventDefault();
    this.dismiss();
  };

  private readonly onClose = (event: Event): void => {
    if ((event.target as HTMLDialogElement).open || !this.shown) return;
    this.shown = null;
    this.dismiss();
  };

  /** A click outside closes the dialog. Selecting text inside and letting go outside is no such click. */
  private readonly onClick = (event: MouseEvent): void => {
    if (event.target === event.currentTarget && this.pressedOutside) this.dismiss();
  };

  private readonly onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Without this, picking the same file again would fire no event.
    input.value = '';
    if (file) this.dispatch({ type: 'open-file', file });
  };
}
