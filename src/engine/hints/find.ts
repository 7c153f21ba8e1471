// The page's half of `engine.hints`: checks the input, has the worker search, and makes hints of what it finds.

import { checkPosition } from '../../rules/validate.js';
import { faceDownCount, isWon, type Move, type Position, type Rules } from '../../rules/position.js';
import type { RunJob } from '../host.js';
import { checkSearchOptions } from '../options.js';
import { solve } from '../solve.js';
import type { Hint, HintOptions } from '../types.js';
import { remember, restOfAdvice, wasAdvisedAt } from './advice.js';
import { isAlternative } from './alternatives.js';
import { recentHistory } from './history.js';
import { gistOf, lookOf, planFrom, type Plan } from './plan.js';
import { reasonFor } from './reason.js';
import { shorten } from './shorten.js';
import { spellOut } from './steps.js';
import { viewOf } from './view.js';

export const DEFAULT_HINT_POSITIONS = 20_000;
/** About 100 MB. */
const MAX_HINT_POSITIONS = 500_000;
const MAX_HINTS = 4;
/** Of the budget: halfway through a plan, a search has only to find alternatives to it. */
const ALTERNATIVES_SHARE = 1 / 16;
/** Moves to try in shortening a plan. This runs on the page, so it must take only a millisecond or two. */
const EFFORT = { best: 1500, other: 150 };

interface Question {
  run: RunJob;
  position: Position;
  /** Earlier positions, which no plan may pass through. */
  recent: Position[];
  rules: Required<Rules>;
  maxPositions: number;
  signal?: AbortSignal;
}

function avoids(recent: Position[]): (plan: Plan) => boolean {
  const visited = new Set(recent.map(gistOf));
  return ({ path }) => {
    const gists = path.map(gistOf);
    return new Set(gists).size === gists.length && !gists.slice(1).some((gist) => visited.has(gist));
  };
}

function shortened({ moves, path }: Plan, rules: Rules, effort: number): Plan {
  const cardMoves = moves.filter((move) => move.type === 'move');
  const plan = planFrom(path[0], [...shorten(path[0], cardMoves, effort), ...moves.slice(cardMoves.length)], rules);
  if (moves.length > cardMoves.length || isWon(path.at(-1)!) || faceDownCount(path.at(-1)!) < faceDownCount(path[0]))
    return plan;
  // The aim was to send a run home. The shorter way may do that first and tidy afterwards, but a plan ends with its aim.
  const length = plan.path.findIndex(({ completed }) => completed > path[0].completed);
  return planFrom(path[0], plan.moves.slice(0, length), rules);
}

/** With nothing left unseen, the solver is as fair as the hint search, and surer. */
async function winningPlans({ run, position, recent, rules, maxPositions, signal }: Question): Promise<Plan[]> {
  if (position.stock.length > 0 || faceDownCount(position) > 0) return [];
  const solution = await solve(run, position, { maxPositions, signal });
  return solution.status === 'solved' ? [planFrom(position, solution.moves, rules)].filter(avoids(recent)) : [];
}

/** `settled`, followed by the search's plans that differ from it and from each other, up to `count` in all. */
async function searchedPlans(question: Question, settled: Plan[], count: number): Promise<Plan[]> {
  const { run, position, recent, rules, signal } = question;
  const plans = [...settled];
  if (plans.length >= count) return plans;
  const [view, ...avoided] = [position, ...recent].map((seen) => viewOf(seen, rules.relaxed));
  const maxPositions = Math.ceil(question.maxPositions * (settled.length > 0 ? ALTERNATIVES_SHARE : 1));
  const isNew = avoids(recent);
  const isDifferent = (plan: Plan): boolean => plans.every((better) => isAlternative(plan, better));
  for (const outline of await run('hints', { view, avoided, maxPositions }, { signal })) {
    const plan = spellOut(position, outline, rules);
    if (!isDifferent(plan)) continue;
    const chosen = [shortened(plan, rules, plans.length === 0 ? EFFORT.best : EFFORT.other), plan].find(
      (way) => isDifferent(way) && isNew(way),
    );
    if (chosen) plans.push(chosen);
    if (plans.length === count) break;
  }
  return plans;
}

/** What two questions must share for the answer to one to hold for the other. */
const termsOf = ({ position, rules, maxPositions }: Question): string =>
  [rules.relaxed, maxPositions, position.stock.length].join();

async function freshPlans(question: Question, count: number): Promise<Plan[]> {
  const plans = await searchedPlans(question, await winningPlans(question), count);
  if (plans.length > 0) remember(termsOf(question), plans[0]);
  return plans;
}

/** The rest of the plan that the player is following, if they are. */
async function planInHand(question: Question): Promise<Plan | undefined> {
  const { position, recent, rules } = question;
  if (recent.length === 0) return undefined;
  const terms = termsOf(question);
  const rest = (): Move[] | undefined => restOfAdvice(terms, lookOf(recent.at(-1)!), lookOf(position));
  // The plan may have come from before a reload, or from another engine.
  if (!rest() && !wasAdvisedAt(terms, lookOf(recent[0])))
    await freshPlans({ ...question, position: recent[0], recent: [] }, 1);
  const moves = rest();
  return moves && [planFrom(position, moves, rules)].find(avoids(recent));
}

function hintOf(plan: Plan): Hint {
  const moves = plan.moves.map((move) => ({ ...move }));
  return { move: moves[0], plan: moves, ...reasonFor(plan) };
}

export async function findHints(run: RunJob, input: Position, options?: HintOptions): Promise<Hint[]> {
  const position = checkPosition(input);
  const { relaxed, signal, maxPositions: asked = DEFAULT_HINT_POSITIONS } = checkSearchOptions(options);
  const recent = recentHistory(options?.history, position);
  signal?.throwIfAborted();
  if (isWon(position)) return [];
  const maxPositions = Math.min(asked, MAX_HINT_POSITIONS);
  const question = { run, position, recent, rules: { relaxed }, maxPositions, signal };
  const inHand = await planInHand(question);
  const plans = await (inHand ? searchedPlans(question, [inHand], MAX_HINTS) : freshPlans(question, MAX_HINTS));
  return plans.map(hintOf);
}
