// Sentences that are put together from the game. None of them can name a face-down card: a Board does not know it.
import type { BoardCard, Happening, Notice } from '../../game/model.js';
import { followsSuit, suitOf, type Card, type Rank } from '../../rules/cards.js';
import type { Move } from '../../rules/position.js';
import { knownKey, type Words } from '../words.js';

export const faceUpCards = (cards: BoardCard[]): Card[] => cards.flatMap(({ card }) => card ?? []);

export const suitName = (words: Words, card: Card): string => words.say(`suit-${suitOf(card)}`);

/** "9 of spades", or "9 to 5 of spades". */
export function runName(words: Words, run: Card[]): string {
  const [first, last] = [run[0], run.at(-1)!].map((card) => words.say(`rank-${card[0] as Rank}`));
  const suit = suitName(words, run[0]);
  return words.say(run.length > 1 ? 'run' : 'card', { rank: first, first, last, suit });
}

export function columnName(words: Words, cards: BoardCard[], column: number): string {
  const up = faceUpCards(cards);
  const runs: Card[][] = [];
  up.forEach((card, index) => {
    if (index > 0 && followsSuit(card, up[index - 1])) runs.at(-1)!.push(card);
    else runs.push([card]);
  });
  // The top run comes first, since it is all that a listener needs of most columns.
  const parts = runs.reverse().map((run) => runName(words, run));
  if (cards.length > up.length) parts.push(words.say('faceDownCards', { count: cards.length - up.length }));
  return words.say('column', { column: column + 1, cards: parts.join(words.say('comma')) || words.say('empty') });
}

export function moveName(words: Words, move: Move, cards: Card[]): string {
  if (move.type === 'deal')
    return words.say('dealt', { cards: cards.map((card) => runName(words, [card])).join(words.say('comma')) });
  return words.say('move', { cards: runName(words, cards), from: move.from + 1, to: move.to + 1 });
}

export const noticeText = (words: Words, { code, count = 0 }: Notice): string =>
  words.say(knownKey(code, 'bad-move'), { count });

export function moveSpeech(words: Words, happening: Happening & { type: 'move' }, runsHome: number): string {
  const { move, cards, turned, completed } = happening;
  const sentences = [moveName(words, move, cards)];
  if (completed.length > 0) sentences.push(`${words.say('home', { count: runsHome })}.`);
  for (const { column, card } of turned)
    sentences.push(words.say('turned', { column: column + 1, cards: runName(words, [card]) }));
  return sentences.join(' ');
}

/** 4:05, or 1:04:05. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
