// Offers the legal moves that come to the same as a move of mixed suits, which the player has just tried.

import { followsSuit } from '../../rules/cards.js';
import { isEmpty, type CardMove, type Move, type Position } from '../../rules/position.js';
import { inTurn } from '../core/changes.js';
import type { EngineLink } from '../core/engine-link.js';
import { gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { canSearch, type Turn } from '../core/state.js';
import { guided, plainHint } from './guide.js';

export type CarryAction = ({ type: 'try-carry' } & NonNullable<Turn['carry']>) | { type: 'offer-carry'; moves: Move[] };

/** Only the column that the cards were pulled to. After a tap: one of their suit, any other, and last an empty one. */
function candidates({ columns }: Position, { from, count, toward }: NonNullable<Turn['carry']>): CardMove[] {
  if (toward !== undefined && toward !== from && columns[toward]) return [{ type: 'move', from, to: toward, count }];
  const head = columns[from].up.at(-count)!;
  const merit = (to: number): number => (isEmpty(columns[to]) ? 0 : followsSuit(head, columns[to].up.at(-1)!) ? 2 : 1);
  const targets = [...columns.keys()].sort((one, other) => merit(other) - merit(one));
  return targets.map((to) => ({ type: 'move', from, to, count }));
}

export const carryUpdates: Updates<CarryAction> = {
  'try-carry': (state, { from, count, toward }) => inTurn(state, { carry: { from, count, toward } }),

  'offer-carry'(state, { moves }) {
    const answered = inTurn(state, { carry: null });
    if (moves.length === 0 || !['playing', 'guided'].includes(state.mode.name)) return answered;
    return { ...answered, notice: null, mode: guided(state.game, plainHint(moves, 'carry')) };
  },
};

export function carryServices(engine: EngineLink, send: Send<CarryAction>): Service[] {
  const findMoves = gameTask(
    (state) =>
      state.turn.carry && canSearch(state) ? { position: state.game.position, carry: state.turn.carry } : null,
    ({ position, carry }, signal) =>
      engine.search(
        signal,
        async (started) =>
          candidates(position, carry)
            .map((move) => started.movesToCarry(position, move))
            .find((moves) => moves.length > 0) ?? [],
        (moves) => send({ type: 'offer-carry', moves }),
      ),
  );
  return [findMoves];
}
