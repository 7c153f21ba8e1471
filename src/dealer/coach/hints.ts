// Finding fair hints and giving them, and the page's own `showMove`.

import type { HintRank } from '../../game/guide.js';
import { withHint } from '../../game/hinted.js';
import type { TableHint } from '../../game/state.js';
import { SHORT_PLAN } from '../../plans/plan.js';
import { isLegal } from '../../rules/moves.js';
import { copyMove, hiddenCount, sameMove, type Move, type Position } from '../../rules/position.js';
import { explain, inTurn, refuse, withEngine } from '../core/changes.js';
import type { EngineLink } from '../core/engine-link.js';
import { after, soon, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { canSearch, mayAnalyse, type Guided, type Ready } from '../core/state.js';
import { canFinish, expectsHint, isAnalysed, stuckReason } from './checks.js';
import { announce, guided, movesMade, plainHint } from './guide.js';
import { whyNot } from '../play/moves.js';

/** The size of the search that has a hint ready at once, and of the one that uses the player's thinking time. */
const QUICK = 40_000;
const DEEP = 400_000;
/** A player who has looked at a position for this long may be about to ask for their first hint. */
const PONDERING_MS = 5000;
/** Each position sent to the engine is checked on the main thread, so a very long shuffle is cut to its end. */
const MAX_HISTORY = 400;

export type HintAction =
  /** Asks for the best hint, or for the one after that which is showing. */
  | { type: 'hint' }
  | { type: 'hints-found'; list: TableHint[]; maxPositions: number }
  | { type: 'give-hint' }
  | { type: 'show-move'; move: Move };

/** Whether a hint can be given now. It takes over from the solver's play, but not from a finish. */
export const mayHelp = ({ game, mode, paused }: Ready): boolean =>
  !game.won && !paused && !(mode.name === 'autoplaying' && mode.pace === 'finish');

/** The player keeps their place in a plan when they ask again and get the rest of it. */
function isRestOf(state: Ready, mode: Guided, { plan }: TableHint): boolean {
  const rest = mode.guide.moves.slice(movesMade(state, mode));
  return rest.length === plan.length && rest.every((move, index) => sameMove(move, plan[index]));
}

function rankIn(list: TableHint[], index: number): HintRank {
  const [chance, best] = [list[index].chance!, list[0].chance!];
  const shortIndex = list.findIndex(({ plan }) => plan.length <= SHORT_PLAN);
  return { index, total: list.length, shortIndex, chance, best };
}

export const hintUpdates: Updates<HintAction> = {
  hint(state) {
    const { mode, turn, attached } = state;
    if (!mayHelp(state) || !attached) return state;
    const showing = mode.name === 'guided' && turn.hints ? turn.hints.list.indexOf(mode.hint) : -1;
    const following =
      mode.name === 'guided' && movesMade(state, mode) > 0 && mode.hint.chance !== undefined ? mode : undefined;
    return withEngine(state, { name: 'waiting', help: 'hint', hintIndex: showing + 1, following });
  },

  'hints-found'(state, { list, maxPositions }) {
    const { position, facts } = state.game;
    const legal = list.filter(({ move }) => isLegal(position, move, facts.rules));
    return inTurn(state, { hints: { list: legal.length > 0 ? legal : (state.turn.hints?.list ?? []), maxPositions } });
  },

  'give-hint'(state) {
    const { mode, turn } = state;
    if (mode.name !== 'waiting') return state;
    const list = turn.hints?.list ?? [];
    if (list.length === 0)
      return explain(state, stuckReason(state) ?? (canFinish(state) ? 'still-winnable' : 'no-hint'));
    const index = mode.hintIndex % list.length;
    const hint = list[index];
    const counted = inTurn({ ...state, game: withHint(state.game, hint.plan) }, { hintsShown: true });
    const { following } = mode;
    if (following && isRestOf(state, following, hint)) return announce(counted, { ...following, hint, playing: null });
    return announce(counted, guided(state.game, hint, rankIn(list, index)));
  },

  'show-move'(state, { move }) {
    if (!mayHelp(state)) return state;
    const notice = whyNot(state.game, move);
    if (notice) return refuse(state, notice);
    return announce(state, guided(state.game, plainHint([copyMove(move)], 'shown')));
  },
};

const isWaitingForHint = ({ mode }: Ready): boolean => mode.name === 'waiting' && mode.help === 'hint';

/** With no hint to give, it is first found out whether the player is stuck. */
const hasAnswer = ({ turn: { hints, stuckChecked } }: Ready): boolean =>
  hints !== null && (hints.list.length > 0 || stuckChecked);

/** The hint search that should be running, or should start after a delay. Null for none. */
function wantedSearch(state: Ready): { maxPositions: number; delayMs: number } | null {
  const { hints, hintsShown } = state.turn;
  const searchesUnasked = state.options.assist !== 'none' && mayAnalyse(state);
  const hasTimeToThink =
    searchesUnasked && isAnalysed(state) && !state.hidden && !state.paused && state.mode.name === 'playing';
  if (hints) {
    const goesDeeper = hasTimeToThink && state.game.hintCount > 0 && !hintsShown && hints.maxPositions < DEEP;
    return goesDeeper ? { maxPositions: DEEP, delayMs: 0 } : null;
  }
  const isDue = isWaitingForHint(state) ? canSearch(state) : searchesUnasked && expectsHint(state);
  return isDue || hasTimeToThink ? { maxPositions: QUICK, delayMs: isDue ? 0 : PONDERING_MS } : null;
}

/** The positions since the last turned card or dealt row, which a hint must not lead back to. */
function recentHistory(positions: readonly Position[], cursor: number): Position[] {
  const hidden = hiddenCount(positions[cursor]);
  return positions.slice(Math.max(0, cursor - MAX_HISTORY), cursor).filter((past) => hiddenCount(past) === hidden);
}

export function hintServices(engine: EngineLink, send: Send<HintAction>): Service[] {
  // The engine remembers the plans that it has advised, and sees from the history which one is being followed.
  const search = gameTask(
    (state) => {
      const wanted = wantedSearch(state);
      if (!wanted) return null;
      const { positions, cursor, facts } = state.game;
      return { positions, cursor, relaxed: facts.rules.relaxed, ...wanted, followed: state.turn.hintsFollowed };
    },
    ({ positions, cursor, relaxed, maxPositions, delayMs, followed }, signal) => {
      const start = (): unknown =>
        engine.search(
          signal,
          async (started) => {
            const ask = (history: Position[]): Promise<TableHint[]> =>
              started.hints(positions[cursor], { relaxed, history, maxPositions, signal });
            const history = recentHistory(positions, cursor);
            const list = await ask(history);
            // If every plan repeats a position, it may repeat those that the player chose, but none that hints led to.
            return list.length === 0 && followed < history.length
              ? ask(history.slice(history.length - followed))
              : list;
          },
          (list) => send({ type: 'hints-found', list, maxPositions }),
        );
      if (delayMs) after(delayMs, signal, start);
      else start();
    },
  );

  const answer = gameTask(
    (state) => (isWaitingForHint(state) && (hasAnswer(state) || !canSearch(state)) ? { mode: state.mode } : null),
    (_, signal) => soon(signal, () => send({ type: 'give-hint' })),
  );

  return [search, answer];
}
