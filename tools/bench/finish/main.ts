// How early a win is proved certain, in games won by following the hints. See docs/hints.md.

import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../../src/cli/arguments.js';
import { loadEngine } from '../../../src/engine/load.js';
import { play, playAll } from '../../../src/rules/moves.js';
import { opening } from '../../../src/rules/opening.js';
import { faceDownCount, hiddenCount, isWon, type Position } from '../../../src/rules/position.js';
import { quantile } from '../solver/summary.js';

const { values } = parseArgs({
  options: { suits: { type: 'string', default: '1,2,4' }, deals: { type: 'string', default: '1-10' } },
});
const { first, last } = readDeals(values.deals);
const engine = await loadEngine();

/** Asks after each turned card, as the element does, until there is a proof. */
async function firstProof(path: Position[], times: number[]) {
  const allSeenAt = path.findIndex((position) => hiddenCount(position) === 0);
  for (const [index, position] of path.entries()) {
    if (index === 0 || position.stock.length > 0 || hiddenCount(position) === hiddenCount(path[index - 1])) continue;
    const startedAt = performance.now();
    const line = await engine.certainLine(position);
    times.push(performance.now() - startedAt);
    if (!line) continue;
    if (!isWon(playAll(position, line))) throw new Error('A line did not win');
    const movesLeft = path.length - 1 - index;
    return { faceDown: faceDownCount(position), earlier: allSeenAt - index, longer: line.length - movesLeft };
  }
  return { faceDown: 0, earlier: 0, longer: 0 };
}

for (const suits of values.suits.split(',').map((text) => readInteger('--suits', text, 1, 4))) {
  const proofs = [];
  const times: number[] = [];
  for (let deal = first; deal <= last; deal++) {
    const path = [opening({ suits, deal })];
    for (const move of await engine.playByHints(path[0])) path.push(play(path.at(-1)!, move));
    if (isWon(path.at(-1)!))
      proofs.push({
        ...(await firstProof(path, times)),
        atLastRow: faceDownCount(path.find(({ stock }) => stock.length === 0)!),
      });
  }
  const inTime = proofs.filter(({ faceDown, atLastRow }) => faceDown >= Math.min(5, atLastRow)).length;
  const spread = (numbers: number[]): string =>
    [0.1, 0.5, 0.9].map((share) => quantile(numbers, share)?.toFixed(0)).join(', ');
  console.log(`\nSuits: ${suits}, ${proofs.length} wins in deals ${first} to ${last}. Figures are at 10, 50 and 90%.`);
  console.log(`proved by five cards face down, or at the last row  ${inTime}`);
  console.log(`cards face down at the proof  ${spread(proofs.map(({ faceDown }) => faceDown))}`);
  console.log(`moves before the last card    ${spread(proofs.map(({ earlier }) => earlier))}`);
  console.log(`moves more than the hints'    ${spread(proofs.map(({ longer }) => longer))}`);
  console.log(`milliseconds for a call       ${spread(times)}; most ${quantile(times, 1)?.toFixed(0)}`);
}
engine.dispose();
