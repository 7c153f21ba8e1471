import type { Move } from '../rules/position.js';
import type { Settings } from './settings.js';

/** A dialog that the player or the page opens. */
export type DialogName =
  | 'menu'
  | 'solver'
  | 'new-game'
  | 'games'
  | 'calendar'
  | 'statistics'
  | 'settings'
  | 'share'
  | 'help'
  | 'learn'
  | 'analysis';

export type IntentType = Intent['type'];

/** All that a player can do. Any intent may be sent at any time: src/dealer/permissions.ts says which are heard. */
export type Intent =
  // Playing.
  /** A drop, a second tap, a key or the stock. */
  | { type: 'play'; move: Move }
  /** A tap: sends the top `count` cards of a column to their best place. `toward` is where mixed suits were to go. */
  | { type: 'tap'; from: number; count: number; toward?: number }
  /** In a study, these two step back and on within it. */
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'pause-game' }
  | { type: 'resume-game' }
  /** A tap on the table: stops cards that are moving by themselves, and ends a preview. */
  | { type: 'interrupt' }
  /** Escape: ends the innermost thing that is going on. */
  | { type: 'cancel' }

  /** The player is choosing a game, so the search for such a deal can begin. */
  | { type: 'expect-game'; choices: GameChoices }

  // Changing games. Only `new-game` and `give-up` end a game, and they ask first. The others put it aside.
  /** `choices` become the player's settings, and hold for this game whatever the page's attributes say. */
  | { type: 'new-game'; deal?: number; choices?: Partial<GameChoices> }
  | { type: 'restart' }
  /** Opens one of the library's games: to go on with it, or to play its cards again. */
  | { type: 'open-game'; line: string; to: 'play' | 'redeal' }
  /** Opens a day's deal, as far as the player has got in it with these suits. `choices` are as for `new-game`. */
  | { type: 'open-day'; deal: number; choices?: Partial<GameChoices> }
  /** On a daily page that shows an earlier day's deal: opens today's, which is `deal`. */
  | { type: 'open-today'; deal: number }
  /** Gives up one listed line of moves. */
  | { type: 'give-up'; line: string }
  /** A saved game, position text, a link or exported data: told apart by content. */
  | { type: 'open-file'; file: Blob }
  /** Sent by the dealer itself, once it has found that a file holds exported data. */
  | { type: 'import-data'; text: string }
  /** Answers `TableModel.question`. */
  | { type: 'answer'; yes: boolean }

  // The coach.
  /** Shows the best fair hint; sent again, the next best. */
  | { type: 'hint' }
  | { type: 'winning-move' }
  /** Acts the shown hint's plan out on the table, then puts the cards back. */
  | { type: 'preview-plan' }
  /** Shows the table as that plan leaves it. */
  | { type: 'preview-result' }
  /** Shows one move more of the plan, or one fewer. */
  | { type: 'step-plan'; by: 1 | -1 }
  /** Makes the plan's moves, which one undo takes back. */
  | { type: 'play-plan'; part: 'stage' | 'all' }
  /** Marks a worse hint's reason on the cards in place of its move, or goes back to that. */
  | { type: 'switch-marks' }
  | { type: 'rescue' }
  /** A press on the light while it says that the game is lost: offers the ways on. */
  | { type: 'explain-loss' }

  // The solver at play.
  | { type: 'finish' }
  | { type: 'watch' }
  | { type: 'pause-autoplay'; paused: boolean }
  | { type: 'step' }
  /** Ends a finish or a watch where it is. */
  | { type: 'stop' }

  // Studies, which are on show in the game's place.
  | { type: 'review' }
  /** Reviews one of the library's games. */
  | { type: 'review-game'; line: string }
  /** Shows the position after `index` moves. */
  | { type: 'seek'; index: number }
  /** Closes the study, and takes its game to the position on show. */
  | { type: 'play-from-here' }
  | { type: 'show-summary' }
  /** Goes to the mistake that leaves the better plan after `index` moves, and acts the player's moves out. */
  | { type: 'show-mistake'; index: number }
  /** Both act on the mistake that the review is at. */
  | { type: 'show-better' }
  | { type: 'try-again' }
  /** Asks the solver, which peeks, where the win slipped away. */
  | { type: 'find-slip' }
  /** Opens the review's position on the analysis board, where the page has loaded that. */
  | { type: 'analyse'; copies: boolean }
  /** Goes back to the study that this one was opened from, or else to the game. */
  | { type: 'close-study' }
  /** Goes straight back to the game. */
  | { type: 'leave-study' }

  // The rest of the menu.
  /** A dialog has opened, or the last has closed. */
  | { type: 'dialog'; name: DialogName | null }
  | { type: 'change-settings'; changes: Partial<Omit<Settings, 'winLight'>> }
  /** The "Can I still win?" light, which peeks. */
  | { type: 'switch-light'; on: boolean }
  | { type: 'save-file' }
  | { type: 'export-data' }
  /** Fills `TableModel.links`. */
  | { type: 'share' }
  /** Both ask first. */
  | { type: 'reset-statistics' }
  | { type: 'reset-settings' }
  /** One of the page's own card pictures did not load. */
  | { type: 'card-image-failed'; url: string }
  /** A part of the game's own code did not load. */
  | { type: 'load-failed'; cause: string }
  /** Clears the notice, the hint and the links. */
  | { type: 'dismiss' };

/** The settings that shape a game when it is dealt. */
export type GameChoices = Pick<Settings, 'suits' | 'difficulty' | 'relaxed' | 'faceUp'>;
