// What a screen reader hears of hints and reviews.
import type { ShownHint } from '../../game/guide.js';
import type { TableModel } from '../../game/model.js';
import { said, type NameCard } from '../../languages/phrases/coach.js';
import { hintSentences } from '../../languages/phrases/hint.js';
import { reviewMoment, reviewSummary, trialSentences, type ReviewSentences } from '../../languages/phrases/review.js';
import { faceUpCards, moveName, runName } from '../../languages/phrases/table.js';
import type { Move } from '../../rules/position.js';
import type { Scene } from '../common/scene.js';
import { voiceOf } from './voice.js';

const cardName: NameCard = (words, card) => runName(words, [card]);

/** A listener needs both columns of a move, which the screen shows by an arrow. */
function moveSpeech({ words, model }: Scene, move: Move): string[] {
  if (move.type === 'deal') return [];
  return [moveName(words, move, faceUpCards(model.board!.columns[move.from].slice(-move.count)))];
}

function hintSpeech(scene: Scene, hint: ShownHint): string {
  const { words, model } = scene;
  const { move, stage, plan, standing, why } = hintSentences(voiceOf(scene, cardName), hint);
  const isPlain = hint.length > 1 && hint.move.type === 'move' && !(hint.reason === 'carry' && hint.step === 0);
  // The rest was said as the plan began, and a player who follows it needs only the next move and its stage.
  const isFirst = hint.step === 0 || (model.study?.kind === 'better-plan' && model.guide!.ahead === 0);
  const rest = isFirst ? said(...plan, standing, ...why, model.can('finish') && words.say('canFinish')) : [];
  const sentences = said(!isPlain && move, ...stage, ...rest).map((sentence) => `${sentence}.`);
  return [
    `${words.say('hint')}:`,
    ...(hint.reason === 'carry' && !isPlain ? [] : moveSpeech(scene, hint.move)),
    ...sentences,
  ].join(' ');
}

const aloud = ({ title, notes, why }: ReviewSentences): string[] =>
  [...title, ...notes, ...why].map((sentence) => `${sentence}.`);

/** The slider speaks for itself, so of the places in a review only a marked move is announced. */
function reviewSpeech(scene: Scene, previous?: TableModel): string[] {
  const { words, model } = scene;
  const { review, trial, markedMove } = model;
  const voice = voiceOf(scene, cardName);
  if (trial) return trial.stage === previous?.trial?.stage ? [] : aloud(trialSentences(voice, trial));
  if (!review) return [];
  const { report, noSlip, showsSummary, isLost } = review;
  const before = previous?.review;
  if (noSlip && before?.searching) return [`${words.say(`slip-${noSlip}`)}.`];
  if (showsSummary && report?.coach && (report !== before?.report || !before.showsSummary))
    return aloud(reviewSummary(words, report, isLost));
  if (!markedMove || markedMove === previous?.markedMove) return [];
  // Within a mistake, the reason is said once.
  const moment = aloud(reviewMoment(voice, review));
  const isSaid = before && !before.showsSummary && aloud(reviewMoment(voice, before)).at(-1) === moment.at(-1);
  return [...(isSaid ? [] : moment), ...moveSpeech(scene, markedMove)];
}

/** What is new since the `previous` model. */
export function* coachSpeech(scene: Scene, previous?: TableModel): Generator<string> {
  const { hint, guide, markedMove } = scene.model;
  if (hint && !guide!.isRunning) {
    if (!markedMove && previous?.markedMove) yield `${scene.words.say('planResult')}.`;
    else if (markedMove && (hint !== previous?.hint || !previous.markedMove)) yield hintSpeech(scene, hint);
  }
  yield* reviewSpeech(scene, previous);
}
