// Each test runs the built engine in a process of its own, with something in its surroundings changed.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { UNSETTLED } from '../../tools/players/positions.ts';

const ENGINE = new URL('../../dist/engine.js', import.meta.url);

/** What the script prints. The process must end by itself. */
function run(before, script) {
  const source = `
    import threads from 'node:worker_threads';
    const workers = [];
    process.on('worker', (worker) => workers.push(worker));
    ${before};
    const { loadEngine, opening } = await import('${ENGINE}');
    const easy = opening({ suits: 1, deal: 1 });
    const endless = ${JSON.stringify(UNSETTLED)};
    ${script}`;
  return execFileSync(process.execPath, ['--input-type=module', '-e', source], {
    encoding: 'utf8',
    timeout: 60_000,
  }).trim();
}

const SOLVE = 'console.log((await (await loadEngine()).solve(easy)).status, workers.length)';
const LOAD = 'await loadEngine().catch((error) => console.log(error.code, error.message))';

test('a busy engine keeps Node alive, and an idle one does not', () => {
  assert.equal(run('', SOLVE), 'solved 1');
});

test('an aborted search does not keep Node alive, with or without a worker', () => {
  const script = `const engine = await loadEngine();
    const options = { maxPositions: Infinity, signal: AbortSignal.timeout(200) };
    await engine.solve(endless, options).catch((error) => console.log(error.name))`;
  for (const before of ['', 'threads.Worker = undefined']) assert.equal(run(before, script), 'TimeoutError');
});

test('engines share one worker, which starts at the first search and stops with the last engine', () => {
  const script = `const engines = [await loadEngine(), await loadEngine()];
    const atLoad = workers.length;
    await Promise.all(engines.map((engine) => engine.solve(easy)));
    engines[0].dispose();
    await engines[1].solve(easy);
    workers[0].ref();
    workers[0].on('exit', () => console.log(atLoad, workers.length));
    engines[1].dispose()`;
  assert.equal(run('', script), '0 1');
});

/** Shortens the five seconds that a worker must be idle before it is stopped. */
const SHORT_IDLE = `const { setTimeout } = globalThis;
  globalThis.setTimeout = (callback, ms) => setTimeout(callback, ms === 5000 ? 50 : ms)`;

test('the worker is stopped to give back the memory of a large search, even an aborted one', () => {
  const script = `const engine = await loadEngine();
    const stopped = (worker) => new Promise((resolve) => worker.on('exit', resolve).ref());
    await engine.solve(endless, { maxPositions: 80000 });
    await stopped(workers[0]);
    const controller = new AbortController();
    const onProgress = ({ positions }) => positions > 80000 && controller.abort();
    await engine.solve(endless, { signal: controller.signal, onProgress }).catch(() => {});
    await stopped(workers[1]);
    console.log((await engine.solve(easy)).status, workers.length)`;
  assert.equal(run(SHORT_IDLE, script), 'solved 3');
});

test('a worker is not stopped after small searches, nor while it is busy', () => {
  const script = `const engine = await loadEngine();
    await engine.solve(easy);
    await new Promise((resolve) => setTimeout(resolve, 200));
    await engine.solve(endless, { maxPositions: 80000 });
    console.log((await engine.solve(endless, { timeLimitMs: 300 })).status, workers.length)`;
  assert.equal(run(SHORT_IDLE, script), 'unknown 1');
});

test('a worker that dies is replaced, and its job is done again', () => {
  const script = `const engine = await loadEngine();
    const onProgress = () => workers[0].terminate();
    const { positions } = await engine.solve(endless, { maxPositions: 100000, onProgress });
    console.log(positions, workers.length)`;
  assert.equal(run('', script), '100000 2');
});

test('a worker that falls silent is replaced', () => {
  const before = `const { Worker } = threads;
    threads.Worker = function (source, options) { return new Worker(workers.length ? source : '', options); };
    Worker.prototype.on = function (type, listener) { return type === 'exit' ? this : this.addListener(type, listener); }`;
  assert.equal(run(before, SOLVE), 'solved 2');
});

test('where workers are missing or always crash, the search runs on the calling thread', () => {
  assert.equal(run('threads.Worker = undefined', SOLVE), 'solved 0');
  const crashing = `const { Worker } = threads;
    threads.Worker = function () { return new Worker('throw 1', { eval: true, execArgv: [] }); }`;
  assert.equal(run(crashing, SOLVE), 'solved 3');
});

test('without WebAssembly or its SIMD, loading says what is missing', () => {
  assert.match(run('delete globalThis.WebAssembly', LOAD), /^wasm-unsupported The engine needs WebAssembly, /);
  assert.match(run('WebAssembly.validate = () => false', LOAD), /^wasm-unsupported .* SIMD.*Safari 16\.4/);
});

test('with no worker it searches where, as on the main thread of Chrome before 115, nothing is instantiated at once', () => {
  const refusing = `threads.Worker = undefined;
    WebAssembly.Instance = function () { throw new RangeError('disallowed on the main thread'); }`;
  assert.equal(run(refusing, SOLVE), 'solved 0');
});

const ON_LINUX = { skip: process.platform !== 'linux' };

test('with too little address space, loading names that and not a policy', ON_LINUX, () => {
  // V8 reserves some gigabytes for each memory. Node's `Response` needs one of its own, so that comes first.
  const script = `const { loadEngine } = await import('${ENGINE}');
    await new Response('').text();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    globalThis.held = [];
    try { for (;;) held.push(new WebAssembly.Memory({ initial: 1 })); } catch {}
    ${LOAD}`;
  const node = [process.execPath, '--input-type=module', '-e', script];
  const said = execFileSync('sh', ['-c', 'ulimit -v 30000000 && exec "$@"', 'sh', ...node], { encoding: 'utf8' });
  assert.match(said, /^wasm-out-of-memory .*too little memory/);
  assert.doesNotMatch(said, /wasm-unsafe-eval/);
});
