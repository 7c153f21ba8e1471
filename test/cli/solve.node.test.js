import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { checkLine } from '../../src/cli/report.ts';
import { formatPosition, opening, parsePosition, replay } from '../../src/engine.ts';
import { UNSETTLED } from '../../tools/players/positions.ts';
import { LAST_MOVE, STUCK } from '../support/positions.js';
import { scatter } from '../support/scatter.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'spider-cli-'));
after(() => rmSync(folder, { recursive: true }));

const run = (line, input = '') =>
  spawnSync(process.execPath, [CLI, ...line.split(' ').filter(Boolean)], { cwd: folder, input, encoding: 'utf8' });

const ONE_MOVE = /^Position: solved in 1 move \(.*\)\n {2}1\. 2S-AS from column 2 to 3S in column 1 \(1 run home\)\n$/;

test('a deal is printed as readable moves', () => {
  const { status, stdout } = run('solve --suits 2 --deal 7');
  const [title, ...moves] = stdout.trimEnd().split('\n');
  assert.equal(status, 0);
  assert.match(title, new RegExp(`^Deal 7, 2 suits: solved in ${moves.length} moves`));
  assert.equal(moves.filter((line) => line.includes('Deal a row')).length, 5);
  assert.equal(
    stdout
      .match(/(?<=turns up )[^)]+/g)
      .join(' ')
      .split(' ').length,
    44,
  );
});

test('a range prints JSON lines in order, each of which wins, and a progress bar apart from them', () => {
  const { status, stdout, stderr } = run('solve 1-6 --json --jobs 3 --progress --relaxed --face-up');
  const records = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.equal(status, 0);
  assert.deepEqual(
    records.map(({ deal }) => deal),
    [1, 2, 3, 4, 5, 6],
  );
  for (const { suits, deal, moves } of records)
    checkLine(opening({ suits, deal, faceUp: true }), moves, { relaxed: true });
  assert.match(stderr, /\[#+\] 6\/6/);
});

test('a position is read from a file in UTF-16, from standard input, and as JSON', () => {
  writeFileSync(join(folder, 'last.txt'), `\ufeff${LAST_MOVE.replaceAll('\n', '\r\n')}`, 'utf16le');
  assert.match(run('solve last.txt').stdout, ONE_MOVE);
  assert.match(run('solve', LAST_MOVE).stdout, ONE_MOVE);
  assert.match(run('solve -', JSON.stringify(parsePosition(LAST_MOVE))).stdout, ONE_MOVE);
});

const fixture = (name) => readFileSync(new URL(`../storage/fixtures/${name}`, import.meta.url), 'utf8');

test('a saved game is solved from where it stands', () => {
  const saved = fixture('game-v1.json');
  const { position, game, moveCount } = replay(saved);
  const { status, stdout } = run('solve --json', `My game:\n${saved}`);
  assert.ok(moveCount > 0);
  assert.equal(status, 0);
  checkLine(position, JSON.parse(stdout).moves, game.rules);
});

test('a saved game is solved under its own rule', () => {
  const tooFewCards = formatPosition(scatter(1, { suits: 'S', rows: 1 }));
  const fields = { ...JSON.parse(fixture('custom-game-v1.json')), position: tooFewCards, moves: '', cursor: 0 };
  const saved = (relaxed) => JSON.stringify({ ...fields, relaxed });
  assert.equal(run('solve', saved(false)).status, 1);
  assert.equal(run('solve', saved(true)).status, 0);
  assert.equal(run('solve --relaxed', saved(false)).status, 0);
});

/** The exit code of a command whose named streams nobody reads. */
async function exitCodeWithClosed(streams, line) {
  const child = spawn(process.execPath, [CLI, ...line.split(' ')]);
  for (const stream of streams) child[stream].destroy();
  return (await once(child, 'exit'))[0];
}

test('a closed output never gives an exit code that reads as a false verdict', async () => {
  assert.equal(await exitCodeWithClosed(['stdout'], 'solve 1748-1800 --jobs 1'), 141);
  assert.equal(await exitCodeWithClosed(['stdout', 'stderr'], 'solve 1-50 --jobs 1 --progress'), 141);
  assert.equal(await exitCodeWithClosed(['stderr'], 'solve 1-3 --jobs 1 --progress'), 0);
  assert.equal(await exitCodeWithClosed(['stderr'], 'solve 0'), 2);
});

test('an uncaught error exits as a failure', () => {
  const thrower = 'data:text/javascript,process.on("worker", () => { throw new Error("surprise"); })';
  const { status, stderr } = spawnSync(process.execPath, ['--import', thrower, CLI, 'solve', '1'], {
    encoding: 'utf8',
  });
  assert.deepEqual([status, stderr], [4, 'spider-solitaire: surprise\n']);
});

test('the exit code tells a proved loss from a spent budget', () => {
  const lost = run('solve --json', STUCK);
  assert.deepEqual([lost.status, JSON.parse(lost.stdout).status], [1, 'unwinnable']);
  const unknown = run('solve 1..2 --max-positions 10');
  assert.equal(unknown.status, 3);
  assert.match(unknown.stdout, /2 deals, 4 suits: 0 solved, 0 unwinnable, 2 unknown\n$/);
  assert.equal(run('solve --time-limit-ms 20', JSON.stringify(UNSETTLED)).status, 3);
});

test('bad arguments and input exit with 2 and name the cause', () => {
  const cases = [
    ['', /a command is missing/],
    ['play', /there is no command "play"/],
    ['solve 1 --fast', /Unknown option '--fast'/],
    ['solve 1 --suits 5', /--suits must be a whole number from 1 to 4, not 5/],
    ['solve 0', /a deal must be a whole number from 1/],
    ['solve --deal soon', /deals are written as 12 or 1-100, not "soon"/],
    ['solve 9-3', /runs backwards/],
    ['solve 1 2', /one deal, range or file/],
    ['solve --suits 2', /--suits needs a deal number/],
    ['solve missing.txt', /missing\.txt: there is no such file/],
    ['solve', /standard input: it is empty/],
    ['solve', /standard input: line 2: .*1X/, LAST_MOVE.replace('2S', '1X')],
    ['solve', /it is an export of all games/, fixture('data-v1.json')],
    ['solve', /cut short or damaged/, fixture('game-v1.json').slice(0, 100)],
    ['solve', /limit of 1 MB/, 'KS '.repeat(400_000)],
  ];
  for (const [line, message, input] of cases) {
    const { status, stdout, stderr } = run(line, input);
    assert.deepEqual([status, stdout], [2, ''], line);
    assert.match(stderr, message);
  }
});

test('--help lists the exit codes, and --version gives a version', () => {
  assert.match(run('solve --help').stdout, /^Usage: [^]*Exit codes/);
  assert.match(run('--version').stdout, /^\d+\.\d+\.\d+/);
});
