// The page's half of `engine.review`: divides a game into decisions, and has the worker judge each.

import { describe, SpiderError } from '../../rules/errors.js';
import { play } from '../../rules/moves.js';
import { copyMove, hiddenCount, isWon, type Move, type Position } from '../../rules/position.js';
import { checkPosition } from '../../rules/validate.js';
import { Advice } from '../hints/advice.js';
import { findHints, hintBudget } from '../hints/find.js';
import { correctionFor } from '../hints/set-ups/correction.js';
import { accuracyOf } from '../../plans/accuracy.js';
import { keyIgnoringColumnOrder, pathOf } from '../../plans/plan.js';
import { whyBetter, type RatedPlan } from '../../plans/why.js';
import type { RunJob } from '../worker-client.js';
import { checkCallback, checkSearchOptions } from '../options.js';
import { packPosition } from '../pack.js';
import { isStuck } from '../solve.js';
import type { Decision, Hint, Review, ReviewOptions } from '../types.js';
import { alignedWith } from './align.js';
import { LEAST_CHANCE, MISTAKE, type Ending, type Judgement } from './job.js';

interface Terms {
  run: RunJob;
  relaxed: boolean;
  maxPositions: number;
  signal?: AbortSignal;
}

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

/** A review's hints must not depend on what the engine has advised before, so they get a memory of their own. */
async function bestHint({ run, ...options }: Terms, position: Position): Promise<Hint | undefined> {
  return (await findHints(run, new Advice(), position, options))[0];
}

/** Finding no hint is not yet a proof that the game is lost. */
async function chanceWith({ run, ...options }: Terms, position: Position, best?: Hint): Promise<number> {
  if (isWon(position)) return 1;
  return best?.chance ?? ((await isStuck(run, position, options)) ? 0 : LEAST_CHANCE);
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

async function judge(terms: Terms, path: Position[], moves: Move[], chance: number, best?: Hint): Promise<Judgement> {
  const { run, signal, ...options } = terms;
  const [start, end] = [path[0], path.at(-1)!];
  if (hiddenCount(end) === hiddenCount(start)) {
    const chanceLeft = await chanceWith(terms, end, await bestHint(terms, end));
    return { loss: Math.max(chance - chanceLeft, 0), luck: 0 };
  }
  const bestPath = best && pathOf(start, best.plan);
  const differs = bestPath && endingKey(bestPath, best.plan) !== endingKey(path, moves);
  const endings = { played: endingOf(path, moves), best: differs ? endingOf(bestPath, best.plan) : undefined };
  const correction = correctionFor(start, options.relaxed);
  return run('judge', { ...endings, chance, correction, outcome: packPosition(end), ...options }, { signal });
}

function answerTo(position: Position, played: RatedPlan, best: Hint): Pick<Decision, 'better' | 'why'> {
  const better = alignedWith(position, best, played.plan);
  return { better, why: whyBetter(position, better, played) };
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
  for (const { from, to } of bounds) {
    const best = await bestHint(terms, path[from]);
    const chance = await chanceWith(terms, path[from], best);
    const { loss, luck } = await judge(terms, path.slice(from, to + 1), moves.slice(from, to), chance, best);
    const played = { plan: moves.slice(from, to), chance: chance - loss };
    decisions.push({
      from,
      to,
      chance,
      loss,
      luck,
      ...(best && loss >= MISTAKE && answerTo(path[from], played, best)),
    });
    onProgress?.({ done: decisions.length, total: bounds.length });
  }
  return { decisions, accuracy: accuracyOf(decisions) };
}
