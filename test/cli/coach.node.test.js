import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { formatPosition, formatVisiblePosition, opening, visiblePosition } from '../../src/engine.ts';
import { Game } from '../../src/game/game.ts';
import { whySentences } from '../../src/languages/phrases/why.ts';
import { Words } from '../../src/languages/words.ts';
import { playAll } from '../../src/rules/moves.ts';
import { writeSave } from '../../src/storage/save.ts';
import { seededRandom } from '../../tools/players/random.ts';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { STUCK } from '../support/positions.js';
import { shuffleUnseen } from '../support/unseen.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const run = (line, input = '') => spawnSync(process.execPath, [CLI, ...line.split(' ')], { input, encoding: 'utf8' });
const file = (path) => readFileSync(new URL(path, import.meta.url));

const start = opening({ suits: 2, deal: 1 });
const moves = movesBySimpleHints(start);
const game = Game.dealt(2, 1, { relaxed: false, faceUp: false }).playAll(
  moves.map((move) => ({ move, joined: false })),
);
const save = writeSave(game, 'windows');
const reasons = (why, worse) => whySentences(new Words('en'), why, { suits: 2, worse }).join('\n');

test('hint gives plans in stages, and tells nothing of the hidden cards', () => {
  const { status, stdout } = run('hint 1 --suits 2');
  assert.equal(status, 0);
  assert.match(stdout, /^Hint 1: The plan .+\nChance to win: \d+%\n {2}\S.+\n {4}1\. \w\w from column \d+ to /);
  assert.match(stdout, /Hint 2: .+\n(About as good|Worse)/);
  assert.equal(run('hint', formatPosition(shuffleUnseen(start, seededRandom(1)))).stdout, stdout);
});

test('a position that the analysis board has copied is advised under its own rule', () => {
  const columns = ['?? ?? | KS', ...Array(9).fill('-')];
  const text = ['suits: S', ...columns, 'stock: 1 row', '# https://example.com/#spider-analysis=1'].join('\n');
  const deals = (input) => JSON.parse(run('hint --json', input).stdout).some(({ move }) => move.type === 'deal');
  assert.deepEqual([deals(text), deals(`rules: relaxed\n${text}`)], [false, true]);
});

test('hint says when too few cards are left to deal on', () => {
  const text = ['KS QS JS', ...Array(9).fill('-'), 'stock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS'].join('\n');
  assert.match(run('hint', text).stdout, /^Too few cards are left/);
});

test('a hint that can still turn a card says why it has no chance', () => {
  const text = ['?? ?? | KS', ...Array(9).fill('-'), 'stock: 1 row'].join('\n');
  assert.match(run('hint', `suits: S\n${text}`).stdout, /^Hint 1: .*\nChance to win: 0%\nToo few cards are left/);
  assert.doesNotMatch(run('hint', `suits: S\nrules: relaxed\n${text}`).stdout, /Too few/);
});

test('hint needs only the cards that show, and solve says that it needs the others', () => {
  const { stdout } = run('hint 1 --suits 2');
  for (const input of [formatVisiblePosition(start), JSON.stringify(visiblePosition(start))]) {
    assert.equal(run('hint', input).stdout, stdout);
    assert.match(run('solve', input).stderr, /needs the hidden cards/);
  }
});

test('hint says when the player is stuck', () => {
  const { status, stdout } = run('hint', STUCK);
  assert.deepEqual([status, stdout], [3, 'You are stuck: no move leads anywhere\n']);
});

test('review prints each decision, each mistake and the game of the coach', () => {
  const { stdout, status } = run('review --max-positions 500', save);
  const { decisions, accuracy, coach } = JSON.parse(run('review --max-positions 500 --json', save).stdout);
  assert.equal(status, 0);
  assert.equal(decisions.at(-1).to, moves.length);
  assert.ok(stdout.startsWith(`Accuracy: ${Math.round(accuracy * 100)}%\n`));
  assert.equal(stdout.includes(`The coach won this deal in ${coach.moveCount} moves`), coach.won);
  assert.equal(stdout.match(/^ +\d+(-\d+)? +[<>]?\d+% /gm).length, decisions.length);
  const mistakes = decisions.filter(({ better }) => better);
  assert.equal(stdout.match(/^Moves? .+ cut the chance/gm).length, mistakes.length);
  for (const { why, to } of mistakes)
    assert.ok(stdout.includes(reasons(why, moves[to - 1].type === 'deal' ? 'deal' : 'moves')));
});

test('hint gives the reasons that the table gives', () => {
  const text = formatPosition(playAll(start, moves.slice(0, 3)));
  const worse = JSON.parse(run('hint --json', text).stdout).filter(({ why }) => why?.length);
  const { stdout } = run('hint', text);
  assert.ok(worse.length > 0 && worse.every(({ why }) => stdout.includes(reasons(why, 'hint'))));
});

test('what does not suit a command is refused with its cause', () => {
  for (const [line, input, cause] of [
    ['review 7', '', /review needs a saved game/],
    ['review', STUCK, /standard input: it is not a saved game/],
    [
      'hint',
      file('../storage/fixtures/data-v2.json'),
      /it is an export .*; what is wanted is position text, or a game/,
    ],
    ['review', file('../storage/fixtures/data-v1.json'), /it is an export .*; what is wanted is a game from/],
    ['solve', file('../../demo/public/icon-192.png'), /^[ -~]+it is a binary file[ -~]+\n$/],
    ['hint 1-5', '', /hint takes one game, not a range/],
    ['hint 1 --jobs 2', '', /--jobs is only for solve/],
  ]) {
    const { status, stderr } = run(line, input);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
