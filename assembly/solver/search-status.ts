/** How a search stands. */
export enum SearchStatus {
  Searching,
  /** There is a line, and searching on may shorten it. */
  Shortening,
  Found,
  /** Every position that can be reached has been seen: a proof. */
  Exhausted,
  OutOfMemory,
}
