// Help from the solver, which sees the hidden cards: the winning move, and the rescue.

import type { Game } from '../../game/game.js';
import type { Stage } from '../../plans/types.js';
import type { Position } from '../../rules/position.js';
import { explain, notePeek, withEngine } from '../changes.js';
import type { EngineLink } from '../engine-link.js';
import { soon, task, type Send, type Service, type Updates } from '../feature.js';
import { BRIEF, Findings, THOROUGH, type Search } from '../findings.js';
import { canSearch, liveGame, type State } from '../state.js';
import { announce, guided } from './guide.js';
import { countHint, gameToHelp } from './hints.js';
import { goBack } from './play.js';

export type PeekAction =
  | { type: 'winning-move' }
  /** With the stages of the winning line, or none. */
  | { type: 'give-winning-move'; stages: Stage[] }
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

  'give-winning-move'(state, { stages }) {
    const peeked = notePeek(state);
    const plan = stages.flatMap(({ moves }) => moves);
    if (plan.length === 0) return explainNoWin(peeked);
    return announce(countHint(peeked, plan), guided(state, { move: plan[0], plan, reason: 'winning-move', stages }));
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

export function peekServices(engine: EngineLink, send: Send<PeekAction>): Service[] {
  const isAnswered = (state: State, help: 'rescue' | 'winning-move'): boolean =>
    state.mode.name === 'waiting' && state.mode.help === help && !(canSearch(state) && peekSearch(state));

  const rescue = task(
    (state) => (isAnswered(state, 'rescue') ? {} : null),
    (_, signal) => soon(signal, () => send({ type: 'give-rescue' })),
  );

  const winningMove = task(
    (state) => {
      if (!isAnswered(state, 'winning-move')) return null;
      const { position, facts } = state.game!;
      return { position, rules: facts.rules, findings: canSearch(state) ? state.findings : Findings.NONE };
    },
    ({ position, rules, findings }, signal) => {
      const line = findings.line(position);
      const give = (stages: Stage[]): void => send({ type: 'give-winning-move', stages });
      if (line.length === 0) return soon(signal, () => give([]));
      return engine.search(signal, async (started) => started.stagesOfLine(position, line, rules), give);
    },
  );

  return [rescue, winningMove];
}
