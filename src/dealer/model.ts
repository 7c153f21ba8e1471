// The state as the view draws it.

import { boardAfter } from '../game/board.js';
import type { Game } from '../game/game.js';
import { hintAt, markedMoveOf, type ShownHint } from '../game/guide.js';
import type { Board, TableModel } from '../game/model.js';
import { reasonMarks } from '../game/reason-marks.js';
import { isGrade, type Settings } from '../game/settings.js';
import { isWon, type Position } from '../rules/position.js';
import type { Library } from '../storage/library.js';
import { canFinish, stuckReason, winLight } from './coach/checks.js';
import { shownHint } from './coach/guide.js';
import { reviewCostsHint } from './consent.js';
import type { Ready, State } from './core/state.js';
import type { Study } from './core/study.js';
import { positionOnShow } from './intents.js';
import { can, canOpen, isOffered } from './permissions.js';
import { factsOf, snapshotOf } from './snapshot.js';
import { nextGame } from './start/read.js';
import { mistakenMove, reasonOnShow, shownReview } from './study/review.js';
import { reasonInTrial, shownTrial } from './study/trial.js';

const boards = new WeakMap<Position, Board>();

/** The cards on show, and the move that led to them. */
function shownCards(line: Game | Study): Pick<TableModel, 'board' | 'lastMove'> {
  const { facts, positions, moves } = line;
  const secrets = 'isFair' in line && line.isFair ? line.first : undefined;
  // A row that only a study deals stays in the stock.
  const cursor = line.cursor - Number(line.cursor > (secrets ?? Infinity) && moves[line.cursor - 1].type === 'deal');
  const position = positions[cursor];
  if (boards.get(position)?.gameId !== facts.id)
    boards.set(position, boardAfter(facts.id, positions, moves.slice(0, cursor), positions[secrets ?? cursor]));
  return { board: boards.get(position)!, lastMove: isWon(position) ? null : (moves[cursor - 1] ?? null) };
}

function shownPlan(state: Ready): Pick<TableModel, 'hint' | 'guide' | 'markedMove'> | null {
  const { mode, study, paused } = state;
  if (study && 'guide' in study) {
    const { guide, cursor, from, first, isRunning } = study;
    const isOver = cursor - from === guide.moves.length;
    const hint = hintAt(guide, cursor - from - Number(isOver));
    return { hint, guide: { ahead: cursor - first, isRunning }, markedMove: isOver ? null : markedMoveOf(hint) };
  }
  if (study?.kind === 'review') return { hint: null, guide: null, markedMove: mistakenMove(study) };
  const guided = mode.name === 'guided' ? mode : mode.name === 'waiting' && mode.following;
  if (!guided || study || paused) return null;
  const hint = shownHint(state, guided);
  return { hint, guide: { ahead: 0, isRunning: guided.playing !== null }, markedMove: markedMoveOf(hint) };
}

/** The marks for the reason that the panel gives, if it gives one. */
function shownReason({ game, mode, study }: Ready, hint?: ShownHint | null): TableModel['reasonMarks'] {
  const why = mode.name === 'guided' && mode.marksReason && hint?.rank && hint.guide.why;
  if (!study) return why ? reasonMarks(shownCards(game).board!, why) : null;
  const reason = study.kind === 'trial' ? reasonInTrial(study) : study.kind === 'review' && reasonOnShow(study);
  return reason ? reasonMarks(shownCards({ ...study, cursor: reason.from }).board!, reason.why) : null;
}

/** What shows while a game is loading, and whatever `underWay` leaves out. */
const NOTHING_UNDER_WAY = {
  study: null,
  covered: false,
  playable: null,
  clockRunning: false,
  achievement: null,
  hint: null,
  guide: null,
  markedMove: null,
  reasonMarks: null,
  winLight: null,
  autoplay: null,
  review: null,
  trial: null,
} satisfies Partial<TableModel>;

function underWay(state: Ready): Partial<TableModel> {
  const { mode, study, paused, turn } = state;
  const plan = shownPlan(state);
  return {
    study: study && { kind: study.kind, game: study.facts },
    covered: paused && !study,
    playable: can(state, 'play') ? positionOnShow(state) : null,
    clockRunning: state.clockReadAt !== null,
    achievement: turn.achievement,
    ...plan,
    reasonMarks: shownReason(state, plan?.hint),
    thinking: mode.name === 'autoplaying' ? mode.line === null : mode.name === 'waiting',
    winLight: winLight(state),
    autoplay:
      mode.name === 'autoplaying'
        ? { mode: mode.pace, paused: mode.paused, done: mode.done, total: mode.line?.length ?? 0 }
        : null,
    review: study?.kind === 'review' ? shownReview(state, study) : null,
    trial: study?.kind === 'trial' ? shownTrial(study) : null,
  };
}

function whyNoRecord({ facts, assisted, guest, coached }: Game): TableModel['noRecord'] {
  if (facts.deal === null) return 'custom';
  if (facts.rules.faceUp) return 'face-up';
  return guest ? 'file' : assisted ? 'assisted' : coached ? 'coached' : null;
}

/** Finish may turn up while the question about leaving the game is open, and the question then changes. */
function questionOf(state: State, library: Library): Pick<TableModel, 'question' | 'stakes'> {
  const { name = null, ends } = state.question ?? {};
  if (!ends) return { question: name, stakes: null };
  const isAsGoodAsWon = name === 'leave-won-game' || (ends.facts === state.game?.facts && canFinish(state));
  const stakes = library.stakes(ends, isAsGoodAsWon);
  return { question: !stakes.isCounted ? 'leave-uncounted' : isAsGoodAsWon ? 'leave-won-game' : name, stakes };
}

export function modelOf(state: State, library: Library, line?: string): TableModel {
  const { game, options } = state;
  const shown = (state.isReady && state.study) || game;
  return {
    offers: (type) => isOffered(options, type),
    can: (type) => can(state, type),
    canOpen: (dialog) => canOpen(state, dialog),
    reviewCostsHint: (listed) => state.isReady && reviewCostsHint(state, library, listed),
    game: factsOf(state),
    grade: isGrade(game?.drawnFrom) ? game.drawnFrom : null,
    state: snapshotOf(state),
    ...(shown ? shownCards(shown) : { board: null, lastMove: null }),
    stuckReason: stuckReason(state),
    noRecord: game && whyNoRecord(game),
    ...NOTHING_UNDER_WAY,
    thinking: !state.isReady && state.searching,
    ...(state.isReady && underWay(state)),
    notice: state.notice,
    unsaved: state.unsaved,
    happenings: state.happenings,
    ...questionOf(state, library),
    links: state.links,
    settings: state.settings,
    fixedSettings: Object.keys(options.fixed) as (keyof Settings)[],
    nextGame: nextGame(state),
    library,
    line,
    toolbar: options.toolbar,
    cardImages: options.cardImages ?? null,
  };
}
