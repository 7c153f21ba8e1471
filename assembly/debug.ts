// The debug build's entry: all that ships, and what tests need to look inside it.

export * from './index';
export { readMove } from './moves';
