// What is looked for in each position unasked: is it stuck, can it be finished, can it still be won?

import type { Game } from '../../game/game.js';
import type { Verdict } from '../../game/model.js';
import type { StuckReason } from '../../game/state.js';
import { pathOf, QUICK_STUCK_POSITIONS } from '../../plans/plan.js';
import { legalMoves, refusal } from '../../rules/moves.js';
import { faceDownCount, hiddenCount, isEmpty, isWon, type Move, type Position } from '../../rules/position.js';
import { inTurn, notePeek } from '../core/changes.js';
import type { EngineLink } from '../core/engine-link.js';
import { after, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { MODEST } from '../core/findings.js';
import { liveGame, mayAnalyse, type Ready, type State } from '../core/state.js';

/** About as long as cards are in the air. Waiting for that keeps them smooth, and a burst of moves is searched once. */
const SETTLING_MS = 250;

export type CheckAction =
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
  state.isReady && !state.game.won && state.mode.name !== 'autoplaying' && finishingLine(state).length > 0;

/** The position in which to look for a certain win, though cards are still face down. */
function positionToProve(state: Ready): Position | null {
  const { position } = state.game;
  if (!mayAnalyse(state) || !state.turn.stuckChecked || state.settings.finish === 'off' || state.hidden) return null;
  const isOpen = position.stock.length === 0 && faceDownCount(position) > 0 && !state.findings.isStuck(position);
  return isOpen && !state.findings.certainLine(position) ? position : null;
}

const isLightOn = ({ options, settings, study }: Ready): boolean =>
  options.assist === 'full' && settings.winLight && !study;

/** The "Can I still win?" light, or null while it is off. */
export function winLight(state: Ready): Verdict | null {
  if (!isLightOn(state)) return null;
  const verdict = state.findings.verdict(state.game.position);
  return verdict === 'checking' && state.engine !== 'ok' ? 'unknown' : verdict;
}

/** The position that Finish or the light needs the solver's verdict on, if that is still to come. */
export function positionToJudge(state: Ready): Position | null {
  const { game } = state;
  if (!mayAnalyse(state) || !state.turn.stuckChecked || !(isFinishable(state, game) || isLightOn(state))) return null;
  return state.findings.isSettled(game.position, MODEST) ? null : game.position;
}

/**
 * Whether a hint is to be had ready at once: for a player who has used one in this game, and at its start, which also
 * warms the engine up. Most players never ask.
 */
export const expectsHint = ({ game, options }: Ready): boolean =>
  options.assist !== 'none' && (game.hintCount > 0 || !game.canUndo);

/** Whether all that is looked for unasked has been looked for, so that the engine has time for other things. */
export const isAnalysed = (state: Ready): boolean =>
  mayAnalyse(state) && state.turn.stuckChecked && positionToJudge(state) === null;

/** Notes what is known of a new position without a search. All that follows a lost or stuck position is so too. */
export function notePlainFindings(state: Ready, before: State): Ready {
  const { game, findings } = state;
  if (game.won || game.position === liveGame(before)?.position) return state;
  const previous = game.positions[game.cursor - 1];
  const stuck = plainlyStuck(game) !== null || (game.canUndo && findings.isStuck(previous));
  const lost = stuck || (game.canUndo && findings.verdict(previous) === 'lost');
  return lost ? { ...state, findings: findings.withLoss(game.position, stuck) } : state;
}

export const noteLightPeek = (state: Ready): Ready => (liveGame(state) && isLightOn(state) ? notePeek(state) : state);

export const checkUpdates: Updates<CheckAction> = {
  'cards-settled': (state) => inTurn(state, { settled: true }),

  'stuck-checked'(state, { stuck }) {
    const findings = stuck ? state.findings.withLoss(state.game.position, true) : state.findings;
    return inTurn({ ...state, findings }, { stuckChecked: true });
  },

  'certainty-checked': (state, { positions, moves }) => ({
    ...state,
    findings: state.findings.withCertainLine(positions, moves),
  }),
};

export function checkServices(engine: EngineLink, send: Send<CheckAction>): Service[] {
  const waitForCards = gameTask(
    ({ attached, turn, game }) => (attached && !turn.settled && !game.won ? { position: game.position } : null),
    (_, signal) => after(SETTLING_MS, signal, () => send({ type: 'cards-settled' })),
  );

  // This waits for any hints that are wanted.
  const checkStuck = gameTask(
    (state) => {
      const { game, mode } = state;
      const { hints, stuckChecked } = state.turn;
      const awaitsHints = !hints && (expectsHint(state) || (mode.name === 'waiting' && mode.help === 'hint'));
      if (!mayAnalyse(state) || stuckChecked || awaitsHints) return null;
      return { position: game.position, relaxed: game.facts.rules.relaxed };
    },
    ({ position, relaxed }, signal) =>
      engine.search(
        signal,
        (started) => started.isStuck(position, { relaxed, signal, maxPositions: QUICK_STUCK_POSITIONS }),
        (stuck) => send({ type: 'stuck-checked', stuck }),
      ),
  );

  const proveWin = gameTask(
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
