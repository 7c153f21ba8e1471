// What the coach says of a game: its summary, the position on show, and a decision that is tried again.

import { chanceAt, isNotableLuck, luckIn } from '../../game/chances.js';
import type { ShownReview, ShownTrial } from '../../game/model.js';
import { forkOf, mistakeAt, mistakesIn, type GameReview, type Mistake } from '../../game/report.js';
import type { Words } from '../words.js';
import { percent, said, type Voice } from './coach.js';
import { whySentences } from './why.js';

export interface ReviewSentences {
  title: string[];
  notes: string[];
  /** Of the facts that are marked on the cards. */
  why: string[];
}

/** "Moves 7 to 9": those of a mistake that the better plan does not share. */
export function mistakeMoves(words: Words, report: GameReview, mistake: Mistake): string {
  const [first, last] = [forkOf(report, mistake) + 1, mistake.to];
  return words.say(first < last ? 'moveRange' : 'moveNumber', { first, last });
}

export function mistakeCost(words: Words, report: GameReview, mistake: Mistake): string {
  const { chance, loss, to } = mistake;
  const first = forkOf(report, mistake) + 1;
  const chances = { before: percent(words, chance), after: percent(words, chance - loss) };
  return words.say(first < to ? 'costlyMoves' : 'costlyMove', { first, last: to, ...chances });
}

export const mistakeReasons = ({ words, suits }: Voice, { moves }: GameReview, { why, to }: Mistake): string[] =>
  whySentences(words, why, { suits, worse: moves[to - 1].type === 'deal' ? 'deal' : 'moves' });

/** The cards that have just come, and the decision that follows. */
export function reviewMoment(voice: Voice, review: ShownReview): ReviewSentences {
  const { words } = voice;
  const { index, length, report, slip, verdict } = review;
  const title = said(
    words.say('step', { index, count: length }),
    report && words.say('chance', { percent: percent(words, chanceAt(report, index)) }),
  );
  const mistake = report && mistakeAt(report, index);
  if (slip?.index === index) {
    // Only a mistake can be tried again.
    const blame = report && (mistake ? mistakeCost(words, report, mistake) : words.say('noMistakeHere'));
    return { title, notes: said(words.say(slip.proved ? 'lostHere' : 'lostHereLikely'), blame), why: [] };
  }
  const known = verdict && words.say('verdictIs', { verdict: words.say(verdict) });
  if (mistake)
    return {
      title,
      notes: said(mistakeCost(words, report, mistake), known),
      why: mistakeReasons(voice, report, mistake),
    };
  const ended = report?.decisions.find(({ to }) => to === index);
  const notes = said(
    ended && report!.moves[index - 1].type === 'deal' && words.say('rowDealt'),
    ended && isNotableLuck(ended.luck) && words.say(ended.luck > 0 ? 'lucky' : 'unlucky'),
    known,
  );
  return { title, notes, why: [] };
}

export function reviewSummary(words: Words, report: GameReview, playerLost: boolean): ReviewSentences {
  const { accuracy, coach } = report;
  const luck = Math.round(luckIn(report) * 100);
  const points = new Intl.NumberFormat(words.tag, { signDisplay: 'exceptZero' }).format(luck);
  // Accuracy also counts losses that are too small to be marked.
  const isFlawless = Math.round((accuracy ?? 1) * 100) === 100;
  const title = said(
    accuracy !== null && words.say('accuracyIs', { percent: percent(words, isFlawless ? 1 : accuracy) }),
    words.say('luckIs', { points, count: Math.abs(luck) }),
  );
  const notes = said(
    mistakesIn(report).length === 0 && words.say(isFlawless ? 'noMistakes' : 'onlySlips'),
    coach && words.say(coach.won ? 'coachWon' : playerLost ? 'coachLostToo' : 'coachLost', { count: coach.moveCount }),
  );
  return { title, notes, why: [] };
}

export function trialSentences({ words, suits }: Voice, trial: ShownTrial): ReviewSentences {
  const { stage, why, dealt } = trial;
  const reasons = why ? whySentences(words, why, { suits, worse: dealt ? 'deal' : 'moves' }) : [];
  if (stage === 'open' || stage === 'judging')
    return {
      title: [words.say(stage === 'open' ? 'trial-open' : 'checking')],
      notes: [words.say('trialNote')],
      why: reasons,
    };
  const [now, before, best] = [trial.now, trial.before, trial.best].map((chance) => percent(words, chance));
  return {
    title: [words.say(`trial-${stage}`)],
    notes: [words.say('trialChances', { now, before, best })],
    why: reasons,
  };
}
