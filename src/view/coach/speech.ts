// What a screen reader hears of hints and reviews.
import type { ShownHint } from '../../game/guide.js';
import type { Board, TableModel } from '../../game/model.js';
import {
  hintGoal,
  hintNotes,
  hintTitle,
  reviewMoment,
  reviewSummary,
  trialSentences,
  type NameCard,
} from '../../languages/phrases/coach.js';
import type { Words } from '../../languages/words.js';
import { faceUpCards, moveName, runName } from '../../languages/phrases/table.js';
import type { Scene } from '../common/scene.js';

const cardName: NameCard = (words, card) => runName(words, [card]);

function hintSpeech(words: Words, hint: ShownHint, board: Board): string {
  const { move, step } = hint;
  const cards = move.type === 'move' ? faceUpCards(board.columns[move.from].slice(-move.count)) : [];
  const [title, goal] = [hintTitle(words, hint, cardName), hintGoal(words, hint)];
  const notes = hintNotes(words, hint, cardName);
  // The rest was said as the plan began, and a player who follows it needs only the next move and its stage.
  const sentences = step === 0 ? [title, ...(goal ? [goal] : []), ...notes] : [title, ...notes.slice(0, 1)];
  const what = cards.length > 0 ? [moveName(words, move, cards)] : [];
  return [`${words.say('hint')}:`, ...what, ...sentences.map((sentence) => `${sentence}.`)].join(' ');
}

/** The slider speaks for itself, so of the places in a review only a marked move is announced. */
function reviewSpeech({ model, words }: Scene, previous?: TableModel): string[] {
  const { review, trial, markedMove } = model;
  if (trial) return trial.stage === previous?.trial?.stage ? [] : trialSentences(words, trial);
  if (review?.report?.coach && review.report !== previous?.review?.report)
    return reviewSummary(words, review.report, review.isLost);
  if (!review || !markedMove || markedMove === previous?.markedMove) return [];
  const { title, notes } = reviewMoment(words, review);
  return [...title, ...notes];
}

/** What is new since the `previous` model. */
export function* coachSpeech(scene: Scene, previous?: TableModel): Generator<string> {
  const { board, hint, guide } = scene.model;
  if (hint && hint !== previous?.hint && !guide!.isRunning) yield hintSpeech(scene.words, hint, board!);
  yield* reviewSpeech(scene, previous).map((sentence) => `${sentence}.`);
}
