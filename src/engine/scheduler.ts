import { instantiateCore, type Core } from './core.js';
import type { Job } from './job.js';
import { isUrgent, JOBS, type JobKind, type JobOrder, type Order, type Report, type Setup } from './jobs.js';

const SLICE_MS = 4;
const PROGRESS_INTERVAL_MS = 50;
/** Each running job has memory of its own, so further ones wait their turn. */
const MAX_RUNNING = 8;
/** An instance cannot shrink: a larger one is dropped after its job, to give the memory back. */
const MAX_SPARE_BYTES = 16 * 2 ** 20;

interface Task extends JobOrder {
  deadline: number;
  slices: number;
  reportedAt: number;
  core?: Core;
  job?: Job<unknown>;
}

const isLate = (task: Task): boolean => performance.now() >= task.deadline;

/** Runs jobs a slice at a time, in the worker or, where there is none, on the page. */
export class Scheduler {
  private readonly tasks = new Map<number, Task>();
  private readonly spares = new Map<JobKind, Core>();
  private awake = false;

  /** `defer` must let waiting orders in before it calls back. */
  constructor(
    private readonly setup: Setup,
    private readonly report: (report: Report) => void,
    private readonly defer: (callback: () => void) => void,
  ) {}

  receive(order: Order): void {
    if (order.type === 'cancel') return this.retire(order.id);
    const now = performance.now();
    this.tasks.set(order.id, { ...order, deadline: now + (order.timeLimitMs ?? Infinity), slices: 0, reportedAt: now });
    this.wake();
  }

  private wake(): void {
    if (this.awake || this.tasks.size === 0) return;
    this.awake = true;
    this.defer(() => {
      this.awake = false;
      if (this.tasks.size > 0) this.runSlice(this.nextTask());
      this.wake();
    });
  }

  /** After urgent and overdue jobs, the one that has had least time: a short search never waits for a long one. */
  private nextTask(): Task {
    const tasks = [...this.tasks.values()];
    return (
      tasks.find((task) => isUrgent(task.kind)) ??
      tasks.find(isLate) ??
      tasks.slice(0, MAX_RUNNING).reduce((least, task) => (task.slices < least.slices ? task : least))
    );
  }

  private runSlice(task: Task): void {
    const { id } = task;
    const sliceEnd = performance.now() + SLICE_MS;
    task.slices++;
    try {
      task.job ??= this.begin(task);
      let step = task.job.next();
      while (!step.done && performance.now() < sliceEnd) step = task.job.next();
      if (step.done) {
        this.retire(id);
        this.report({ type: 'done', id, result: step.value });
      } else if (sliceEnd - task.reportedAt >= PROGRESS_INTERVAL_MS) {
        task.reportedAt = sliceEnd;
        this.report({ type: 'progress', id, positions: step.value ?? 0 });
      }
    } catch (error) {
      // The instance may be in any state, so it is not kept.
      this.tasks.delete(id);
      this.report({ type: 'failed', id, message: String(error) });
    }
  }

  private begin(task: Task): Job<unknown> {
    task.core = this.spares.get(task.kind) ?? instantiateCore(this.setup.module);
    this.spares.delete(task.kind);
    const context = { core: task.core, weights: this.setup.weights, isLate: () => isLate(task) };
    return JOBS[task.kind](context, task.request as never);
  }

  private retire(id: number): void {
    const task = this.tasks.get(id);
    this.tasks.delete(id);
    if (task?.core && task.core.memory.buffer.byteLength <= MAX_SPARE_BYTES) this.spares.set(task.kind, task.core);
  }
}
