// The debug build's entry: all that ships, and what tests need to look inside it.

export * from './index';
export { readMove } from './moves';
export { Breadth } from './solver/expand';
export { isPruned, solverFingerprint, solverFingerprintAfter, solverMoves } from './solver/inspect';
export * from './hints/inspect';
