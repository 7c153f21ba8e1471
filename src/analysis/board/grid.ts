import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../languages/words.js';
import { cardFace } from './keypad.js';
import type { EnteredCards, Slot } from './setup.js';

export interface Grid {
  columns: EnteredCards['columns'];
  at?: Slot;
  choose(slot: Slot): void;
  /** The name of the place for a column's next card, where one may be added. */
  nextLabel?(column: number): string | undefined;
}

/** The columns as a form, in which each face-up card is a button. */
export function renderGrid(words: Words, { columns, at, choose, nextLabel }: Grid): TemplateResult {
  const renderColumn = ({ down, up }: Grid['columns'][number], column: number): TemplateResult => {
    const slot = (content: unknown, index: number, label?: string): TemplateResult =>
      html`<button
        class=${label ? 'slot next' : 'slot'}
        aria-label=${label ?? nothing}
        aria-pressed=${at?.column === column && at.index === index}
        @click=${() => choose({ column, index })}
      >
        ${content}
      </button>`;
    const next = nextLabel?.(column);
    const faceDown = words.say('faceDownCards', { count: down });
    return html`<div role="group" aria-label=${words.say('column', { column: column + 1, cards: faceDown })}>
      <small aria-hidden="true">${column + 1}</small>
      <span class="backs ${down ? '' : 'none'}" title=${faceDown} aria-hidden="true">${down}</span>
      ${up.map((card, index) => slot(cardFace(words, card), index))} ${next && slot('+', up.length, next)}
    </div>`;
  };
  return html`<div class="grid" dir="ltr">${columns.map(renderColumn)}</div>`;
}
