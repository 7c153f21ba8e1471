// Why one plan beats another, in words.

import type { Difference } from '../../plans/types.js';
import { knownKey, type Words } from '../words.js';
import { listOf } from './coach.js';

const SUBJECTS = {
  hint: 'firstHintDoes',
  moves: 'betterPlanDoes',
  deal: 'betterPlanDoes',
  earlier: 'besideYours',
} as const;

export interface WhyContext {
  /** The game's suit count. At one, there is no talk of suits. */
  suits: number;
  /**
   * What falls short: a later hint, or the player's own moves, which may have ended by dealing.
   * `earlier` is for those moves while the better plan is on show.
   */
  worse: keyof typeof SUBJECTS;
}

/** What the better plan does, as a phrase without a subject: "leaves column 4 empty". */
export function differencePhrase(words: Words, { theme, better, worse, columns }: Difference, suits: number): string {
  const values = { count: Math.abs(better - worse), column: columns[0] + 1 };
  const isOnlyOne = better === 1 && worse === 0;
  if (isOnlyOne && theme === 'cards-turned') return words.say('turnsColumn', values);
  if (isOnlyOne && theme === 'empty-columns') return words.say('emptiesColumn', values);
  if (suits === 1 && theme === 'suit-joins') return words.say('lead-in-order', values);
  return words.say(knownKey(`lead-${theme}`, 'judgement'), values);
}

/** One or two sentences for a `Hint.why` or a `Decision.why`. */
export function whySentences(words: Words, why: Difference[], { suits, worse }: WhyContext): string[] {
  if (why.length === 0) return [words.say('judgement')];
  const phrases = why.map((difference) => differencePhrase(words, difference, suits));
  if (worse !== 'deal' || why[0].theme !== 'cards-turned')
    return [words.say(SUBJECTS[worse], { facts: listOf(words, phrases) })];
  const also = phrases.slice(1).map((facts) => words.say('betterPlanAlso', { facts }));
  return [words.say('dealtEarly', { column: why[0].columns[0] + 1 }), ...also];
}
