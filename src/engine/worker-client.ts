import { SpiderError } from '../rules/errors.js';
import { AbortGroups } from './abort-groups.js';
import type { JobKind, JobOrder, JobRequest, JobResult, WorkerReply, Setup } from './jobs.js';
import { startInline, startWorker, type Thread, type ThreadListener } from './threads.js';

export interface JobControls {
  signal?: AbortSignal;
  timeLimitMs?: number;
  onProgress?: (progress: { positions: number }) => void;
}

export type RunJob = <Kind extends JobKind>(
  kind: Kind,
  request: JobRequest<Kind>,
  controls?: JobControls,
) => Promise<JobResult<Kind>>;

interface PendingJob extends JobControls {
  order: JobOrder;
  owner: object;
  resolve(result: never): void;
  reject(reason: unknown): void;
}

/** After this many crashes with no job finished between them, workers are given up. */
const MAX_CRASHES = 3;
/** A busy worker reports many times a second. One that is killed from outside just falls silent. */
const WATCHDOG_INTERVAL_MS = 1000;
const MAX_SILENT_INTERVALS = 5;
/**
 * An idle thread collects no garbage, so the only sure way to give its memory back is to stop it. It must first have
 * been idle this long, so that a game in steady play keeps its thread.
 */
const RELEASE_DELAY_MS = 5000;

/** The page's side of one worker: starts it when needed, matches answers to calls, and replaces it if it dies. */
export class WorkerClient {
  private readonly pending = new Map<number, PendingJob>();
  private readonly aborts = new AbortGroups<PendingJob>((job, reason) => this.cancel(job, reason));
  private thread?: Thread;
  private nextId = 0;
  private crashes = 0;
  private silentIntervals = 0;
  private watchdog?: ReturnType<typeof setInterval>;
  private releaseTimer?: ReturnType<typeof setTimeout>;
  private holdsMemory = false;

  constructor(
    private readonly setup: Setup,
    private readonly workerUrl?: string,
  ) {}

  run<Kind extends JobKind>(
    owner: object,
    kind: Kind,
    request: JobRequest<Kind>,
    controls: JobControls = {},
  ): Promise<JobResult<Kind>> {
    return new Promise((resolve, reject) => {
      const { signal, timeLimitMs } = controls;
      signal?.throwIfAborted();
      const order: JobOrder = { type: 'start', id: this.nextId++, kind, request, timeLimitMs };
      const job = { ...controls, order, owner, resolve, reject };
      (this.thread ??= this.startThread()).send(order);
      this.pending.set(order.id, job);
      clearTimeout(this.releaseTimer);
      if (signal) this.aborts.add(job, signal);
      this.watchdog ??= setInterval(() => this.checkPulse(), WATCHDOG_INTERVAL_MS);
    });
  }

  cancelAll(owner: object, reason: unknown): void {
    for (const job of this.pending.values()) if (job.owner === owner) this.cancel(job, reason);
  }

  stopThread(): void {
    this.thread?.stop();
    this.thread = undefined;
    clearTimeout(this.releaseTimer);
    this.holdsMemory = false;
  }

  private cancel(job: PendingJob, reason: unknown): void {
    this.thread?.send({ type: 'cancel', id: job.order.id });
    this.forget(job);
    job.reject(reason);
  }

  private forget(job: PendingJob): void {
    this.pending.delete(job.order.id);
    if (job.signal) this.aborts.delete(job, job.signal);
    if (this.pending.size > 0) return;
    clearInterval(this.watchdog);
    this.watchdog = undefined;
    this.releaseMemoryIfIdle();
  }

  private releaseMemoryIfIdle(): void {
    if (!this.holdsMemory || this.pending.size > 0) return;
    clearTimeout(this.releaseTimer);
    this.releaseTimer = setTimeout(() => this.stopThread(), RELEASE_DELAY_MS);
    // In Node, this timer must not keep the process alive.
    (this.releaseTimer as { unref?(): void }).unref?.();
  }

  private startThread(): Thread {
    let thread: Thread;
    const listener: ThreadListener = {
      onMessage: (report) => thread === this.thread && this.receive(report),
      onCrash: () => thread === this.thread && this.replaceThread(),
    };
    this.silentIntervals = 0;
    try {
      if (this.crashes < MAX_CRASHES) return (thread = startWorker(this.setup, listener, this.workerUrl));
    } catch {
      // Workers are missing or forbidden here.
    }
    return (thread = startInline(this.setup, listener));
  }

  private replaceThread(): void {
    this.stopThread();
    this.crashes++;
    for (const { order } of this.pending.values()) (this.thread ??= this.startThread()).send(order);
  }

  private checkPulse(): void {
    if (++this.silentIntervals > MAX_SILENT_INTERVALS) this.replaceThread();
  }

  private receive(report: WorkerReply): void {
    this.silentIntervals = 0;
    if (report.type === 'holds-memory') {
      this.holdsMemory = true;
      return this.releaseMemoryIfIdle();
    }
    const job = this.pending.get(report.id);
    if (!job) return;
    if (report.type === 'progress') return this.passProgress(job, report.positions);
    this.forget(job);
    this.crashes = 0;
    if (report.type === 'done') job.resolve(report.result as never);
    else job.reject(new SpiderError('engine-failed', `The search failed: ${report.message}`));
  }

  private passProgress(job: PendingJob, positions: number): void {
    try {
      job.onProgress?.({ positions });
    } catch (error) {
      this.cancel(job, error);
    }
  }
}
