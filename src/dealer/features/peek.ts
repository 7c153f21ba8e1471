// Help from the solver, which sees the hidden cards: the winning move, and the rescue.

import type { Game } from '../../game/game.js';
import type { Position } from '../../rules/position.js';
import { explain, notePeek, withEngine } from '../changes.js';
import { soon, task, type Send, type Service, type Updates } from '../feature.js';
import { BRIEF, THOROUGH, type Search } from '../findings.js';
import { canSearch, liveGame, type State } from '../state.js';
import { announce, guided } from './guide.js';
import { countHint, gameToHelp, hintFor } from './hints.js';
import { goBack } from './play.js';

export type PeekAction =
  | { type: 'winning-move' }
  | { type: 'give-winning-move' }
  /** Goes back to the latest position that is known to be winnable. Redo still leads forward again. */
  | { type: 'rescue' }
  | { type: 'give-rescue' };

export const positionsSoFar = ({ positions, cursor }: Game): Position[] => positions.slice(0, cursor + 1);

/** The search that is still needed to say whether the present position can be won. */
export function searchForWin({ game, findings }: State): Search | null {
  return findings.isSettled(game!.position, THOROUGH) ? null : { position: game!.position, budget: THOROUGH };
}

/** The search that is still needed to say where the game was last winnable. */
export function searchForTurningPoint({ game, findings }: State): Search | null {
  const position = findings.nextProbe(positionsSoFar(game!));
  return position && { position, budget: BRIEF };
}

export const explainNoWin = (state: State): State =>
  explain(state, state.findings.verdict(state.game!.position) === 'lost' ? 'unwinnable' : 'no-win-found');

export function peekSearch(state: State): Search | null {
  const { mode } = state;
  if (mode.name !== 'waiting' || mode.help === 'hint') return null;
  return mode.help === 'rescue' ? searchForTurningPoint(state) : searchForWin(state);
}

export const peekUpdates: Updates<PeekAction> = {
  'winning-move'(state) {
    if (!gameToHelp(state) || !state.attached) return state;
    return withEngine(state, { name: 'waiting', help: 'winning-move', hintIndex: 0 });
  },

  'give-winning-move'(state) {
    const peeked = notePeek(state);
    const plan = state.findings.line(state.game!.position);
    if (plan.length === 0) return explainNoWin(peeked);
    return announce(countHint(peeked, plan), guided(state, hintFor(state.game!, plan, 'winning-move')));
  },

  rescue: (state) => (liveGame(state) ? withEngine(state, { name: 'waiting', help: 'rescue', hintIndex: 0 }) : state),

  'give-rescue'(state) {
    const peeked = notePeek(state);
    const index = state.findings.lastWinnable(positionsSoFar(state.game!));
    const count = state.game!.cursor - index;
    if (index < 0) return explain(peeked, 'no-rescue');
    if (count === 0) return explain(peeked, 'still-winnable');
    return { ...goBack(peeked, index), notice: { code: 'rescued', count } };
  },
};

export function peekServices(send: Send<PeekAction>): Service[] {
  const answer = task(
    (state) => {
      const { mode } = state;
      if (mode.name !== 'waiting' || mode.help === 'hint') return null;
      return canSearch(state) && peekSearch(state) ? null : { help: mode.help };
    },
    ({ help }, signal) => soon(signal, () => send({ type: `give-${help}` })),
  );
  return [answer];
}
