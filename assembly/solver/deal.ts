// The step from one segment to the next: judging a state by how the next row will land, and dealing it.

import { DEAL, packMove } from '../moves';
import { cardBit, COLUMNS } from '../position';
import { arenaMark, releaseTo } from './arena';
import { Breadth, breadth } from './expand';
import { relaxed } from './goal';
import { weight } from './profile';
import { finishes, put } from './stacked-run';
import { SearchState } from './search-state';
import { ScoreParts } from './score-parts';
import { Term } from './terms';

const dealt = changetype<ScoreParts>(memory.data(offsetof<ScoreParts>(), 16));

/** The score once the next row has landed. An empty column earns a fixed bonus, in place of the move that fills it. */
export function scoreAfterDeal(state: SearchState): f32 {
  const mark = arenaMark();
  let score = state.progressCost;
  // Sets of cards: those that a run could join in suit, and those that end a run. First for the top runs, and then for
  // the runs under them.
  let wanted: u64 = 0;
  let offered: u64 = 0;
  let wantedUnder: u64 = 0;
  let offeredUnder: u64 = 0;
  dealt.clear();
  for (let index = 0; index < COLUMNS; index++) {
    const before = state.column(index);
    const card = state.nextCard(index);
    const column = put(before, card, card);
    dealt.add(column);
    score -= weight(Term.Home) * <f32>finishes(before, card, card) + weight(Term.DealEmpty) * <f32>before.isFloor;
    wanted |= cardBit(column.head + 1);
    offered |= cardBit(column.foot);
    wantedUnder |= cardBit(column.below.head + 1);
    offeredUnder |= cardBit(column.below.foot);
  }
  releaseTo(mark);
  score -= weight(Term.DealJoin) * <f32>popcnt(wanted & offered);
  score -= weight(Term.DealJoinDeep) * <f32>(popcnt(wanted & offeredUnder) + popcnt(wantedUnder & offered));
  return score + dealt.score(Term.DealMatch);
}

function emptyColumnsOf(state: SearchState): i32 {
  let columns = 0;
  for (let index = 0; index < COLUMNS; index++) columns |= (<i32>state.column(index).isFloor) << index;
  return columns;
}

/** The move into an empty column after which the row lands best, or DEAL if none beats `toBeat`. */
function bestFiller(state: SearchState, to: i32, toBeat: f32): i32 {
  let best = DEAL;
  for (let from = 0; from < COLUMNS; from++) {
    const source = state.column(from);
    // A column that is one run has to keep a card.
    const count = source.length - <i32>source.below.isFloor;
    if (count == 0) continue;
    const mark = arenaMark();
    const move = packMove(from, to, count);
    const filled = state.play(move);
    const score =
      scoreAfterDeal(filled) +
      weight(Term.BeforeDeal) * (filled.column(from).cost + filled.column(to).cost - source.cost);
    releaseTo(mark);
    if (score >= toBeat) continue;
    toBeat = score;
    best = move;
  }
  return best;
}

/** Fills the empty columns, which takes ten cards on the table. Under the relaxed rule, only where that pays. */
function fillColumns(state: SearchState): SearchState {
  for (let empties = emptyColumnsOf(state); empties; empties &= empties - 1) {
    const move = bestFiller(state, ctz(empties), relaxed ? scoreAfterDeal(state) + weight(Term.DealEmpty) : Infinity);
    if (move != DEAL) state = state.play(move);
  }
  return state;
}

/** The state after the next row, and after any moves that fill columns for it. */
export function playDeal(state: SearchState): SearchState {
  // A complete search reaches every way of filling them by itself, and must not miss the deal that leaves them empty.
  if (!relaxed || breadth != Breadth.Complete) state = fillColumns(state);
  assert(relaxed || emptyColumnsOf(state) == 0);
  return state.play(DEAL);
}
