// How a game is named in the menu, in the list of games and in a shared result.
import { dayOfDeal } from '../../game/daily.js';
import type { TableModel } from '../../game/model.js';
import type { GameFacts } from '../../game/state.js';
import type { Words } from '../words.js';

/** Daily deals are numbered by the Gregorian calendar, so it is used in every language, with the table's own digits. */
export const formatDate = (words: Words, day: Date, parts: Intl.DateTimeFormatOptions): string =>
  day.toLocaleDateString(words.tag, { ...parts, calendar: 'gregory', numberingSystem: 'latn' });

/** "1 Mar", with the year if that is not this one. It does not break across lines. */
export function shortDate(words: Words, day: Date): string {
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return formatDate(words, day, { day: 'numeric', month: 'short', year }).replaceAll(' ', '\u00a0');
}

export function dealName(words: Words, { deal }: GameFacts): string {
  if (deal === null) return words.say('custom');
  const day = dayOfDeal(deal, new Date());
  return day ? words.say('dailyName', { date: shortDate(words, day) }) : words.say('dealName', { deal });
}

/** "Deal 14934 · 4 suits · Hard". */
export function fullGameName(words: Words, { game, grade }: Pick<TableModel, 'game' | 'grade'>): string {
  const gradeName = grade ? [words.say(`difficulty-${grade}`)] : [];
  return [dealName(words, game), words.say('suitCount', { count: game.suits }), ...gradeName].join(' · ');
}
