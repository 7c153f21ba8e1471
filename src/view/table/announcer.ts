import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Happening, TableModel } from '../../game/model.js';
import type { Run } from '../../input/hand.js';
import { faceUpCards, moveSpeech, noticeText, runName } from '../../languages/phrases/table.js';
import type { OverlayLoader } from '../overlay-loader.js';
import { find, type HostElement, type Scene } from '../common/scene.js';

function speech(happening: Happening, { model, words }: Scene): string {
  switch (happening.type) {
    case 'move':
      // A finish plays faster than anyone can listen; its end is announced.
      return model.autoplay?.mode === 'finish' ? '' : moveSpeech(words, happening, model.board?.home.length ?? 0);
    case 'start':
      return happening.resumed ? `${words.say('resumed')}.` : words.say('started');
    case 'restart':
      return words.say('restarted');
    case 'undo':
      return words.say('undone');
    case 'redo':
      return words.say('redone');
    case 'stuck':
      return model.stuckReason ? `${words.say(model.stuckReason)}.` : '';
    case 'win':
      return words.say('won');
    default:
      return '';
  }
}

/** After a dialog opens or closes, a screen reader needs a moment before it listens to what that has uncovered. */
const SETTLE_MS = 150;

/** Tells a screen reader what has changed since the last render. */
export class Announcer implements ReactiveController {
  private unsaid: string[] = [];
  private previous?: TableModel;
  /** The last model whose hint or review was spoken. It falls behind while the coach's code is on its way. */
  private coached?: TableModel;
  private picked: Run | null = null;
  private region?: HTMLElement;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: HostElement,
    private readonly overlays: OverlayLoader,
  ) {
    host.addController(this);
  }

  follow(scene: Scene, happenings: Happening[], picked: Run | null): void {
    // A page that has only just loaded is not interrupted to say that a game is on it.
    const news = this.previous?.board ? happenings.map((happening) => speech(happening, scene)) : [];
    this.unsaid.push(...[...news, ...this.changes(scene, picked)].filter(Boolean));
    this.previous = scene.model;
    this.picked = picked;
  }

  render(): TemplateResult {
    return html`<div class="announcer unseen" role="status" aria-live="polite"></div>`;
  }

  /** Nothing behind a modal dialog is heard, so a dialog has a live region of its own. */
  hostUpdated(): void {
    const region = find(this.host, 'dialog[open] .announcer') ?? find(this.host, '.table > .announcer')!;
    if (this.region && region !== this.region) {
      this.region.replaceChildren();
      clearTimeout(this.timer);
      this.timer = setTimeout(this.speak, SETTLE_MS);
    }
    this.region = region;
    if (!this.timer) this.speak();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private readonly speak = (): void => {
    this.timer = undefined;
    // A new node each time makes a screen reader repeat a sentence that has not changed.
    if (this.unsaid.length > 0) this.region!.replaceChildren(this.unsaid.splice(0).join(' '));
  };

  private *coaching(scene: Scene): Generator<string> {
    const { model } = scene;
    if (model.hint || model.review || model.trial) {
      const overlays = this.overlays.get();
      if (!overlays) return;
      yield* overlays.coachSpeech(scene, this.coached);
    }
    this.coached = model;
  }

  private *changes(scene: Scene, picked: Run | null): Generator<string> {
    const { model, words } = scene;
    const { previous } = this;
    const { board, notice, winLight } = model;
    const hasNewNotice = notice && notice !== previous?.notice;
    if (hasNewNotice) yield `${noticeText(words, notice)}. ${notice.detail ?? ''}`.trim();
    if (model.unsaved && !previous?.unsaved) yield `${words.say('storage-unavailable')}.`;
    if (!board) return;
    if (previous?.board && model.state.paused !== previous.state.paused)
      yield `${words.say(model.state.paused ? 'paused' : 'resumed')}.`;
    yield* this.coaching(scene);
    if (winLight && winLight !== 'checking' && winLight !== previous?.winLight) yield `${words.say(winLight)}.`;
    if (picked === this.picked) return;
    if (picked) {
      const cards = faceUpCards(board.columns[picked.from].slice(-picked.count));
      yield words.say('picked', { cards: runName(words, cards) });
    } else if (board === previous?.board && !hasNewNotice) yield words.say('putBack');
  }
}
