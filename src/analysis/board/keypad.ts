// Naming a card: by one tap, or by tapping or typing its rank and then its suit.

import { html, nothing, type TemplateResult } from 'lit';
import { cardSign } from '../../languages/phrases/coach.js';
import { indexLetters, indexOf } from '../../languages/phrases/indices.js';
import { runName } from '../../languages/phrases/table.js';
import type { Words } from '../../languages/words.js';
import { RANKS, suitOf, type Card, type Rank, type Suit } from '../../rules/cards.js';
import { cardsOfRuns } from '../../rules/deck.js';

/** A card that the board is waiting for. */
export interface CardRequest {
  deck: Suit[];
  /** The cards that it can be. */
  candidates: Card[];
  enter(card: Card): void;
  /** Takes the last entry back. */
  erase?: () => void;
}

/** A card's rank over its suit, as in its corner. */
export const cardFace = (words: Words, card: Card): TemplateResult =>
  html`<span class="face suit-${suitOf(card)}" role="img" aria-label=${runName(words, [card])}
    ><b>${indexOf(card, indexLetters(words))}</b>${suitSign(words, suitOf(card))}</span
  >`;

export const suitSign = (words: Words, suit: Suit): string => cardSign(words, `2${suit}`).slice(1);

/**
 * A key keeps its place when its card is used up, so that a finger can learn where each is. Three or four suits have too
 * many cards for a finger, so the styles may show the ranks and then the suits in their place.
 */
export function renderKeypad(
  words: Words,
  { deck, candidates, enter }: CardRequest,
  typed: Rank | null,
  setTyped: (rank: Rank) => void,
): TemplateResult {
  const suits = [...new Set(deck)];
  const isRoomy = suits.length <= 2;
  const cardKey = (card: Card): TemplateResult =>
    html`<button
      class=${card[0] === typed ? 'key typed' : 'key'}
      value=${card}
      ?disabled=${!candidates.includes(card)}
      @click=${() => enter(card)}
    >
      ${cardFace(words, card)}
    </button>`;
  const rankKey = (rank: Rank): TemplateResult =>
    html`<button
      class="key"
      aria-pressed=${rank === typed}
      ?disabled=${!candidates.some((card) => card[0] === rank)}
      @click=${() => setTyped(rank)}
    >
      <b class="face">${indexOf(`${rank}S`, indexLetters(words))}</b>
    </button>`;
  const suitKey = (suit: Suit): TemplateResult =>
    typed
      ? cardKey(`${typed}${suit}`)
      : html`<button class="key" aria-label=${words.say(`suit-${suit}`)} disabled>
          <span class="face">${suitSign(words, suit)}</span>
        </button>`;
  return html`<div class="keypad ${isRoomy ? 'roomy' : 'dense'}" role="group" aria-labelledby="prompt">
      ${suits.map((suit) => html`<div>${cardsOfRuns([suit]).map(cardKey)}</div>`)}
    </div>
    ${
      isRoomy
        ? nothing
        : html`<div class="keypad roomy two-step" role="group" aria-labelledby="prompt">
            <div>${RANKS.map(rankKey)}</div>
            <div class="suit-keys">${suits.map(suitKey)}</div>
          </div>`
    }`;
}

/**
 * What a key comes to after the rank that has been `typed`: a card, a rank that waits for its suit, or null if it is no
 * part of a card. With one suit a rank is enough. The 1 of a 10 does nothing, since its 0 follows.
 */
export function readKey(words: Words, key: string, typed: Rank | null, deck: Suit[]): Card | Rank | null {
  const letter = key.toUpperCase();
  const letters = indexLetters(words);
  if (typed && /^[SHDC]$/.test(letter)) return `${typed}${letter as Suit}`;
  const rank =
    RANKS.find((each) => each === letter.replace('0', 'T')) ??
    RANKS.find((each) => indexOf(`${each}S`, letters) === letter);
  if (!rank) return null;
  return new Set(deck).size === 1 ? `${rank}${deck[0]}` : rank;
}
