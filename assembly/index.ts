// What the WASM module exports. src/engine/core.ts states the same for TypeScript.

export { positionAddress } from './position';
export { legalMoves, movesAddress } from './moves';
