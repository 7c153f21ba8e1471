// The state as the view draws it.

import { boardAfter } from '../game/board.js';
import type { Game } from '../game/game.js';
import type { GameChoices } from '../game/intent.js';
import type { LibraryView } from '../game/library.js';
import type { Board, ShownHint, TableModel } from '../game/model.js';
import { isGrade, SETTING_VALUES, type Settings } from '../game/settings.js';
import { isWon, type Move, type Position } from '../rules/position.js';
import { stuckReason, winLight } from './features/analysis.js';
import { reviewOf } from './features/review.js';
import { factsOf, snapshotOf } from './snapshot.js';
import { isPlayable, type Mode, type State } from './state.js';

const boards = new WeakMap<Position, Board>();

/** The cards on show, and the move that led to them: the game's own, a past position, or a plan acted out. */
function shownCards(game: Game, mode: Mode): { board: Board; lastMove: Move | null } {
  const index = mode.name === 'reviewing' ? mode.index : game.cursor;
  const { moves = [], positions = [], step = 0 } = (mode.name === 'guided' && mode.preview) || {};
  const position = positions[step - 1] ?? game.positions[index];
  if (!boards.has(position)) {
    const course = [...game.positions.slice(0, index + 1), ...positions.slice(0, step)];
    const played = [...game.moves.slice(0, index), ...moves.slice(0, step)];
    boards.set(position, boardAfter(course, played, game.positions[index]));
  }
  const lastMove = moves[step - 1] ?? game.steps[index - 1]?.move ?? null;
  return { board: boards.get(position)!, lastMove: isWon(position) ? null : lastMove };
}

/** In a review, it is the move that would have kept the win, at the position where that slipped away. */
function shownHint(mode: Mode): ShownHint | null {
  if (mode.name === 'guided') return mode.shown;
  if (mode.name !== 'reviewing' || mode.slip?.index !== mode.index) return null;
  return { move: mode.slip.better, plan: [mode.slip.better], reason: 'winning-move', index: 0, total: 1 };
}

function isThinking(mode: Mode): boolean {
  if (mode.name === 'loading') return mode.searching;
  return mode.name === 'autoplaying' ? mode.line === null : mode.name === 'waiting' && mode.help !== 'hint';
}

/** The kind of game that is on the table. Every grade is winnable, so a page that asks for that keeps the player's. */
function nextGame(state: State): GameChoices {
  const { game, chosenSettings } = state;
  const { suits, difficulty, relaxed, faceUp } = state.settings;
  const keepsGrade = difficulty === 'winnable' && isGrade(chosenSettings.difficulty);
  return {
    suits: SETTING_VALUES.suits.find((count) => count === game?.facts.suits) ?? suits,
    difficulty: keepsGrade ? chosenSettings.difficulty! : (game?.drawnFrom ?? difficulty),
    relaxed,
    faceUp,
  };
}

export function modelOf(state: State, library: LibraryView): TableModel {
  const { game, mode, options } = state;
  const { assist, toolbar, readonly, locked, cardImages = null } = options;
  return {
    game: factsOf(state),
    grade: isGrade(game?.drawnFrom) ? game.drawnFrom : null,
    state: snapshotOf(state),
    ...(game ? shownCards(game, mode) : { board: null, lastMove: null }),
    playable: isPlayable(state) ? game!.position : null,
    clockRunning: state.clockReadAt !== null,
    stuckReason: stuckReason(state),
    achievement: state.turn.achievement,
    hint: shownHint(mode),
    previewStep: (mode.name === 'guided' && mode.preview?.step) || null,
    thinking: isThinking(mode),
    winLight: winLight(state),
    autoplay:
      mode.name === 'autoplaying'
        ? { mode: mode.pace, paused: mode.paused, done: mode.done, total: mode.line?.length ?? 0 }
        : null,
    review: reviewOf(state),
    notice: state.notice,
    happenings: state.happenings,
    question: state.question?.name ?? null,
    links: state.links,
    settings: state.settings,
    fixedSettings: Object.keys(options.fixed) as (keyof Settings)[],
    nextGame: nextGame(state),
    library,
    assist,
    toolbar,
    readonly,
    locked,
    cardImages,
  };
}
