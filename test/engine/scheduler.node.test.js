import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileCore } from '../../src/engine/compile.ts';
import { packPosition } from '../../src/engine/pack.ts';
import { Scheduler } from '../../src/engine/scheduler.ts';
import { parsePosition } from '../../src/rules/notation.ts';
import { LAST_MOVE } from '../support/positions.js';

const { module } = await compileCore();
const request = { position: packPosition(parsePosition(LAST_MOVE)), relaxed: false, shorten: false, maxPositions: 9 };

/** Runs a batch of trivial solves to the end, with `between` called on the scheduler after they are queued. */
async function runBatch(size, between = () => {}) {
  const [reports, deferred] = [[], []];
  const scheduler = new Scheduler({ module }, reports.push.bind(reports), deferred.push.bind(deferred));
  for (let id = 0; id < size; id++) scheduler.receive({ type: 'start', id, kind: 'solve', request, timeLimitMs: 1e6 });
  between(scheduler);
  while (deferred.length > 0) await deferred.pop()();
  return reports;
}

test('a call does no more work in a large batch than in a small one', async (context) => {
  // A stopped clock makes the runs repeatable, and each look at a task's deadline shows as a reading.
  const clock = context.mock.method(performance, 'now', () => 0);
  const readingsPerCall = async (size) => {
    clock.mock.resetCalls();
    assert.equal((await runBatch(size)).length, size);
    return clock.mock.callCount() / size;
  };
  assert.equal(await readingsPerCall(200), await readingsPerCall(20));
});

test('waiting calls run in order, less those that were cancelled, and small ones keep their memory', async (context) => {
  context.mock.method(performance, 'now', () => 0);
  const reports = await runBatch(14, (scheduler) =>
    [0, 9, 13].forEach((id) => scheduler.receive({ type: 'cancel', id })),
  );
  assert.deepEqual(
    reports.map(({ type, id }) => `${type} ${id}`),
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12].map((id) => `done ${id}`),
  );
});

test('a quick hint overtakes other calls, and a deep one waits its turn', async (context) => {
  context.mock.method(performance, 'now', () => 0);
  const hint = (id, maxPositions) => ({
    type: 'start',
    id,
    kind: 'hints',
    request: { ...request, history: [], settled: [], maxPositions },
  });
  const reports = await runBatch(2, (scheduler) =>
    [hint(2, 200_000), hint(3, 20_000)].forEach((order) => scheduler.receive(order)),
  );
  assert.deepEqual(
    reports.filter(({ type }) => type === 'done').map(({ id }) => id),
    [3, 0, 1, 2],
  );
});

test('a call that is cancelled while its instance is being made never runs, and the next call gets that instance', async (context) => {
  const instantiate = context.mock.method(WebAssembly, 'instantiate');
  const [reports, deferred] = [[], []];
  const scheduler = new Scheduler({ module }, reports.push.bind(reports), deferred.push.bind(deferred));
  for (const id of [0, 1]) scheduler.receive({ type: 'start', id, kind: 'solve', request });
  const firstTurn = deferred.pop()();
  scheduler.receive({ type: 'cancel', id: 0 });
  await firstTurn;
  while (deferred.length > 0) await deferred.pop()();
  assert.deepEqual(
    reports.map(({ type, id }) => `${type} ${id}`),
    ['done 1'],
  );
  assert.equal(instantiate.mock.callCount(), 1);
});
