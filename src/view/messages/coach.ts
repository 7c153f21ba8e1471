// What the coach says about a plan.

import type { Stage } from '../../plans/stages.js';
import { rankOf, suitOf, SUITS, type Card } from '../../rules/cards.js';
import { knownKey, type Words } from './language.js';

export type NameCard = (words: Words, card: Card) => string;

const SUIT_SIGNS = ['♠', '♥', '♦', '♣'];

/** "10♣", as the card's own corner has it. The last character keeps a phone from drawing the suit as an emoji. */
export const cardSign: NameCard = (_, card) =>
  `${rankOf(card) === 10 ? 10 : card[0]}${SUIT_SIGNS[SUITS.indexOf(suitOf(card))]}\ufe0e`;

export const suitName = (words: Words, card: Card): string => words.list('suitNames')[SUITS.indexOf(suitOf(card))];

/**
 * The purposes that move cards from `columns[0]` to `columns[1]`, by way of any others. Each has this
 * many cards of its own, and one more if it uncovers a card for later.
 */
const TRANSFERS: Record<string, number> = { carry: 2, 'join-suit': 2, park: 2, 'fill-column': 1 };

export function stageSentence(words: Words, { purpose, cards, columns }: Stage, nameCard: NameCard): string {
  if (purpose === 'deal') return words.say('why-deal');
  const names = cards.map((card) => nameCard(words, card));
  const [column, to, ...stops] = columns.map((index) => index + 1);
  let sentence = words.say(knownKey(`stage-${purpose}`, 'why-other'), {
    card: names[0],
    base: names[1],
    cards: names.join(', '),
    suit: cards[0] && suitName(words, cards[0]),
    count: cards.length,
    column,
    to,
  });
  if (!(purpose in TRANSFERS)) return sentence;
  const way = stops.sort((a, b) => a - b).join(', ');
  if (way)
    sentence = words.say(stops.length === 1 ? 'byWayOfColumn' : 'byWayOfColumns', { stage: sentence, columns: way });
  const uncovered = names[TRANSFERS[purpose]];
  return uncovered ? words.say('toUncover', { stage: sentence, card: uncovered }) : sentence;
}

/** What a plan is for. `reason` and `column` are a hint's, and `stages` its stages. */
export function goalSentence(words: Words, goal: { reason: string; column?: number; stages: Stage[] }): string {
  const { reason, column = 0, stages } = goal;
  const king = stages.find(({ purpose }) => purpose === 'complete-run')?.cards[0];
  const key = knownKey(`why-${reason}`, stages[0]?.purpose === 'deal' ? 'why-deal' : 'why-other');
  return words.say(key, { column: column + 1, suit: king ? suitName(words, king) : '' });
}

export const percent = (words: Words, share: number): string =>
  new Intl.NumberFormat(words.tag, { style: 'percent' }).format(share);
