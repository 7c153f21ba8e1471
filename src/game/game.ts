import { suitOf } from '../rules/cards.js';
import { play } from '../rules/moves.js';
import { opening } from '../rules/opening.js';
import { copyMove, isWon, type Move, type Position } from '../rules/position.js';
import { cardsInPlay } from '../rules/validate.js';
import type { GameFacts } from './state.js';

/** The longest game that is played, saved or opened. */
export const MAX_MOVES = 20_000;

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export interface Step {
  move: Move;
  /** Undone and redone together with the step before it, as the solver's moves are. */
  joined: boolean;
}

/** One game: its opening, its moves, a cursor into them, and a few counters. All else derives from these. */
export class Game {
  /** Those past the cursor can be redone. */
  readonly steps: Step[] = [];
  /** `positions[n]` is the position after `n` steps. */
  readonly positions: Position[];
  cursor = 0;
  /** Moves, undos and redos: what Windows scoring charges for. */
  actions = 0;
  undoCount = 0;
  elapsedMs = 0;
  assisted = false;
  /** A move has been made, even if it was undone or the game restarted. */
  started = false;
  /** The game has been won, even if that was undone. */
  everWon: boolean;

  constructor(
    readonly facts: GameFacts,
    start: Position,
  ) {
    this.positions = [start];
    this.everWon = isWon(start);
  }

  static dealt(suits: number, deal: number, rules: GameFacts['rules'], id = randomId()): Game {
    return new Game({ id, suits, deal, rules }, opening({ suits, deal, faceUp: rules.faceUp }));
  }

  /** A custom position says for itself which cards are face up. */
  static custom(position: Position, relaxed: boolean, id = randomId()): Game {
    const suits = new Set(cardsInPlay(position).map(suitOf)).size || 1;
    return new Game({ id, suits, deal: null, rules: { relaxed, faceUp: false } }, position);
  }

  get position(): Position {
    return this.positions[this.cursor];
  }

  get won(): boolean {
    return isWon(this.position);
  }

  get inProgress(): boolean {
    return this.started && !this.everWon;
  }

  /** The clock waits for the first move, also after a restart. */
  get timed(): boolean {
    return this.steps.length > 0;
  }

  get canUndo(): boolean {
    return this.cursor > 0;
  }

  get canRedo(): boolean {
    return this.cursor < this.steps.length;
  }

  /** The moves that lead to the position. */
  get moves(): Move[] {
    return this.steps.slice(0, this.cursor).map(({ move }) => move);
  }

  /** Throws if the move is illegal. */
  play(move: Move, joined = false): void {
    const next = play(this.position, move, this.facts.rules);
    if (this.canRedo) {
      this.steps.length = this.cursor;
      this.positions.length = this.cursor + 1;
    }
    this.cursor++;
    this.steps.push({ move: copyMove(move), joined });
    this.positions.push(next);
    if (move.type === 'move') this.actions++;
    this.started = true;
    this.everWon ||= this.won;
  }

  /** Goes back, by default one step and all that are joined to it, at the price of one undo. */
  undo(to = this.steps.findLastIndex((step, index) => index < this.cursor && !step.joined)): void {
    this.cursor = to;
    this.actions++;
    this.undoCount++;
  }

  redo(): void {
    do this.cursor++;
    while (this.steps[this.cursor]?.joined);
    this.actions++;
  }

  /** The same cards from the start. That is still the same game, unless it was won. */
  restarted(): Game {
    const game = new Game(this.everWon ? { ...this.facts, id: randomId() } : this.facts, this.positions[0]);
    game.assisted = this.assisted;
    game.started = this.inProgress;
    return game;
  }
}
