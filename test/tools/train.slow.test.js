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
import { JUDGE_NETWORK, readNetwork, SEARCH_NETWORK } from '../../tools/network/file.ts';
import { readShape } from '../../tools/network/shape.ts';
import { seededRandom } from '../../tools/players/random.ts';
import { setUp } from '../../tools/players/set-ups.ts';
import { loadTrainingCore, samplesIn } from '../../tools/train/core.ts';
import { fitJudge } from '../../tools/train/judge.ts';
import { Learner } from '../../tools/train/learner.ts';
import { gzippedSize, MAX_GZIPPED_BYTES } from '../../tools/train/pack/pack.ts';
import { prune } from '../../tools/train/prune.ts';
import { FINAL_FIT, SPARE_UNITS } from '../../tools/train/schedule.ts';
import '../../tools/train/compile.ts';

const folder = mkdtempSync(join(tmpdir(), 'spider-train-'));
after(() => rmSync(folder, { recursive: true }));

const MAX_ROUNDING_GAP = 0.07;

const shape = await readShape();
const shipped = readNetwork(SEARCH_NETWORK, shape);

function copyOfShipped(name) {
  cpSync(SEARCH_NETWORK, join(folder, name), { recursive: true });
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
  assert.ok(gapBetween(unpacked(alone.packed), alone.weights) < 2 * MAX_ROUNDING_GAP);
  const changes = alone.weights.map((weight, index) => Math.abs(weight - shipped.weights[index]));
  assert.ok(changes.some((change) => change > 0) && changes.every((change) => change < 0.01));
});

test('a run from nothing ends with a network of the shape that ships, which fits the download', () => {
  const network = join(folder, 'anew');
  const options = ['--anew', '--games', '12', '--jobs', '1', '--network', network];
  const log = execFileSync(process.execPath, ['--import', 'tsx', 'tools/train/train.ts', ...options]);
  assert.match(String(log), / 6 games: .*\n.* 12 games: /);
  const { games, weights, packed } = readNetwork(network, shape);
  assert.deepEqual([games, weights.length, weights.every(Number.isFinite)], [12, shape.WEIGHT_COUNT, true]);
  assert.ok(gzippedSize(packed) <= MAX_GZIPPED_BYTES);
});

/** The network's answer for each sample of one game. */
function answersOf(weights, gainSamples = 1) {
  const core = coreWithShippedWeights();
  new Float32Array(core.memory.buffer, core.STATE.value).set(weights);
  writePosition(core, packPosition(opening({ suits: 4, deal: 1 })));
  core.beginGame(1, 0);
  core.playGame(100, 0, gainSamples, 0, 0.5, false);
  const [samples, size] = [samplesIn(core, core.sampleCount()).slice(), core.SAMPLE_BYTES.value];
  return Array.from({ length: core.sampleCount() }, (_, index) => {
    samplesIn(core, 1).set(samples.subarray(index * size, (index + 1) * size));
    return core.valueOfSample();
  });
}

test("a judge is saved apart, and the search's network is left alone", () => {
  const network = join(folder, 'judge');
  const options = ['--judge', '--games', '12', '--network', network];
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/train/train.ts', ...options]);
  assert.equal(readNetwork(network, shape).games, 12);
  assert.deepEqual(readNetwork(SEARCH_NETWORK, shape), shipped);
});

test("a judge learns from nothing to answer more like the search's network", async () => {
  const setting = { shape, wasmFile: 'build/training.wasm', jobs: 2 };
  const gapAfter = async (games) => gapBetween((await fitJudge(setting, shipped, games)).weights, shipped.weights, 0);
  const [early, late] = [await gapAfter(1), await gapAfter(600)];
  assert.ok(MAX_ROUNDING_GAP < late && late < 0.7 * early, `${late} against ${early}`);
});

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
  const [before, after] = [shipped.weights, prune(wide, wideShape, shape)].map((weights) => answersOf(weights));
  assert.ok(before.length > 20);
  before.forEach((answer, index) => assert.ok(Math.abs(answer - after[index]) < 1e-4, `sample ${index}`));
});

test('the final fit learns the record, and gives the mean of the weights on the way', () => {
  const core = coreWithShippedWeights();
  writePosition(core, packPosition(opening({ suits: 4, deal: 1 })));
  core.beginGame(1, 0);
  core.playGame(100, 0, 0, 0, 0.5, false);
  const sample = samplesIn(core, 1).slice();
  new Float32Array(sample.buffer, 0, 1).set([0.99]);
  const answerAfter = (averagedShare) => {
    const fitting = loadTrainingCore('build/training.wasm');
    const learner = new Learner(fitting, shipped.weights);
    learner.remember(sample);
    learner.fit({ ...FINAL_FIT, passes: 5000, averagedShare }, seededRandom(1));
    new Float32Array(core.memory.buffer, core.STATE.value).set(learner.averageWeights);
    return core.valueOfSample();
  };
  const [before, mean, last] = [core.valueOfSample(), answerAfter(1), answerAfter(0)];
  assert.ok(before + 0.05 < mean && mean + 0.05 < last, [before, mean, last].join());
});

test('weights that were trained on other features are refused, saying what to do', () => {
  const about = join(copyOfShipped('stale'), 'about.json');
  writeFileSync(about, readFileSync(about, 'utf8').replace(shape.fingerprint, 'abc'));
  assert.throws(() => readNetwork(join(folder, 'stale'), shape), /fingerprint abc.*npm run train -- --anew/);
});

function unpacked(packed) {
  const core = loadTrainingCore('build/training.wasm');
  new Uint8Array(core.memory.buffer, core.SAMPLES.value).set(packed);
  core.unpack(core.SAMPLES.value, core.SEARCH_WEIGHTS.value);
  const integers = new Int16Array(core.memory.buffer, core.SEARCH_WEIGHTS.value, shape.WEIGHT_COUNT);
  return Float32Array.from(integers, (weight) => weight / shape.UNIT);
}

/** The root mean square gap between two networks' answers, in log-odds. */
function gapBetween(one, other, gainSamples) {
  const [first, second] = [one, other].map((weights) => answersOf(weights, gainSamples));
  return Math.hypot(...first.map((answer, index) => answer - second[index])) / Math.sqrt(first.length);
}

test('each network that ships fits its share of the download, and unpacks to its own floats', () => {
  const judge = readNetwork(JUDGE_NETWORK, shape);
  // The judge is never asked for gains, so they are not kept.
  for (const [{ weights, packed }, gainSamples] of [
    [shipped, 1],
    [judge, 0],
  ]) {
    const gap = gapBetween(unpacked(packed), weights, gainSamples);
    assert.ok(gzippedSize(packed) <= MAX_GZIPPED_BYTES);
    assert.ok(gap < MAX_ROUNDING_GAP, String(gap));
  }
  assert.ok(gapBetween(judge.weights, shipped.weights, 0) > MAX_ROUNDING_GAP);
});

test('the network that learns, in floats, agrees with the one that plays, in integers', () => {
  const core = loadTrainingCore('build/training.wasm');
  const integers = Int16Array.from(shipped.weights, (weight) => Math.round(weight * shape.UNIT));
  new Int16Array(core.memory.buffer, core.SEARCH_WEIGHTS.value).set(integers);
  new Float32Array(core.memory.buffer, core.STATE.value).set(Float32Array.from(integers, (n) => n / shape.UNIT));
  const size = core.SAMPLE_BYTES.value;
  for (const suits of [1, 2, 4]) {
    writePosition(core, packPosition(opening({ suits, deal: 1 })));
    core.beginGame(1, 0);
    core.playGame(100, 0, 1, 0, 0.5, false);
    const samples = samplesIn(core, core.sampleCount()).slice();
    assert.ok(samples.length > 20 * size);
    for (let at = 0; at < samples.length; at += size) {
      samplesIn(core, 1).set(samples.subarray(at, at + size));
      const [learned, played] = [core.valueOfSample(), core.valueOfSampleInPlay()];
      assert.ok(Math.abs(learned - played) < 0.05, `${learned} against ${played}`);
    }
  }
});

function coreWithShippedWeights() {
  const core = loadTrainingCore('build/training.wasm');
  new Int16Array(core.memory.buffer, core.SEARCH_WEIGHTS.value).set(
    shipped.weights.map((weight) => weight * shape.UNIT),
  );
  new Float32Array(core.memory.buffer, core.STATE.value).set(shipped.weights);
  return core;
}

test('quiet labels are for the same games as plain ones, with the same mean and less spread', () => {
  const core = coreWithShippedWeights();
  const size = core.SAMPLE_BYTES.value;
  const [plain, quiet] = [false, true].map((isQuiet) => {
    const [results, errors] = [[], []];
    for (let deal = 1; deal <= 200; deal++) {
      writePosition(core, packPosition(opening({ suits: 4, deal })));
      core.beginGame(deal, 0);
      results.push(core.playGame(300, 0, 0, 0, 0.7, isQuiet));
      const samples = samplesIn(core, core.sampleCount()).slice();
      for (let at = 0; at < samples.length; at += size) {
        samplesIn(core, 1).set(samples.subarray(at, at + size));
        errors.push(core.learnSample());
      }
    }
    const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
    return { results, bias: mean(errors), spread: mean(errors.map((error) => error ** 2)) };
  });
  assert.deepEqual(quiet.results, plain.results);
  assert.ok(Math.abs(quiet.bias - plain.bias) < 0.02, `${quiet.bias} against ${plain.bias}`);
  assert.ok(quiet.spread < 0.75 * plain.spread, `${quiet.spread} against ${plain.spread}`);
});

test('a label beyond 1 does not push a network that is already sure', () => {
  const core = coreWithShippedWeights();
  writePosition(core, packPosition(opening({ suits: 1, deal: 1 })));
  core.beginGame(1, 0);
  core.playGame(100, 0, 0, 0, 0.7, false);
  const state = new Float32Array(core.memory.buffer, core.STATE.value, shape.WEIGHT_COUNT);
  state.set(
    shipped.weights.subarray(shape.OUTPUTS).map((weight) => weight * 10),
    shape.OUTPUTS,
  );
  const before = core.valueOfSample();
  assert.ok(before > 7, String(before));
  new Float32Array(core.memory.buffer, core.SAMPLES.value, 1).set([1.5]);
  core.learnSample();
  core.descend(0.1, 0, 1);
  assert.ok(Math.abs(core.valueOfSample() - before) < 1e-3);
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
