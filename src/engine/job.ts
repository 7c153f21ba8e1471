import type { Core } from './core.js';

export interface JobContext {
  /** An instance that no other job touches meanwhile. An earlier job of the same kind may have used it. */
  core: Core;
  /** Whether the job's time limit has passed. */
  isLate(): boolean;
}

/**
 * A search that can pause. It yields every millisecond or two, with the number of positions searched if it counts
 * them, and may be dropped at any yield. Its request and its result cross threads, so they are plain data.
 */
export type Job<Result> = Generator<number | void, Result>;
