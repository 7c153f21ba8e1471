// What the coach says about a plan.

import { isStaged, type ShownHint } from '../../game/guide.js';
import type { ShownReview, ShownTrial } from '../../game/model.js';
import { chanceAt, decisionAt, mistakesIn, type GameReview } from '../../game/report.js';
import { isNotableLuck } from '../../plans/odds.js';
import type { Decision, Stage } from '../../plans/types.js';
import { RANKS, suitOf, SUITS, type Card } from '../../rules/cards.js';
import { indexLetters, indexOf } from './indices.js';
import { knownKey, type Words } from '../words.js';
import { suitName } from './table.js';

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

/** The lowest card of the run that a stage of one move takes, unless it takes a single card. */
function endOfRun({ moves: [move, ...more], cards: [head], columns }: Stage): Card | undefined {
  // A stage that names more than two columns is the rest of a longer one, so its move may take only part of the run.
  if (more.length > 0 || columns.length > 2 || move.type !== 'move' || move.count === 1) return undefined;
  return `${RANKS[RANKS.findIndex((rank) => rank === head[0]) - move.count + 1]}${suitOf(head)}` as Card;
}

export function stageSentence(words: Words, stage: Stage, nameCard: NameCard): string {
  const { purpose, cards, columns, fills } = stage;
  if (purpose === 'deal') return words.say('why-deal');
  const list = (items: unknown[]): string => items.join(words.say('comma'));
  const numbers = (indices: number[]): string => list([...indices].sort((a, b) => a - b).map((index) => index + 1));
  const names = cards.map((card) => nameCard(words, card));
  const isTransfer = purpose in TRANSFERS;
  const last = isTransfer && endOfRun(stage);
  const [from, to, ...stops] = columns;
  const movesOthers = purpose === 'uncover' && cards.length > 1;
  let sentence = words.say(movesOthers ? 'moveAndUncover' : knownKey(`stage-${purpose}`, 'why-other'), {
    card: last ? words.say('wholeRun', { first: names[0], last: nameCard(words, last) }) : names[0],
    base: names[1],
    cards: list(movesOthers ? names.slice(1) : names),
    suit: cards[0] && suitName(words, cards[0]),
    count: cards.length,
    column: from + 1,
    to: to + 1,
  });
  if (fills)
    return words.say(fills.length === 1 ? 'usingColumn' : 'usingColumns', { stage: sentence, columns: numbers(fills) });
  if (!isTransfer) return sentence;
  if (stops.length > 0)
    sentence = words.say(stops.length === 1 ? 'byWayOfColumn' : 'byWayOfColumns', {
      stage: sentence,
      columns: numbers(stops),
    });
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

/** Never rounds to none or all, since a chance of 0% or 100% claims a proof. */
export function percent(words: Words, share: number): string {
  const { format } = new Intl.NumberFormat(words.tag, { style: 'percent' });
  if (share > 0 && share < 0.005) return `<${format(0.01)}`;
  return share >= 0.995 && share < 1 ? `>${format(0.99)}` : format(share);
}

/** What to do now: the stage of a longer plan, or else the plan's goal. */
export const hintTitle = (words: Words, hint: ShownHint, nameCard: NameCard): string =>
  isStaged(hint) ? stageSentence(words, hint.stage, nameCard) : goalSentence(words, hint);

/** What the whole plan is for, until its last stage says so. */
export const hintGoal = (words: Words, hint: ShownHint): string | undefined =>
  isStaged(hint) && hint.stages.length > 1 ? words.say('goal', { goal: goalSentence(words, hint) }) : undefined;

/** Where the player is in the plan, and how it ranks. */
export function hintNotes(words: Words, hint: ShownHint, nameCard: NameCard): string[] {
  const { step, length, stage, parked, rank, reason } = hint;
  const notes = [
    length > 1 && reason !== 'carry' && words.say('step', { index: step + 1, count: length }),
    isStaged(hint) && parked && stage.purpose !== 'park' && words.say('parks', { card: nameCard(words, parked) }),
    rank && rank.total > 1 && words.say('hintNumber', { index: rank.index + 1, count: rank.total }),
    rank && rank.index > 0 && words.say(rank.isAboutAsGood ? 'asGood' : 'worse'),
    reason === 'winning-move' && words.say('peeks'),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function mistakeSentence(words: Words, { from, to, chance, loss }: Decision): string {
  const [before, after] = [percent(words, chance), percent(words, chance - loss)];
  return words.say(to - from > 1 ? 'costlyMoves' : 'costlyMove', { first: from + 1, last: to, before, after });
}

/** What a review says of the position on show: the cards that have just come, and the decision that follows. */
export function reviewMoment(words: Words, review: ShownReview): { title: string[]; notes: string[] } {
  const { index, length, report, slip } = review;
  const title = [words.say('step', { index, count: length })];
  if (report) title.push(words.say('chance', { percent: percent(words, chanceAt(report, index)) }));
  if (slip?.index === index) return { title, notes: [words.say(slip.proved ? 'better' : 'betterLikely')] };
  const ended = report?.decisions.find(({ to }) => to === index);
  const next = report && decisionAt(report, index);
  const notes = [
    ended && report!.moves[index - 1].type === 'deal' && words.say('rowDealt'),
    ended && isNotableLuck(ended.luck) && words.say(ended.luck > 0 ? 'lucky' : 'unlucky'),
    next?.better && mistakeSentence(words, next),
  ];
  return { title, notes: notes.filter((note) => typeof note === 'string') };
}

export function reviewSummary(words: Words, report: GameReview, playerLost: boolean): string[] {
  const { accuracy, coach } = report;
  // Accuracy also counts losses that are too small to be marked.
  const isFlawless = Math.round(accuracy * 100) === 100;
  return [
    words.say('accuracyIs', { percent: percent(words, accuracy) }),
    mistakesIn(report).length === 0 && words.say(isFlawless ? 'noMistakes' : 'onlySlips'),
    coach && words.say(coach.won ? 'coachWon' : playerLost ? 'coachLostToo' : 'coachLost', { count: coach.moveCount }),
  ].filter((sentence) => typeof sentence === 'string');
}

export function trialSentences(words: Words, trial: ShownTrial): [title: string, note: string] {
  const { stage } = trial;
  if (stage === 'open' || stage === 'judging')
    return [words.say(stage === 'open' ? 'trial-open' : 'checking'), words.say('trialNote')];
  const [now, before, best] = [trial.now, trial.before, trial.best].map((chance) => percent(words, chance));
  return [words.say(`trial-${stage}`), words.say('trialChances', { now, before, best })];
}
