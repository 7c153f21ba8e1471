// Pairs of plans that the network tells apart: the mistakes of two weak players, and the worse hints along their way.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { DealRange } from '../../../src/cli/arguments.js';
import { dealsIn } from '../../../src/cli/parallel.js';
import { loadEngine } from '../../../src/engine/load.js';
import type { InnerEngine } from '../../../src/engine/types.js';
import { isAboutAsGood } from '../../../src/plans/odds.js';
import type { RatedPlan } from '../../../src/plans/why.js';
import { playAll } from '../../../src/rules/moves.js';
import { opening } from '../../../src/rules/opening.js';
import type { Move, Position } from '../../../src/rules/position.js';
import { movesBySimpleHints } from '../../players/simple-hints.js';

export interface Comparison {
  kind: 'mistake' | 'hint';
  suits: number;
  deal: number;
  position: Position;
  better: RatedPlan;
  worse: RatedPlan;
}

/** Hints are asked for at one decision in this many. */
const HINT_SPACING = 3;

const rated = ({ plan, chance }: RatedPlan): RatedPlan => ({ plan, chance });

async function compareGame(engine: InnerEngine, suits: number, deal: number, moves: Move[]): Promise<Comparison[]> {
  const start = opening({ suits, deal });
  const found: Comparison[] = [];
  for (const [index, { from, to, chance, loss, better }] of (await engine.review(start, moves)).decisions.entries()) {
    const position = playAll(start, moves.slice(0, from));
    const add = (kind: Comparison['kind'], best: RatedPlan, worse: RatedPlan): unknown =>
      found.push({ kind, suits, deal, position, better: rated(best), worse: rated(worse) });
    if (better) add('mistake', better, { plan: moves.slice(from, to), chance: chance - loss });
    const [first, ...later] = index % HINT_SPACING === 0 ? await engine.hints(position) : [];
    for (const hint of later) if (!isAboutAsGood(hint.chance, first.chance)) add('hint', first, hint);
  }
  return found;
}

/** `record` names a file that keeps each deal's comparisons, so that a later run need not search again. */
export async function comparisons(suitCounts: number[], deals: DealRange, record?: string): Promise<Comparison[]> {
  const lines = record && existsSync(record) ? readFileSync(record, 'utf8').trim().split('\n') : [];
  const known = new Map<string, Comparison[]>(lines.map((line) => JSON.parse(line)));
  const engine = await loadEngine();
  const all: Comparison[] = [];
  for (const deal of dealsIn(deals))
    for (const suits of suitCounts) {
      const key = `${suits} ${deal}`;
      if (!known.has(key)) {
        const start = opening({ suits, deal });
        const hurried = await engine.playByHints(start, { maxPositions: 30 });
        const found = [];
        for (const moves of [movesBySimpleHints(start), hurried])
          found.push(...(await compareGame(engine, suits, deal, moves)));
        known.set(key, found);
        if (record) appendFileSync(record, `${JSON.stringify([key, found])}\n`);
      }
      all.push(...known.get(key)!);
    }
  engine.dispose();
  return all;
}
