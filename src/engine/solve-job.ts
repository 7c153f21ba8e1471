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

/** For a position with no stock: looks for any moves that turn a card or send a run home. */
function* searchForProgress({ core, isLate }: JobContext, request: SearchRequest): Job<SearchStatus> {
  writePosition(core, request.position);
  core.startStuckProof();
  return yield* searchInSteps(core, request.maxPositions, isLate);
}

/** Whether it is proved that there are no such moves. */
export function* stuckJob(context: JobContext, request: SearchRequest): Job<boolean> {
  return (yield* searchForProgress(context, request)) === SearchStatus.Exhausted;
}

/** The moves that are found, or none. */
export function* wayForwardJob(context: JobContext, request: SearchRequest): Job<Move[]> {
  const { core } = context;
  const status = yield* searchForProgress(context, request);
  return status === SearchStatus.Found ? readMoves(core, core.finishLine()) : [];
}
