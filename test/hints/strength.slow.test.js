// Games at a small budget, which are the same on every machine. The bounds are far below what the hints win, so only
// a collapse fails. `npm run bench -- hints` measures strength properly.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, opening } from '../../src/engine.ts';
import { isWon } from '../../src/rules/position.ts';
import { followHints } from '../../tools/players/follow-hints.ts';

const engine = await loadEngine();
after(() => engine.dispose());

for (const [suits, games, fewestWins] of [
  [1, 20, 15],
  [2, 16, 8],
  [4, 50, 12],
])
  test(`at ${suits} suits, the hints win at least ${fewestWins} of ${games} games`, async () => {
    let wins = 0;
    for (let deal = 1; deal <= games; deal++) {
      const turns = await followHints(engine, opening({ suits, deal }), { maxPositions: 1500 }, true);
      wins += isWon(turns.at(-1).position);
    }
    assert.ok(wins >= fewestWins, `${wins} wins`);
  });
