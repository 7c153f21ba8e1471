import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../languages/words.js';
import type { Position } from '../../rules/position.js';
import { button } from '../../view/common/button.js';
import { controlStyles } from '../../view/common/button.styles.js';
import type { IconName } from '../../view/common/icons.js';
import type { AnalysedLine } from '../../add-on/line.js';
import { shortMove } from '../../add-on/move-names.js';
import { LanguageController } from '../../add-on/parts.js';
import { sayIn } from '../sentences/index.js';
import { parseStudy } from '../study-text.js';
import { studyStyles } from './study.styles.js';

/** How much of a face-down card shows, as a share of what shows of a face-up one. */
const FACE_DOWN_STEP = 0.4;

/** The covered cards in the longest column of any of these positions, counted in face-up ones. */
const longestColumn = (positions: Position[]): number =>
  positions
    .flatMap(({ columns }) => columns)
    .reduce((most, { down, up }) => Math.max(most, up.length - 1 + down.length * FACE_DOWN_STEP), 0);

/** The text of a node, with a line break wherever an editor has put its own markup in place of one. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue!;
  const text = [...node.childNodes].map(textOf).join('');
  const breaks = /^(BR|P|DIV)$/.test(node.nodeName) && !node.nextSibling?.nodeValue?.startsWith('\n');
  return breaks ? `${text}\n` : text;
}

/** `<spider-study>`: a position or a deal in an article, with the moves and comments that are written inside the tag. */
export class SpiderStudy extends LitElement {
  static override styles = [controlStyles, studyStyles];

  static override properties = { line: { state: true }, fault: { state: true }, isNear: { state: true } };

  /** What is on show: the author's line, or one that the reader has branched off it. */
  declare private line?: AnalysedLine;
  declare private fault?: string;
  /** The table is drawn only while it is near the screen, or has the focus. */
  declare private isNear: boolean;

  private written?: AnalysedLine;
  /** How many of the author's moves came before the reader's own. Null while the reader has made none. */
  private fork: number | null = null;
  private readonly language = new LanguageController(this, () => {});
  private readonly textWatch = new MutationObserver(() => this.read());
  private readonly screenWatch = new IntersectionObserver(
    (entries) => (this.isNear = entries.at(-1)!.isIntersecting || Boolean(this.shadowRoot!.activeElement)),
    { rootMargin: '50%' },
  );
  private readonly draw = (): void => {
    this.isNear = true;
    this.performUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.textWatch.observe(this, { childList: true, characterData: true, subtree: true });
    this.screenWatch.observe(this);
    addEventListener('beforeprint', this.draw);
    this.read();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.textWatch.disconnect();
    this.screenWatch.disconnect();
    removeEventListener('beforeprint', this.draw);
  }

  protected override render(): unknown {
    const words = this.language.follow('auto');
    const { line, fault } = this;
    if (fault)
      return html`<p class="fault" lang=${words.tag}>${sayIn(words)('badStudy')} <span lang="en">${fault}</span></p>`;
    if (!line) return nothing;
    return html`<figure lang=${words.tag} dir=${words.say('direction')} @keydown=${this.onKey}>
      <div class="place">
        ${this.isNear ? html`<spider-line-table .line=${line} .fitsCards=${true} .onLine=${this.show}></spider-line-table>` : nothing}
      </div>
      <figcaption>${this.renderControls(words, line)} ${this.renderComments()}</figcaption>
    </figure>`;
  }

  protected override updated(): void {
    // The height holds through the author's line, and grows only for the reader's own moves.
    const steps = longestColumn([this.written, this.line].flatMap((line) => line?.positions ?? []));
    this.renderRoot.querySelector('figure')?.style.setProperty('--steps', String(steps));
  }

  private read(): void {
    const text = textOf(this).replace(/^\s+/, '');
    [this.written, this.fault, this.fork] = [undefined, undefined, null];
    try {
      // The page may not have been read as far as the text yet.
      if (text) this.written = parseStudy(text);
    } catch (error) {
      this.fault = (error as Error).message;
    }
    this.line = this.written;
  }

  /** Going back to where the reader left the author's line brings that line back. */
  private readonly show = (line: AnalysedLine): void => {
    const { moves } = this.written!;
    const fork = line.moves.findIndex((move, index) => move !== moves[index]);
    this.fork = fork >= 0 && fork < line.cursor ? fork : null;
    this.line = this.fork === null ? this.written!.seek(line.cursor) : line;
  };

  private renderControls(words: Words, line: AnalysedLine): TemplateResult {
    const say = sayIn(words);
    const { cursor, moves, positions, gaps } = line;
    const { fork } = this;
    const goTo = (label: string, icon: IconName, index: number): TemplateResult =>
      button(label, () => this.show(line.seek(index)), {
        icon,
        look: 'bare',
        repeats: true,
        disabled: index === cursor || !positions[index],
      });
    const step = moves.length > 0 ? words.say('step', { index: cursor, count: moves.length }) : say('tryMoves');
    return html`<div class="controls">
      ${fork === null ? goTo(say('first'), 'first', 0) : nothing} ${goTo(words.say('previous'), 'previous', cursor - 1)}
      <p>
        ${cursor > 0 ? shortMove(words, positions[cursor - 1], moves[cursor - 1]) : nothing}
        <small>${gaps.length > 0 ? say('unknownCard') : fork === null ? step : say('ownMoves')}</small>
      </p>
      ${
        fork === null
          ? [goTo(words.say('next'), 'next', cursor + 1), goTo(say('last'), 'last', moves.length)]
          : button(say('backToStudy'), () => this.show(line.seek(fork)), { look: 'primary' })
      }
    </div>`;
  }

  /** All the comments lie in one place, so that the article below does not move as the reader steps. */
  private renderComments(): unknown {
    const shown = this.fork === null ? this.line!.cursor : -1;
    const comments = this.written!.comments.flatMap((comment, index) => (comment ? { comment, index } : []));
    if (comments.length === 0) return nothing;
    return html`<div class="comments">
      <p aria-live="polite">${comments.find(({ index }) => index === shown)?.comment}</p>
      ${comments.map(({ comment }) => html`<p class="room" aria-hidden="true" data-text=${comment}></p>`)}
    </div>`;
  }

  /** On the cards, the arrow keys go from column to column, and the table keeps them. */
  private readonly onKey = (event: KeyboardEvent): void => {
    const { cursor, moves } = this.line!;
    const index = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: moves.length }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.show(this.line!.seek(index));
  };
}
