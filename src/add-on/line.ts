// A line of moves from a position whose hidden cards may be unknown. Pure: no DOM.
// What is learned of a card is noted where it lay at the start, so it outlasts any undo.

import { boardAfter } from '../game/board.js';
import type { Board, BoardCard } from '../game/model.js';
import { suitOf, type Card } from '../rules/cards.js';
import { cardsOfRuns } from '../rules/deck.js';
import { isLegal, play } from '../rules/moves.js';
import { unknownCards, withoutHiddenCards, withStandIns, type PartialPosition } from '../rules/partial.js';
import { sameMove, type Move, type Position, type Rules } from '../rules/position.js';
import { hasFinishedRun } from '../rules/validate.js';

/** A card that has come into view, and is not yet known. */
export interface Gap {
  id: number;
  column: number;
}

/** By the ids that a `Board` gives the cards. */
const facesOf = ({ columns, stock }: PartialPosition): (Card | null)[] => [
  ...columns.flatMap(({ down, up }) => [...down, ...up]),
  ...stock,
];

function withFaces(start: PartialPosition, faces: (Card | null)[]): PartialPosition {
  const left = [...faces];
  const columns = start.columns.map(({ down, up }) => ({
    down: left.splice(0, down.length),
    up: left.splice(0, up.length) as Card[],
  }));
  return { ...start, columns, stock: left };
}

/** Once all the unknown cards are alike, they are known. */
function withLastCards(start: PartialPosition): PartialPosition {
  const [card, ...others] = new Set(unknownCards(start));
  return card && others.length === 0
    ? withFaces(
        start,
        facesOf(start).map((face) => face ?? card),
      )
    : start;
}

function showsUnknownCard(start: PartialPosition, { columns, stock }: Position): boolean {
  const dealt = start.stock.slice(0, start.stock.length - stock.length);
  const turned = start.columns.flatMap(({ down }, column) => down.slice(columns[column].down.length));
  return dealt.includes(null) || turned.includes(null);
}

export class AnalysedLine {
  /** The given moves, as far as they can be played: none follows an illegal one, or one that shows an unknown card. */
  readonly moves: Move[] = [];
  /** `positions[n]` is the position after `n` moves. Stand-ins lie in the places of the unknown cards. */
  readonly positions: Position[];
  /** How many moves have been played in the position on show. */
  readonly cursor: number;
  /** The start, with the cards that follow from those entered. */
  private readonly known: PartialPosition;
  private drawn?: { board: Board; gaps: Gap[] };

  constructor(
    readonly start: PartialPosition,
    readonly rules: Rules,
    moves: Move[] = [],
    cursor = 0,
    /** `comments[n]` is about the position after `n` moves. */
    readonly comments: string[] = [],
  ) {
    this.known = withLastCards(start);
    this.positions = [withStandIns(this.known)];
    for (const move of moves) {
      const position = this.positions.at(-1)!;
      if (showsUnknownCard(this.known, position) || !isLegal(position, move, rules)) break;
      this.moves.push(move);
      this.positions.push(play(position, move, rules));
    }
    this.cursor = Math.max(0, Math.min(cursor, this.moves.length));
  }

  get position(): Position {
    return this.positions[this.cursor];
  }

  /** The cards on show. One that has come into view stays face down until it is known. */
  get board(): Board {
    return (this.drawn ??= this.draw()).board;
  }

  /** The cards that must be named before play goes on, from the left. */
  get gaps(): Gap[] {
    return (this.drawn ??= this.draw()).gaps;
  }

  get knowsEveryCard(): boolean {
    return !facesOf(this.known).includes(null);
  }

  /** The last position that is all known, as its player sees it. */
  get visible(): PartialPosition {
    const { position, board } = this.gaps.length > 0 ? this.seek(this.cursor - 1) : this;
    const home = board.home.map(([king]) => suitOf(king.card!));
    return withoutHiddenCards(position, home);
  }

  seek(cursor: number): AnalysedLine {
    return new AnalysedLine(this.start, this.rules, this.moves, cursor, this.comments);
  }

  /** Goes on along the line for as long as these are its own moves. Any other takes the place of the rest. */
  play(...played: Move[]): AnalysedLine {
    const { start, rules, moves, cursor, comments } = this;
    const fork = played.findIndex((move, index) => !moves[cursor + index] || !sameMove(move, moves[cursor + index]));
    if (fork < 0) return this.seek(cursor + played.length);
    const line = [...moves.slice(0, cursor), ...played];
    return new AnalysedLine(start, rules, line, line.length, comments.slice(0, cursor + fork + 1));
  }

  /** Says what a card is, or with null forgets it. */
  name(id: number, card: Card | null): AnalysedLine {
    return new AnalysedLine(this.startWith(id, card), this.rules, this.moves, this.cursor, this.comments);
  }

  /** What a card can be: any that is left, unless a move that has been played would not work with it. */
  candidates(id: number): Card[] {
    const left = [...new Set(unknownCards(this.startWith(id, null)))];
    if (this.gaps.some((gap) => gap.id === id)) return left;
    return left.filter((card) => {
      const { cursor, start } = this.name(id, card);
      return cursor === this.cursor && !start.columns.some(({ up }) => hasFinishedRun(up));
    });
  }

  private startWith(id: number, card: Card | null): PartialPosition {
    const faces = facesOf(this.start).map((face, index) => (index === id ? card : face));
    return withFaces(this.start, faces);
  }

  private draw(): { board: Board; gaps: Gap[] } {
    const { known, positions, moves, cursor } = this;
    const faces = facesOf(known);
    const after = (count: number): Board => boardAfter('', positions, moves.slice(0, count));
    const played = after(cursor);
    let { columns, home } = played;
    if (moves[cursor - 1]?.type === 'deal') {
      // A stand-in must not finish a run, so a row that is not all known only lies where it fell.
      const before = after(cursor - 1);
      const row = before.stock.slice(0, columns.length).map(({ id }) => ({ id, card: faces[id] }));
      if (row.some(({ card }) => !card))
        [columns, home] = [before.columns.map((cards, column) => [...cards, row[column]]), before.home];
    }
    const withFace = (card: BoardCard): BoardCard => (faces[card.id] ? card : { ...card, card: null });
    columns = columns.map((cards) => cards.map(withFace));
    const earlier = known.home.map((suit) => cardsOfRuns([suit]).reverse());
    home = home.map((run, pile) => run.map(({ id, card }, index) => ({ id, card: earlier[pile]?.[index] ?? card })));
    const gaps = columns.flatMap((cards, column) =>
      cards.at(-1)?.card === null ? { id: cards.at(-1)!.id, column } : [],
    );
    // A board with the same id is reached by flights, so it is the same for as long as the cards keep their ids.
    const gameId = String(known.columns.map(({ down, up }) => [down.length, up.length]));
    return { board: { gameId, columns, stock: played.stock, home }, gaps };
  }
}
