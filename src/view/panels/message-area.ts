import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Notice, NoticeCode, TableModel } from '../../game/model.js';
import { noticeText } from '../../languages/phrases/table.js';
import type { OverlayLoader } from '../overlay-loader.js';
import { addedTo } from '../common/add-ons.js';
import { iconButton, panel } from '../common/panel.js';
import { pausePanel } from './pause.js';
import { sends, type HostElement, type Scene } from '../common/scene.js';

const NOTICE_MS = 3500;
const DEAD_ENDS: NoticeCode[] = ['too-few-cards', 'unwinnable', 'no-hint', 'no-moves', 'no-progress'];
/** These stay until they are closed: they take longer to read, and the player may have to act on them. */
const LASTING: NoticeCode[] = [
  ...DEAD_ENDS,
  'no-engine',
  'engine-not-loaded',
  'unchecked-deal',
  'move-limit',
  'earlier-day',
  'new-day',
  'corrupt-record',
  'bad-file',
  'empty-file',
  'not-a-game',
  'damaged-file',
  'newer-file',
  'large-file',
  'bad-link',
  'import-not-kept',
  'import-no-room',
];

const showsWin = ({ state, study }: TableModel): boolean => state.status === 'won' && !study;

/** Chooses what is said on the felt: one panel in the dock, which the columns keep clear of, and a passing notice. */
export class MessageArea implements ReactiveController {
  private notice: Notice | null = null;
  private noticeOver = false;
  private stuckClosed = false;
  private unsavedClosed = false;
  private activity: unknown;
  /** Closes the docked panel, if it is one that only the view knows of. */
  private closeDocked?: () => void;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: HostElement,
    private readonly overlays: OverlayLoader,
  ) {
    host.addController(this);
  }

  render(scene: Scene): TemplateResult {
    const { model, words } = scene;
    const isNewNotice = model.notice !== this.notice;
    if (isNewNotice) this.show(model.notice);
    // What the player asks for next takes the dock from a notice.
    const activity = model.review ? 'review' : (model.autoplay?.mode ?? model.hint);
    if (activity && activity !== this.activity && !isNewNotice) this.noticeOver = true;
    this.activity = activity;
    this.stuckClosed &&= model.state.stuck;
    this.unsavedClosed &&= model.unsaved;
    const notice = this.noticeOver ? null : this.notice;
    const lasting = notice && LASTING.includes(notice.code) ? notice : null;
    const passing = notice && !lasting ? noticeText(words, notice) : '';
    return html`${showsWin(model) ? this.overlays.get()?.winPanel(scene) : nothing}
      ${model.covered ? pausePanel(scene) : nothing}
      <div class="messages" ?inert=${model.covered}>
        ${passing ? html`<p class="toast" part="message">${passing}</p>` : nothing}
        ${model.thinking ? html`<p class="toast thinking" part="message">${words.say('thinking')}</p>` : nothing}
        <div class="dock">${this.dockedPanel(scene, lasting)}</div>
      </div>`;
  }

  /** Closes a lasting notice or the stuck panel. Returns whether there was one. */
  close(): boolean {
    this.closeDocked?.();
    return Boolean(this.closeDocked);
  }

  hostDisconnected(): void {
    if (this.timer) this.endNotice();
  }

  private dockedPanel(scene: Scene, notice: Notice | null): unknown {
    const { review, trial, autoplay, hint, stuckReason } = scene.model;
    const deadEnd = (text: string): unknown => {
      const close = (this.closeDocked = this.closeDeadEnd);
      return this.overlays.get()?.deadEndPanel(scene, text, close) ?? this.standIn(scene, close, text);
    };
    this.closeDocked = undefined;
    if (notice) {
      const text = noticeText(scene.words, notice);
      if (DEAD_ENDS.includes(notice.code)) return deadEnd(text);
      this.closeDocked = this.endNotice;
      const detail = html`<span lang="en">${notice.detail}</span>`;
      const close = iconButton(scene, 'close', 'close', this.endNotice);
      const offer =
        ['earlier-day', 'new-day'].includes(notice.code) && this.overlays.get()?.earlierDayPanel(scene, text, close);
      return offer || panel(text, detail, close);
    }
    if (review)
      return this.overlays.get()?.reviewPanel(scene, review) ?? this.standIn(scene, sends(scene, 'close-study'));
    if (trial) return this.overlays.get()?.trialPanel(scene, trial) ?? this.standIn(scene, sends(scene, 'close-study'));
    if (autoplay && !scene.model.covered)
      return this.overlays.get()?.autoplayPanel(scene, autoplay) ?? this.standIn(scene, sends(scene, 'stop'));
    // The page's own `showMove` comes with the page's own words.
    if (hint && hint.reason !== 'shown')
      return this.overlays.get()?.hintPanel(scene, hint) ?? this.standIn(scene, sends(scene, 'dismiss'));
    if (showsWin(scene.model) && !this.overlays.get()) return this.standIn(scene, null, scene.words.say('won'));
    if (stuckReason && !this.stuckClosed) return deadEnd(scene.words.say(stuckReason));
    if (!scene.model.unsaved || this.unsavedClosed) return addedTo('dock', scene);
    this.closeDocked = this.closeUnsaved;
    return panel(scene.words.say('storage-unavailable'), '', iconButton(scene, 'close', 'close', this.closeUnsaved));
  }

  /** Until a panel's code has come, one that can only be closed stands in for it. */
  private standIn(scene: Scene, close: (() => void) | null, title = ''): TemplateResult {
    return panel(
      title,
      this.overlays.excuse(scene.words),
      close ? iconButton(scene, 'close', 'close', close) : nothing,
    );
  }

  private show(notice: Notice | null): void {
    clearTimeout(this.timer);
    this.notice = notice;
    this.noticeOver = false;
    this.timer = notice && !LASTING.includes(notice.code) ? setTimeout(this.endNotice, NOTICE_MS) : undefined;
  }

  private readonly endNotice = (): void => {
    clearTimeout(this.timer);
    this.noticeOver = true;
    this.host.requestUpdate();
  };

  private readonly closeUnsaved = (): void => {
    this.unsavedClosed = true;
    this.host.requestUpdate();
  };

  private readonly closeDeadEnd = (): void => {
    this.stuckClosed = true;
    this.endNotice();
  };
}
