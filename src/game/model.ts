import type { Difference } from '../plans/types.js';
import type { Card } from '../rules/cards.js';
import type { Refusal } from '../rules/moves.js';
import type { Move, Position } from '../rules/position.js';
import type { MoveEffects } from './effects.js';
import type { ShownHint } from './guide.js';
import type { DialogName, GameChoices, IntentType } from './intent.js';
import type { Achievement, LibraryView, Stakes } from './library.js';
import type { GameReview } from './report.js';
import type { Settings } from './settings.js';
import type { GameFacts, GameState, MoveSource, StuckReason } from './state.js';

/** `id` is 0 to 103 and stays with a card for the whole game. It says nothing about the card's face. */
export interface BoardCard {
  id: number;
  /** Null while the card is face down. */
  card: Card | null;
}

/** Where all 104 cards lie. */
export interface Board {
  /** The game that the cards belong to. */
  gameId: string;
  /** Ten, each from the bottom card to the top one. */
  columns: BoardCard[][];
  /** `stock[0]` is dealt next, to column 0. */
  stock: BoardCard[];
  /** The finished runs in the order they went home, each from king to ace. */
  home: BoardCard[][];
}

export type NoticeCode =
  | Refusal
  /** A tapped run has nowhere to go. */
  | 'no-place'
  /** The fair search found no way forward. Not a proof. */
  | 'no-hint'
  /** Hint's answer in a position that is proved stuck. */
  | 'no-moves'
  | 'no-progress'
  /** The solver proved that this position cannot be won. */
  | 'unwinnable'
  /** The solver neither found a win nor proved that there is none. */
  | 'no-win-found'
  /** Went back `count` moves to a winnable position. */
  | 'rescued'
  /** This position can still be won, so there is nothing to go back for, or Finish knows a way that Hint does not. */
  | 'still-winnable'
  /** No earlier position is known to be winnable. */
  | 'no-rescue'
  /** The engine cannot start, so hints and the solver are off. */
  | 'no-engine'
  /** The engine's file did not arrive. The next request for help tries again. */
  | 'engine-not-loaded'
  /** A winnable or graded deal was asked for, but this one could not be checked. */
  | 'unchecked-deal'
  /** The game has reached its limit of `count` moves. */
  | 'move-limit'
  /** Another game has taken the place of one in progress, which is still in the library. */
  | 'put-aside'
  /** A daily page has gone on with an earlier day's deal. */
  | 'earlier-day'
  /** The day has changed since a daily page laid out its deal. */
  | 'new-day'
  /** A damaged stored record was set aside. */
  | 'corrupt-record'
  /** Position text was refused; `detail` names the line and the cause. */
  | 'bad-file'
  | 'empty-file'
  | 'not-a-game'
  | 'damaged-file'
  | 'newer-file'
  | 'large-file'
  | 'bad-link'
  | 'imported'
  /** Data was imported, but storage is off. */
  | 'import-not-kept'
  | 'import-no-room';

/** Something to tell the player. A new notice is a new object, even if it says the same. */
export interface Notice {
  code: NoticeCode;
  count?: number;
  /** The cause in English, as plain text. */
  detail?: string;
}

/** Something that just took place, to announce or to sound. `id` rises by one with each. */
export type Happening = { id: number } & HappeningDetail;

export type HappeningDetail =
  | { type: 'start'; resumed: boolean }
  /** A move in a study has no `source`. */
  | ({ type: 'move'; move: Move; source?: MoveSource } & MoveEffects)
  | { type: 'undo' | 'redo' | 'restart' | 'hint' | 'refusal' | 'stuck' | 'win' };

/** A yes-or-no question that waits for an `answer` intent. */
export type Question =
  | 'leave-game'
  | 'leave-won-game'
  | 'leave-uncounted'
  | 'give-up'
  | 'restart'
  | 'import-data'
  | 'reset-statistics'
  | 'reset-settings';

/** `lost` is always proved. */
export type Verdict = 'checking' | 'winnable' | 'lost' | 'unknown';

export interface ShownReview {
  /** The position after `index` of `length` moves is on the table. */
  index: number;
  length: number;
  /** The panel sums the game up, until the player goes to a position. */
  showsSummary: boolean;
  /** The game was given up, or is stuck. */
  isLost: boolean;
  report: GameReview | null;
  /** While the report is on its way: how much of it is done, from 0 to 1. */
  progress: number | null;
  /** Why there is no report, if the engine has failed. */
  fault: 'no-engine' | 'engine-not-loaded' | null;
  /** Once the player has asked where the win slipped away: the solver's verdict on the position shown. */
  verdict: Verdict | null;
  /** Analysing the position on show would count as a hint. */
  analysisCostsHint: boolean;
  /** The search for `slip` is still going on. */
  searching: boolean;
  /**
   * Where the win slipped away: the position after `index` moves could be won with `better`, and the next one is
   * lost (`proved`) or has no win that the solver could find.
   */
  slip: { index: number; played: Move; better: Move; proved: boolean } | null;
  /** Why that search has ended with no `slip`. */
  noSlip: 'still-winnable' | 'never-winnable' | 'no-win-found' | null;
}

/** A decision that is tried again, with the chances after the new try, after the game's own moves, and at best. */
export interface ShownTrial {
  stage: 'open' | 'judging' | 'best' | 'better' | 'same' | 'worse';
  now: number;
  before: number;
  best: number;
  /** How the try falls short of the better plan. Until it is judged, how the game's own moves did. */
  why: Difference[] | null;
  /** Those moves end by dealing. */
  dealt: boolean;
}

/** What a reason speaks of: cards by their `id`, and columns. */
export interface ReasonMarks {
  cards: number[];
  columns: number[];
}

export type StudyKind = 'review' | 'better-plan' | 'trial' | 'preview';

/** All that the view needs to draw. A part that has not changed keeps its identity. */
export interface TableModel {
  /** Whether the page lets the player do this at all. If not, its control is left out. */
  offers(intent: IntentType): boolean;
  /** Whether the player can do this now. If not, its control is disabled. */
  can(intent: IntentType): boolean;
  /** Whether the table itself lets the player open a dialog now. The page may open any. */
  canOpen(dialog: DialogName): boolean;
  /** Whether a review of one of the library's lines, or else of the player's game, would count as a hint. */
  reviewCostsHint(line?: string): boolean;

  /** The player's game, also while a study is on show. */
  game: GameFacts;
  /** The grade that the deal was drawn from, if it was. */
  grade: 'easy' | 'medium' | 'hard' | null;
  /** `state.position` is the live game's and names hidden cards: draw `board`. */
  state: GameState;
  /** The cards to draw: the game's, or a study's. Null until the first game is laid out. */
  board: Board | null;
  /** What is on show in the game's place, and the game that it is about. */
  study: { kind: StudyKind; game: GameFacts } | null;
  /** The game is on show, and paused. */
  covered: boolean;
  /** The position on show, while the player may move its cards. */
  playable: Position | null;
  /** The move that led to `board`, unless it cleared the table. */
  lastMove: Move | null;
  /** `state.elapsedMs` is the time when the model was made. While this is on, the view counts on from there. */
  clockRunning: boolean;
  stuckReason: StuckReason | null;
  /** Set from the winning move until the position changes. */
  achievement: Achievement | null;
  /** Why a win in this game sets no record, if it does not. */
  noRecord: 'custom' | 'assisted' | 'coached' | 'face-up' | 'file' | null;

  hint: ShownHint | null;
  /** With a hint: how many of its moves have only been stepped through, and whether the cards are moving by themselves. */
  guide: { ahead: number; isRunning: boolean } | null;
  /** The hint's move, or in a review the player's own mistaken one. None once a plan has been stepped to its end. */
  markedMove: Move | null;
  /** With a hint, these take the place of its move. */
  reasonMarks: ReasonMarks | null;
  /** The player is waiting for a search: a hint, a winning move, a rescue, a line to watch, a deal. */
  thinking: boolean;
  /** Null while the light is off. */
  winLight: Verdict | null;
  /** The solver at play, `done` of `total` moves in. */
  autoplay: { mode: 'finish' | 'watch'; paused: boolean; done: number; total: number } | null;
  review: ShownReview | null;
  trial: ShownTrial | null;

  notice: Notice | null;
  /** Storage has refused the game's latest moves. */
  unsaved: boolean;
  /** The latest few, oldest first. Act on those with an `id` above the last one seen. */
  happenings: Happening[];
  question: Question | null;
  /** With a question about ending a game. */
  stakes: Stakes | null;
  /** Links to this deal from its start, and to the whole game. Null where the page has no address for them. */
  links: { deal: string; game: string } | null;

  /** The settings in force: the page's attributes over the player's own. */
  settings: Settings;
  /** The settings that the page's attributes hold, so that changing them has no effect. */
  fixedSettings: (keyof Settings)[];
  /** What the New dialog offers at first. */
  nextGame: GameChoices;
  library: LibraryView;
  /** Which of the library's lines is on the table. */
  line?: string;
  toolbar: 'full' | 'none';
  /** The box is only as high as these cards need, as in an article, so its width alone sets their size. */
  fitsCards?: boolean;
  /** The address of the page's own card pictures, with `{card}` in it. */
  cardImages: string | null;
}
