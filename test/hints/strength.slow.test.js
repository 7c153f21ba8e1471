// Games at a small budget, which are the same on every machine. The bounds are far below what the hints win, so only
// a collapse fails. `npm run bench -- hints` measures strength properly.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, opening } from '../../src/engine.ts';
import { isWon } from '../../src/rules/position.ts';
import { gapsInGame } from '../../tools/bench/gaps/gaps.ts';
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

test('later hints are said to lie about as far under the first as drawn cards show', async () => {
  const gaps = [];
  for (let deal = 1; deal <= 8; deal++) gaps.push(...(await gapsInGame(engine, opening({ suits: 4, deal }))));
  const [stated, drawn] = ['stated', 'drawn'].map((name) => gaps.reduce((sum, gap) => sum + gap[name], 0));
  assert.ok(gaps.length > 100 && Math.abs(stated / drawn - 1) < 0.3, `${stated} against ${drawn}`);
});
