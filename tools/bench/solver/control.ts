// How quickly a busy worker attends to something else, what a call costs in a batch, and whether memory comes back.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '../../../src/engine/types.js';
import { opening } from '../../../src/rules/opening.js';
import { UNSETTLED } from '../../players/positions.js';
import { quantile } from './summary.js';

const TRIALS = 20;
const BATCH_SIZES = [500, 5000];
const SETTLE_MS = 6000;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function measureBatch(engine: Engine, size: number): Promise<string> {
  const [position, options] = [
    opening({ suits: 1, deal: 1 }),
    { maxPositions: 1, signal: new AbortController().signal },
  ];
  const ms = await timed(() => Promise.all(Array.from({ length: size }, () => engine.solve(position, options))));
  return `${`a call among ${size}`.padEnd(24)}${(ms / size).toFixed(3)} ms`;
}

async function measureRelease(engine: Engine): Promise<string> {
  const megabytes = (): string => (process.memoryUsage.rss() / 1e6).toFixed(0);
  await sleep(SETTLE_MS);
  const before = megabytes();
  await engine.solve(UNSETTLED, { maxPositions: 300_000 });
  const after = megabytes();
  await sleep(SETTLE_MS);
  return `${'process memory'.padEnd(24)}${before} MB, ${after} after a long solve, ${megabytes()} after ${SETTLE_MS} ms`;
}

export async function measureControl(engine: Engine): Promise<string[]> {
  const lines = await measureWaits(engine);
  for (const size of BATCH_SIZES) lines.push(await measureBatch(engine, size));
  return [...lines, await measureRelease(engine)];
}

async function measureWaits(engine: Engine): Promise<string[]> {
  const hint = () => engine.hints(opening({ suits: 4, deal: 1 }));
  const times = { 'a hint, idle': [], 'a hint, during a solve': [], 'abort to next answer': [] } as Record<
    string,
    number[]
  >;
  await hint();
  for (let trial = 1; trial <= TRIALS; trial++) {
    times['a hint, idle'].push(await timed(hint));
    const controller = new AbortController();
    const aborted = engine.solve(UNSETTLED, { maxPositions: Infinity, signal: controller.signal }).catch(() => {});
    // A different wait each time catches the search at a different depth.
    await sleep(10 * trial);
    times['a hint, during a solve'].push(await timed(hint));
    controller.abort();
    times['abort to next answer'].push(
      await timed(() => aborted.then(() => engine.solve(UNSETTLED, { maxPositions: 1 }))),
    );
  }
  return Object.entries(times).map(
    ([name, ms]) =>
      `${name.padEnd(24)}median ${quantile(ms, 0.5).toFixed(1)} ms, most ${quantile(ms, 1).toFixed(1)} ms`,
  );
}
