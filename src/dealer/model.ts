// The state as the view draws it.

import { boardAfter } from '../game/board.js';
import type { Game } from '../game/game.js';
import type { GameChoices } from '../game/intent.js';
import type { Board, TableModel } from '../game/model.js';
import { isGrade, SETTING_VALUES, type Settings } from '../game/settings.js';
import { isWon, type Move, type Position } from '../rules/position.js';
import type { Library } from '../storage/library.js';
import { canFinish, stuckReason, winLight } from './features/analysis.js';
import { movesMade, shownHint } from './features/guide.js';
import { betterHint, reviewOf } from './features/review.js';
import { trialOf } from './features/trial.js';
import { factsOf, snapshotOf } from './snapshot.js';
import { playablePosition, type Mode, type State } from './state.js';

const boards = new WeakMap<Position, Board>();

/** What is on show: the position after `index` of the game's moves, and then any others that are only tried out. */
function shownLine(state: State, game: Game): { index: number; moves: Move[]; positions: Position[] } {
  const { mode } = state;
  if (mode.name === 'trying') {
    // A trial must not show the cards of a row that the game has not dealt.
    const moves = mode.moves.filter(({ type }) => type === 'move');
    return { index: mode.decision.from, moves, positions: mode.path.slice(1, moves.length + 1) };
  }
  if (mode.name !== 'guided')
    return { index: mode.name === 'reviewing' ? mode.index : game.cursor, moves: [], positions: [] };
  const made = movesMade(state, mode);
  const end = made + mode.ahead;
  return {
    index: mode.from + made,
    moves: mode.guide.moves.slice(made, end),
    positions: mode.guide.path.slice(made + 1, end + 1),
  };
}

/** The cards on show, and the move that led to them. A card that only a tried move would turn stays face down. */
function shownCards(state: State, game: Game): { board: Board; lastMove: Move | null } {
  const { index, moves, positions } = shownLine(state, game);
  const position = positions.at(-1) ?? game.positions[index];
  if (!boards.has(position)) {
    const course = [...game.positions.slice(0, index + 1), ...positions];
    boards.set(position, boardAfter(course, [...game.moves.slice(0, index), ...moves], game.positions[index]));
  }
  const lastMove = moves.at(-1) ?? game.steps[index - 1]?.move ?? null;
  return { board: boards.get(position)!, lastMove: isWon(position) ? null : lastMove };
}

function guideOf(state: State): Pick<TableModel, 'hint' | 'guide' | 'markedMove'> {
  const { mode } = state;
  const shown = mode.name === 'guided' ? mode : mode.name === 'waiting' ? mode.following : undefined;
  if (!shown) {
    const better = mode.name === 'reviewing' ? betterHint(state, mode) : undefined;
    return { hint: null, guide: null, markedMove: better?.move ?? null };
  }
  const hint = shownHint(state, shown);
  const { ahead, previewing, playing, review } = shown;
  return {
    hint,
    guide: { ahead, isRunning: previewing || playing !== null, inReview: review !== null },
    markedMove: hint.move,
  };
}

function isThinking(mode: Mode): boolean {
  if (mode.name === 'loading') return mode.searching;
  return mode.name === 'autoplaying' ? mode.line === null : mode.name === 'waiting' && mode.help !== 'hint';
}

/** New offers the kind of game that is on the table. If the page only asks for `winnable`, the player's grade holds. */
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

function whyNoRecord({ facts, assisted, foreign }: Game): TableModel['noRecord'] {
  if (facts.deal === null) return 'custom';
  if (facts.rules.faceUp) return 'face-up';
  return foreign ? 'file' : assisted ? 'assisted' : null;
}

/** Finish may turn up while the question about leaving the game is open, and the question then changes. */
function questionOf(state: State, library: Library): Pick<TableModel, 'question' | 'endsStreak'> {
  const { name = null, givesUp } = state.question ?? {};
  if (!givesUp) return { question: name, endsStreak: false };
  if (givesUp.facts === state.game?.facts && canFinish(state)) return { question: 'leave-won-game', endsStreak: false };
  return {
    question: name,
    endsStreak: library.statistics.wouldLossEndStreak(givesUp) && !library.goesOnElsewhere(givesUp),
  };
}

export function modelOf(state: State, library: Library, copy?: string): TableModel {
  const { game, mode, options } = state;
  const { assist, toolbar, readonly, locked, cardImages = null } = options;
  return {
    game: factsOf(state),
    grade: isGrade(game?.drawnFrom) ? game.drawnFrom : null,
    state: snapshotOf(state),
    ...(game ? shownCards(state, game) : { board: null, lastMove: null }),
    playable: playablePosition(state),
    clockRunning: state.clockReadAt !== null,
    stuckReason: stuckReason(state),
    achievement: state.turn.achievement,
    noRecord: game && whyNoRecord(game),
    ...guideOf(state),
    thinking: isThinking(mode),
    winLight: winLight(state),
    autoplay:
      mode.name === 'autoplaying'
        ? { mode: mode.pace, paused: mode.paused, done: mode.done, total: mode.line?.length ?? 0 }
        : null,
    review: reviewOf(state),
    trial: trialOf(state),
    notice: state.notice,
    unsaved: state.unsaved,
    happenings: state.happenings,
    ...questionOf(state, library),
    links: state.links,
    settings: state.settings,
    fixedSettings: Object.keys(options.fixed) as (keyof Settings)[],
    nextGame: nextGame(state),
    library,
    copy,
    assist,
    toolbar,
    readonly,
    locked,
    cardImages,
  };
}
