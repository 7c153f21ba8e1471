import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { puzzles } from '../../dist/puzzles.js';
import { pathOf } from '../../src/plans/plan.js';
import { faceDownCount, isEmpty } from '../../src/rules/position.js';
import { checkPosition } from '../../src/rules/validate.js';
import { isObvious } from '../../tools/puzzles/instinct.ts';
import { easiestRoute } from '../../tools/puzzles/route.ts';

const COUNTS = {
  'turn-card': (position) => -faceDownCount(position),
  'empty-column': ({ columns }) => columns.filter(isEmpty).length,
  'complete-run': ({ completed }) => completed,
};

test('there are over a thousand puzzles, each with an id of its own, within 100 kB gzipped', () => {
  assert.ok(puzzles.length > 1000);
  assert.equal(new Set(puzzles.map(({ id }) => id)).size, puzzles.length);
  assert.ok(gzipSync(readFileSync(new URL('../../dist/puzzles.js', import.meta.url))).length <= 100_000);
});

test('each solution meets its goal with its last move, and turns no card before that', () => {
  for (const { id, position, goal, solution } of puzzles) {
    const path = pathOf(checkPosition(position), solution);
    const gains = (count) => path.map((each) => count(each) > count(position));
    assert.equal(gains(COUNTS[goal]).indexOf(true), solution.length, id);
    assert.ok(solution.length >= 2 && !gains(COUNTS['turn-card']).slice(0, -1).includes(true), id);
  }
});

test('the manual lists every theme, and each has puzzles enough to practise', () => {
  const manual = readFileSync(new URL('../../docs/puzzles.md', import.meta.url), 'utf8');
  const listed = Array.from(manual.split('## Themes')[1].matchAll(/^\| `([a-z-]+)`/gm), ([, theme]) => theme);
  const all = puzzles.flatMap(({ themes }) => themes);
  assert.deepEqual([...new Set(all)].sort(), listed.sort());
  for (const theme of listed) assert.ok(all.filter((each) => each === theme).length >= 50, theme);
});

test('building twice is obvious, parking a card is not, and a detour is left out of the route', () => {
  const table = (...columns) => ({
    columns: [...columns, ...Array(10 - columns.length).fill(['KD'])].map((up, index) => ({
      down: index ? [] : ['KC'],
      up,
    })),
    stock: [],
    completed: 0,
  });
  assert.equal(isObvious(table(['5S', '9H'], ['6D'], ['TC']), 'turn-card'), true);
  const position = table(['5S', '9H'], ['6D'], []);
  assert.equal(isObvious(position, 'turn-card'), false);
  const move = (from, to) => ({ type: 'move', from, to, count: 1 });
  const { moves } = easiestRoute(position, 'turn-card', [move(3, 2), move(2, 3), move(0, 2), move(0, 1)]);
  assert.deepEqual(moves, [move(0, 2), move(0, 1)]);
});
