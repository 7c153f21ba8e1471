import { suitOf } from '../rules/cards.js';
import { play } from '../rules/moves.js';
import { opening } from '../rules/opening.js';
import { copyMove, isWon, type Move, type Position } from '../rules/position.js';
import { cardsInPlay } from '../rules/validate.js';
import type { Settings } from './settings.js';
import type { GameFacts } from './state.js';

/** The longest game that is played, saved or opened. */
export const MAX_MOVES = 20_000;

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The same array, if there is nothing to add. */
function union(keys: readonly string[], added: readonly string[]): readonly string[] {
  const all = new Set([...keys, ...added]);
  return all.size === keys.length ? keys : [...all].sort();
}

export interface PlayedMove {
  move: Move;
  /** Undone and redone together with the step before it, as the solver's moves are. */
  joined: boolean;
}

/** The help that a game has had. Nothing lowers it. */
export type Help = Pick<Game, 'assisted' | 'peeked' | 'hintCount' | 'hinted' | 'asked'> & { coached?: boolean };

/** One game: its opening, its moves, a cursor into them, and a few counters. Each method returns a new game. */
export class Game {
  /** Those past the cursor can be redone. */
  readonly steps: readonly PlayedMove[] = [];
  /** `positions[n]` is the position after `n` steps. */
  readonly positions: readonly Position[];
  readonly cursor: number = 0;
  /** Moves, undos and redos: what Windows scoring charges for. */
  readonly actions: number = 0;
  readonly undoCount: number = 0;
  /** The positions in which a hint was shown, other than along an earlier hint's plan. */
  readonly hintCount: number = 0;
  /** Short keys of the positions in which a hint is free: one was shown there, or its plan passes through. */
  readonly hinted: readonly string[] = [];
  /** The keys of the positions in which a hint was counted, by which two devices' counts add up. */
  readonly asked: readonly string[] = [];
  /** The coach has played a stage of a hint. */
  readonly coached: boolean = false;
  readonly elapsedMs: number = 0;
  readonly assisted: boolean = false;
  /** A review has shown what the solver sees. Looking back is free, so only a later move makes the game assisted. */
  readonly peeked: boolean = false;
  /** A move has been made, even if it was undone or the game restarted. */
  readonly started: boolean = false;
  /** The game has been won, even if that was undone. */
  readonly everWon: boolean;
  /** The player gave it up, and has made no move since. */
  readonly givenUp: boolean = false;
  /** It came by a link or a file with someone else's moves in it. */
  readonly guest: boolean = false;
  /** The difficulty that its deal was drawn from, if the deal is a random one. */
  readonly drawnFrom: Settings['difficulty'] | null = null;

  private constructor(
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

  /** The last step wins, even if it is undone for now. */
  get endsInWin(): boolean {
    return isWon(this.positions.at(-1)!);
  }

  /** That includes going back from a win and playing on another way. */
  get inProgress(): boolean {
    return this.started && !this.endsInWin && !this.givenUp;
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

  /** The positions up to the present one. */
  get course(): Position[] {
    return this.positions.slice(0, this.cursor + 1);
  }

  with(changes: Partial<Game>): Game {
    return Object.assign(Object.create(Game.prototype), this, changes);
  }

  /** Throws if the move is illegal. */
  play(move: Move, joined = false): Game {
    return this.playAll([{ move, joined }]);
  }

  /** Plays on from the cursor, dropping what could be redone. `onIllegal` may throw an error of its own. */
  playAll(added: PlayedMove[], onIllegal?: (error: Error, index: number) => never): Game {
    if (added.length === 0) return this;
    let { position } = this;
    const reached = added.map(({ move }, index) => {
      try {
        return (position = play(position, move, this.facts.rules));
      } catch (error) {
        onIllegal?.(error as Error, index);
        throw error;
      }
    });
    const { cursor, canRedo } = this;
    const steps = canRedo ? this.steps.slice(0, cursor) : this.steps;
    const positions = canRedo ? this.positions.slice(0, cursor + 1) : this.positions;
    return this.with({
      steps: steps.concat(added.map(({ move, joined }) => ({ move: copyMove(move), joined }))),
      positions: positions.concat(reached),
      cursor: cursor + added.length,
      actions: this.actions + added.filter(({ move }) => move.type === 'move').length,
      started: true,
      assisted: this.assisted || this.peeked,
      givenUp: false,
      everWon: this.everWon || isWon(position),
    });
  }

  /** Goes back, by default one step and all that are joined to it, at the price of one undo. */
  undo(to = this.steps.findLastIndex((step, index) => index < this.cursor && !step.joined)): Game {
    return this.with({ cursor: to, actions: this.actions + 1, undoCount: this.undoCount + 1 });
  }

  redo(): Game {
    let cursor = this.cursor + 1;
    while (this.steps[cursor]?.joined) cursor++;
    return this.with({ cursor, actions: this.actions + 1 });
  }

  /** With the help that the player has had in another line of this game too. */
  withHelpOf(help: Help): Game {
    const asked = union(this.asked, help.asked);
    return this.with({
      assisted: this.assisted || help.assisted,
      peeked: this.peeked || help.peeked,
      coached: this.coached || Boolean(help.coached),
      hintCount: Math.max(this.hintCount, help.hintCount, asked.length),
      hinted: union(this.hinted, help.hinted),
      asked,
    });
  }

  asGuest(id: string): Game {
    return this.with({ guest: true, facts: { ...this.facts, id } });
  }

  /** The same cards from the start. That is still the same game, unless it was won. */
  restarted(): Game {
    if (this.everWon) return this.redealt();
    return this.redealt(this.facts.id).withHelpOf(this).with({ started: this.started, guest: this.guest });
  }

  /** Another game with the same cards. What the player has peeked at, they still know. */
  redealt(id = randomId()): Game {
    const { assisted, peeked, drawnFrom } = this;
    return new Game({ ...this.facts, id }, this.positions[0]).with({ assisted, peeked, drawnFrom });
  }
}
