// How quickly a worker that is busy with a long solve attends to something else.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '../../../src/engine/types.js';
import { opening } from '../../../src/rules/opening.js';
import { UNSETTLED } from '../../players/positions.js';
import { quantile } from './summary.js';

const TRIALS = 20;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function measureControl(engine: Engine): Promise<string[]> {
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
