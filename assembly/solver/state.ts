import { DEAL, moveCount, moveFrom, moveTo } from '../moves';
import { cardAt, COLUMNS, faceDownCount, KING, pileSize, STOCK } from '../position';
import { allocate, allocateZeros } from './arena';
import { weight } from './profile';
import { Term } from './terms';
import { finishes, put, Run, stack, take } from './run';

const STATE_BYTES = 80;

/** A position that the search has reached, and how. Its ten columns follow its fields in memory. */
@unmanaged
export class State {
  hash: u64;
  parent: State | null;
  /** The next state in the same bucket of the seen table. */
  next: State | null;
  /** The address of the family that it was found in. */
  family: usize;
  /** Lower is better. Set when the state is expanded. */
  score: f32;
  /** Counts up from 0 in each attempt. Unlike an address, it does not depend on how the module was linked. */
  familyNumber: i32;
  move: u16;
  /** Moves since the start. */
  depth: u16;
  /** Whole suits still in play. */
  suitsLeft: u8;
  rowsLeft: u8;

  @inline get columns(): usize {
    return changetype<usize>(this) + STATE_BYTES - COLUMNS * 4;
  }

  @inline column(index: i32): Run {
    return load<Run>(changetype<usize>(this) + index * 4, STATE_BYTES - COLUMNS * 4);
  }

  @inline setColumn(index: i32, column: Run): void {
    store<Run>(changetype<usize>(this) + index * 4, column, STATE_BYTES - COLUMNS * 4);
  }

  /** The card that the next row brings to a column. */
  @inline nextCard(index: i32): i32 {
    return cardAt(STOCK, pileSize(STOCK) - <i32>this.rowsLeft * COLUMNS + index);
  }

  @inline get tableCards(): i32 {
    return <i32>this.suitsLeft * KING - <i32>this.rowsLeft * COLUMNS;
  }

  /** The part of a score that the columns do not show. */
  @inline get progressCost(): f32 {
    return weight(Term.Step) * <f32>this.depth + weight(Term.Home) * <f32>this.suitsLeft;
  }

  /** The state after a legal move. */
  play(move: i32): State {
    const child = changetype<State>(allocate(STATE_BYTES));
    for (let offset = 0; offset < STATE_BYTES; offset += 16)
      v128.store(changetype<usize>(child) + offset, v128.load(changetype<usize>(this) + offset));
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
    if (finishes(column, head, foot)) this.suitsLeft--;
    this.setColumn(index, put(column, head, foot));
  }
}

/** The position that JavaScript wrote. */
export function startingState(floor: Run): State {
  const state = changetype<State>(allocateZeros(STATE_BYTES));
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
  state.suitsLeft = <u8>(cards / KING);
  state.rowsLeft = <u8>(pileSize(STOCK) / COLUMNS);
  return state;
}
