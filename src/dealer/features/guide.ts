// A plan on show: it stays while the player follows it, and can be stepped through or played.

import { guideFor, hintAt, type HintRank, type ShownHint } from '../../game/guide.js';
import type { TableHint } from '../../game/state.js';
import { sameMove, type Move } from '../../rules/position.js';
import { happen, inMode, inTurn, refuse, stop } from '../changes.js';
import { after, task, type Send, type Service, type Updates } from '../feature.js';
import type { Guided, State } from '../state.js';
import { commit, whyNot } from './play.js';

const PREVIEW_STEP_MS = 800;
const PLAY_STEP_MS = { slow: 700, normal: 400, fast: 200, off: 0 };

/** The winning move and the page's `showMove` are left for the player to make. */
const ONLY_POINTED_OUT = ['winning-move', 'shown'];

/** A plan that is neither being looked ahead in nor played. */
export const AT_REST = { ahead: 0, previewing: false, playing: null };

export type GuideAction =
  /** Acts the plan out by itself, and then puts the cards back. */
  | { type: 'preview-plan' }
  | { type: 'preview-tick' }
  /** Shows one move more of the plan, or one fewer. */
  | { type: 'step-plan'; by: 1 | -1 }
  | { type: 'end-preview' }
  | { type: 'play-plan'; part: 'stage' | 'all' }
  | { type: 'play-plan-tick' };

/** Of a whole winning line, the table shows only the stretch up to the next new card or run home. */
function firstStretch({ stages }: TableHint): TableHint['stages'] {
  const end = stages.findIndex(({ purpose }) => ['deal', 'turn-card', 'complete-run'].includes(purpose));
  return end < 0 ? stages : stages.slice(0, end + 1);
}

/** A hint for moves that need no explaining, and so make one stage. */
export function plainHint(plan: Move[], reason: 'shown' | 'winning-move' | 'carry'): TableHint {
  return { move: plan[0], plan, reason, stages: [{ purpose: 'carry', moves: plan, cards: [], columns: [] }] };
}

/** The mode that points out a hint for the position after `from` moves. */
export function guided({ game }: State, hint: TableHint, rank?: HintRank, from = game!.cursor): Guided {
  const stages = hint.reason === 'winning-move' ? firstStretch(hint) : hint.stages;
  const guide = guideFor(game!.positions[from], { reason: hint.reason, stages }, rank);
  return { name: 'guided', hint, guide, from, ...AT_REST, review: null };
}

/** Shows a hint that was asked for. */
export const announce = (state: State, mode: Guided): State =>
  happen({ ...state, mode, notice: null }, { type: 'hint' });

/** How many of the plan's moves have been made in the game. A review's plan was never played. */
export const movesMade = ({ game }: State, { from, review }: Guided): number => (review ? 0 : game!.cursor - from);

export const shownHint = (state: State, mode: Guided): ShownHint =>
  hintAt(mode.guide, movesMade(state, mode) + mode.ahead);

/** While a plan is being played for the player: the move that comes next. */
export function nextMoveOfPlan(state: State): Move | null {
  const { mode } = state;
  return mode.name === 'guided' && mode.playing ? mode.guide.moves[movesMade(state, mode)] : null;
}

/** Whether the game stands on a plan, with some of its moves still to make. */
function isWithin(state: State, plan: Guided): boolean {
  const { positions, steps } = state.game!;
  const { moves, path } = plan.guide;
  const made = movesMade(state, plan);
  if (plan.review || positions[plan.from] !== path[0] || made < 0 || made >= moves.length) return false;
  return moves.slice(0, made).every((move, index) => sameMove(move, steps[plan.from + index].move));
}

/** A new position ends every mode. This puts a plan back on show if the move or undo has left the game on it. */
export function keepGuiding(state: State, before: State): State {
  const { mode, turn, game } = before;
  if (mode.name === 'loading' || state.mode.name !== 'playing' || state.game!.position === game!.position) return state;
  const plan = [mode.name === 'guided' && mode, turn.playedPlan].find((each) => each && isWithin(state, each));
  return plan ? { ...state, mode: { ...plan, ...AT_REST } } : state;
}

/** A preview ends by pointing at the last move, since making it would show a new card. */
const furthestAhead = (state: State, mode: Guided): number =>
  mode.hint.reason === 'winning-move' ? 0 : mode.guide.moves.length - 1 - movesMade(state, mode);

export const guideUpdates: Updates<GuideAction> = {
  'preview-plan': (state) =>
    inMode(state, 'guided', (mode) =>
      furthestAhead(state, mode) > 0 ? { ahead: 1, previewing: true, playing: null } : {},
    ),

  'preview-tick': (state) =>
    inMode(state, 'guided', (mode) =>
      mode.ahead < furthestAhead(state, mode) ? { ahead: mode.ahead + 1 } : { ahead: 0, previewing: false },
    ),

  'step-plan': (state, { by }) =>
    inMode(state, 'guided', (mode) => ({
      ahead: Math.max(0, Math.min(mode.ahead + by, furthestAhead(state, mode))),
      previewing: false,
      playing: null,
    })),

  'end-preview': (state) => inMode(state, 'guided', () => AT_REST),

  /** A stage is played up to the end of the one that is on show. */
  'play-plan': (state, { part }) =>
    inMode(state, 'guided', (mode) => {
      if (mode.review || mode.playing || ONLY_POINTED_OUT.includes(mode.hint.reason)) return {};
      const { step, stages, length } = shownHint(state, mode);
      const playing = { first: movesMade(state, mode), end: part === 'all' ? length : step + stages[0].moves.length };
      return { ahead: 0, previewing: false, playing };
    }),

  /** The moves are joined, so that one undo takes them all back. */
  'play-plan-tick'(state) {
    const { mode, game } = state;
    if (mode.name !== 'guided' || !mode.playing) return state;
    const made = movesMade(state, mode);
    const move = nextMoveOfPlan(state)!;
    const notice = whyNot(game!, move);
    if (notice) return refuse(stop(state), notice);
    const next = commit(state, move, 'solver', made > mode.playing.first);
    return made + 1 < mode.playing.end
      ? inTurn({ ...next, mode }, { mayFinish: false })
      : inTurn(next, { playedPlan: mode });
  },
};

/** `offer` sends an action unless the page refuses it, and returns whether it did. */
export function guideServices(send: Send<GuideAction>, offer: (action: GuideAction) => boolean): Service[] {
  // The last move of a preview stays twice as long, before the cards go back.
  const preview = task(
    (state) => {
      const { mode } = state;
      if (mode.name !== 'guided' || !mode.previewing || !state.attached) return null;
      return { ahead: mode.ahead, isLast: mode.ahead === furthestAhead(state, mode) };
    },
    ({ isLast }, signal) => after(PREVIEW_STEP_MS * (isLast ? 2 : 1), signal, () => send({ type: 'preview-tick' })),
  );

  const play = task(
    (state) => {
      const { mode } = state;
      if (mode.name !== 'guided' || !mode.playing || !state.attached) return null;
      const made = movesMade(state, mode);
      return { made, delayMs: made === mode.playing.first ? 0 : PLAY_STEP_MS[state.settings.animation] };
    },
    ({ delayMs }, signal) =>
      after(delayMs, signal, () => offer({ type: 'play-plan-tick' }) || send({ type: 'end-preview' })),
  );

  return [preview, play];
}
