import { easeJob, hintJob } from './hints/jobs.js';
import { solveJob, stuckJob } from './solve-job.js';

/** Everything that the worker can do. */
export const JOBS = { hints: hintJob, ease: easeJob, solve: solveJob, stuck: stuckJob };

export type JobKind = keyof typeof JOBS;
export type JobRequest<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[1];
export type JobResult<Kind extends JobKind> =
  ReturnType<(typeof JOBS)[Kind]> extends Generator<unknown, infer Result> ? Result : never;

/** A player is waiting for these, so they overtake the rest. */
export const isUrgent = (kind: JobKind): boolean => kind === 'hints';

export interface JobOrder {
  type: 'start';
  id: number;
  kind: JobKind;
  request: unknown;
  timeLimitMs?: number;
}

export interface Setup {
  module: WebAssembly.Module;
  weights?: never;
}

/** From the page to the scheduler. */
export type Order = JobOrder | { type: 'cancel'; id: number };

/** From the scheduler to the page. */
export type Report =
  | { type: 'progress'; id: number; positions: number }
  | { type: 'done'; id: number; result: unknown }
  | { type: 'failed'; id: number; message: string };
