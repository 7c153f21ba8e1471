import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine, opening } from '../../src/engine.ts';

test('a deal always gets the same grade, and every grade occurs at every suit count', async () => {
  const engine = await loadEngine();
  for (const suits of [1, 2, 3, 4]) {
    const grades = await Promise.all(
      Array.from({ length: 20 }, (_, at) => engine.grade(opening({ suits, deal: at + 1 }))),
    );
    assert.deepEqual(new Set(grades.map(({ difficulty }) => difficulty)), new Set(['easy', 'medium', 'hard']));
    assert.deepEqual(await engine.grade(opening({ suits, deal: 1 })), grades[0]);
  }
  await assert.rejects(engine.grade({}), /position\.columns/);
  engine.dispose();
});
