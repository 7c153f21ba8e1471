import type { Move } from '../rules/position.js';
import { SearchStatus, type Core } from './core.js';
import type { Job, JobContext } from './job.js';
import { readMoves, writePosition } from './pack.js';
import type { Solution } from './types.js';

export interface SearchRequest {
  /** From `packPosition`. */
  position: Uint8Array;
  relaxed: boolean;
  maxPositions: number;
}

export interface SolveRequest extends SearchRequest {
  shorten: boolean;
}

function* searchInSteps(core: Core, maxPositions: number, isLate: () => boolean): Job<SearchStatus> {
  for (;;) {
    const status = core.search(maxPositions);
    const canGoOn = status === SearchStatus.Searching || status === SearchStatus.Shortening;
    if (!canGoOn || core.positionsSearched() >= maxPositions || isLate()) return status;
    yield core.positionsSearched();
  }
}

export function* solveJob({ core, isLate }: JobContext, request: SolveRequest): Job<Solution> {
  writePosition(core, request.position);
  core.startSolve(request.relaxed, request.shorten);
  const status = yield* searchInSteps(core, request.maxPositions, isLate);
  const positions = core.positionsSearched();
  if (status === SearchStatus.Found || status === SearchStatus.Shortening)
    return { status: 'solved', moves: readMoves(core, core.finishLine()), positions };
  return { status: status === SearchStatus.Exhausted ? 'unwinnable' : 'unknown', positions };
}

/** For a position with no stock: whether it is proved that no moves turn a card or send a run home. */
export function* stuckJob({ core, isLate }: JobContext, request: SearchRequest): Job<boolean> {
  writePosition(core, request.position);
  core.startStuckProof();
  return (yield* searchInSteps(core, request.maxPositions, isLate)) === SearchStatus.Exhausted;
}

/** The same search, for the moves that it finds, or none. */
export function* wayForwardJob({ core, isLate }: JobContext, request: SearchRequest): Job<Move[]> {
  writePosition(core, request.position);
  core.startStuckProof();
  const status = yield* searchInSteps(core, request.maxPositions, isLate);
  return status === SearchStatus.Found ? readMoves(core, core.finishLine()) : [];
}
