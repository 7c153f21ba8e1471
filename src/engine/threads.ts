// The three places where a scheduler can run: a browser's worker, Node's, or the calling thread.

import { WORKER_SOURCE } from '../../build/worker-source.js';
import type { Order, WorkerReply, Setup } from './jobs.js';
import { Scheduler } from './scheduler.js';

export interface Thread {
  send(order: Order): void;
  stop(): void;
}

export interface ThreadListener {
  onMessage(report: WorkerReply): void;
  onCrash(): void;
}

interface UrlPolicy {
  createScriptURL(url: string): string;
}

const TRUSTED_TYPES_POLICY = 'spider-solitaire';
const PASS_THROUGH: UrlPolicy = { createScriptURL: (url) => url };

let urlPolicy: UrlPolicy | undefined;
let blobUrl: string | undefined;

function createUrlPolicy(): UrlPolicy {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: UrlPolicy): UrlPolicy } };
  try {
    return trustedTypes?.createPolicy(TRUSTED_TYPES_POLICY, PASS_THROUGH) ?? PASS_THROUGH;
  } catch {
    // The page forbids our policy's name. A plain string may still be allowed.
    return PASS_THROUGH;
  }
}

function startBrowserWorker(setup: Setup, listener: ThreadListener, workerUrl?: string): Thread {
  const url = workerUrl ?? (blobUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })));
  const worker = new Worker((urlPolicy ??= createUrlPolicy()).createScriptURL(url));
  worker.onmessage = ({ data }) => listener.onMessage(data);
  worker.onerror = (event) => {
    // We recover, so the page's own error handlers need not hear of it.
    event.preventDefault();
    listener.onCrash();
  };
  worker.postMessage(setup);
  return { send: (order) => worker.postMessage(order), stop: () => worker.terminate() };
}

/** Throws, or reports a crash, where workers are missing or forbidden. */
export function startWorker(setup: Setup, listener: ThreadListener, workerUrl?: string): Thread {
  // Not an import, which a site's bundler would try to resolve.
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  if (!threads || typeof Worker === 'function') return startBrowserWorker(setup, listener, workerUrl);
  const worker = new threads.Worker(WORKER_SOURCE, { eval: true, execArgv: [] });
  worker.on('message', listener.onMessage).on('error', listener.onCrash).on('exit', listener.onCrash);
  // While there is work, the host's watchdog timer keeps Node alive.
  worker.unref();
  worker.postMessage(setup);
  return { send: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
}

/** Runs slices on the calling thread, with timers between them so that frames are drawn. */
export function startInline(setup: Setup, listener: ThreadListener): Thread {
  let isStopped = false;
  const scheduler = new Scheduler(setup, listener.onMessage, (callback) => setTimeout(() => isStopped || callback()));
  return { send: (order) => scheduler.receive(order), stop: () => (isStopped = true) };
}
