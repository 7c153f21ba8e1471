import { html, LitElement, nothing, type TemplateResult } from 'lit';
import '../add-on/line-table.js';
import { sendKeyTo, type KeyTable } from '../add-on/table-keys.js';
import { DoubleTapGuard } from '../input/double-tap.js';
import { controlStyles } from '../view/common/button.styles.js';
import type { Scene } from '../view/common/scene.js';
import type { Classroom } from './classroom.js';
import type { Assignment } from './exercise/assignment.js';
import { Attempt } from './exercise/attempt.js';
import { exerciseScreen } from './exercise/exercise-screen.js';
import { exerciseStyles } from './exercise/exercise.styles.js';
import { learnStyles } from './learn.styles.js';
import { lessonAssignment } from './lessons/assignment.js';
import { lessonsScreen } from './lists/lessons-screen.js';
import { puzzlesScreen } from './lists/puzzles-screen.js';
import { mistakeAssignment } from './mistakes/assignment.js';
import { MistakeCollector } from './mistakes/collector.js';
import { withoutLink, type LearningPlace } from './place.js';
import { puzzleAssignment } from './puzzles/assignment.js';
import { sayIn } from './sentences/index.js';

/** The body of the Learn dialog. It has the game's library but not its dealer, so it cannot reach a game. */
export class LearnPages extends LitElement {
  static override styles = [controlStyles, learnStyles, exerciseStyles];

  static override properties = { scene: { attribute: false }, place: { state: true }, copied: { state: true } };

  declare scene: Scene;
  declare private place: LearningPlace;
  /** The link that was last asked for, and whether the browser let it be copied. */
  declare private copied?: { link: string; isDone: boolean };

  private work?: { assignment: Assignment; attempt: Attempt } | null;
  /** The focus moves when this changes. */
  private stage?: unknown;
  /** A ring round a column would pass for a hint, to a player who taps. */
  private usesKeys = false;
  private readonly collector = new MistakeCollector(this);
  private readonly doubleTaps = new DoubleTapGuard();

  constructor() {
    super();
    for (const type of ['keydown', 'pointerdown'])
      this.addEventListener(type, () => (this.usesKeys = type === 'keydown'), { capture: true });
  }

  readonly go = (place: LearningPlace): void => {
    this.work?.attempt.stop();
    const assignment = this.assignmentAt(place);
    const onChange = (): void => this.requestUpdate();
    this.work = assignment && {
      assignment,
      attempt: new Attempt(assignment.exercise, { onChange, onScore: assignment.onScore }),
    };
    this.place =
      assignment === null ? { name: 'puzzles', fault: place.name === 'puzzle' ? 'bad-link' : undefined } : place;
    this.copied = undefined;
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work?.attempt.stop();
    // Otherwise the same link would do nothing a second time.
    if (withoutLink(location.href) !== location.href)
      history.replaceState(history.state, '', withoutLink(location.href));
  }

  protected override render(): unknown {
    const { scene, work, doubleTaps } = this;
    const { words, model } = scene;
    const room: Classroom = {
      ...scene,
      say: sayIn(words),
      progress: model.library.progress,
      go: this.go,
      copy: this.copy,
    };
    const screen = work && exerciseScreen(room, work.assignment, work.attempt);
    return html`<div
      class="learn ${screen ? `exercise ${this.place.name}` : ''}"
      @pointerdown=${doubleTaps}
      @click=${doubleTaps}
      @keydown=${this.onKey}
    >
      ${screen?.body ?? this.renderLists(room)}
      <div class="copied" role="status">${this.renderCopied(room)}</div>
      <p class="unseen" role="status">${screen?.speech}</p>
    </div>`;
  }

  /** The focus goes to what the player will want next: the cards, the answer's button, or the list. */
  protected override updated(): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const table = find('spider-line-table');
    const attempt = this.work?.attempt;
    const stage = attempt && find('.answers .button') ? attempt.status : this.place;
    const isNew = stage !== this.stage;
    this.stage = stage;
    find('.copied input')?.focus();
    if (!isNew) return;
    const next = find('.answers .button') ?? table ?? find('.tabs [aria-current="true"]');
    const before = this.shadowRoot!.activeElement;
    // The dialog opens, and the cards are drawn, a moment later. A quick player may have moved on by then.
    requestAnimationFrame(() => {
      const now = this.shadowRoot!.activeElement;
      if (before && now && now !== before) return;
      next?.focus({ preventScroll: true, focusVisible: this.usesKeys } as FocusOptions);
    });
  }

  /** Undefined for a list, and null for an exercise that is not there. */
  private assignmentAt(place: LearningPlace): Assignment | null | undefined {
    const { progress } = this.scene.model.library;
    if (place.name === 'lesson') return lessonAssignment(progress, place.id, place.step);
    if (place.name === 'puzzle') return puzzleAssignment(progress, place.id, place.theme);
    return place.name === 'mistake' ? mistakeAssignment(progress, place.id) : undefined;
  }

  private renderLists(room: Classroom): TemplateResult {
    const { place, collector } = this;
    const { words, model, say } = room;
    if (place.name === 'puzzles') collector.start(room);
    const tab = (name: 'lessons' | 'puzzles'): TemplateResult =>
      html`<button class="button" aria-current=${place.name === name} @click=${() => this.go({ name })}>
        ${say(name)}
      </button>`;
    const fault =
      place.name === 'puzzles' && place.fault ? words.say(place.fault) : !model.library.isKept && say('unsaved');
    return html`<div class="tabs">${tab('lessons')} ${tab('puzzles')}</div>
      <div class="lists">
        ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
        ${place.name === 'lessons' ? lessonsScreen(room) : puzzlesScreen(room, collector)}
      </div>`;
  }

  private renderCopied({ words }: Classroom): unknown {
    const { copied } = this;
    if (!copied) return nothing;
    if (copied.isDone) return html`<p class="passing" @animationend=${this.forgetCopy}>${words.say('copied')}</p>`;
    return html`<label
      >${words.say('copyFailed')}
      <input
        readonly
        .value=${copied.link}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        @blur=${this.forgetCopy}
      />
    </label>`;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const table = this.renderRoot.querySelector<KeyTable>('spider-line-table');
    if (!(event.target as Element).matches('input') && sendKeyTo(table, event)) event.preventDefault();
  };

  private readonly copy = async (link: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      this.copied = { link, isDone: true };
    } catch {
      this.copied = { link, isDone: false };
    }
  };

  private readonly forgetCopy = (): void => (this.copied = undefined);
}
