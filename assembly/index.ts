// What the WASM module exports. src/engine/core.ts states the same for TypeScript.

export { positionAddress } from './position';
export { legalMoves, movesAddress } from './moves';
export { finishLine, positionsSearched, search, startSolve, startStuckProof } from './solver/solve';
export { weightsAddress } from './solver/profile';
export * from './hints';
