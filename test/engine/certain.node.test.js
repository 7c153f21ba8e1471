import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, opening, play } from '../../src/engine.ts';
import { faceDownCount, isWon } from '../../src/rules/position.ts';
import { scatter } from '../support/scatter.js';
import { unseenCards, withUnseen } from '../support/unseen.js';

const engine = await loadEngine();
after(() => engine.dispose());

const orders = (cards) =>
  cards.length < 2
    ? [cards]
    : cards.flatMap((card, index) => orders(cards.toSpliced(index, 1)).map((rest) => [card, ...rest]));

const arrangements = (position) => orders(unseenCards(position)).map((cards) => withUnseen(position, cards));

/** Scattered cards, with the bottom one of each of the first `count` columns face down, or two where `count` is odd. */
function endgame(seed, count, shape) {
  const position = scatter(seed, { suits: 'SH', hidden: 0, ...shape });
  const columns = position.columns.map(({ up }, index) => {
    const down = Math.min(
      index === 0 ? 1 + (count % 2) : Number(index < count - (count % 2)),
      Math.max(up.length - 1, 0),
    );
    return { down: up.slice(0, down), up: up.slice(down) };
  });
  return { ...position, columns };
}

test('a proof is one way of playing, which wins in every arrangement and reacts only to cards that show', async () => {
  const counts = { proved: 0, unproved: 0, lostInSome: 0 };
  for (let seed = 0; seed < 60; seed++) {
    const shape = seed % 3 === 0 ? { columns: 8 } : { suits: 'SHD', joined: 0.1, cramped: 0.8 };
    const worlds = arrangements(endgame(seed, 2 + (seed % 3 === 0 ? seed % 2 : 1), shape));
    const lines = [];
    for (const world of worlds) lines.push(await engine.certainLine(world, { maxPositions: 20_000 }));
    assert.equal(new Set(lines.map(Boolean)).size, 1, `seed ${seed}: the answer depends on unseen cards`);
    counts[lines[0] ? 'proved' : 'unproved']++;
    if (!lines[0]) {
      const verdicts = await Promise.all(worlds.map((world) => engine.solve(world, { maxPositions: 3000 })));
      counts.lostInSome += verdicts.some(({ status }) => status === 'unwinnable');
      continue;
    }
    const moveAfterSeeing = new Map();
    worlds.forEach((position, index) => {
      let seen = '';
      for (const move of lines[index]) {
        seen += position.columns.map(({ up }) => up.join('')).join();
        assert.deepEqual(moveAfterSeeing.get(seen) ?? move, move, `seed ${seed}: a move depends on unseen cards`);
        moveAfterSeeing.set(seen, move);
        position = play(position, move);
      }
      assert.ok(isWon(position), `seed ${seed}`);
    });
  }
  assert.ok(counts.proved > 15 && counts.lostInSome > 0, JSON.stringify(counts));
});

test('six face-down cards are proved where there is room, but not on too small a budget', async () => {
  const position = endgame(1, 6, { columns: 6, joined: 0.7 });
  assert.equal(faceDownCount(position), 6);
  assert.equal(await engine.isCertainWin(position), true);
  assert.equal(await engine.isCertainWin(position, { maxPositions: 50 }), false);
});

test('a won game is certain, and one with rows to deal is not', async () => {
  const won = { columns: Array(10).fill({ down: [], up: [] }), stock: [], completed: 8 };
  assert.equal(await engine.isCertainWin(won), true);
  assert.equal(await engine.isCertainWin(opening({ suits: 1, deal: 1 })), false);
});

test('bad input and an aborted signal are refused', async () => {
  const position = endgame(1, 6, { columns: 6 });
  await assert.rejects(engine.isCertainWin({}), /position\.columns/);
  await assert.rejects(engine.isCertainWin(position, { maxPositions: 0 }), /maxPositions/);
  await assert.rejects(engine.isCertainWin(position, { signal: AbortSignal.abort() }), { name: 'AbortError' });
});
