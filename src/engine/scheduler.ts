import { instantiateCore, type Core } from './core.js';
import type { Job } from './job.js';
import { isUrgent, JOBS, type JobKind, type JobOrder, type Order, type WorkerReply, type Setup } from './jobs.js';

const SLICE_MS = 4;
const PROGRESS_INTERVAL_MS = 50;
/** Each running job has memory of its own, so further ones wait their turn. */
const MAX_RUNNING = 8;
/** An instance cannot shrink, so a larger one is dropped after its job and not kept for the next. */
const MAX_SPARE_BYTES = 64 * 2 ** 20;
/** An idle thread may keep this much in one spare instance, or in all those that it has dropped. */
const MAX_IDLE_BYTES = 16 * 2 ** 20;
/** A timer with a longer delay would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Task extends JobOrder {
  deadline: number;
  slices: number;
  reportedAt: number;
  /** Fires at the deadline, to bring the task to the front. */
  timer?: ReturnType<typeof setTimeout>;
  core?: Core;
  job?: Job<unknown>;
}

/** Runs jobs a slice at a time, in the worker or, where there is none, on the page. */
export class Scheduler {
  private readonly tasks = new Map<number, Task>();
  // Each task is in one of these three, so that choosing the next never means looking through them all.
  private readonly urgent = new Set<Task>();
  private readonly running = new Set<Task>();
  private readonly waiting = new Set<Task>();
  /** An iterator follows its set as tasks come and go, provided that it is never run past the end. */
  private readonly oldestWaiting = this.waiting.values();
  private readonly spares = new Map<JobKind, Core>();
  private droppedBytes = 0;
  private awake = false;

  /** `defer` must let waiting orders in before it calls back. */
  constructor(
    private readonly setup: Setup,
    private readonly report: (report: WorkerReply) => void,
    private readonly defer: (callback: () => void) => void,
  ) {}

  receive(order: Order): void {
    if (order.type === 'start') return this.add(order);
    const task = this.tasks.get(order.id);
    if (task) this.retire(task, true);
  }

  private add(order: JobOrder): void {
    const { timeLimitMs = Infinity } = order;
    const now = performance.now();
    const task: Task = { ...order, deadline: now + timeLimitMs, slices: 0, reportedAt: now };
    if (timeLimitMs <= MAX_TIMER_MS) task.timer = setTimeout(() => this.move(task, this.urgent), timeLimitMs);
    this.tasks.set(task.id, task);
    this.move(task, isUrgent(task) ? this.urgent : this.waiting);
    this.wake();
  }

  private move(task: Task, destination?: Set<Task>): void {
    for (const group of [this.urgent, this.running, this.waiting]) if (group !== destination) group.delete(task);
    destination?.add(task);
  }

  private wake(): void {
    if (this.awake || this.tasks.size === 0) return;
    this.awake = true;
    this.defer(async () => {
      if (this.tasks.size > 0) await this.takeTurn(this.nextTask());
      this.awake = false;
      this.wake();
    });
  }

  /** After urgent and overdue jobs, the one that has had least time: a short search never waits for a long one. */
  private nextTask(): Task {
    const [urgent] = this.urgent;
    if (urgent) return urgent;
    while (this.running.size < MAX_RUNNING && this.waiting.size > 0)
      this.move(this.oldestWaiting.next().value!, this.running);
    return [...this.running].reduce((least, task) => (task.slices < least.slices ? task : least));
  }

  private async takeTurn(task: Task): Promise<void> {
    try {
      task.core ??= this.takeSpare(task.kind) ?? (await instantiateCore(this.setup.module));
      // It may have been cancelled while its instance was being made.
      if (this.tasks.has(task.id)) this.runSlice(task, task.core);
      else this.retire(task, true);
    } catch (error) {
      // The instance may be in any state, so it is not reused.
      this.retire(task, false);
      this.report({ type: 'failed', id: task.id, message: String(error) });
    }
  }

  private takeSpare(kind: JobKind): Core | undefined {
    const spare = this.spares.get(kind);
    this.spares.delete(kind);
    return spare;
  }

  private runSlice(task: Task, core: Core): void {
    const { id } = task;
    const sliceEnd = performance.now() + SLICE_MS;
    task.slices++;
    task.job ??= JOBS[task.kind]({ core, isLate: () => performance.now() >= task.deadline }, task.request as never);
    let step = task.job.next();
    while (!step.done && performance.now() < sliceEnd) step = task.job.next();
    if (step.done) {
      this.retire(task, true);
      this.report({ type: 'done', id, result: step.value });
    } else if (sliceEnd - task.reportedAt >= PROGRESS_INTERVAL_MS) {
      task.reportedAt = sliceEnd;
      this.report({ type: 'progress', id, positions: step.value ?? 0 });
    }
  }

  private retire(task: Task, mayReuse: boolean): void {
    clearTimeout(task.timer);
    this.tasks.delete(task.id);
    this.move(task);
    if (!task.core) return;
    const { byteLength } = task.core.memory.buffer;
    if (mayReuse && byteLength <= MAX_SPARE_BYTES && !this.spares.has(task.kind)) this.spares.set(task.kind, task.core);
    else this.droppedBytes += byteLength;
    if (Math.max(byteLength, this.droppedBytes) > MAX_IDLE_BYTES) this.report({ type: 'holds-memory' });
  }
}
