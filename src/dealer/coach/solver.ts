// Runs the solver, one search at a time, for whichever feature needs it. Its answers go into `state.findings`.

import type { Engine } from '../../engine/types.js';
import { play } from '../../rules/moves.js';
import { isWon } from '../../rules/position.js';
import type { EngineLink } from '../core/engine-link.js';
import { after, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { MODEST, type Answer, type Search } from '../core/findings.js';
import { canSearch, type Ready } from '../core/state.js';
import { autoplaySearch } from './autoplay.js';
import { positionToJudge } from './checks.js';
import { peekSearch } from './peek.js';

export type SolverAction = { type: 'solved'; answer: Answer };

/** What the player is waiting for comes before what nobody asked for. */
function wantedSearch(state: Ready): Search | null {
  const position = positionToJudge(state);
  return peekSearch(state) ?? autoplaySearch(state) ?? (position && { position, budget: MODEST });
}

/** Every move passes through `play`, so a line is never taken on the engine's word. */
export async function solve(engine: Engine, search: Search, relaxed: boolean, signal?: AbortSignal): Promise<Answer> {
  const { position, budget } = search;
  const solution = await engine.solve(position, { relaxed, ...budget, signal });
  if (solution.status === 'unknown') return { verdict: 'unknown', position, budget };
  if (solution.status === 'unwinnable') return { verdict: 'lost', position };
  const positions = [position];
  for (const move of solution.moves) positions.push(play(positions.at(-1)!, move, { relaxed }));
  if (!isWon(positions.at(-1)!)) throw new Error('the solver gave a line that does not win');
  return { verdict: 'winnable', positions, moves: solution.moves };
}

/** Keeps the solver at work on the search that `searchOf` asks for, in the study on show or else in the game. */
export const solverTask = (
  engine: EngineLink,
  searchOf: (state: Ready) => Search | null,
  onAnswer: (answer: Answer) => void,
): Service =>
  gameTask(
    (state) => {
      const search = canSearch(state) ? searchOf(state) : null;
      return search && { delayMs: 0, ...search, relaxed: (state.study ?? state.game).facts.rules.relaxed };
    },
    (search, signal) => {
      const run = (): unknown =>
        engine.search(signal, (started) => solve(started, search, search.relaxed, signal), onAnswer);
      return search.delayMs > 0 ? after(search.delayMs, signal, run) : run();
    },
  );

export const solverUpdates: Updates<SolverAction> = {
  solved: (state, { answer }) => ({ ...state, findings: state.findings.withAnswer(answer) }),
};

export const solverServices = (engine: EngineLink, send: Send<SolverAction>): Service[] => [
  solverTask(engine, wantedSearch, (answer) => send({ type: 'solved', answer })),
];
