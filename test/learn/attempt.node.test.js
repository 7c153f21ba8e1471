import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { Attempt } from '../../src/learn/exercise/attempt.ts';
import { layOut } from '../../src/learn/lessons/layout.ts';
import { parseMoves } from '../../src/puzzles/format.ts';

beforeEach(() => mock.timers.enable({ apis: ['setTimeout'] }));
afterEach(() => mock.timers.reset());

/** Column 1 is cleared by its 4 going on either 5, and its 9 on the 10. The other 4 and the other 9 can take those places. */
const CARDS = '?9S4S ?KS5S ?KH5H ?KSTS ?KH4H ?KS9H ?AS ?AH ?7S ?7H';

function begin({ goal = { 'turn-card': 1 }, solution = '011 031', cards = CARDS } = {}) {
  const scores = [];
  const exercise = { position: layOut(2, cards), goal, solution: parseMoves(solution) };
  const attempt = new Attempt(exercise, { onChange() {}, onScore: (...news) => scores.push(news) });
  const play = (text) => parseMoves(text).forEach((move) => attempt.follow(attempt.line.play(move)));
  const think = () => Array.from({ length: 400 }, () => mock.timers.tick(10));
  return { attempt, scores, play, think };
}

test('another route than the solution is as right, detours and all', () => {
  const { attempt, scores, play, think } = begin();
  for (const move of ['411', '021', '031']) [play(move), think()];
  assert.deepEqual([attempt.status, scores], ['met', [[1, true]]]);
});

test('a move that closes the last way is a wrong try, from which the only way is back', () => {
  const { attempt, scores, play, think } = begin();
  play('531');
  think();
  play('011');
  assert.deepEqual([attempt.status, attempt.line.cursor], ['missed', 1]);
  attempt.undo();
  play('011 031');
  assert.deepEqual(scores, [
    [0, false],
    [0, true],
  ]);
});

test('a slip that is taken back at once costs nothing', () => {
  const { attempt, scores, play, think } = begin();
  play('531');
  attempt.undo();
  think();
  assert.deepEqual([attempt.status, scores], ['open', []]);
});

test('a nudge costs half, and goes on from a route of the player’s own', () => {
  const { attempt, scores, play, think } = begin();
  play('411');
  think();
  attempt.nudge();
  attempt.nudge();
  assert.deepEqual([attempt.line.cursor, attempt.nextMove, scores], [1, parseMoves('021')[0], [[0.5, false]]]);
});

test('the solution starts again, and comes back from any other move', () => {
  const { attempt, scores, play } = begin();
  play('021');
  attempt.showSolution();
  play('411');
  attempt.playNextMove();
  attempt.playNextMove();
  assert.deepEqual([attempt.line.moves, scores.at(-1)], [parseMoves('011 031'), [0, true]]);
});

test('a solved exercise is scored once, whatever is done with it afterwards', () => {
  const { attempt, scores, play } = begin();
  play('011 031');
  attempt.showSolution();
  attempt.restart();
  play('011 031');
  assert.deepEqual(scores, [[1, true]]);
});

test('no row is dealt unless the goal asks for it, and then its cards do not count', () => {
  const refused = begin();
  refused.play('deal');
  assert.deepEqual([refused.attempt.line.cursor, refused.attempt.triedToDeal, refused.scores], [0, true, []]);
  const early = begin({ goal: { join: 1, deal: 1 }, solution: '011 deal' });
  early.play('deal');
  assert.equal(early.attempt.status, 'missed');
  early.attempt.undo();
  early.play('421 deal');
  assert.equal(early.attempt.status, 'met');
});

test('a card may turn up on the way to a column', () => {
  const cards = '8S ?9S3S ?4S ?KS ?KS ?KH ?KH ?AS ?AH ?2H';
  const { attempt, play } = begin({ goal: { 'empty-column': 1 }, solution: '121 011', cards });
  play('791 121 011');
  assert.equal(attempt.status, 'met');
});
