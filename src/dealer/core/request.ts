// The ways to ask for a game.

import type { Game } from '../../game/game.js';
import type { GameChoices } from '../../game/intent.js';
import type { Notice } from '../../game/model.js';
import type { TableHint } from '../../game/state.js';
import type { Position } from '../../rules/position.js';
import type { StoredLine } from '../../storage/line.js';

/** What `newGame` takes. What is left out comes from the attributes, then the player's settings. */
export interface NewGameOptions {
  /** 1 to 4. */
  suits?: number;
  /** A number, `daily`, or a date such as `2026-03-01`. Null asks for a random deal whatever the attributes say. */
  deal?: number | string | null;
  /** A position or its text, in place of a deal. */
  position?: Position | string;
  difficulty?: GameChoices['difficulty'];
  relaxed?: boolean;
  faceUp?: boolean;
}

export interface DealRequest {
  choices: Partial<GameChoices>;
  deal?: number | 'daily' | null;
  position?: Position;
  /** The difficulty that `deal` was drawn from, if it was. */
  drawnFrom?: Game['drawnFrom'];
}

/** Which game is to go on the table. Unless `givesUp` is on, the one that is there is put aside. */
export type StartRequest = { givesUp?: boolean } & (
  | /** The one that the page's options ask for. */ { kind: 'page' }
  | { kind: 'restart' }
  | ({ kind: 'deal' } & DealRequest)
  | { kind: 'game'; arrival: GameToOpen }
);

/** A game about to be laid out, and how it came. */
export interface GameToOpen {
  game: Game;
  resumed?: boolean;
  /** The line that it was read from, if it comes from storage. */
  line?: StoredLine;
  paused?: boolean;
  /** The code of the link that brought it, if that had moves in it. */
  link?: string;
  /** The page names it, so a reload would bring it back as it is, and it need not be saved yet. */
  named?: boolean;
  /** Its moves are replayed in a review. */
  replays?: boolean;
  /** A hint to show in it at once. */
  hint?: TableHint;
  notice?: Notice;
}
