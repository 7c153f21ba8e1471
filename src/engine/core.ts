/** The exports of one instance of the WASM module: see assembly/index.ts. */
export interface Core {
  memory: WebAssembly.Memory;
  positionAddress(): number;
  movesAddress(): number;
  legalMoves(relaxed: boolean): number;
  startSolve(relaxed: boolean, shorten: boolean): void;
  startStuckProof(): void;
  /** Searches for a moment, and never past `limit` positions in all. */
  search(limit: number): Outcome;
  positionsSearched(): number;
  /** Ends the search, leaves its line at `movesAddress()`, and returns the number of moves. */
  finishLine(): number;
  /** Where the solver's weights lie, for the tuner. */
  weightsAddress(): number;
}

/** See assembly/solver/outcome.ts. */
export const enum Outcome {
  Searching,
  /** There is a line, and searching on may shorten it. */
  Shortening,
  Found,
  Exhausted,
  OutOfMemory,
}

/** A new instance, with memory of its own. */
export const instantiateCore = (module: WebAssembly.Module): Core =>
  new WebAssembly.Instance(module).exports as unknown as Core;
