// Divides a plan into stages that a person would name. docs/hints.md says what each purpose promises.

import { followsSuit, suitOf, type Card } from '../rules/cards.js';
import { faceDownCount, isEmpty, type Move, type Position } from '../rules/position.js';
import { linkedCards, pathOf } from './plan.js';
import { leavesAgain, type Stretch } from './rest.js';
import type { Stage } from './types.js';

/** Neighbouring stages are merged until there are this many, as long as the result has a name. */
const MAX_STAGES = 6;

type StageName = Omit<Stage, 'moves'>;

const first = ({ path }: Stretch): Position => path[0];
const last = ({ path }: Stretch): Position => path.at(-1)!;

const headOf = ({ moves, path }: Stretch, index: number): Card =>
  path[index].columns[moves[index].from].up.at(-moves[index].count)!;

/** The positions in which one of the stretch's moves is still to be made. A name must be something to do in each. */
const underWay = ({ path }: Stretch): Position[] => path.slice(0, -1);

const columnsUsed = ({ moves }: Stretch): number[] => [...new Set(moves.flatMap(({ from, to }) => [from, to]))];

/** How many cards at the bottom of a column's face-up part are the same before and after. */
function keptCount(stretch: Stretch, column: number): number {
  const [before, after] = [first(stretch), last(stretch)].map(({ columns }) => columns[column].up);
  const changed = before.findIndex((card, index) => card !== after[index]);
  return changed < 0 ? before.length : changed;
}

const lost = (stretch: Stretch, column: number): Card[] =>
  first(stretch).columns[column].up.slice(keptCount(stretch, column));
const gained = (stretch: Stretch, column: number): Card[] =>
  last(stretch).columns[column].up.slice(keptCount(stretch, column));
const baseIn = (stretch: Stretch, column: number): Card | undefined =>
  last(stretch).columns[column].up[keptCount(stretch, column) - 1];

/** The card that a stretch lays bare in a column, if the plan goes on to move it or to build on it. */
function uncoveredFor(stretch: Stretch, later: Stretch, column: number): Card | undefined {
  const isBare = lost(stretch, column).length > 0 && gained(stretch, column).length === 0;
  const isUsed = later.moves.some(({ from, to }) => from === column || to === column);
  return isBare && isUsed ? baseIn(stretch, column) : undefined;
}

/** A name for what the last move achieves, if that is a run home, a turned card or an empty column. */
function nameMilestone(stretch: Stretch): StageName | undefined {
  const { from, to } = stretch.moves.at(-1)!;
  const [before, after] = stretch.path.slice(-2);
  const card = headOf(stretch, stretch.moves.length - 1);
  if (after.completed > before.completed)
    return { purpose: 'complete-run', cards: [`K${card[1]}` as Card], columns: [to] };
  if (faceDownCount(after) < faceDownCount(before)) return { purpose: 'turn-card', cards: [card], columns: [from, to] };
  const freed = columnsUsed(stretch).find(
    (column) =>
      isEmpty(last(stretch).columns[column]) && underWay(stretch).every(({ columns }) => !isEmpty(columns[column])),
  );
  return freed === undefined ? undefined : { purpose: 'free-column', cards: [], columns: [freed] };
}

/** A name for cards that went from one column to another, or changed places. */
function nameTransfer(stretch: Stretch, later: Stretch): StageName | undefined {
  const used = columnsUsed(stretch);
  const changed = used.filter((column) => lost(stretch, column).length + gained(stretch, column).length > 0);
  if (changed.length !== 2) return undefined;
  const joins = (column: number): boolean => {
    const [base, [head]] = [baseIn(stretch, column), gained(stretch, column)];
    return Boolean(base && head && followsSuit(head, base));
  };
  const to = changed.find(joins) ?? changed.find((column) => gained(stretch, column).length > 0)!;
  const from = changed.find((column) => column !== to)!;
  const [base, [head]] = [baseIn(stretch, to), gained(stretch, to)];
  const columns = [from, to, ...used.filter((column) => !changed.includes(column))];
  const cards = base ? [head, base] : [head];
  if (gained(stretch, from).length > 0) return joins(to) ? { purpose: 'swap-tails', cards, columns } : undefined;
  if (leavesAgain(later, to, keptCount(stretch, to))) return { purpose: 'park', cards, columns };
  if (joins(to)) return { purpose: 'join-suit', cards, columns };
  const uncovered = uncoveredFor(stretch, later, from);
  return { purpose: base ? 'carry' : 'fill-column', cards: uncovered ? [...cards, uncovered] : cards, columns };
}

/** The highest card of each run that a stretch takes for good from any column but this one. */
function movedBeside(stretch: Stretch, column: number): Card[] {
  const heads = stretch.moves.flatMap(({ from }, index) => {
    const head = headOf(stretch, index);
    return from !== column && lost(stretch, from).includes(head) ? [head] : [];
  });
  return [...new Set(heads)];
}

/** A name for several steps, by what they come to. */
function nameOutcome(stretch: Stretch, later: Stretch): StageName | undefined {
  const used = columnsUsed(stretch);
  const filled = used.filter(
    (column) => isEmpty(first(stretch).columns[column]) && !isEmpty(last(stretch).columns[column]),
  );
  const cost = filled.length > 0 && { fills: filled };
  const next = later.moves[0];
  for (const column of next ? [next.from, next.to] : []) {
    const card = uncoveredFor(stretch, later, column);
    const height = keptCount(stretch, column);
    if (card && underWay(stretch).every(({ columns }) => columns[column].up.length > height))
      return { purpose: 'uncover', cards: [card, ...movedBeside(stretch, column)], columns: [column], ...cost };
  }

  const [before, after] = [first(stretch), last(stretch)].map(linkedCards);
  const copies = (cards: Card[], card: Card): number => cards.filter((other) => other === card).length;
  const joined = [...new Set(after)].filter((card) => copies(after, card) > copies(before, card));
  if (underWay(stretch).every((position) => linkedCards(position).length < after.length))
    return { purpose: 'tidy', cards: joined, columns: used, ...cost };

  const cards = filled.map((column) => gained(stretch, column)[0]);
  const isToDo = underWay(stretch).every(({ columns }) => filled.some((column) => isEmpty(columns[column])));
  return filled.length > 1 && isToDo ? { purpose: 'fill-columns', cards, columns: filled } : undefined;
}

/** Names moves `start` up to `end` of a plan. A single move always has a name. */
function nameOf(plan: Stretch, start: number, end: number): StageName | undefined {
  const part = (from: number, to = plan.moves.length): Stretch => ({
    moves: plan.moves.slice(from, to),
    path: plan.path.slice(from, to + 1),
  });
  const [stretch, later] = [part(start, end), part(end)];
  // A run that goes home ends its stage.
  if (stretch.path.at(-2)!.completed > first(stretch).completed) return undefined;
  return nameMilestone(stretch) ?? nameTransfer(stretch, later) ?? nameOutcome(stretch, later);
}

/** The first of some moves as a stage of its own. Its name takes the later ones into account. */
export const firstMoveStage = (plan: Stretch): Stage => ({ ...nameOf(plan, 0, 1)!, moves: plan.moves.slice(0, 1) });

/** Whether the move before `middle` adds to the run that the moves up to `end` take home, from this column. */
function addsToRun(plan: Stretch, middle: number, end: number, { cards: [king], columns: [home] }: StageName): boolean {
  const { to } = plan.moves[middle - 1];
  const [head, base] = [headOf(plan, middle - 1), plan.path[middle - 1].columns[to].up.at(-1)];
  const isTaken = to === home || plan.moves.slice(middle, end).some(({ from }) => from === to);
  return isTaken && base !== undefined && followsSuit(head, base) && suitOf(head) === suitOf(king);
}

/** Whether a stage only prepares the next, which frees the same column, turns its card or takes its cards home. */
function leadsUpTo(plan: Stretch, start: number, middle: number, end: number): boolean {
  const [earlier, next] = [nameOf(plan, start, middle), nameOf(plan, middle, end)];
  if (earlier?.purpose === 'free-column' && next?.purpose === 'complete-run') return addsToRun(plan, middle, end, next);
  const clears = next?.purpose === 'free-column' || next?.purpose === 'turn-card';
  const isPlain = earlier?.purpose === 'carry' || earlier?.purpose === 'park';
  return clears && isPlain && earlier.columns[0] === next.columns[0] && nameOf(plan, start, end) !== undefined;
}

/** `steps` are the plan's moves in the groups that the search knew. No stage begins within one that has a name. */
export function stagesOf(position: Position, steps: Move[][]): Stage[] {
  const moves = steps.flat().filter((move) => move.type === 'move');
  const plan = { moves, path: pathOf(position, moves) };
  const deal: Stage[] = steps
    .flat()
    .slice(moves.length)
    .map((move) => ({ purpose: 'deal', moves: [move], cards: [], columns: [] }));

  // Where each stage begins, and where the last ends.
  const bounds = [0];
  for (const { length } of steps.slice(0, steps.length - deal.length)) {
    const start = bounds.at(-1)!;
    if (nameOf(plan, start, start + length)) bounds.push(start + length);
    else for (let count = 1; count <= length; count++) bounds.push(start + count);
  }
  for (let at = bounds.length - 2; at > 0; at--)
    if (leadsUpTo(plan, bounds[at - 1], bounds[at], bounds[at + 1])) bounds.splice(at, 1);
  while (bounds.length - 1 + deal.length > MAX_STAGES && mergeShortest(plan, bounds));

  const stages = bounds.slice(1).map((end, index): Stage => {
    const { purpose, ...name } = nameOf(plan, bounds[index], end)!;
    return { purpose, moves: moves.slice(bounds[index], end), ...name };
  });
  return [...stages, ...deal];
}

/** Merges the two or three neighbouring stages with the fewest moves that have a name together, if any do. */
function mergeShortest(plan: Stretch, bounds: number[]): boolean {
  const merges = [2, 3].flatMap((count) =>
    bounds.slice(count).map((end, at) => ({ at, count, start: bounds[at], end })),
  );
  merges.sort((one, other) => one.end - one.start - (other.end - other.start));
  const merge = merges.find(({ start, end }) => nameOf(plan, start, end));
  if (merge) bounds.splice(merge.at + 1, merge.count - 1);
  return merge !== undefined;
}
