// All that the dealer knows, as one immutable value, and the facts that follow directly from it.

import type { Game } from '../game/game.js';
import type { Guide } from '../game/guide.js';
import type { GameChoices, Intent } from '../game/intent.js';
import type { Achievement } from '../game/library.js';
import type { Happening, Notice, Question, ShownReview, TableModel } from '../game/model.js';
import type { GameReview } from '../game/report.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import type { TableHint } from '../game/state.js';
import type { Decision } from '../plans/types.js';
import { hiddenCount, type Move, type Position } from '../rules/position.js';
import { Findings } from './findings.js';
import { DEFAULT_OPTIONS, type TableOptions } from './options.js';
import type { GameToOpen, StartRequest } from './request.js';

export interface State {
  readonly mode: Mode;
  /** Null until the first game is laid out. While another is loading, this is the one before it. */
  readonly game: Game | null;
  /** What the solver has found out about this game's positions. */
  readonly findings: Findings;
  readonly turn: Turn;
  /** A game that has ended, and whose accuracy has yet to be worked out. */
  readonly ungraded: Game | null;
  /** While the clock runs: the moment up to which `game.elapsedMs` is right. */
  readonly clockReadAt: number | null;

  readonly options: TableOptions;
  /** The options that the game on the table was chosen by. They catch up with `options` once the page has set them all. */
  readonly appliedOptions: TableOptions;
  /** The settings that the player has chosen, as last read from the library. */
  readonly chosenSettings: Partial<Settings>;
  /** The settings in force. */
  readonly settings: Settings;
  /** On a page. Off it, nothing runs in the background. */
  readonly attached: boolean;
  /** The page is hidden, or the element is not displayed. */
  readonly hidden: boolean;
  /** A failure to search or to load lasts until the position changes or help is asked for. `unavailable` is for good. */
  readonly engine: 'ok' | 'failed' | 'not-loaded' | 'unavailable';

  /** The library has changed, and the page has yet to be told. */
  readonly dataChanged: boolean;
  /** Storage has refused the game's latest moves. */
  readonly unsaved: boolean;

  readonly dialogOpen: boolean;
  /** What the player is asked, the intent that waits for their yes, and any game that it would give up. */
  readonly question: { name: Question; intent: Intent; givesUp?: Game } | null;
  /** The kind of game that the player is likely to ask for next, where that is not what the settings say. */
  readonly expectedGame: GameChoices | null;
  readonly links: TableModel['links'];
  readonly notice: Notice | null;
  readonly happenings: Happening[];
}

/** What the table is doing. All that a mode has under way lives in it, so leaving the mode ends that too. */
export type Mode =
  /** With no request, it waits for the page to ask for its first game. `searching` is for a winnable deal. */
  | { name: 'loading'; request: StartRequest | null; searching: boolean }
  | { name: 'playing' }
  | { name: 'paused' }
  /**
   * The player waits for the engine. `hintIndex` says which of the fair hints they are to get, and `following` is
   * the plan that they were in the middle of.
   */
  | { name: 'waiting'; help: 'hint' | 'winning-move' | 'rescue'; hintIndex: number; following?: Guided }
  | Guided
  | Autoplaying
  | Reviewing
  | Trying;

/** A plan is pointed out. */
export interface Guided {
  name: 'guided';
  /** As the page was last given it. */
  hint: TableHint;
  guide: Guide;
  /** The plan starts in the position after this many of the game's moves. */
  from: number;
  /** How many moves ahead of the game the cards on show are, and whether that goes up by itself. */
  ahead: number;
  previewing: boolean;
  /** The plan's moves that are being made for the player. */
  playing: { first: number; end: number } | null;
  /** The review that shows this plan as a better one, and that comes back after it. */
  review: Reviewing | null;
}

/** The solver plays. */
export interface Autoplaying {
  name: 'autoplaying';
  pace: 'finish' | 'watch';
  paused: boolean;
  /** Null while the solver is searching. */
  line: Move[] | null;
  done: number;
  /** The next move comes without the usual wait, as it does on starting and resuming. */
  atOnce: boolean;
}

/** An earlier position is on show. The game itself is unchanged. */
export interface Reviewing extends Pick<ShownReview, 'index' | 'searching' | 'slip'> {
  name: 'reviewing';
  /** The player has asked where the win slipped away, so the solver may peek. */
  peeks: boolean;
  /** What moves `index`: the search, which ends on the slip; a replay; or the player. */
  driver: 'search' | 'replay' | 'player';
  /** The game that was on the table before this one was opened for review, and that comes back afterwards. */
  returnTo?: GameToOpen;
}

/** The player makes one of a review's decisions anew, on a copy. */
export interface Trying {
  name: 'trying';
  review: Reviewing;
  decision: Decision;
  moves: Move[];
  /** The position before each move and after the last. */
  path: Position[];
  /** Null until the moves have been judged. */
  loss: number | null;
}

/** What belongs to the present position, and is dropped when that changes. */
export interface Turn {
  /** The cards have come to rest, so searches that nobody asked for may begin. */
  settled: boolean;
  /** The fair hints, best first, and the size of the search that found them. */
  hints: { list: TableHint[]; maxPositions: number } | null;
  /** The player has seen one of the hints, so no deeper search may replace them. */
  hintsShown: boolean;
  /** How many of the latest moves in a row were hinted ones. */
  hintsFollowed: number;
  stuckChecked: boolean;
  /** Lets `finish="auto"` act. It is off after an undo or a stop, which would otherwise be overruled. */
  mayFinish: boolean;
  achievement: Achievement | null;
  /** Cards of mixed suits that the player has just tried to move, and the column that they were pulled to. */
  carry: { from: number; count: number; toward?: number } | null;
  /** The plan that was played for the player up to here, which an undo brings back. */
  playedPlan: Guided | null;
  /** The review of the game up to here, or how much of it is done. */
  report: GameReview | null;
  reportProgress: number;
}

export const PLAYING: Mode = { name: 'playing' };

export const NEW_TURN: Turn = {
  settled: false,
  hints: null,
  hintsShown: false,
  hintsFollowed: 0,
  stuckChecked: false,
  mayFinish: false,
  achievement: null,
  carry: null,
  playedPlan: null,
  report: null,
  reportProgress: 0,
};

export const INITIAL_STATE: State = {
  mode: { name: 'loading', request: null, searching: false },
  game: null,
  findings: Findings.NONE,
  turn: NEW_TURN,
  ungraded: null,
  clockReadAt: null,
  options: DEFAULT_OPTIONS,
  appliedOptions: DEFAULT_OPTIONS,
  chosenSettings: {},
  settings: DEFAULT_SETTINGS,
  attached: false,
  hidden: false,
  engine: 'ok',
  dataChanged: false,
  unsaved: false,
  dialogOpen: false,
  question: null,
  expectedGame: null,
  links: null,
  notice: null,
  happenings: [],
};

/** The page's attributes, over the player's choices, over the defaults. A locked game takes no rules from the player. */
export function settingsInForce(chosen: Partial<Settings>, { fixed, locked }: TableOptions): Settings {
  const { suits, difficulty, relaxed, faceUp } = DEFAULT_SETTINGS;
  return { ...DEFAULT_SETTINGS, ...chosen, ...(locked && { suits, difficulty, relaxed, faceUp }), ...fixed };
}

/** The game, unless another is on its way. */
export const currentGame = ({ game, mode }: State): Game | null => (mode.name === 'loading' ? null : game);

/** The game, while moves can be made in it. */
export const liveGame = (state: State): Game | null => (state.game?.won ? null : currentGame(state));

/** The review, also while it shows a better plan or a decision is tried again. */
export const reviewUnderWay = ({ mode }: State): Reviewing | null =>
  mode.name === 'reviewing' ? mode : mode.name === 'guided' || mode.name === 'trying' ? mode.review : null;

/** A trial ends where a hint's plan would: at a new card, or at a run home once the stock is gone. */
export function isTrialOver({ path }: Trying): boolean {
  const [start, end] = [path[0], path.at(-1)!];
  return hiddenCount(end) < hiddenCount(start) || (end.stock.length === 0 && end.completed > start.completed);
}

/** The position in which the player may move a card, if any. In a review or a preview, other cards are on show. */
export function playablePosition(state: State): Position | null {
  const { mode, options } = state;
  if (options.readonly || mode.name === 'paused') return null;
  if (mode.name === 'trying') return isTrialOver(mode) ? null : mode.path.at(-1)!;
  const showsOtherCards = reviewUnderWay(state) !== null || (mode.name === 'guided' && mode.ahead > 0);
  return showsOtherCards ? null : (liveGame(state)?.position ?? null);
}

export const canSearch = ({ attached, engine }: State): boolean => attached && engine === 'ok';

/** The live game, while searches that nobody asked for may run. */
export const gameToAnalyse = (state: State): Game | null =>
  canSearch(state) && state.turn.settled && state.mode.name !== 'autoplaying' ? liveGame(state) : null;
