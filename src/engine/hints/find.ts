// The page's half of `engine.hints`: checks the input, has the worker search, and makes hints of what it finds.

import { playAll } from '../../rules/moves.js';
import { hiddenCount, isWon, type Move, type Position } from '../../rules/position.js';
import { checkEitherPosition, type VisiblePosition } from '../../rules/visible.js';
import type { RunJob } from '../worker-client.js';
import { checkSearchOptions } from '../options.js';
import { packPosition } from '../pack.js';
import { canNeverDeal, isStuckWithStock, solve } from '../solve.js';
import type { Hint, HintOptions, Solution } from '../types.js';
import type { Advice, AdvisedPlan, FollowedPlan } from './advice.js';
import { chanceCeiling } from './ceiling.js';
import { deadEndsLast } from './dead-ends.js';
import { recentHistory } from './history.js';
import { corrected, correctionFor } from './set-ups/correction.js';
import { untilLastCard, wayForward } from './way-forward.js';
import { stagesOfLine } from '../../plans/line.js';
import { isAboutAsGood } from '../../plans/odds.js';
import { keyIgnoringColumnOrder, movesOf, pathOf } from '../../plans/plan.js';
import { reasonFor } from '../../plans/reason.js';
import { stagesOf } from '../../plans/stages.js';
import { whyBetter } from '../../plans/why.js';

export const DEFAULT_HINT_POSITIONS = 40_000;
/** About 80 MB. */
const MAX_HINT_POSITIONS = 500_000;
/** The share of the budget that a search gets when the first hint is settled and only alternatives are wanted. */
const ALTERNATIVES_SHARE = 1 / 16;

export const hintBudget = (asked = DEFAULT_HINT_POSITIONS): number => Math.min(asked, MAX_HINT_POSITIONS);

interface HintQuery {
  run: RunJob;
  advice: Advice;
  position: Position;
  /** Earlier positions, which no plan may pass through. */
  recent: Position[];
  relaxed: boolean;
  maxPositions: number;
  signal?: AbortSignal;
}

const asLost = (plan: AdvisedPlan): AdvisedPlan => ({ ...plan, chance: 0 });

function avoidsHistory({ position, recent }: HintQuery, moves: Move[]): boolean {
  const visited = new Set(recent.map(keyIgnoringColumnOrder));
  return !pathOf(position, moves)
    .slice(1)
    .some((passed) => visited.has(keyIgnoringColumnOrder(passed)));
}

/** The rest of the plan that the player is following, if they are. */
async function followedPlan(query: HintQuery): Promise<FollowedPlan | undefined> {
  const { advice, position, recent, relaxed } = query;
  if (recent.length === 0) return undefined;
  const rest = (): FollowedPlan | undefined => advice.restOfPlan(recent.at(-1)!, position, relaxed);
  // The plan may have come from before a reload, or from another engine.
  if (!rest() && !advice.wasGivenAt(recent[0], relaxed)) await findPlans({ ...query, position: recent[0], recent: [] });
  const plan = rest();
  return plan && avoidsHistory(query, movesOf(plan.stages)) ? plan : undefined;
}

/** A `settled` plan comes first, and only alternatives to it are sought. */
async function searchPlans(query: HintQuery, settled?: AdvisedPlan): Promise<AdvisedPlan[]> {
  const { run, position, recent, relaxed, maxPositions, signal } = query;
  const request = {
    position: packPosition(position),
    history: recent.map(packPosition),
    hasStock: position.stock.length > 0,
    relaxed,
    maxPositions: Math.ceil(maxPositions * (settled ? ALTERNATIVES_SHARE : 1)),
    settled: settled ? movesOf(settled.stages) : [],
  };
  const found = await run('hints', request, { signal });
  const correction = correctionFor(position, relaxed);
  const ceiling = found.length > 0 ? await chanceCeiling(run, position, { maxPositions, signal }) : 1;
  const wins = (steps: Move[][]): boolean => hiddenCount(position) === 0 && isWon(playAll(position, steps.flat()));
  const rated = found.map(({ steps, chance }) => ({
    stages: stagesOf(position, steps),
    chance: wins(steps) ? 1 : Math.min(corrected(chance, correction), ceiling),
  }));
  const searched = await deadEndsLast(run, position, rated, signal);
  if (!settled) return searched;
  return [settled, ...(settled.chance === 0 ? searched.map(asLost) : searched)];
}

/** The solver's plan, where the search finds none. */
async function lastResortPlans(query: HintQuery, solution?: Solution): Promise<AdvisedPlan[]> {
  const { run, position, maxPositions, signal } = query;
  if (position.stock.length > 0) return [];
  const win =
    solution?.status === 'solved' && hiddenCount(position) === 1 ? untilLastCard(position, solution.moves) : null;
  const moves = win ?? (await wayForward(run, position, { maxPositions, signal }));
  if (moves.length === 0 || !avoidsHistory(query, moves)) return [];
  const stages = stagesOfLine(position, moves, {});
  if (win) return [{ stages, chance: 1 }];
  // From the last move, the search can see the end and put a chance on it.
  const [last] = await searchPlans({ ...query, position: playAll(position, moves.slice(0, -1)), recent: [] });
  return last ? deadEndsLast(run, position, [{ stages, chance: last.chance }], signal) : [];
}

/** With nothing left unseen, the solver is as fair as the hint search, and surer. */
async function freshPlans(query: HintQuery): Promise<AdvisedPlan[]> {
  const { run, position, relaxed, maxPositions, signal } = query;
  const hidden = hiddenCount(position);
  // One face-down card is known, as the only one that is missing.
  const solution = hidden <= 1 ? await solve(run, position, { maxPositions, signal }) : undefined;
  if (hidden === 0 && solution?.status === 'solved' && avoidsHistory(query, solution.moves))
    return searchPlans(query, { stages: stagesOfLine(position, solution.moves, {}), chance: 1 });
  const searched = await searchPlans(query);
  const plans = searched.length > 0 ? searched : await lastResortPlans(query, solution);
  const isLost = solution?.status === 'unwinnable' || canNeverDeal(position, relaxed);
  return isLost ? plans.map(asLost) : plans;
}

async function findPlans(query: HintQuery): Promise<AdvisedPlan[]> {
  const followed = await followedPlan(query);
  // A player may begin a lesser plan by chance, and must not be held to it if there is a clearly better one.
  const fresh = followed?.wasFirst ? [] : await freshPlans(query);
  const goesOn = followed && fresh.every(({ chance }) => isAboutAsGood(followed.chance, chance));
  const plans = goesOn ? await searchPlans(query, followed) : fresh;
  query.advice.remember(query.position, query.relaxed, plans);
  return plans;
}

function hintOf(position: Position, advised: AdvisedPlan): Hint {
  // The caller gets a copy, which it may change.
  const { stages, chance } = structuredClone(advised);
  const plan = movesOf(stages);
  return { move: plan[0], plan, ...reasonFor(position, plan), chance, stages };
}

export async function findHints(
  run: RunJob,
  advice: Advice,
  input: Position | VisiblePosition,
  options?: HintOptions,
): Promise<Hint[]> {
  const position = checkEitherPosition(input);
  const { relaxed, signal, maxPositions } = checkSearchOptions(options);
  const recent = recentHistory(options?.history, position);
  signal?.throwIfAborted();
  if (isWon(position) || isStuckWithStock(position, relaxed)) return [];
  const plans = await findPlans({
    run,
    advice,
    position,
    recent,
    relaxed,
    maxPositions: hintBudget(maxPositions),
    signal,
  });
  const hints = plans.map((plan) => hintOf(position, plan));
  return hints.map((hint) =>
    isAboutAsGood(hint.chance, hints[0].chance) ? hint : { ...hint, why: whyBetter(position, hints[0], hint) },
  );
}
