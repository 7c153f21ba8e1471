/** How a search stands. src/engine/core.ts states the same for TypeScript. */
export const enum Outcome {
  Searching,
  /** There is a line, and searching on may shorten it. */
  Shortening,
  Found,
  /** Every position that can be reached has been seen: a proof. */
  Exhausted,
  OutOfMemory,
}
