// Spells the steps of assembly/hints/steps.ts out as moves.

import { followsSuit, rankOf, type Card } from '../../rules/cards.js';
import { play } from '../../rules/moves.js';
import { faceDownCount, type Move, type Position, type Rules } from '../../rules/position.js';
import type { Outline } from './core.js';
import type { Plan } from './plan.js';

const SWAP = 1 << 12;

/** The face-up cards of each column, moved about without regard to runs going home or cards turning up. */
class Scratch {
  readonly moves: Move[] = [];
  private readonly piles: Card[][];

  constructor({ columns }: Position) {
    this.piles = columns.map(({ up }) => [...up]);
  }

  /** How many cards there are from `rank` down, at the top of a column. */
  private countFrom(column: number, rank: number): number {
    return rank - rankOf(this.piles[column].at(-1)!) + 1;
  }

  /** The highest rank of each run from `rank` down, top run first. */
  private runHeads(column: number, rank: number): number[] {
    const cards = this.piles[column].slice(-this.countFrom(column, rank));
    return cards
      .filter((card, index) => index === 0 || !followsSuit(card, cards[index - 1]))
      .map(rankOf)
      .reverse();
  }

  private taker(rank: number, busy: number[]): number {
    return this.piles.findIndex(
      (pile, column) => !busy.includes(column) && pile.length > 0 && rankOf(pile.at(-1)!) === rank + 1,
    );
  }

  private empties(busy: number[]): number[] {
    return [...this.piles.keys()].filter((column) => !busy.includes(column) && this.piles[column].length === 0);
  }

  /** Where to set aside some of these runs, and from which rank down. */
  private aside(heads: number[], busy: number[]): { spot: number; rank: number } {
    const empties = this.empties(busy);
    const homeless = heads.filter((head) => this.taker(head, busy) < 0);
    const parkable = heads.find((head) => !homeless.includes(head));
    const eachHasSpot = homeless.length <= empties.length;
    if (parkable && (parkable === heads[0] || !eachHasSpot))
      return { spot: this.taker(parkable, busy), rank: parkable };
    const runs = eachHasSpot ? 1 : Math.min(2 ** (empties.length - 1), heads.length - empties.length + 1);
    return { spot: empties[0], rank: heads[runs - 1] };
  }

  /** Moves a column's cards from `rank` down, whatever their suits, and leaves the other columns as they were. */
  carry(from: number, to: number, rank: number, reserved: number[] = []): void {
    const heads = this.runHeads(from, rank);
    if (heads.length === 1) {
      const count = this.countFrom(from, rank);
      this.piles[to].push(...this.piles[from].splice(-count));
      this.moves.push({ type: 'move', from, to, count });
      return;
    }
    const aside = this.aside(heads.slice(0, -1), [...reserved, from, to]);
    this.carry(from, aside.spot, aside.rank, [...reserved, to]);
    this.carry(from, to, rank, reserved);
    this.carry(aside.spot, to, aside.rank, [...reserved, from]);
  }

  swap(first: number, second: number, rank: number): void {
    // One side moves twice, so let it be the simpler.
    if (this.runHeads(first, rank).length > this.runHeads(second, rank).length) [first, second] = [second, first];
    const taker = this.taker(rank, [first, second]);
    const spot = taker >= 0 ? taker : this.empties([])[0];
    this.carry(first, spot, rank, [second]);
    this.carry(second, first, rank, [spot]);
    this.carry(spot, second, rank, [first]);
  }
}

function movesOfStep(position: Position, step: number): Move[] {
  const scratch = new Scratch(position);
  const [from, to, rank] = [step & 15, (step >> 4) & 15, (step >> 8) & 15];
  if (step & SWAP) scratch.swap(from, to, rank);
  else scratch.carry(from, to, rank);
  return scratch.moves;
}

/** An outline's moves, up to the first that shows a new card. */
export function spellOut(position: Position, { steps, deals }: Outline, rules: Rules): Plan {
  const faceDown = faceDownCount(position);
  const plan: Plan = { moves: [], path: [position] };
  for (const step of steps) {
    const { completed } = position;
    for (const move of movesOfStep(position, step)) {
      // A run went home in the middle of the step, so the rest of the outline is for another position.
      if (position.completed > completed) return plan;
      position = play(position, move, rules);
      plan.moves.push(move);
      plan.path.push(position);
      if (faceDownCount(position) < faceDown) return plan;
    }
  }
  if (deals) plan.moves.push({ type: 'deal' });
  return plan;
}
