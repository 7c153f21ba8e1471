import { html, type TemplateResult } from 'lit';
import { cardSign } from '../languages/phrases/coach.js';
import { moveName } from '../languages/phrases/table.js';
import type { Words } from '../languages/words.js';
import type { Move, Position } from '../rules/position.js';

/** "6♥→7♠ 3→7" to the eye, since other programs do not number their columns, and a sentence to a screen reader. */
export function shortMove(words: Words, { columns }: Position, move: Move): TemplateResult {
  if (move.type === 'deal') return html`${words.say('dealRow')}`;
  const cards = columns[move.from].up.slice(-move.count);
  const base = columns[move.to].up.at(-1);
  return html`<span class="move" role="img" aria-label=${moveName(words, move, cards)} dir="ltr"
    ><b>${cardSign(words, cards[0])}→${base ? cardSign(words, base) : '▢'}</b> ${move.from + 1}→${move.to + 1}</span
  >`;
}
