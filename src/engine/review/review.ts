// The page's half of `engine.review`: divides a game into decisions, and has the worker judge each.

import { describe, SpiderError } from '../../rules/errors.js';
import { play } from '../../rules/moves.js';
import { copyMove, hiddenCount, isWon, type Move, type Position } from '../../rules/position.js';
import { checkPosition } from '../../rules/validate.js';
import { Advice } from '../hints/advice.js';
import { findHints, hintBudget } from '../hints/find.js';
import { correctionFor } from '../hints/set-ups/correction.js';
import { accuracyOf } from '../../plans/accuracy.js';
import { LEAST_CHANCE } from '../../plans/odds.js';
import { keyIgnoringColumnOrder, pathOf, sharedMoveCount } from '../../plans/plan.js';
import { whyBetter, type RatedPlan } from '../../plans/why.js';
import type { RunJob } from '../worker-client.js';
import { checkCallback, checkSearchOptions } from '../options.js';
import { packPosition } from '../pack.js';
import { isStuck } from '../solve.js';
import type { Decision, Hint, Review, ReviewOptions } from '../types.js';
import { alignedWith } from './align.js';
import { MISTAKE, type Ending } from './job.js';

interface Terms {
  run: RunJob;
  relaxed: boolean;
  maxPositions: number;
  signal?: AbortSignal;
}

type MistakeNotes = Pick<Decision, 'better' | 'why' | 'chances'>;

/** The position before each move and after the last. */
function playThrough(start: Position, moves: unknown, relaxed: boolean): Position[] {
  if (!Array.isArray(moves)) throw new SpiderError('bad-option', `moves must be a list, not ${describe(moves)}`);
  const path = [start];
  for (const [index, move] of moves.entries())
    try {
      path.push(play(path[index], move, { relaxed }));
    } catch (error) {
      const { code, message } = error as SpiderError;
      throw new SpiderError(code, `moves[${index}]: ${message}`);
    }
  return path;
}

/** Each decision runs to the next sight of a new card, or to the last move. */
function decisionBounds(path: Position[]): Pick<Decision, 'from' | 'to'>[] {
  const ends = [...path.keys()].filter(
    (index) => index > 0 && (index === path.length - 1 || hiddenCount(path[index]) < hiddenCount(path[index - 1])),
  );
  return ends.map((to, index) => ({ from: ends[index - 1] ?? 0, to }));
}

/** A position's first hint, and its chance of winning. */
interface Rating {
  best?: Hint;
  chance: number;
}

async function rate({ run, ...options }: Terms, position: Position): Promise<Rating> {
  if (isWon(position)) return { chance: 1 };
  // A review's hints must not depend on what the engine has advised before, so they get a memory of their own.
  const [best] = await findHints(run, new Advice(), position, options);
  // Finding no hint is not yet a proof that the game is lost.
  return { best, chance: best?.chance ?? ((await isStuck(run, position, options)) ? 0 : LEAST_CHANCE) };
}

const endingOf = (path: Position[], moves: Move[]): Ending => ({
  position: packPosition(path[moves.length - 1]),
  move: moves.at(-1)!,
});

/** The same for two series of moves that end alike, as far as the player can tell before seeing the new cards. */
function endingKey(path: Position[], moves: Move[]): string {
  const [before, move] = [path[moves.length - 1], moves.at(-1)!];
  if (move.type === 'deal') return `deal ${keyIgnoringColumnOrder(before)}`;
  const after = path[moves.length];
  const columns = after.columns.map(({ down, up }, index) =>
    down.length < before.columns[index].down.length ? { down, up: [] } : { down, up },
  );
  return keyIgnoringColumnOrder({ ...after, columns });
}

/** What moves that end at a new card gave up. That card has no part in it. */
async function lossOf(terms: Terms, path: Position[], moves: Move[], best: RatedPlan): Promise<number> {
  const { chance } = best;
  const { run, signal, ...options } = terms;
  const bestPath = pathOf(path[0], best.plan);
  if (endingKey(bestPath, best.plan) === endingKey(path, moves)) return 0;
  const endings = { played: endingOf(path, moves), best: endingOf(bestPath, best.plan) };
  const correction = correctionFor(path[0], options.relaxed);
  return run('loss', { ...endings, chance, correction, ...options }, { signal });
}

/** What a mistake has beyond any other decision. */
async function answerTo(terms: Terms, path: Position[], plan: Move[], best: Hint, loss: number): Promise<MistakeNotes> {
  const better = alignedWith(path[0], best, plan);
  const shared = sharedMoveCount(better.plan, plan);
  const chances: number[] = [];
  for (const index of plan.keys()) {
    const { chance } = index > shared ? await rate(terms, path[index]) : best;
    // On the way down, a position is worth at least what the player's own moves made of it.
    chances.push(Math.min(Math.max(chance, best.chance - loss), best.chance));
  }
  // A position is won if the player's own moves lead from it to one that is.
  chances.fill(best.chance, 0, chances.lastIndexOf(1) + 1);
  return { better, why: whyBetter(path[0], better, { plan, chance: best.chance - loss }), chances };
}

export function leadOver(
  run: RunJob,
  start: Position,
  better: RatedPlan,
  worse: Move[],
  options: ReviewOptions,
): Promise<number> {
  const { relaxed, signal, maxPositions } = checkSearchOptions(options);
  const terms = { run, relaxed, signal, maxPositions: hintBudget(maxPositions) };
  return lossOf(terms, pathOf(start, worse), worse, better);
}

export async function review(run: RunJob, start: Position, input: Move[], options?: ReviewOptions): Promise<Review> {
  const { relaxed, signal, maxPositions } = checkSearchOptions(options);
  const onProgress = checkCallback('onProgress', options?.onProgress);
  const path = playThrough(checkPosition(start), input, relaxed);
  const moves = input.map(copyMove);
  signal?.throwIfAborted();
  const terms = { run, relaxed, signal, maxPositions: hintBudget(maxPositions) };
  const bounds = decisionBounds(path);
  const decisions: Decision[] = [];
  let next: Rating | undefined;
  for (const { from, to } of bounds) {
    const [own, plan] = [path.slice(from, to + 1), moves.slice(from, to)];
    const { best, chance: rated } = next ?? (await rate(terms, path[from]));
    next = await rate(terms, path[to]);
    const showsCards = hiddenCount(path[to]) < hiddenCount(path[from]);
    // With nothing left to see, moves that end in a proved win prove it for their start too.
    const chance = !showsCards && next.chance === 1 ? 1 : rated;
    const loss = !showsCards ? Math.max(chance - next.chance, 0) : best ? await lossOf(terms, own, plan, best) : 0;
    const luck = showsCards ? next.chance - (chance - loss) : 0;
    const answer = best && loss >= MISTAKE && (await answerTo(terms, own, plan, best, loss));
    decisions.push({ from, to, chance, loss, luck, ...answer });
    onProgress?.({ done: decisions.length, total: bounds.length });
  }
  return { decisions, accuracy: accuracyOf(decisions) };
}
