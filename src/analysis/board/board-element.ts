import { html, LitElement, nothing } from 'lit';
import { sharePage } from '../../element/page.js';
import type { Intent } from '../../game/intent.js';
import type { Settings } from '../../game/settings.js';
import { DoubleTapGuard } from '../../input/double-tap.js';
import { cardSign } from '../../languages/phrases/coach.js';
import type { Card, Rank } from '../../rules/cards.js';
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
import { gamesScreen } from './games-screen.js';
import { renderKeypad } from './keypad.js';
import { handleKey, type BoardKeyTargets } from './keys.js';
import { playScreen } from './play-screen.js';
import { setupScreen } from './setup-screen.js';
import type { Slot } from './setup.js';
import { pageShelf } from './shelf.js';
import { draftScreen, positionWithLink, textScreen } from './text-screen.js';
import type { Work } from './work.js';
import { Workbench } from './workbench.js';

const WORK: ScreenRequest = { name: 'work' };

/** `<spider-analysis>`: advice on any game of Spider, from the cards that show. */
export class SpiderAnalysis extends LitElement {
  static override styles = [controlStyles, boardStyles, entryStyles];

  static override properties = {
    storage: {},
    storageKey: { attribute: 'storage-key' },
    shareUrl: { attribute: 'share-url' },
    workerUrl: { attribute: 'worker-url' },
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

  private bench!: Workbench;
  private mode = WORK;
  /** A rank that waits for its suit. */
  private typed: Rank | null = null;
  /** What the last act came to. `detail` is in English. */
  private message: { text: string; detail?: string } | null = null;
  private named: Card | null = null;
  private desk?: Desk;
  private screen?: Screen;
  private hadFocus = false;
  /** What the last render showed: its screen, and the chosen card of a setup. */
  private shown?: { name: string; at?: Slot };
  private readonly language = new LanguageController(this, () => {});
  private readonly adviser = new Adviser(this);
  private readonly doubleTaps = new DoubleTapGuard();

  private get table(): LineTable | null {
    return this.renderRoot.querySelector('spider-line-table');
  }

  /** @internal Shows a position of the player's own game. That game is stored already, so this is once it changes. */
  visit(line: AnalysedLine, copies: boolean): void {
    this.openBench('review');
    this.bench.resume({ key: null, work: { line } });
    if (!copies) return;
    this.mode = { name: 'text', part: 'position' };
    void this.updateComplete.then(() => this.copy(positionWithLink(line, this.desk!.page)));
  }

  /** Puts the keyboard's focus on the board, so that cards can be typed. */
  override focus(options?: FocusOptions): void {
    const field = this.bench?.work.draft !== undefined ? 'textarea' : '.analysis';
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
    if (!this.bench) this.takeUpWork();
  }

  protected override render(): unknown {
    const { bench, message, adviser, doubleTaps } = this;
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
      <div class="unsaved" role="status">${bench.shelf.isSaved ? nothing : html`<p>${desk.say('unsaved')}</p>`}</div>
      ${
        form
          ? html`<div class="form">${form}</div>`
          : html`<spider-line-table
              .line=${bench.work.line}
              .marked=${adviser.plan[0]}
              .settings=${this.settings}
              .onLine=${(line: AnalysedLine) => desk.change({ line })}
              .onIntent=${this.onIntent}
            ></spider-line-table>`
      }
      ${panel ? html`<div class="side">${panel} ${request && renderKeypad(words, request, this.typed, (typed) => (this.typed = typed))}</div>` : nothing}
      <div class="message" role="status">
        ${message && html`<p>${message.text}<small lang="en">${message.detail}</small></p>`}
      </div>
      <div class="tools">${actions}</div>
    </div>`;
  }

  protected override updated(): void {
    const focused = this.shadowRoot!.activeElement;
    const isLost = !focused || focused.matches(':disabled');
    const { setup, draft } = this.bench.work;
    const before = this.shown;
    this.shown = { name: this.screen!.name, at: setup?.at };
    const opensField = draft !== undefined && before?.name !== 'text';
    if (this.hadFocus && (isLost || opensField)) this.focus({ preventScroll: true });
    // Only going to another card scrolls. The first render must leave the page where it is.
    if (before && before.at !== setup?.at)
      this.renderRoot.querySelector('.grid [aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  private takeUpWork(): void {
    // Each board of a page goes on with its own game.
    const root = this.getRootNode() as Document | ShadowRoot;
    const place = this.id || [...root.querySelectorAll(this.localName)].indexOf(this);
    this.openBench(`${root === this.ownerDocument ? 'page' : 'inner'}:${place}`);
    if (this.storage !== 'none')
      this.settings ??= Object.assign(document.createElement('spider-solitaire'), {
        storageKey: this.storageKey,
      }).settings;
    if (linkCode(location.hash) !== this.bench.link) this.openPageLink();
  }

  private openBench(name: string): void {
    this.bench = new Workbench(pageShelf(this.storageKey, this.storage !== 'none'), name);
  }

  private createDesk(): Desk {
    const words = this.language.follow(this.settings?.language ?? 'auto');
    return {
      words,
      say: sayIn(words),
      bench: this.bench,
      page: sharePage(this.ownerDocument, this.shareUrl),
      change: (work) => this.change(work),
      begin: (work) => this.begin(work),
      back: () => {
        this.bench.back();
        this.show();
      },
      show: (mode) => this.show(mode),
      analyse: (draft) => this.read(draft, (line) => this.change({ line })),
      copy: (text) => void this.copy(text),
    };
  }

  private createScreen(desk: Desk): Screen {
    const { mode, adviser } = this;
    const { line, setup, draft } = this.bench.work;
    adviser.follow((this.isConnected && line) || null);
    if (mode.name === 'games') return gamesScreen(desk, mode);
    if (setup) return setupScreen(desk, setup);
    if (!line) return draftScreen(desk, draft);
    if (mode.name === 'text') return textScreen(desk, line, mode.part);
    return mode.name === 'correct' ? correctScreen(desk, line, mode.id) : playScreen(desk, line, adviser);
  }

  private show(mode = WORK): void {
    Object.assign(this, { mode, typed: null, message: null });
    this.requestUpdate();
  }

  private change(work: Work): void {
    this.show();
    const { words, say } = this.desk!;
    if (this.bench.change(work))
      this.message = { text: say('copyKept', { new: words.say('new'), games: words.say('games') }) };
  }

  private begin(work: Work): void {
    this.show();
    this.bench.begin(work);
  }

  /** Reads position text, a study or a link, and returns whether it could. If not, the board says why. */
  private read(text: string, use: (line: AnalysedLine) => void): boolean {
    const code = text.trim().includes('\n') ? null : linkCode(text);
    try {
      use(code === null ? parseStudy(text) : readLink(code));
      return true;
    } catch (error) {
      this.message = { text: this.createDesk().words.say('bad-file'), detail: (error as Error).message };
      return false;
    }
  }

  private open(text: string, link?: string): boolean {
    return this.read(text, (line) => {
      this.show();
      this.bench.add({ line }, link);
    });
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
    if (code !== null && this.bench) this.open(location.hash, code);
  };

  private readonly onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!this.shadowRoot!.activeElement || this.screen?.name === 'text' || text.trim() === '') return;
    event.preventDefault();
    if (this.open(text)) return;
    // A text that is refused is shown, to be put right.
    this.mode = WORK;
    this.bench.begin({ draft: text });
  };

  /** The coach's keys are the game's: H for the next plan, K and J to step, and A to play all. */
  private readonly onIntent = (intent: Intent): void => {
    const { adviser, bench } = this;
    const { hints, chosen } = adviser.advice;
    const play = (count?: number): void =>
      this.change({ line: bench.work.line!.play(...adviser.plan.slice(0, count)) });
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
      if (event.key === 'Shift' || !handleKey(event, this.keyTargets())) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  private keyTargets(): BoardKeyTargets {
    const { words, say } = this.desk!;
    const { named } = this;
    this.named = null;
    return {
      words,
      screen: this.screen!,
      table: this.table,
      typed: this.typed,
      setTyped: (typed) => Object.assign(this, { typed, message: null }),
      named,
      onSpelling: (card) => {
        this.named = card;
        // A space or Enter between two cards must not press the button that was clicked last.
        if (this.shadowRoot!.activeElement !== this.table) this.focus({ preventScroll: true });
      },
      refuse: (card) =>
        Object.assign(this, { typed: null, message: { text: say('notLeft', { card: cardSign(words, card) }) } }),
    };
  }
}
