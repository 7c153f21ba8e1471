// Help from the solver, which sees the hidden cards: the winning move, and the rescue.

import { withHint } from '../../game/hinted.js';
import type { Stage } from '../../plans/types.js';
import { movesOf } from '../../plans/plan.js';
import { explain, notePeek, withEngine } from '../core/changes.js';
import type { EngineLink } from '../core/engine-link.js';
import { soon, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { Findings, THOROUGH, type Search } from '../core/findings.js';
import { canSearch, type Ready } from '../core/state.js';
import { announce, guided } from './guide.js';
import { mayHelp } from './hints.js';
import { goBack } from '../play/moves.js';

export type PeekAction =
  | { type: 'winning-move' }
  /** With the stages of the winning line, or none. */
  | { type: 'give-winning-move'; stages: Stage[] }
  /** Goes back to the latest position that is known to be winnable. Redo still leads forward again. */
  | { type: 'rescue' }
  | { type: 'give-rescue' };

/** The search that is still needed to say whether the present position can be won. */
export function searchForWin({ game, findings }: Ready): Search | null {
  return findings.isSettled(game.position, THOROUGH) ? null : { position: game.position, budget: THOROUGH };
}

export const explainNoWin = (state: Ready): Ready =>
  explain(state, state.findings.verdict(state.game.position) === 'lost' ? 'unwinnable' : 'no-win-found');

export function peekSearch(state: Ready): Search | null {
  const { mode } = state;
  if (mode.name !== 'waiting' || mode.help === 'hint') return null;
  return mode.help === 'rescue' ? state.findings.nextProbe(state.game.course) : searchForWin(state);
}

export const peekUpdates: Updates<PeekAction> = {
  'winning-move'(state) {
    if (!mayHelp(state) || !state.attached) return state;
    return withEngine(state, { name: 'waiting', help: 'winning-move', hintIndex: 0 });
  },

  'give-winning-move'(state, { stages }) {
    const peeked = notePeek(state);
    const plan = movesOf(stages);
    if (plan.length === 0) return explainNoWin(peeked);
    const game = withHint(peeked.game, plan);
    return announce({ ...peeked, game }, guided(game, { move: plan[0], plan, reason: 'winning-move', stages }));
  },

  rescue: (state) => withEngine(state, { name: 'waiting', help: 'rescue', hintIndex: 0 }),

  'give-rescue'(state) {
    const peeked = notePeek(state);
    const index = state.findings.lastWinnable(state.game.course);
    const count = state.game.cursor - index;
    if (index < 0) return explain(peeked, 'no-rescue');
    if (count === 0) return explain(peeked, 'still-winnable');
    return { ...goBack(peeked, index), notice: { code: 'rescued', count } };
  },
};

export function peekServices(engine: EngineLink, send: Send<PeekAction>): Service[] {
  const isAnswered = (state: Ready, help: 'rescue' | 'winning-move'): boolean =>
    state.mode.name === 'waiting' && state.mode.help === help && !(canSearch(state) && peekSearch(state));

  const rescue = gameTask(
    (state) => (isAnswered(state, 'rescue') ? {} : null),
    (_, signal) => soon(signal, () => send({ type: 'give-rescue' })),
  );

  const winningMove = gameTask(
    (state) => {
      if (!isAnswered(state, 'winning-move')) return null;
      const { position, facts } = state.game;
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
