// All that the dealer knows, as one immutable value, and the facts that follow directly from it.

import type { Game } from '../../game/game.js';
import type { Guide } from '../../game/guide.js';
import type { GameChoices, Intent } from '../../game/intent.js';
import type { Achievement } from '../../game/library.js';
import type { Happening, Notice, Question, TableModel } from '../../game/model.js';
import { DEFAULT_SETTINGS, type Settings } from '../../game/settings.js';
import type { TableHint } from '../../game/state.js';
import type { Move } from '../../rules/position.js';
import { Findings } from './findings.js';
import { DEFAULT_OPTIONS, type TableOptions } from './options.js';
import type { StartRequest } from './request.js';
import type { Study } from './study.js';

export type State = Loading | Ready;

/** A game is on its way. */
export interface Loading extends TableState {
  readonly isReady: false;
  /** Null until the page asks for its first game. */
  readonly request: StartRequest | null;
  /** It takes a search for a winnable deal. */
  readonly searching: boolean;
  /** The game before, which stays in view meanwhile. */
  readonly game: Game | null;
}

export interface Ready extends TableState {
  readonly isReady: true;
  /** The player's game: saved, counted, and what the page's methods and events speak of. */
  readonly game: Game;
  /** What is on show in the game's place. */
  readonly study: Study | null;
  readonly mode: Mode;
  readonly paused: boolean;
  readonly turn: Turn;
  /** While the clock runs: the moment up to which `game.elapsedMs` is right. */
  readonly clockReadAt: number | null;
}

/** What lasts from one game to the next. */
interface TableState {
  /** What the solver has found out about the game's positions. */
  readonly findings: Findings;
  /** A game that has ended, and whose accuracy has yet to be worked out. */
  readonly ungraded: Game | null;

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
  /** What the player is asked, the intent that waits for their yes, and any game that it would end. */
  readonly question: { name: Question; intent: Intent; ends?: Game } | null;
  /** The kind of game that the player is likely to ask for next, where that is not what the settings say. */
  readonly expectedGame: GameChoices | null;
  readonly links: TableModel['links'];
  readonly notice: Notice | null;
  readonly happenings: Happening[];
}

/** What is going on in the game. All that a mode has under way lives in it, so leaving the mode ends that too. */
export type Mode =
  | { name: 'playing' }
  /**
   * The player waits for the engine. `hintIndex` says which of the fair hints they are to get, and `following` is
   * the plan that they were in the middle of.
   */
  | { name: 'waiting'; help: 'hint' | 'winning-move' | 'rescue'; hintIndex: number; following?: Guided }
  | Guided
  | Autoplaying;

/** A plan is pointed out. */
export interface Guided {
  name: 'guided';
  /** As the page was last given it. */
  hint: TableHint;
  guide: Guide;
  /** The plan starts in the position after this many of the game's moves. */
  from: number;
  /** The plan's moves that are being made for the player. */
  playing: { first: number; end: number } | null;
  /** For an offer to move mixed suits: the hint that asks for just that, and goes on afterwards. */
  partOf?: Guided;
  /** The player has asked to see a worse hint's reason on the cards. */
  marksReason?: boolean;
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
};

export const INITIAL_STATE: Loading = {
  isReady: false,
  request: null,
  searching: false,
  game: null,
  findings: Findings.NONE,
  ungraded: null,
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
export const currentGame = (state: State): Game | null => (state.isReady ? state.game : null);

/** The game, while moves can be made in it. */
export const liveGame = (state: State): Game | null => (state.game?.won ? null : currentGame(state));

/** The player cannot see the cards, so the clock and anything that plays by itself wait. */
export const isBehindDialog = ({ dialogOpen, question }: State): boolean => dialogOpen || question !== null;

/** Whether moves that are made for the player may go on. */
export const mayPlayOn = (state: Ready): boolean => state.attached && !state.paused && !isBehindDialog(state);

export const canSearch = ({ attached, engine }: State): boolean => attached && engine === 'ok';

/** Whether searches that nobody asked for may run. */
export const mayAnalyse = (state: Ready): boolean =>
  canSearch(state) && state.turn.settled && !state.game.won && !state.study && state.mode.name !== 'autoplaying';
