// What the WASM module exports. The build derives TypeScript's types and constants from this list.

export { PILE_BYTES, positionAddress } from './position';
export { legalMoves, movesAddress } from './moves';
export { finishLine, positionsSearched, search, startSolve, startStuckProof } from './solver/solve';
export { SearchStatus } from './solver/search-status';
export { weightsAddress } from './solver/profile';
export * from './hints';
