// A position in which every card has an identity and knows its neighbours. A step names a card and what it goes
// on, so it keeps its meaning when steps before it are changed: that is what trimming a line needs.

import { DEAL, moveCount, moveFrom, moveTo, packMove } from '../moves';
import { cardAt, COLUMNS, faceDownCount, KING, pileSize, rankOf, STOCK } from '../position';

// Identities are numbers: first the ten floors of the columns, then the stock in order, then the cards on the table.
const FIRST_CARD = COLUMNS;
const IDENTITIES = 128;
/** What lies on an uncovered card. */
const NOTHING = 126;
/** What lies on a card that is in the stock or has gone home, so that it neither moves nor takes a card. */
const AWAY = 127;

/** A step is `card << 8 | target`, and a deal is the one that moves no card. */
export const DEAL_STEP = 0;

export const enum StepResult {
  Illegal,
  /** The card is there already. */
  Needless,
  Played,
}

/** The suit and rank of each identity. */
const FACES = memory.data(IDENTITIES);

function face(card: i32): i32 {
  return load<u8>(FACES + card);
}

/** After its fields come three tables by identity: the card under each, the card over it, and whether it is hidden. */
@unmanaged
export class LinkedCards {
  dealt: i32;
  cardsLeft: i32;
  relaxed: bool;

  private under(card: i32): i32 {
    return load<u8>(changetype<usize>(this) + card, UNDER_OFFSET);
  }

  private over(card: i32): i32 {
    return load<u8>(changetype<usize>(this) + card, OVER_OFFSET);
  }

  private isHidden(card: i32): bool {
    return load<bool>(changetype<usize>(this) + card, HIDDEN_OFFSET);
  }

  private setOver(card: i32, over: i32): void {
    store<u8>(changetype<usize>(this) + card, over, OVER_OFFSET);
  }

  private setHidden(card: i32, hidden: bool): void {
    store<bool>(changetype<usize>(this) + card, hidden, HIDDEN_OFFSET);
  }

  private link(card: i32, target: i32): void {
    store<u8>(changetype<usize>(this) + card, target, UNDER_OFFSET);
    this.setOver(target, card);
  }

  private uncover(card: i32): void {
    this.setOver(card, NOTHING);
    this.setHidden(card, false);
  }

  private topOf(card: i32): i32 {
    while (this.over(card) != NOTHING) card = this.over(card);
    return card;
  }

  private columnOf(card: i32): i32 {
    while (card >= FIRST_CARD) card = this.under(card);
    return card;
  }

  /** Lays out the position that JavaScript wrote. */
  reset(relaxed: bool): void {
    let card = FIRST_CARD;
    for (; card < FIRST_CARD + pileSize(STOCK); card++) {
      store<u8>(FACES + card, cardAt(STOCK, card - FIRST_CARD));
      this.setOver(card, AWAY);
    }
    for (let column = 0; column < COLUMNS; column++) {
      let top = column;
      for (let height = 0; height < pileSize(column); height++) {
        store<u8>(FACES + card, cardAt(column, height));
        this.setHidden(card, height < faceDownCount(column));
        this.link(card, top);
        top = card++;
      }
      this.uncover(top);
    }
    assert(card <= NOTHING);
    this.dealt = 0;
    this.cardsLeft = card - FIRST_CARD;
    this.relaxed = relaxed;
  }

  private sendHomeFrom(top: i32): void {
    let card = top;
    if (rankOf(face(card)) != 1) return;
    while (face(this.under(card)) == face(card) + 1 && !this.isHidden(this.under(card))) card = this.under(card);
    if (rankOf(face(card)) != KING) return;
    this.uncover(this.under(card));
    this.setOver(top, AWAY);
    this.cardsLeft -= KING;
  }

  private deal(): StepResult {
    for (let column = 0; column < COLUMNS; column++) {
      const top = this.topOf(column);
      if (top == column && !this.relaxed) return StepResult.Illegal;
      const card = FIRST_CARD + this.dealt++;
      this.link(card, top);
      this.uncover(card);
      this.sendHomeFrom(card);
    }
    return StepResult.Played;
  }

  /** The target must be a floor or of the next higher rank. After an illegal step the board is of no use. */
  play(step: i32): StepResult {
    if (step == DEAL_STEP) return this.deal();
    const card = step >> 8;
    const target = step & 255;
    if (this.under(card) == target) return StepResult.Needless;
    if (this.isHidden(card) || this.over(target) != NOTHING) return StepResult.Illegal;
    let top = card;
    for (; this.over(top) != NOTHING; top = this.over(top)) {
      if (this.over(top) == AWAY || face(this.over(top)) != face(top) - 1) return StepResult.Illegal;
    }
    this.uncover(this.under(card));
    this.link(card, target);
    this.sendHomeFrom(top);
    return StepResult.Played;
  }

  stepFor(move: i32): i32 {
    if (move == DEAL) return DEAL_STEP;
    let card = this.topOf(moveFrom(move));
    for (let count = 1; count < moveCount(move); count++) card = this.under(card);
    return (card << 8) | this.topOf(moveTo(move));
  }

  moveFor(step: i32): i32 {
    if (step == DEAL_STEP) return DEAL;
    const card = step >> 8;
    return packMove(this.columnOf(card), this.columnOf(step & 255), face(card) - face(this.topOf(card)) + 1);
  }
}

const UNDER_OFFSET = <i32>offsetof<LinkedCards>();
const OVER_OFFSET = UNDER_OFFSET + IDENTITIES;
const HIDDEN_OFFSET = OVER_OFFSET + IDENTITIES;
export const LINKED_CARDS_BYTES = HIDDEN_OFFSET + IDENTITIES;
