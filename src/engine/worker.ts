// The worker's entry, for browsers and Node. Its first message is the setup, and the rest are orders.

import type { Order, Setup } from './jobs.js';
import { Scheduler } from './scheduler.js';

const port = (globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ??
  self) as unknown as MessagePort;

/** A timer would idle for 4 ms between slices. */
function deferByMessage(): (callback: () => void) => void {
  const { port1, port2 } = new MessageChannel();
  return (callback) => {
    port1.onmessage = callback;
    port2.postMessage(null);
  };
}

let scheduler: Scheduler | undefined;

port.onmessage = ({ data }: MessageEvent<Setup | Order>) => {
  if (scheduler) return scheduler.receive(data as Order);
  const defer = globalThis.setImmediate ?? deferByMessage();
  scheduler = new Scheduler(data as Setup, (report) => port.postMessage(report), defer);
};

port.onmessageerror = () => {
  throw new Error('The worker could not read a message');
};
