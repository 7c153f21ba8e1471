// A plan on show: it stays while the player follows it, and can be played for them.

import type { Game } from '../../game/game.js';
import { guideFor, hintAt, type HintRank, type ShownHint } from '../../game/guide.js';
import type { TableHint } from '../../game/state.js';
import { sameMove, type Move } from '../../rules/position.js';
import { happen, inMode, inTurn, refuse, stop } from '../core/changes.js';
import { after, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { mayPlayOn, PLAYING, type Guided, type Ready, type State } from '../core/state.js';
import { commit, whyNot } from '../play/moves.js';

const PLAY_STEP_MS = { slow: 700, normal: 400, fast: 200, off: 0 };

/** The winning move and the page's `showMove` are left for the player to make. */
const ONLY_POINTED_OUT = ['winning-move', 'shown'];

export type GuideAction =
  /** Makes the plan's moves, up to number `end`. */
  | { type: 'play-plan'; end: number }
  | { type: 'play-plan-tick' }
  /** Leaves the hint where the game stands. */
  | { type: 'stop-plan' }
  /** Marks a worse hint's reason on the cards in place of its move, or goes back to that. */
  | { type: 'switch-marks' }
  | { type: 'dismiss-hint' };

/** Of a whole winning line, the table shows only the stretch up to the next new card or run home. */
function firstStretch({ stages }: TableHint): TableHint['stages'] {
  const end = stages.findIndex(({ purpose }) => ['deal', 'turn-card', 'complete-run'].includes(purpose));
  return end < 0 ? stages : stages.slice(0, end + 1);
}

/** A hint for moves that need no explaining, and so make one stage. */
export function plainHint(plan: Move[], reason: 'shown' | 'winning-move' | 'carry'): TableHint {
  return { move: plan[0], plan, reason, stages: [{ purpose: 'carry', moves: plan, cards: [], columns: [] }] };
}

/** The mode that points out a hint for the game's position. */
export function guided(game: Game, hint: TableHint, rank?: HintRank): Guided {
  const stages = hint.reason === 'winning-move' ? firstStretch(hint) : hint.stages;
  const guide = guideFor(game.position, { ...hint, stages }, rank);
  return { name: 'guided', hint, guide, from: game.cursor, playing: null };
}

/** Shows a hint that was asked for. */
export const announce = (state: Ready, mode: Guided): Ready =>
  happen({ ...state, mode, notice: null }, { type: 'hint' });

/** How many of the plan's moves have been made. */
export const movesMade = ({ game }: Ready, { from }: Guided): number => game.cursor - from;

export const shownHint = (state: Ready, mode: Guided): ShownHint => hintAt(mode.guide, movesMade(state, mode));

export const mayPlayPlan = ({ mode }: Ready): boolean =>
  mode.name === 'guided' && !mode.playing && !ONLY_POINTED_OUT.includes(mode.hint.reason);

/** While a plan is being played for the player: the move that comes next. */
export function nextMoveOfPlan(state: Ready): Move | null {
  const { mode } = state;
  return mode.name === 'guided' && mode.playing ? mode.guide.moves[movesMade(state, mode)] : null;
}

/** Whether the game stands on a plan, with some of its moves still to make. */
function isWithin(state: Ready, plan: Guided): boolean {
  const { positions, steps } = state.game;
  const { moves, path } = plan.guide;
  const made = movesMade(state, plan);
  if (positions[plan.from] !== path[0] || made < 0 || made >= moves.length) return false;
  return moves.slice(0, made).every((move, index) => sameMove(move, steps[plan.from + index].move));
}

/** A new position ends every mode. This puts a plan back on show if the move or undo has left the game on it. */
export function keepGuiding(state: Ready, before: State): Ready {
  if (!before.isReady || state.mode.name !== 'playing' || state.game.position === before.game.position) return state;
  const { mode, turn } = before;
  const plans = mode.name === 'guided' ? [mode, mode.partOf, turn.playedPlan] : [turn.playedPlan];
  const plan = plans.find((each) => each && isWithin(state, each));
  return plan ? { ...state, mode: { ...plan, playing: null } } : state;
}

export const guideUpdates: Updates<GuideAction> = {
  'play-plan': (state, { end }) =>
    inMode(state, 'guided', (mode) => ({ playing: { first: movesMade(state, mode), end } })),

  'stop-plan': (state) => inMode(state, 'guided', () => ({ playing: null })),

  'switch-marks': (state) => inMode(state, 'guided', ({ marksReason }) => ({ marksReason: !marksReason })),

  'dismiss-hint': (state) => (state.mode.name === 'guided' ? { ...state, mode: PLAYING } : state),

  /** The moves are joined, so that one undo takes them all back. */
  'play-plan-tick'(state) {
    const { mode, game } = state;
    if (mode.name !== 'guided' || !mode.playing) return state;
    const made = movesMade(state, mode);
    const move = nextMoveOfPlan(state)!;
    const notice = whyNot(game, move);
    if (notice) return refuse(stop(state), notice);
    const next = commit(state, move, 'solver', made > mode.playing.first);
    return made + 1 < mode.playing.end
      ? inTurn({ ...next, mode }, { mayFinish: false })
      : inTurn(next, { playedPlan: mode });
  },
};

export function guideServices(send: Send<GuideAction>, offer: (action: GuideAction) => boolean): Service[] {
  const play = gameTask(
    (state) => {
      const { mode } = state;
      if (mode.name !== 'guided' || !mode.playing || !mayPlayOn(state)) return null;
      const made = movesMade(state, mode);
      return { made, delayMs: made === mode.playing.first ? 0 : PLAY_STEP_MS[state.settings.animation] };
    },
    ({ delayMs }, signal) =>
      after(delayMs, signal, () => offer({ type: 'play-plan-tick' }) || send({ type: 'stop-plan' })),
  );

  return [play];
}
