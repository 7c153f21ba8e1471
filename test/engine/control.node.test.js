import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { loadEngine, opening } from '../../src/engine.ts';
import { UNSETTLED } from '../../tools/players/positions.ts';

const engine = await loadEngine();
const EASY = opening({ suits: 1, deal: 1 });

/** Starts a solve that never ends, and resolves once it is running. */
function startEndless(on = engine) {
  const controller = new AbortController();
  return new Promise((resolve) => {
    const onProgress = () => resolve({ controller, result });
    const result = on.solve(UNSETTLED, { maxPositions: Infinity, signal: controller.signal, onProgress });
  });
}

test("an aborted call rejects with the signal's reason, before or during the search", async () => {
  const reason = new Error('enough');
  for (const method of ['solve', 'hints', 'isStuck'])
    await assert.rejects(engine[method](EASY, { signal: AbortSignal.abort(reason) }), (error) => error === reason);
  const { controller, result } = await startEndless();
  controller.abort(reason);
  await assert.rejects(result, (error) => error === reason);
  assert.equal((await engine.solve(EASY)).status, 'solved');
});

test('a finished call leaves no listener on its signal', async () => {
  const { signal } = new AbortController();
  await engine.solve(EASY, { signal });
  assert.deepEqual(getEventListeners(signal, 'abort'), []);
});

test('calls that share a signal share one listener, and abort together', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const endless = Array.from({ length: 4 }, () => engine.solve(UNSETTLED, { maxPositions: Infinity, signal }));
  const short = Array.from({ length: 20 }, () => engine.solve(EASY, { maxPositions: 1, signal }));
  assert.equal(getEventListeners(signal, 'abort').length, 1);
  await Promise.all(short);
  controller.abort();
  await Promise.all(endless.map((result) => assert.rejects(result, { name: 'AbortError' })));
  assert.deepEqual(getEventListeners(signal, 'abort'), []);
});

test('a hint and a short solve both overtake a long solve', async () => {
  const { controller, result } = await startEndless();
  assert.ok((await engine.hints(EASY)).length > 0);
  assert.equal((await engine.solve(EASY)).status, 'solved');
  controller.abort();
  await assert.rejects(result, { name: 'AbortError' });
});

test('a time limit ends the search, and progress is reported on the way', async () => {
  const reports = [];
  const solution = await engine.solve(UNSETTLED, {
    timeLimitMs: 1000,
    onProgress: ({ positions }) => reports.push(positions),
  });
  assert.equal(solution.status, 'unknown');
  assert.ok(reports.length > 0 && reports.every((count, index) => count > (reports[index - 1] ?? 0)));
  assert.ok(solution.positions >= reports.at(-1));
});

test('a time limit holds for a call that is still waiting its turn', async () => {
  const solutions = await Promise.all(Array.from({ length: 12 }, () => engine.solve(UNSETTLED, { timeLimitMs: 30 })));
  assert.ok(solutions.every(({ status }) => status === 'unknown'));
});

test('an error in onProgress ends its call', async () => {
  const onProgress = () => assert.fail('from the callback');
  await assert.rejects(engine.solve(UNSETTLED, { maxPositions: Infinity, onProgress }), /from the callback/);
});

test("dispose rejects that engine's calls, and no other's", async () => {
  const other = await loadEngine();
  const { result } = await startEndless(other);
  const survivor = engine.solve(EASY);
  other.dispose();
  other.dispose();
  await assert.rejects(result, { code: 'disposed' });
  for (const method of ['solve', 'hints', 'isStuck']) await assert.rejects(other[method](EASY), { code: 'disposed' });
  assert.throws(() => other.legalMoves(EASY), { code: 'disposed' });
  assert.equal((await survivor).status, 'solved');
});

test('bad input names the field and the cause, and the engine stays usable', async () => {
  const cases = [
    [null, {}, /position must be .* not null/],
    [{ ...EASY, stock: EASY.stock.slice(1) }, {}, /position\.stock must be whole rows/],
    [EASY, 'fast', /options must be an object, not "fast"/],
    [EASY, { maxPositions: 0 }, /maxPositions must be a whole number .* not 0/],
    [EASY, { maxPositions: '9' }, /maxPositions .* not "9"/],
    [EASY, { timeLimitMs: NaN }, /timeLimitMs .* not NaN/],
    [EASY, { relaxed: 'yes' }, /relaxed must be true or false/],
    [EASY, { shorten: 0 }, /shorten must be true or false/],
    [EASY, { signal: {} }, /signal must be an AbortSignal/],
    [EASY, { onProgress: 1 }, /onProgress must be a function/],
  ];
  for (const [position, options, message] of cases) await assert.rejects(engine.solve(position, options), message);
  assert.throws(() => engine.legalMoves({ ...EASY, completed: 3 }), /completed/);
  await assert.rejects(loadEngine({ workerUrl: 7 }), /workerUrl must be a URL, not 7/);
  assert.equal((await engine.solve(EASY)).status, 'solved');
});
