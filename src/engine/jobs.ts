import { certainJob } from './certain-job.js';
import { easeJob, hintJob } from './hints/jobs.js';
import { lossJob } from './review/job.js';
import { solveJob, stuckJob, wayForwardJob } from './solve-job.js';

/** Everything that the worker can do. */
export const JOBS = {
  hints: hintJob,
  ease: easeJob,
  loss: lossJob,
  certain: certainJob,
  solve: solveJob,
  stuck: stuckJob,
  'way-forward': wayForwardJob,
};

export type JobKind = keyof typeof JOBS;
export type JobRequest<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[1];
export type JobResult<Kind extends JobKind> =
  ReturnType<(typeof JOBS)[Kind]> extends Generator<unknown, infer Result> ? Result : never;

export interface JobOrder {
  type: 'start';
  id: number;
  kind: JobKind;
  request: unknown;
  timeLimitMs?: number;
}

/** A larger search for hints is thinking ahead, and would hold the other jobs up for too long. */
const MAX_URGENT_POSITIONS = 50_000;

/** A player is waiting for a quick hint, so it overtakes the other jobs. */
export const isUrgent = ({ kind, request }: JobOrder): boolean =>
  kind === 'hints' && (request as JobRequest<'hints'>).maxPositions <= MAX_URGENT_POSITIONS;

export interface Setup {
  module: WebAssembly.Module;
}

/** From the page to the scheduler. */
export type Order = JobOrder | { type: 'cancel'; id: number };

/** From the scheduler to the page. */
export type WorkerReply =
  | { type: 'progress'; id: number; positions: number }
  | { type: 'done'; id: number; result: unknown }
  | { type: 'failed'; id: number; message: string }
  /** The thread holds a lot of memory that no job is using. */
  | { type: 'holds-memory' };
