// `spider-solitaire hint` and `spider-solitaire review`. They use the table's own English sentences.

import { loadEngine } from '../engine/load.js';
import type { Decision, Hint } from '../engine/types.js';
import { mistakesIn } from '../game/report.js';
import { isAboutAsGood, isNotableLuck } from '../plans/odds.js';
import { playAll } from '../rules/moves.js';
import { isWon, type Move, type Position, type Rules } from '../rules/position.js';
import { goalSentence, percent, reviewSummary, stageSentence } from '../languages/phrases/coach.js';
import { Words } from '../languages/words.js';
import type { CoachCommand } from './arguments.js';
import { EXIT } from './help.js';
import { readGame, readStart } from './input.js';
import { counted, describeMoves } from './report.js';

const words = new Words('en');

const points = (share: number): string => counted(Math.round(Math.abs(share) * 100), 'point');

/** Each stage, with its moves beneath it. */
function describeStages(position: Position, { plan, stages }: Pick<Hint, 'plan' | 'stages'>, rules: Rules): string[] {
  const moves = describeMoves(position, plan, rules, false);
  return stages.flatMap((stage) => [
    `  ${stageSentence(words, stage, (_, card) => card)}`,
    ...moves.splice(0, stage.moves.length).map((line) => `  ${line}`),
  ]);
}

export async function runHint({ source, options: given, json }: CoachCommand): Promise<number> {
  const { position, history, relaxed } = await readStart(source, { peeks: false });
  const options = { ...given, relaxed: given.relaxed ?? relaxed };
  const engine = await loadEngine();
  let hints = await engine.hints(position, { ...options, history });
  if (hints.length === 0) hints = await engine.hints(position, options);
  const describe = (hint: Hint, index: number): string[] => {
    const standing = index === 0 ? '' : isAboutAsGood(hint.chance, hints[0].chance) ? ', about as good' : ', worse';
    const title = `Hint ${index + 1}: ${goalSentence(words, hint)} (${percent(words, hint.chance)} to win${standing})`;
    return [title, ...describeStages(position, hint, options)];
  };
  if (json) console.log(JSON.stringify(hints));
  else if (hints.length > 0) console.log(hints.map((hint, index) => describe(hint, index).join('\n')).join('\n\n'));
  else console.log(isWon(position) ? 'The game is won' : words.say('no-hint'));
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
  const { positions, moves, facts } = await readGame(source);
  const options = { ...given, relaxed: given.relaxed ?? facts.rules.relaxed };
  const engine = await loadEngine();
  const review = await engine.review(positions[0], moves, options);
  const coachMoves = await engine.playByHints(positions[0], options);
  const coach = { won: isWon(playAll(positions[0], coachMoves, options)), moveCount: coachMoves.length };
  if (json) {
    console.log(JSON.stringify({ ...review, coach }));
    return EXIT.done;
  }
  const report = { ...review, moves, coach };
  const lines = [
    ...reviewSummary(words, report, isWon(positions[moves.length])),
    '',
    '    Moves  Chance',
    ...review.decisions.map((decision) => describeDecision(decision, moves)),
    ...mistakesIn(report).flatMap(({ from, loss, better }) => [
      '',
      `At move ${from + 1}, ${points(loss)} better: ${goalSentence(words, better!)}`,
      ...describeStages(positions[from], better!, options),
    ]),
  ];
  console.log(lines.join('\n'));
  return EXIT.done;
}
