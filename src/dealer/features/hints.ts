// Fair hints, the page's own `showMove`, and the preview of a plan.

import type { Game } from '../../game/game.js';
import type { Hint } from '../../game/state.js';
import { stagesOfLine } from '../../plans/line.js';
import { isLegal, play } from '../../rules/moves.js';
import { formatPosition } from '../../rules/notation.js';
import { copyMove, hiddenCount, type Move, type Position } from '../../rules/position.js';
import { explain, happen, inTurn, refuse, withEngine } from '../changes.js';
import type { EngineLink } from '../engine-link.js';
import { after, soon, task, type Send, type Service, type Updates } from '../feature.js';
import { canSearch, gameToAnalyse, liveGame, type State } from '../state.js';
import { isAnalysed } from './analysis.js';
import { whyNot } from './play.js';

/** The size of the search that has a hint ready at once, and of the one that uses the player's thinking time. */
const QUICK = 20_000;
const DEEP = 200_000;
/** Each position sent to the engine is checked on the main thread, so a very long shuffle is cut to its end. */
const MAX_HISTORY = 400;
const WHOLE_LINES = ['win', 'winning-move'];
const PREVIEW_STEP_MS = 800;

export type HintAction =
  /** Asks for the best hint, or for the one after that which is showing. */
  | { type: 'hint' }
  | { type: 'hints-found'; list: Hint[]; maxPositions: number }
  | { type: 'give-hint' }
  | { type: 'show-move'; move: Move }
  | { type: 'preview-plan' }
  | { type: 'preview-step' };

/** The game, if help can be given in it now. Help takes over from the solver's play, but not from a finish. */
export function gameToHelp(state: State): Game | null {
  const { mode } = state;
  return mode.name === 'paused' || (mode.name === 'autoplaying' && mode.pace === 'finish') ? null : liveGame(state);
}

/** The positions that a plan passes through, up to the first that shows a new card or sends a run home. */
function visibleCourse(game: Game, plan: Move[]): Position[] {
  const course: Position[] = [];
  let { position } = game;
  for (const move of plan) {
    if (hiddenCount(position) < hiddenCount(game.position) || position.completed > game.position.completed) break;
    course.push((position = play(position, move, game.facts.rules)));
  }
  return course;
}

/** A hint for moves that do not come from the hint search. */
export function hintFor({ position, facts }: Game, plan: Move[], reason: 'shown' | 'winning-move'): Hint {
  return { move: plan[0], plan, reason, stages: stagesOfLine(position, plan, facts.rules) };
}

/** Points out hint `index` of `total`. Of a whole winning line, the table shows only the next stretch. */
export function guide(state: State, hint: Hint, index = 0, total = 1): State {
  const length = WHOLE_LINES.includes(hint.reason) ? visibleCourse(state.game!, hint.plan).length : undefined;
  const shown = { ...hint, plan: hint.plan.slice(0, length), index, total };
  return happen({ ...state, mode: { name: 'guided', hint, shown, preview: null }, notice: null }, { type: 'hint' });
}

export const isHinted = ({ hinted }: State, position: Position): boolean => hinted.includes(formatPosition(position));

/** Counts a hint that is about to be shown, once for a position and all those that its plan passes through. */
export function countHint(state: State, plan: Move[]): State {
  const game = state.game!;
  const course = [game.position];
  for (const move of plan.slice(0, -1)) course.push(play(course.at(-1)!, move, game.facts.rules));
  return {
    ...state,
    game: isHinted(state, game.position) ? game : game.with({ hintCount: game.hintCount + 1 }),
    hinted: [...new Set([...state.hinted, ...course.map(formatPosition)])],
  };
}

export const hintUpdates: Updates<HintAction> = {
  hint(state) {
    const { mode, turn, attached } = state;
    if (!gameToHelp(state) || !attached) return state;
    const showing = mode.name === 'guided' && turn.hints ? turn.hints.list.indexOf(mode.hint) : -1;
    return withEngine(state, { name: 'waiting', help: 'hint', hintIndex: showing + 1 });
  },

  'hints-found'(state, { list, maxPositions }) {
    const { position, facts } = state.game!;
    const legal = list.filter(({ move }) => isLegal(position, move, facts.rules));
    return inTurn(state, { hints: { list: legal.length > 0 ? legal : (state.turn.hints?.list ?? []), maxPositions } });
  },

  'give-hint'(state) {
    const { mode, turn } = state;
    if (mode.name !== 'waiting') return state;
    const list = turn.hints?.list ?? [];
    if (list.length === 0) return explain(state, 'no-hint');
    const index = mode.hintIndex % list.length;
    const counted = countHint(state, list[index].plan);
    return guide(inTurn(counted, { hintsShown: true }), list[index], index, list.length);
  },

  'show-move'(state, { move }) {
    const game = gameToHelp(state);
    if (!game) return state;
    const notice = whyNot(game, move);
    if (notice) return refuse(state, notice);
    return guide(state, hintFor(game, [copyMove(move)], 'shown'));
  },

  /** Acts the shown plan out a move at a time, short of dealing a row. */
  'preview-plan'(state) {
    const { mode, game } = state;
    if (mode.name !== 'guided') return state;
    const moves = mode.shown.plan.filter((move) => move.type === 'move');
    const positions = visibleCourse(game!, moves);
    return positions.length === 0 ? state : { ...state, mode: { ...mode, preview: { moves, positions, step: 1 } } };
  },

  'preview-step'(state) {
    const { mode } = state;
    if (mode.name !== 'guided' || !mode.preview) return state;
    const { step, positions } = mode.preview;
    const preview = step < positions.length ? { ...mode.preview, step: step + 1 } : null;
    return { ...state, mode: { ...mode, preview } };
  },
};

const isWaitingForHint = ({ mode }: State): boolean => mode.name === 'waiting' && mode.help === 'hint';

/** The size of the hint search that should be running, or null for none. */
function wantedSearch(state: State): number | null {
  const { hints, hintsShown } = state.turn;
  const searchesUnasked = state.options.assist !== 'none' && gameToAnalyse(state) !== null;
  if (!hints) return searchesUnasked || (isWaitingForHint(state) && canSearch(state)) ? QUICK : null;
  const hasTimeToThink = searchesUnasked && isAnalysed(state) && !state.hidden && state.mode.name !== 'paused';
  return hasTimeToThink && !hintsShown && hints.maxPositions < DEEP ? DEEP : null;
}

/** The positions since the last turned card or dealt row, which a hint must not lead back to. */
function recentHistory(positions: readonly Position[], cursor: number): Position[] {
  const hidden = hiddenCount(positions[cursor]);
  return positions.slice(Math.max(0, cursor - MAX_HISTORY), cursor).filter((past) => hiddenCount(past) === hidden);
}

export function hintServices(engine: EngineLink, send: Send<HintAction>): Service[] {
  // The engine remembers the plans that it has advised, and sees from the history which one is being followed.
  const search = task(
    (state) => {
      const maxPositions = wantedSearch(state);
      if (maxPositions === null) return null;
      const { positions, cursor, facts } = state.game!;
      return { positions, cursor, relaxed: facts.rules.relaxed, maxPositions, followed: state.turn.hintsFollowed };
    },
    ({ positions, cursor, relaxed, maxPositions, followed }, signal) =>
      engine.search(
        signal,
        async (started) => {
          const ask = (history: Position[]): Promise<Hint[]> =>
            started.hints(positions[cursor], { relaxed, history, maxPositions, signal });
          const history = recentHistory(positions, cursor);
          const list = await ask(history);
          // The way on may lead back through the player's own wanderings, but never through hints that they followed.
          return list.length === 0 && followed < history.length ? ask(history.slice(history.length - followed)) : list;
        },
        (list) => send({ type: 'hints-found', list, maxPositions }),
      ),
  );

  const answer = task(
    (state) => (isWaitingForHint(state) && (state.turn.hints || !canSearch(state)) ? { mode: state.mode } : null),
    (_, signal) => soon(signal, () => send({ type: 'give-hint' })),
  );

  // The last position of a preview stays twice as long, before the cards go back.
  const preview = task(
    ({ mode }) => (mode.name === 'guided' ? mode.preview : null),
    ({ step, positions }, signal) =>
      after(PREVIEW_STEP_MS * (step === positions.length ? 2 : 1), signal, () => send({ type: 'preview-step' })),
  );

  return [search, answer, preview];
}
