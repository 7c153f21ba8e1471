import { gistOf, linkCount, type Plan } from './plan.js';

/** What each move does, whichever empty column it uses: "3 9H>TS" takes the nine from column 3 to a ten. */
const deedsOf = ({ moves, path }: Plan): string[] =>
  moves.map((move, index) => {
    if (move.type === 'deal') return 'deal';
    const { columns } = path[index];
    return `${move.from} ${columns[move.from].up.at(-move.count)}>${columns[move.to].up.at(-1)}`;
  });

/**
 * Whether a plan is worth showing after a better one. It is not if it begins with one of the better plan's moves, or
 * comes to the same end by a way that builds nothing more.
 */
export function isAlternative(plan: Plan, better: Plan): boolean {
  const [deeds, betterDeeds] = [plan, better].map(deedsOf);
  if (deeds[0] === 'deal') return betterDeeds[0] !== 'deal';
  if (betterDeeds.includes(deeds[0])) return false;
  const [end, betterEnd] = [plan, better].map(({ path }) => path.at(-1)!);
  if (deeds.at(-1) === betterDeeds.at(-1)) return linkCount(end) > linkCount(betterEnd);
  return gistOf(end) !== gistOf(betterEnd);
}
