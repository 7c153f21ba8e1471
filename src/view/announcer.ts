import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Happening, TableModel } from '../game/model.js';
import type { Run } from '../input/hand.js';
import { faceUpCards, hintSpeech, moveSpeech, noticeText, runName } from './messages/phrases.js';
import type { Scene } from './scene.js';

function speech(happening: Happening, { model, words }: Scene): string {
  switch (happening.type) {
    case 'move':
      // A finish plays faster than anyone can listen; its end is announced.
      return model.autoplay?.mode === 'finish' ? '' : moveSpeech(words, happening, model.state.position.completed);
    case 'start':
    case 'restart':
      return words.say('started');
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

/** Tells a screen reader what has changed since the last render. */
export class Announcer {
  private text = '';
  private count = 0;
  private previous?: TableModel;
  private picked: Run | null = null;

  render(scene: Scene, happenings: Happening[], picked: Run | null): TemplateResult {
    // A page that has only just loaded is not interrupted to say that a game is on it.
    const news = this.previous?.board ? happenings.map((happening) => speech(happening, scene)) : [];
    const text = [...news, ...this.changes(scene, picked)].filter(Boolean).join(' ');
    this.previous = scene.model;
    this.picked = picked;
    if (text) {
      this.text = text;
      this.count++;
    }
    // A new node each time makes a screen reader repeat a sentence that has not changed.
    return html`<div class="unseen" role="status" aria-live="polite">
      ${keyed(this.count, html`<p>${this.text}</p>`)}
    </div>`;
  }

  private *changes({ model, words }: Scene, picked: Run | null): Generator<string> {
    const { previous } = this;
    const { board, hint, notice, winLight } = model;
    const hasNewNotice = notice && notice !== previous?.notice;
    if (hasNewNotice) yield `${noticeText(words, notice)}. ${notice.detail ?? ''}`.trim();
    if (!board) return;
    if (hint && hint !== previous?.hint && model.previewStep === null) yield hintSpeech(words, hint, board);
    if (winLight && winLight !== 'checking' && winLight !== previous?.winLight) yield `${words.say(winLight)}.`;
    if (picked === this.picked) return;
    if (picked) {
      const cards = faceUpCards(board.columns[picked.from].slice(-picked.count));
      yield words.say('picked', { cards: runName(words, cards) });
    } else if (board === previous?.board && !hasNewNotice) yield words.say('putBack');
  }
}
