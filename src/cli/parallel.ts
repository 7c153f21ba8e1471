import { loadPrivateEngine } from '../engine/load.js';
import type { Engine } from '../engine/types.js';
import type { DealRange } from './arguments.js';

export function* dealsIn({ first, last }: DealRange): Generator<number> {
  for (let deal = first; deal <= last; deal++) yield deal;
}

/** Shares the deals out among `jobs` engines, each with a thread of its own. */
export async function forEachDeal(
  deals: IterableIterator<number>,
  jobs: number,
  work: (engine: Engine, deal: number) => Promise<void>,
): Promise<void> {
  const engines = await Promise.all(Array.from({ length: jobs }, loadPrivateEngine));
  try {
    await Promise.all(
      engines.map(async (engine) => {
        for (const deal of deals) await work(engine, deal);
      }),
    );
  } finally {
    for (const engine of engines) engine.dispose();
  }
}
