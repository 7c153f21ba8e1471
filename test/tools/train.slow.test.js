import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { SET_UP_LAYERS } from '../../src/engine/hints/set-ups/weights.ts';
import { packPosition, writePosition } from '../../src/engine/pack.ts';
import { formatPosition } from '../../src/rules/notation.ts';
import { opening } from '../../src/rules/opening.ts';
import { readNetwork, SHIPPED_NETWORK } from '../../tools/network/file.ts';
import { gzippedSize, MAX_GZIPPED_BYTES, packWeights } from '../../tools/network/pack.ts';
import { readShape } from '../../tools/network/shape.ts';
import { setUp } from '../../tools/players/set-ups.ts';
import { averagedAfter } from '../../tools/train/average.ts';
import { loadTrainingCore, samplesIn } from '../../tools/train/core.ts';
import { prune } from '../../tools/train/prune.ts';
import { SPARE_UNITS } from '../../tools/train/schedule.ts';
import '../../tools/train/compile.ts';

const folder = mkdtempSync(join(tmpdir(), 'spider-train-'));
after(() => rmSync(folder, { recursive: true }));

const shape = await readShape();
const shipped = readNetwork(SHIPPED_NETWORK, shape);

function copyOfShipped(name) {
  cpSync(SHIPPED_NETWORK, join(folder, name), { recursive: true });
  return join(folder, name);
}

test('training goes on from the shipped weights, alike on any number of cores', () => {
  const [alone, shared] = [1, 2].map((jobs) => {
    const network = copyOfShipped(`jobs-${jobs}`);
    const options = ['--games', 12, '--jobs', jobs, '--network', network].map(String);
    execFileSync(process.execPath, ['--import', 'tsx', 'tools/train/train.ts', ...options]);
    return readNetwork(network, shape);
  });
  assert.equal(alone.games, shipped.games + 12);
  assert.deepEqual(alone, shared);
  const changes = alone.weights.map((weight, index) => Math.abs(weight - shipped.weights[index]));
  assert.ok(changes.some((change) => change > 0) && changes.every((change) => change < 0.01));
});

test('a run from nothing ends with a network of the shape that ships, which fits the download', () => {
  const network = join(folder, 'anew');
  const options = ['--anew', '--games', '12', '--jobs', '1', '--network', network];
  const log = execFileSync(process.execPath, ['--import', 'tsx', 'tools/train/train.ts', ...options]);
  assert.match(String(log), / 6 games: .*\n.* 12 games: /);
  const { games, weights, coarseness } = readNetwork(network, shape);
  assert.deepEqual([games, weights.length, weights.every(Number.isFinite)], [12, shape.WEIGHT_COUNT, true]);
  assert.ok(gzippedSize(packWeights(shape, weights, coarseness)) <= MAX_GZIPPED_BYTES);
});

/** The network's answer for each sample of one game. */
function answersOf(weights) {
  const core = loadTrainingCore('build/training.wasm');
  new Int16Array(core.memory.buffer, core.WEIGHTS.value).set(shipped.weights.map((weight) => weight * shape.UNIT));
  new Float32Array(core.memory.buffer, core.STATE.value).set(weights);
  writePosition(core, packPosition(opening({ suits: 4, deal: 1 })));
  core.beginGame(1, 0);
  core.playGame(100, 0, 1, 0, 0.5);
  const [samples, size] = [samplesIn(core, core.sampleCount()).slice(), core.SAMPLE_BYTES.value];
  return Array.from({ length: core.sampleCount() }, (_, index) => {
    samplesIn(core, 1).set(samples.subarray(index * size, (index + 1) * size));
    return core.judgeSample();
  });
}

test('pruning drops the idle units, and leaves every answer as it was', async () => {
  const rowsOf = (start, end, width) =>
    Array.from({ length: (end - start) / width }, (_, row) => [
      ...shipped.weights.subarray(start + row * width, start + (row + 1) * width),
    ]);
  const padded = (rows, weight) => rows.flatMap((row) => [...Array(SPARE_UNITS).fill(weight), ...row]);
  const { TABLE_ROWS, SHARE_MATRIX, TOP_MATRIX, TOP_BIASES, COLUMN_WIDTH, TABLE_WIDTH } = shape;
  const spareShares = Array(SPARE_UNITS).fill(Array(COLUMN_WIDTH).fill(1));
  // The spare units come first, and have large weights in but none out.
  const wide = Float32Array.from([
    ...padded(rowsOf(0, TABLE_ROWS, COLUMN_WIDTH), 1),
    ...padded(rowsOf(TABLE_ROWS, SHARE_MATRIX, TABLE_WIDTH), 1),
    ...padded([...spareShares, ...rowsOf(SHARE_MATRIX, TOP_MATRIX, COLUMN_WIDTH)], 0),
    ...padded(rowsOf(TOP_MATRIX, TOP_BIASES, TABLE_WIDTH), 0),
    ...shipped.weights.subarray(TOP_BIASES),
  ]);
  const wideShape = await readShape(SPARE_UNITS);
  assert.equal(wide.length, wideShape.WEIGHT_COUNT);
  const [before, after] = [shipped.weights, prune(wide, wideShape, shape)].map(answersOf);
  assert.ok(before.length > 20);
  before.forEach((answer, index) => assert.ok(Math.abs(answer - after[index]) < 1e-4, `sample ${index}`));
});

test('the last rounds of a run are averaged, each by its games', async () => {
  const rounds = [100, 200, 300, 350].map((games, index) => ({ games, weights: Float32Array.of([7, 3, 6, 1][index]) }));
  const means = [];
  for await (const { weights } of averagedAfter(150, rounds)) means.push(weights[0]);
  assert.deepEqual(means, [7, 3, 5, 4]);
});

test('weights that were trained on other features are refused, saying what to do', () => {
  const about = join(copyOfShipped('stale'), 'about.json');
  writeFileSync(about, readFileSync(about, 'utf8').replace(shape.fingerprint, 'abc'));
  assert.throws(() => readNetwork(join(folder, 'stale'), shape), /fingerprint abc.*npm run train -- --anew/);
});

test('the shipped weights fit their share of the download', () => {
  assert.ok(gzippedSize(packWeights(shape, shipped.weights, shipped.coarseness)) <= MAX_GZIPPED_BYTES);
});

test('the network that learns, in floats, agrees with the one that plays, in integers', () => {
  const core = loadTrainingCore('build/training.wasm');
  const integers = Int16Array.from(shipped.weights, (weight) => Math.round(weight * shape.UNIT));
  new Int16Array(core.memory.buffer, core.WEIGHTS.value).set(integers);
  new Float32Array(core.memory.buffer, core.STATE.value).set(Float32Array.from(integers, (n) => n / shape.UNIT));
  const size = core.SAMPLE_BYTES.value;
  for (const suits of [1, 2, 4]) {
    writePosition(core, packPosition(opening({ suits, deal: 1 })));
    core.beginGame(1, 0);
    core.playGame(100, 0, 1, 0, 0.5);
    const samples = samplesIn(core, core.sampleCount()).slice();
    assert.ok(samples.length > 20 * size);
    for (let at = 0; at < samples.length; at += size) {
      samplesIn(core, 1).set(samples.subarray(at, at + size));
      const [learned, played] = [core.judgeSample(), core.judgeSampleInPlay()];
      assert.ok(Math.abs(learned - played) < 0.05, `${learned} against ${played}`);
    }
  }
});

test('fitting the correction for set-ups writes weights of the shape that ships, and resumes from its record', () => {
  const [out, record] = ['weights.ts', 'games.jsonl'].map((name) => join(folder, name));
  const lost = { family: 'tall columns', relaxed: false, isQuick: false, won: false };
  const decisions = [{ position: formatPosition(setUp('tall columns', 1).position), chance: 0.9 }];
  writeFileSync(record, `${JSON.stringify({ ...lost, decisions })}\n`);
  const options = ['--games', '2', '--record', record, '--out', out];
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/train/set-ups/main.ts', ...options]);
  const games = readFileSync(record, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual([games.length, games[0].decisions], [2, decisions]);
  const layers = JSON.parse(
    readFileSync(out, 'utf8')
      .split(' = ')[1]
      .replace(/,(?=\s*\])|;/g, ''),
  );
  const sizes = (network) => network.map((layer) => layer.map((row) => row.filter(Number.isFinite).length));
  assert.deepEqual(sizes(layers), sizes(SET_UP_LAYERS));
});
