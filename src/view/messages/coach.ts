// What the coach says about a plan.

import type { ShownHint } from '../../game/guide.js';
import type { Review, Trial } from '../../game/model.js';
import { chanceAt, decisionAt, type Report } from '../../game/report.js';
import { isNotableLuck } from '../../plans/odds.js';
import type { Stage } from '../../plans/types.js';
import { suitOf, SUITS, type Card } from '../../rules/cards.js';
import { indexLetters, indexOf } from './indices.js';
import { knownKey, type Words } from './language.js';
import { suitName } from './phrases.js';

export type NameCard = (words: Words, card: Card) => string;

const SUIT_SIGNS = ['♠', '♥', '♦', '♣'];

/** "10♣", as the card's own corner has it. The last character keeps a phone from drawing the suit as an emoji. */
export const cardSign: NameCard = (words, card) =>
  `${indexOf(card, indexLetters(words))}${SUIT_SIGNS[SUITS.indexOf(suitOf(card))]}\ufe0e`;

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
    cards: names.join(words.say('comma')),
    suit: cards[0] && suitName(words, cards[0]),
    count: cards.length,
    column,
    to,
  });
  if (!(purpose in TRANSFERS)) return sentence;
  const way = stops.sort((a, b) => a - b).join(words.say('comma'));
  if (way)
    sentence = words.say(stops.length === 1 ? 'byWayOfColumn' : 'byWayOfColumns', { stage: sentence, columns: way });
  const uncovered = names[TRANSFERS[purpose]];
  return uncovered ? words.say('toUncover', { stage: sentence, card: uncovered }) : sentence;
}

/** What a plan is for. `reason` and `column` are a hint's, and `stages` its stages. */
export function goalSentence(words: Words, goal: { reason: string; column?: number; stages: Stage[] }): string {
  const { reason, column = 0, stages } = goal;
  const king = stages.find(({ purpose }) => purpose === 'complete-run')?.cards[0];
  const key = knownKey(`why-${reason}`, stages[0].purpose === 'deal' ? 'why-deal' : 'why-other');
  return words.say(key, { column: column + 1, suit: king ? suitName(words, king) : '' });
}

export const percent = (words: Words, share: number): string =>
  new Intl.NumberFormat(words.tag, { style: 'percent' }).format(share);

const isStaged = ({ reason, length }: ShownHint): boolean =>
  length > 1 && reason !== 'carry' && reason !== 'winning-move';

/** What to do now: the stage of a longer plan, or else the plan's goal. */
export const hintTitle = (words: Words, hint: ShownHint, nameCard: NameCard): string =>
  isStaged(hint) ? stageSentence(words, hint.stages[0], nameCard) : goalSentence(words, hint);

/** Where the player is in the plan, what it is for, and how it ranks. */
export function hintNotes(words: Words, hint: ShownHint): string[] {
  const { step, length, stages, rank, reason } = hint;
  const notes = [
    length > 1 && reason !== 'carry' && words.say('step', { index: step + 1, count: length }),
    isStaged(hint) && hint.onlyParks && stages[0].purpose !== 'park' && words.say('parks'),
    isStaged(hint) && stages.length > 1 && words.say('goal', { goal: goalSentence(words, hint) }),
    rank && rank.total > 1 && words.say('hintNumber', { index: rank.index + 1, count: rank.total }),
    rank && rank.index > 0 && words.say(rank.isAboutAsGood ? 'asGood' : 'worse'),
    reason === 'winning-move' && words.say('peeks'),
  ];
  return notes.filter((note) => typeof note === 'string');
}

/** What a review says of the position on show: the cards that have just come, and the decision that follows. */
export function reviewMoment(words: Words, review: Review): { title: string[]; notes: string[] } {
  const { index, length, report, slip } = review;
  const title = [words.say('step', { index, count: length })];
  if (report) title.push(words.say('chance', { percent: percent(words, chanceAt(report, index)) }));
  if (slip?.index === index) return { title, notes: [words.say(slip.proved ? 'better' : 'betterLikely')] };
  const ended = report?.decisions.find(({ to }) => to === index);
  const next = report && decisionAt(report, index);
  const notes = [
    ended && report!.moves[index - 1].type === 'deal' && words.say('rowDealt'),
    ended && isNotableLuck(ended.luck) && words.say(ended.luck > 0 ? 'lucky' : 'unlucky'),
    next?.better && words.say('mistake', { percent: percent(words, next.chance - next.loss) }),
  ];
  return { title, notes: notes.filter((note) => typeof note === 'string') };
}

export function reviewSummary(words: Words, { accuracy, coach }: Report, playerLost: boolean): string[] {
  const ofAccuracy = words.say('accuracyIs', { percent: percent(words, accuracy) });
  if (!coach) return [ofAccuracy];
  const key = coach.won ? 'coachWon' : playerLost ? 'coachLostToo' : 'coachLost';
  return [ofAccuracy, words.say(key, { count: coach.moveCount })];
}

export function trialSentences(words: Words, trial: Trial): [title: string, note: string] {
  const { stage } = trial;
  if (stage === 'open' || stage === 'judging')
    return [words.say(stage === 'open' ? 'trial-open' : 'checking'), words.say('trialNote')];
  const [now, before, best] = [trial.now, trial.before, trial.best].map((chance) => percent(words, chance));
  return [words.say(`trial-${stage}`), words.say('trialChances', { now, before, best })];
}
