// Runs the solver, one search at a time, for whichever feature needs it. Its answers go into `state.findings`.

import type { Engine } from '../../engine/types.js';
import { play } from '../../rules/moves.js';
import { isWon, type Move, type Position } from '../../rules/position.js';
import type { EngineFault, EngineLink } from '../engine-link.js';
import { after, soon, task, type Send, type Service, type Updates } from '../feature.js';
import { MODEST, type Budget, type Search } from '../findings.js';
import { canSearch, type State } from '../state.js';
import { positionToJudge } from './analysis.js';
import { autoplaySearch } from './autoplay.js';
import { peekSearch } from './peek.js';
import { reviewSearch } from './review.js';

type Answer =
  | { type: 'win-found'; positions: Position[]; moves: Move[] }
  | { type: 'loss-proved'; position: Position }
  | { type: 'no-verdict'; position: Position; budget: Budget };

export type SolverAction = Answer | { type: 'engine-fault'; fault: EngineFault };

/** What the player is waiting for comes before what nobody asked for. */
function wantedSearch(state: State): Search | null {
  const asked = peekSearch(state) ?? autoplaySearch(state) ?? reviewSearch(state);
  const position = positionToJudge(state);
  return asked ?? (position && { position, budget: MODEST });
}

/** Every move passes through `play`, so a line is never taken on the engine's word. */
export async function solve(engine: Engine, search: Search, relaxed: boolean, signal?: AbortSignal): Promise<Answer> {
  const { position, budget } = search;
  const solution = await engine.solve(position, { relaxed, ...budget, signal });
  if (solution.status === 'unknown') return { type: 'no-verdict', position, budget };
  if (solution.status === 'unwinnable') return { type: 'loss-proved', position };
  const positions = [position];
  for (const move of solution.moves) positions.push(play(positions.at(-1)!, move, { relaxed }));
  if (!isWon(positions.at(-1)!)) throw new Error('the solver gave a line that does not win');
  return { type: 'win-found', positions, moves: solution.moves };
}

export const solverUpdates: Updates<SolverAction> = {
  'win-found': (state, { positions, moves }) => ({ ...state, findings: state.findings.withWin(positions, moves) }),
  'loss-proved': (state, { position }) => ({ ...state, findings: state.findings.withLoss(position, false) }),
  'no-verdict': (state, { position, budget }) => ({
    ...state,
    findings: state.findings.withNoVerdict(position, budget),
  }),
  'engine-fault': (state, { fault }) => ({ ...state, engine: fault }),
};

export function solverServices(engine: EngineLink, send: Send<SolverAction>): Service[] {
  const search = task(
    (state) => {
      const wanted = canSearch(state) ? wantedSearch(state) : null;
      return wanted && { delayMs: 0, ...wanted, relaxed: state.game!.facts.rules.relaxed };
    },
    (wanted, signal) => {
      const run = (): unknown =>
        engine.search(signal, (started) => solve(started, wanted, wanted.relaxed, signal), send);
      return wanted.delayMs > 0 ? after(wanted.delayMs, signal, run) : run();
    },
  );

  // An element that is moved to another parent is attached again before the microtask, and so keeps its engine.
  const release = task(
    ({ attached, mode }) => (attached || (mode.name === 'loading' && mode.request) ? null : {}),
    (_, signal) => soon(signal, () => engine.release()),
  );

  return [search, release];
}
