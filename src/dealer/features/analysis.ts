// What is looked for in each position unasked: is it stuck, can it be finished, can it still be won?

import type { Game } from '../../game/game.js';
import type { Verdict } from '../../game/model.js';
import type { StuckReason } from '../../game/state.js';
import { pathOf } from '../../plans/plan.js';
import { legalMoves, refusal } from '../../rules/moves.js';
import { faceDownCount, hiddenCount, isEmpty, isWon, type Move, type Position } from '../../rules/position.js';
import { inTurn, notePeek } from '../changes.js';
import type { EngineLink } from '../engine-link.js';
import { after, task, type Send, type Service, type Updates } from '../feature.js';
import { MODEST } from '../findings.js';
import { gameToAnalyse, liveGame, type State } from '../state.js';

/** About as long as cards are in the air. Waiting for that keeps them smooth, and a burst of moves is searched once. */
const SETTLING_MS = 250;

export type AnalysisAction =
  | { type: 'cards-settled' }
  | { type: 'stuck-checked'; stuck: boolean }
  | { type: 'certainty-checked'; positions: Position[]; moves: Move[] };

/** The reasons for being stuck that need no search, and so no engine. */
function plainlyStuck({ position, facts }: Game): StuckReason | null {
  const dealRefusal = refusal(position, { type: 'deal' }, facts.rules);
  if (dealRefusal === 'too-few-cards') return faceDownCount(position) === 0 ? dealRefusal : null;
  // Any card can go to an empty column, which saves listing the moves for most of an ending.
  if (dealRefusal !== 'no-stock' || position.columns.some(isEmpty)) return null;
  return legalMoves(position).length === 0 ? 'no-moves' : null;
}

export function stuckReason(state: State): StuckReason | null {
  const game = liveGame(state);
  return game && state.findings.isStuck(game.position) ? (plainlyStuck(game) ?? 'no-progress') : null;
}

/** Whether the solver may look for a Finish: it is not turned off, and no card is hidden for the solver to peek at. */
export const isFinishable = (state: State, game: Game): boolean =>
  hiddenCount(game.position) === 0 && state.settings.finish !== 'off';

/** The moves that Finish would play in the game on the table, or none. They were found without a peek. */
export function finishingLine({ game, findings, settings }: State): Move[] {
  if (!game || settings.finish === 'off') return [];
  const solved = hiddenCount(game.position) === 0 ? findings.line(game.position) : [];
  return solved.length > 0 ? solved : (findings.certainLine(game.position) ?? []);
}

export const canFinish = (state: State): boolean =>
  liveGame(state) !== null && state.mode.name !== 'autoplaying' && finishingLine(state).length > 0;

/** The position in which to look for a certain win, though cards are still face down. */
function positionToProve(state: State): Position | null {
  const position = gameToAnalyse(state)?.position;
  if (!position || !state.turn.stuckChecked || state.settings.finish === 'off' || state.hidden) return null;
  const isOpen = position.stock.length === 0 && faceDownCount(position) > 0 && !state.findings.isStuck(position);
  return isOpen && !state.findings.certainLine(position) ? position : null;
}

const isLightOn = (state: State): boolean => state.options.assist === 'full' && state.settings.winLight;

/** The "Can I still win?" light, or null while it is off. */
export function winLight(state: State): Verdict | null {
  if (!state.game || !isLightOn(state)) return null;
  const verdict = state.findings.verdict(state.game.position);
  return verdict === 'checking' && state.engine !== 'ok' ? 'unknown' : verdict;
}

/** The position that Finish or the light needs the solver's verdict on, if that is still to come. */
export function positionToJudge(state: State): Position | null {
  const game = gameToAnalyse(state);
  if (!game || !state.turn.stuckChecked || !(isFinishable(state, game) || isLightOn(state))) return null;
  return state.findings.isSettled(game.position, MODEST) ? null : game.position;
}

/** Whether all that is looked for unasked has been looked for, so that the engine has time for other things. */
export const isAnalysed = (state: State): boolean =>
  gameToAnalyse(state) !== null && state.turn.stuckChecked && positionToJudge(state) === null;

/** Notes what is known of a new position without a search. All that follows a lost or stuck position is so too. */
export function notePlainFindings(state: State, before: State): State {
  const game = liveGame(state);
  if (!game || game.position === liveGame(before)?.position) return state;
  const { findings } = state;
  const previous = game.positions[game.cursor - 1];
  const stuck = plainlyStuck(game) !== null || (game.canUndo && findings.isStuck(previous));
  const lost = stuck || (game.canUndo && findings.verdict(previous) === 'lost');
  return lost ? { ...state, findings: findings.withLoss(game.position, stuck) } : state;
}

export const noteLightPeek = (state: State): State => (liveGame(state) && isLightOn(state) ? notePeek(state) : state);

export const analysisUpdates: Updates<AnalysisAction> = {
  'cards-settled': (state) => inTurn(state, { settled: true }),

  'stuck-checked'(state, { stuck }) {
    const findings = stuck ? state.findings.withLoss(state.game!.position, true) : state.findings;
    return inTurn({ ...state, findings }, { stuckChecked: true });
  },

  'certainty-checked': (state, { positions, moves }) => ({
    ...state,
    findings: state.findings.withCertainLine(positions, moves),
  }),
};

export function analysisServices(engine: EngineLink, send: Send<AnalysisAction>): Service[] {
  const waitForCards = task(
    (state) => {
      const game = state.attached && !state.turn.settled ? liveGame(state) : null;
      return game && { position: game.position };
    },
    (_, signal) => after(SETTLING_MS, signal, () => send({ type: 'cards-settled' })),
  );

  // This waits for the hints, since the player may ask for one at any moment.
  const checkStuck = task(
    (state) => {
      const game = gameToAnalyse(state);
      const { hints, stuckChecked } = state.turn;
      if (!game || stuckChecked || !(hints || state.options.assist === 'none')) return null;
      return { position: game.position, relaxed: game.facts.rules.relaxed };
    },
    ({ position, relaxed }, signal) =>
      engine.search(
        signal,
        (started) => started.isStuck(position, { relaxed, signal }),
        (stuck) => send({ type: 'stuck-checked', stuck }),
      ),
  );

  const proveWin = task(
    (state) => {
      const position = positionToProve(state);
      return position && { position };
    },
    ({ position }, signal) =>
      engine.search(
        signal,
        async (started) => {
          const moves = (await started.certainLine(position, { signal })) ?? [];
          const positions = pathOf(position, moves);
          if (moves.length > 0 && !isWon(positions.at(-1)!)) throw new Error('the proof gave a line that does not win');
          return { type: 'certainty-checked', positions, moves } as const;
        },
        send,
      ),
  );

  return [waitForCards, checkStuck, proveWin];
}
