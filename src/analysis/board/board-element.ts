import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { sharePage } from '../../element/page.js';
import type { Intent } from '../../game/intent.js';
import type { Settings } from '../../game/settings.js';
import { DoubleTapGuard } from '../../input/double-tap.js';
import { cardSign } from '../../languages/phrases/coach.js';
import type { Rank } from '../../rules/cards.js';
import { controlStyles } from '../../view/common/button.styles.js';
import type { LineTable } from '../../add-on/line-table.js';
import type { AnalysedLine } from '../../add-on/line.js';
import { linkCode, readLink } from '../link.js';
import { LanguageController } from '../../add-on/parts.js';
import { sayIn } from '../sentences/index.js';
import { parseStudy } from '../study-text.js';
import { Adviser } from './adviser.js';
import { boardStyles } from './board.styles.js';
import { correctScreen } from './correct-screen.js';
import type { Desk, ScreenRequest, Screen } from './desk.js';
import { entryStyles } from './entry.styles.js';
import { renderKeypad } from './keypad.js';
import { handleKey, type BoardKeyTargets } from './keys.js';
import { playScreen } from './play-screen.js';
import { setupScreen } from './setup-screen.js';
import { newSetup } from './setup.js';
import { positionWithLink, textScreen } from './text-screen.js';
import { NO_WORK, withLine, WorkStore, type Work } from './work.js';

const PLAY: ScreenRequest = { name: 'play' };

/** `<spider-analysis>`: advice on any game of Spider, from the cards that show. */
export class SpiderAnalysis extends LitElement {
  static override styles = [controlStyles, boardStyles, entryStyles];

  static override properties = {
    storage: {},
    storageKey: { attribute: 'storage-key' },
    shareUrl: { attribute: 'share-url' },
    workerUrl: { attribute: 'worker-url' },
    work: { state: true },
    mode: { state: true },
    typed: { state: true },
    message: { state: true },
  };

  /** These four are as on `<spider-solitaire>`. */
  storage: 'local' | 'none' = 'local';
  storageKey = 'default';
  shareUrl: string | null = null;
  workerUrl: string | null = null;
  /** @internal The player's own, which choose the deck and what a tap does. */
  settings?: Settings;

  private work = NO_WORK;
  private mode = PLAY;
  /** A rank that waits for its suit. */
  private typed: Rank | null = null;
  /** What the last act came to. `detail` is in English. */
  private message: { text: string; detail?: string } | null = null;
  private store?: WorkStore;
  private desk?: Desk;
  private screen?: Screen;
  private hadFocus = false;
  private readonly language = new LanguageController(this, () => {});
  private readonly adviser = new Adviser(this);
  private readonly doubleTaps = new DoubleTapGuard();

  private get table(): LineTable | null {
    return this.renderRoot.querySelector('spider-line-table');
  }

  /** @internal Shows a position of the player's own game. That game is stored already, so this is not. */
  visit(line: AnalysedLine, copies: boolean): void {
    this.storage = 'none';
    this.work = withLine(NO_WORK, line);
    if (!copies) return;
    this.mode = { name: 'text', part: 'position' };
    void this.updateComplete.then(() => this.copy(positionWithLink(line, this.desk!.page)));
  }

  /** Puts the keyboard's focus on the board, so that cards can be typed. */
  override focus(options?: FocusOptions): void {
    const field = this.mode.name === 'text' && this.mode.part === 'paste' ? 'textarea' : '.analysis';
    this.renderRoot.querySelector<HTMLElement>(field)?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.openPageLink);
    // Outside a text field, a browser may send a paste to the body and not to what has the focus.
    addEventListener('paste', this.onPaste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.openPageLink);
    removeEventListener('paste', this.onPaste);
  }

  protected override willUpdate(): void {
    this.hadFocus = Boolean(this.shadowRoot!.activeElement);
    if (this.hasUpdated || this.work.line) return;
    if (this.storage !== 'none') {
      this.store = new WorkStore(this.storageKey);
      this.work = this.store.load();
      this.settings ??= Object.assign(document.createElement('spider-solitaire'), {
        storageKey: this.storageKey,
      }).settings;
    }
    if (linkCode(location.hash) !== this.work.link) this.openPageLink();
  }

  protected override render(): unknown {
    const { work, message, adviser, doubleTaps } = this;
    const desk = (this.desk = this.createDesk());
    const { words } = desk;
    const { name, form, panel, request, actions } = (this.screen = this.createScreen(desk));
    return html`<div
      class="analysis ${name} ${this.settings?.fourColour ? 'four-colour' : ''}"
      role="group"
      aria-label=${desk.say('title')}
      tabindex="-1"
      lang=${words.tag}
      dir=${words.say('direction')}
      @pointerdown=${doubleTaps}
      @click=${doubleTaps}
      @keydown=${this.keys}
    >
      ${
        form
          ? html`<div class="form">${form}</div>`
          : html`<spider-line-table
              .line=${work.line}
              .marked=${adviser.plan[0]}
              .settings=${this.settings}
              .onLine=${(line: AnalysedLine) => desk.change({ ...this.work, line })}
              .onIntent=${this.onIntent}
            ></spider-line-table>`
      }
      ${panel ? html`<div class="side">${panel} ${request && renderKeypad(words, request, this.typed)}</div>` : nothing}
      <div class="message" role="status">
        ${message && html`<p>${message.text}<small lang="en">${message.detail}</small></p>`}
      </div>
      <div class="tools">${actions}</div>
    </div>`;
  }

  protected override updated(changes: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    const isLost = !focused || focused.matches(':disabled');
    const opensField = changes.has('mode') && this.mode.name === 'text' && this.mode.part === 'paste';
    if (this.hadFocus && (isLost || opensField)) this.focus({ preventScroll: true });
    // Only going to another card scrolls. The first render must leave the page where it is.
    const before: Work | undefined = changes.get('work');
    if (before && before.setup?.at !== this.work.setup?.at)
      this.renderRoot.querySelector('.grid [aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  private createDesk(): Desk {
    const words = this.language.follow(this.settings?.language ?? 'auto');
    return {
      words,
      say: sayIn(words),
      work: this.work,
      page: sharePage(this.ownerDocument, this.shareUrl),
      change: (work) => this.change(work),
      setMode: (mode) => void Object.assign(this, { mode, typed: null, message: null }),
      open: (text) => this.open(text),
      copy: (text) => void this.copy(text),
    };
  }

  private createScreen(desk: Desk): Screen {
    const { mode, adviser } = this;
    const { line, setup } = this.work;
    adviser.follow(this.isConnected && !setup ? line : null);
    if (mode.name === 'text') return textScreen(desk, mode);
    if (setup || !line) return setupScreen(desk, setup ?? newSetup());
    return mode.name === 'correct' ? correctScreen(desk, line, mode.id) : playScreen(desk, line, adviser);
  }

  private change(work: Work): void {
    Object.assign(this, { work, mode: PLAY, typed: null, message: null });
    if (this.store && !this.store.save(work)) this.message = { text: this.createDesk().say('unsaved') };
  }

  private open(text: string, link = this.work.link): void {
    const code = text.trim().includes('\n') ? null : linkCode(text);
    try {
      this.change({ ...withLine(this.work, code === null ? parseStudy(text) : readLink(code)), link });
    } catch (error) {
      this.message = { text: this.createDesk().words.say('bad-file'), detail: (error as Error).message };
    }
  }

  private async copy(text: string): Promise<void> {
    const { say } = this.desk!;
    try {
      await navigator.clipboard.writeText(text);
      this.message = { text: say('copied') };
    } catch {
      this.renderRoot.querySelector<HTMLInputElement>(text.includes('\n') ? 'textarea' : '.link input')?.select();
      this.message = { text: say('selected') };
    }
  }

  private readonly openPageLink = (): void => {
    const code = linkCode(location.hash);
    if (code !== null) this.open(location.hash, code);
  };

  private readonly onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!this.shadowRoot!.activeElement || this.mode.name === 'text' || text.trim() === '') return;
    event.preventDefault();
    // A text that is refused is shown, to be put right.
    this.mode = { name: 'text', part: 'paste', typed: text };
    this.open(text);
  };

  /** The coach's keys are the game's: H for the next plan, K and J to step, and A to play all. */
  private readonly onIntent = (intent: Intent): void => {
    const { adviser, work } = this;
    const { hints, chosen } = adviser.advice;
    const play = (count?: number): void =>
      this.change({ ...work, line: work.line!.play(...adviser.plan.slice(0, count)) });
    if (intent.type === 'hint' && hints?.length) adviser.choose((chosen + 1) % hints.length);
    else if (intent.type === 'play-plan') play(intent.part === 'all' ? undefined : 1);
    else if (intent.type === 'step-plan' && intent.by > 0) play(1);
    else if (intent.type === 'step-plan') this.table!.intend({ type: 'undo' });
  };

  /** It listens before the table does, since a digit is a rank while a card is asked for. */
  private readonly keys = {
    capture: true,
    handleEvent: (event: KeyboardEvent): void => {
      // A fast typist's next key may come before the next render.
      if (this.isUpdatePending) this.performUpdate();
      if (!handleKey(event, this.keyTargets())) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  private keyTargets(): BoardKeyTargets {
    const { words, say } = this.desk!;
    return {
      words,
      screen: this.screen!,
      table: this.table,
      typed: this.typed,
      setTyped: (typed) => Object.assign(this, { typed, message: null }),
      refuse: (card) =>
        Object.assign(this, { typed: null, message: { text: say('notLeft', { card: cardSign(words, card) }) } }),
    };
  }
}
