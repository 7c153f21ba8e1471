// What the coach says at one move of a hint.

import type { HintRank, ShownHint } from '../../game/guide.js';
import { isAboutAsGood } from '../../plans/odds.js';
import type { Difference } from '../../plans/types.js';
import type { Position } from '../../rules/position.js';
import type { Words } from '../words.js';
import { percent, said, type Voice } from './coach.js';
import { earningsSentence, moveSentence, purposeSentence } from './plan.js';
import { whySentences } from './why.js';

export interface HintSentences {
  /** The move that is marked. */
  move: string;
  /** What that move is for, and how far into the plan it is. */
  stage: string[];
  /** What the whole plan earns, and where it stands among the hints. */
  plan: string[];
  /** How a later hint compares with the first. */
  standing?: string;
  /** Why a later hint falls short, or why a review's plan is better. */
  why: string[];
}

type Chances = Pick<HintRank, 'chance' | 'best'>;

/** A plan is not called worse beside a figure that reads the same as the best one's. */
const isWorse = (words: Words, chance: number, best: number): boolean =>
  !isAboutAsGood(chance, best) && percent(words, chance) !== percent(words, best);

export const standingWord = (words: Words, chance: number, best: number): string =>
  words.say(isWorse(words, chance, best) ? 'worse' : 'asGood');

/** Why a hint falls short of the first. Only one that is called worse is given a reason. */
export const whyWorseSentences = ({ words, suits }: Voice, { chance, best }: Chances, why?: Difference[]): string[] =>
  why && isWorse(words, chance, best) ? whySentences(words, why, { suits, worse: 'hint' }) : [];

/** "Worse: 30% to win, against 35%". */
export function standingSentence({ words }: Voice, { chance, best }: Chances): string {
  const standing = standingWord(words, chance, best);
  const chances = { chance: percent(words, chance), best: percent(words, best) };
  return chances.chance === chances.best ? standing : words.say('standing', { standing, ...chances });
}

/** Why there is no hint. With stock left, a player can be stuck only for want of cards to deal on. */
export const noHintSentence = (words: Words, { stock }: Position, isStuck: boolean): string =>
  words.say(!isStuck ? 'no-hint' : stock.length > 0 ? 'too-few-cards' : 'no-progress');

/** Why the best hint has no chance. With stock left, nothing else proves a game lost without a peek. */
export const noChanceSentence = (words: Words, { stock }: Position, best: number): string | false =>
  best === 0 && stock.length > 0 && words.say('too-few-cards');

function rankNotes({ words }: Voice, { index, total, shortIndex }: HintRank): string[] {
  return said(
    total > 1 && words.say('hintNumber', { index: index + 1, count: total }),
    index === 0 && shortIndex > 0 && words.say('shorterHint', { index: shortIndex + 1 }),
    index > 0 && index === shortIndex && words.say('bestShort'),
  );
}

function fairSentences(voice: Voice, hint: ShownHint): HintSentences {
  const { guide, step, move, stage, rank } = hint;
  const { words, suits } = voice;
  const { moves, path, why } = guide;
  const position = path[step];
  const isLong = moves.length > 1;
  const sentence = moveSentence(voice, position, move);
  // A plan of one move fits one sentence.
  const aim = !isLong && (stage.purpose === 'turn-card' || stage.purpose === 'complete-run') && stage.purpose;
  const isLater = rank && rank.index > 0;
  // A review's better plan has no rank. It keeps its reason at every move.
  const whyBetter = why && !guide.rank ? whySentences(words, why, { suits, worse: 'earlier' }) : [];
  return {
    move: aim ? words.say(`so-${aim}`, { move: sentence }) : sentence,
    stage: said(
      // A later hint to deal is not the best that is left.
      !aim && !(isLater && move.type === 'deal') && purposeSentence(voice, hint),
      isLong && words.say('step', { index: step + 1, count: moves.length }),
    ),
    plan: said(
      isLong && earningsSentence(voice, path[0], moves),
      ...(rank ? rankNotes(voice, rank) : []),
      rank && !isLater && noChanceSentence(words, position, rank.best),
    ),
    standing: isLater ? standingSentence(voice, rank) : undefined,
    why: rank ? whyWorseSentences(voice, rank, why) : whyBetter,
  };
}

export function hintSentences(voice: Voice, hint: ShownHint): HintSentences {
  const { words } = voice;
  const { guide, step, move, reason } = hint;
  const only = (title: string, ...stage: string[]): HintSentences => ({ move: title, stage, plan: [], why: [] });
  if (reason === 'carry' && step === 0) return only(words.say('why-carry', { column: guide.carried!.to + 1 }));
  const sentence = moveSentence(voice, guide.path[step], move);
  if (reason === 'winning-move') return only(sentence, words.say('why-winning-move'), words.say('peeks'));
  return reason === 'carry' || reason === 'shown' ? only(sentence) : fairSentences(voice, hint);
}
