import { html } from 'lit';
import { cardSign, type NameCard, type Voice } from '../../languages/phrases/coach.js';
import type { Scene } from '../common/scene.js';

/** How the coach speaks of the cards on show. */
export const voiceOf = ({ words, model }: Scene, nameCard: NameCard = cardSign): Voice => ({
  words,
  suits: (model.study?.game ?? model.game).suits,
  nameCard,
});

/** A column's number stays on the line of what comes before it. */
export const unbroken = (sentence: string): string => sentence.replace(/ (?=\d+(?![\d♠♥♦♣% ]))/g, '\u00a0');

/** A reason's sentences. While it has marks on the cards, it begins with a sample of them. */
export function reasonLine({ model }: Scene, sentences: string[]): unknown {
  const isMarked = Boolean(model.reasonMarks?.cards.length || model.reasonMarks?.columns.length);
  return sentences.map(
    (sentence, index) =>
      html`<span class="sentence ${isMarked && index === 0 ? 'reason' : ''}">${unbroken(sentence)}</span> `,
  );
}
