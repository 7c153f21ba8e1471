// Offers the legal moves that come to the same as a move of mixed suits, which the player has just tried.

import { visibleKey } from '../../plans/plan.js';
import { followsSuit } from '../../rules/cards.js';
import { playAll } from '../../rules/moves.js';
import { isEmpty, type CardMove, type Move, type Position } from '../../rules/position.js';
import { inTurn } from '../core/changes.js';
import type { EngineLink } from '../core/engine-link.js';
import { gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { canSearch, type Guided, type Ready, type Turn } from '../core/state.js';
import { guided, movesMade, plainHint } from './guide.js';

export type CarryAction =
  ({ type: 'try-carry' } & NonNullable<Turn['carry']>) | { type: 'offer-carry'; offer: Offer | null };

/** `moves` come to the same as `carried`. */
interface Offer {
  carried: CardMove;
  moves: Move[];
}

/** Only the column that the cards were pulled to. After a tap: one of their suit, any other, and last an empty one. */
function candidates({ columns }: Position, { from, count, toward }: NonNullable<Turn['carry']>): CardMove[] {
  if (toward !== undefined && toward !== from && columns[toward]) return [{ type: 'move', from, to: toward, count }];
  const head = columns[from].up.at(-count)!;
  const merit = (to: number): number => (isEmpty(columns[to]) ? 0 : followsSuit(head, columns[to].up.at(-1)!) ? 2 : 1);
  const targets = [...columns.keys()].sort((one, other) => merit(other) - merit(one));
  return targets.map((to) => ({ type: 'move', from, to, count }));
}

/** Where the hint on show leads to the same position, the offer takes its way there, so that the hint can go on. */
function offering(state: Ready, { carried, moves }: Offer): Guided {
  const { game, mode } = state;
  const hinted = mode.name === 'guided' ? (mode.partOf ?? mode) : undefined;
  const made = hinted ? movesMade(state, hinted) : 0;
  const goal = visibleKey(playAll(game.position, moves));
  const end = hinted?.guide.path.findIndex((position, step) => step > made && visibleKey(position) === goal) ?? -1;
  const partOf = end < 0 ? undefined : hinted;
  const offered = guided(game, plainHint(partOf?.guide.moves.slice(made, end) ?? moves, 'carry'));
  return { ...offered, guide: { ...offered.guide, carried }, partOf };
}

export const carryUpdates: Updates<CarryAction> = {
  'try-carry': (state, { from, count, toward }) => inTurn(state, { carry: { from, count, toward } }),

  'offer-carry'(state, { offer }) {
    const answered = inTurn(state, { carry: null });
    if (!offer || !['playing', 'guided'].includes(state.mode.name)) return answered;
    return { ...answered, notice: null, mode: offering(state, offer) };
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
            .map((carried) => ({ carried, moves: started.movesToCarry(position, carried) }))
            .find(({ moves }) => moves.length > 0) ?? null,
        (offer) => send({ type: 'offer-carry', offer }),
      ),
  );
  return [findMoves];
}
