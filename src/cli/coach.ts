// `spider-solitaire hint` and `spider-solitaire review`. They use the table's own English sentences.

import { loadEngine } from '../engine/load.js';
import type { Decision, Hint } from '../engine/types.js';
import { isNotableLuck } from '../game/chances.js';
import { guideFor, hintAt } from '../game/guide.js';
import { ownAccuracy } from '../game/hinted.js';
import { mistakesIn } from '../game/report.js';
import { percent, said, type Voice } from '../languages/phrases/coach.js';
import { noChanceSentence, noHintSentence, standingSentence, whyWorseSentences } from '../languages/phrases/hint.js';
import { earningsSentence, purposeSentence } from '../languages/phrases/plan.js';
import { mistakeCost, mistakeReasons, reviewSummary } from '../languages/phrases/review.js';
import { Words } from '../languages/words.js';
import { QUICK_STUCK_POSITIONS } from '../plans/plan.js';
import { playAll } from '../rules/moves.js';
import { isWon, type Move, type Position, type Rules } from '../rules/position.js';
import { suitOf } from '../rules/cards.js';
import { cardsInPlay } from '../rules/validate.js';
import type { CoachCommand } from './arguments.js';
import { EXIT } from './help.js';
import { readGame, readStart } from './input.js';
import { counted, describeMoves } from './report.js';

const words = new Words('en');

const points = (share: number): string => counted(Math.round(Math.abs(share) * 100), 'point');

const voiceFor = (position: Position): Voice => ({
  words,
  suits: new Set(cardsInPlay(position).map(suitOf)).size,
  nameCard: (_, card) => card,
});

/** The moves, under what they are for. Only the best plan can say that nothing better than its deal is left. */
function describeStages(voice: Voice, position: Position, hint: Hint, rules: Rules, isBest: boolean): string[] {
  const guide = guideFor(position, hint);
  const headings = hint.plan.map(({ type }, step) =>
    type === 'deal' && !isBest ? words.say('dealRow') : purposeSentence(voice, hintAt(guide, step)),
  );
  return describeMoves(position, hint.plan, rules, false).flatMap((line, step) => [
    ...(headings[step] === headings[step - 1] ? [] : [`  ${headings[step]}`]),
    `  ${line}`,
  ]);
}

export async function runHint({ source, options: given, json }: CoachCommand): Promise<number> {
  const { position, history, relaxed } = await readStart(source, { peeks: false });
  const options = { ...given, relaxed: given.relaxed ?? relaxed };
  const engine = await loadEngine();
  let hints = await engine.hints(position, { ...options, history });
  if (hints.length === 0 && history?.length) hints = await engine.hints(position, options);
  const voice = voiceFor(position);
  const describe = (hint: Hint, index: number): string[] => {
    const [{ chance, why }, best] = [hint, hints[0].chance];
    const standing = standingSentence(voice, { chance, best });
    return [
      `Hint ${index + 1}: ${earningsSentence(voice, position, hint.plan)}`,
      index === 0 ? words.say('chance', { percent: percent(words, chance) }) : standing,
      ...said(index === 0 && noChanceSentence(words, position, best)),
      ...whyWorseSentences(voice, { chance, best }, why),
      ...describeStages(voice, position, hint, options, index === 0),
    ];
  };
  if (json) console.log(JSON.stringify(hints));
  else if (hints.length > 0) console.log(hints.map((hint, index) => describe(hint, index).join('\n')).join('\n\n'));
  else if (isWon(position)) console.log('The game is won');
  else {
    const maxPositions = options.maxPositions ?? QUICK_STUCK_POSITIONS;
    console.log(noHintSentence(words, position, await engine.isStuck(position, { ...options, maxPositions })));
  }
  return hints.length > 0 || isWon(position) ? EXIT.done : EXIT.unknown;
}

function describeDecision(decision: Decision, moves: Move[]): string {
  const { from, to, chance, loss, luck, better } = decision;
  const notes = [
    better && `mistake, ${points(loss)} lost`,
    moves[to - 1].type === 'deal' && 'row dealt',
    isNotableLuck(luck) && `${luck > 0 ? 'lucky' : 'unlucky'}, ${points(luck)}`,
  ];
  const range = to - from > 1 ? `${from + 1}-${to}` : String(to);
  const bar = '#'.repeat(Math.round(chance * 20)).padEnd(20);
  return `${range.padStart(9)}  ${percent(words, chance).padStart(6)} ${bar} ${notes.filter(Boolean).join('; ')}`.trimEnd();
}

export async function runReview({ source, options: given, json }: CoachCommand): Promise<number> {
  const game = await readGame(source);
  const { positions, moves, facts } = game;
  const options = { ...given, relaxed: given.relaxed ?? facts.rules.relaxed };
  const engine = await loadEngine();
  const review = await engine.review(positions[0], moves, options);
  const coachMoves = await engine.playByHints(positions[0], options);
  const coach = { won: isWon(playAll(positions[0], coachMoves, options)), moveCount: coachMoves.length };
  if (json) {
    console.log(JSON.stringify({ ...review, coach }));
    return EXIT.done;
  }
  const report = { ...review, accuracy: ownAccuracy(game, review.decisions), moves, coach };
  const voice = voiceFor(positions[0]);
  const { title, notes } = reviewSummary(words, report, !isWon(positions[moves.length]));
  const lines = [
    ...title,
    ...notes,
    '',
    '    Moves  Chance',
    ...review.decisions.map((decision) => describeDecision(decision, moves)),
    ...mistakesIn(report).flatMap((mistake) => [
      '',
      mistakeCost(words, report, mistake),
      ...mistakeReasons(voice, report, mistake),
      `Better, from move ${mistake.from + 1}: ${earningsSentence(voice, positions[mistake.from], mistake.better.plan)}`,
      ...describeStages(voice, positions[mistake.from], mistake.better, options, true),
    ]),
  ];
  console.log(lines.join('\n'));
  return EXIT.done;
}
