import { DEAL, moveCount, moveFrom, moveTo } from '../moves';
import { cardAt, COLUMNS, faceDownCount, KING, pileSize, rankOf, STOCK } from '../position';
import { allocate, allocateZeros, copyVectors } from './arena';
import { suitOf } from './card-set';
import { weight } from './profile';
import { Term } from './terms';
import { finishes, put, StackedRun, stack, take } from './stacked-run';

/** A position that the search has reached, and how. Its ten columns follow its fields in memory. */
@unmanaged
export class SearchState {
  hash: u64;
  parent: SearchState | null;
  /** The next state in the same bucket of the seen table. */
  next: SearchState | null;
  /** The address of the family that it was found in. */
  family: usize;
  /** Lower is better. Set when the state is expanded. */
  score: f32;
  /** States with the same number share their counts of repeated columns: see repeats.ts. */
  familyNumber: i32;
  /** The runs sent home since the start, in a byte for each suit. */
  homeBySuit: u32;
  /** The move that led here. The starting state has `DEAL`, since it too begins a segment. */
  move: u16;
  /** Moves since the start. */
  depth: u16;
  /** Whole suits still in play. */
  suitsLeft: u8;
  rowsLeft: u8;

  @inline column(index: i32): StackedRun {
    assert(<u32>index < <u32>COLUMNS);
    return load<StackedRun>(changetype<usize>(this) + index * sizeof<StackedRun>(), COLUMNS_OFFSET);
  }

  @inline setColumn(index: i32, column: StackedRun): void {
    assert(<u32>index < <u32>COLUMNS);
    store<StackedRun>(changetype<usize>(this) + index * sizeof<StackedRun>(), column, COLUMNS_OFFSET);
  }

  /** The card that the next row brings to a column. */
  @inline nextCard(index: i32): i32 {
    assert(this.rowsLeft > 0);
    return cardAt(STOCK, pileSize(STOCK) - <i32>this.rowsLeft * COLUMNS + index);
  }

  @inline get tableCards(): i32 {
    return <i32>this.suitsLeft * KING - <i32>this.rowsLeft * COLUMNS;
  }

  /** The part of a score that the columns do not show. */
  @inline get progressCost(): f32 {
    return weight(Term.Step) * <f32>this.depth + weight(Term.Home) * <f32>this.suitsLeft;
  }

  /** The rules once more, for asserts. Whether a row may be dealt on an empty column is for the caller to know. */
  private allows(move: i32): bool {
    if (move == DEAL) return this.rowsLeft > 0;
    const source = this.column(moveFrom(move));
    const target = this.column(moveTo(move));
    if (source.isFloor || moveFrom(move) == moveTo(move) || moveCount(move) > source.length) return false;
    return target.isFloor || rankOf(target.foot) == rankOf(source.foot) + moveCount(move);
  }

  /** The state after a legal move. */
  play(move: i32): SearchState {
    if (!ASC_NO_ASSERT) assert(this.allows(move));
    const child = changetype<SearchState>(allocate(STATE_BYTES));
    copyVectors(changetype<usize>(child), changetype<usize>(this), STATE_BYTES);
    child.parent = this;
    child.move = <u16>move;
    child.depth++;
    if (move == DEAL) {
      for (let index = 0; index < COLUMNS; index++) child.putCards(index, this.nextCard(index), 1);
      child.rowsLeft--;
    } else {
      const source = this.column(moveFrom(move));
      child.setColumn(moveFrom(move), take(source, moveCount(move)));
      child.putCards(moveTo(move), source.foot, moveCount(move));
    }
    return child;
  }

  private putCards(index: i32, foot: i32, count: i32): void {
    const column = this.column(index);
    const head = foot + count - 1;
    if (finishes(column, head, foot)) {
      this.suitsLeft--;
      this.homeBySuit += 1 << (suitOf(foot) * 8);
    }
    this.setColumn(index, put(column, head, foot));
  }
}

const COLUMNS_OFFSET = (offsetof<SearchState>() + 3) & ~3;
const STATE_BYTES = (COLUMNS_OFFSET + COLUMNS * sizeof<StackedRun>() + 15) & ~15;

/** The position that JavaScript wrote. */
export function startingState(floor: StackedRun): SearchState {
  const state = changetype<SearchState>(allocateZeros(STATE_BYTES));
  let cards = pileSize(STOCK);
  for (let index = 0; index < COLUMNS; index++) {
    let column = floor;
    for (let height = 0; height < pileSize(index); height++) {
      const card = cardAt(index, height);
      column = height > faceDownCount(index) ? put(column, card, card) : stack(column, card, card, height > 0);
    }
    state.setColumn(index, column);
    cards += pileSize(index);
  }
  assert(cards % KING == 0 && pileSize(STOCK) % COLUMNS == 0);
  state.suitsLeft = <u8>(cards / KING);
  state.rowsLeft = <u8>(pileSize(STOCK) / COLUMNS);
  return state;
}
