import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestPlace } from '../../src/game/best-place.js';
import { boardAfter } from '../../src/game/board.js';
import { moveEffects } from '../../src/game/effects.js';
import { Game } from '../../src/game/game.js';
import { score } from '../../src/game/score.js';
import { legalMoves } from '../../src/rules/moves.js';
import { parsePosition } from '../../src/rules/notation.js';
import { DEAL, FIRST_MOVE, move, pick, seededRandom, STANDARD } from '../support/games.js';
import { ENDGAME, LAST_MOVE, MIDDLE, run, withFaceUp } from '../support/positions.js';

const custom = (text) => Game.custom(parsePosition(text), false);
const boardOf = (game) => boardAfter('', game.positions, game.moves);

test('undo and redo move the cursor, and a new move drops what could be redone', () => {
  const start = Game.dealt(4, 1, STANDARD);
  const next = start.play(FIRST_MOVE);
  const undone = next.undo();
  assert.deepEqual([undone.position, undone.canUndo, undone.canRedo], [start.position, false, true]);
  assert.equal(undone.redo().position, next.position);
  const other = undone.play(DEAL);
  assert.deepEqual([other.moves, other.canRedo], [[DEAL], false]);
});

test('joined moves are undone and redone as one', () => {
  const steps = [false, true, true].map((joined) => ({ move: DEAL, joined }));
  const undone = Game.dealt(4, 1, STANDARD).play(FIRST_MOVE).playAll(steps).undo();
  assert.deepEqual([undone.cursor, undone.redo().cursor], [1, 4]);
});

test('a game never changes, and an illegal move throws', () => {
  const game = Game.dealt(4, 1, STANDARD).play(FIRST_MOVE).play(DEAL).undo();
  const before = structuredClone(game);
  for (const next of [game.play(DEAL), game.undo(), game.redo(), game.restarted()]) assert.notDeepEqual(next, game);
  assert.throws(() => game.undo().play(move(0, 1)), /next higher rank/);
  assert.deepEqual(structuredClone(game), before);
});

test('Windows scoring charges for moves, undos and redos, deals free, and pays for runs now home', () => {
  const start = Game.dealt(4, 1, STANDARD);
  const dealt = start.play(FIRST_MOVE).play(DEAL);
  const won = custom(LAST_MOVE).play(move(1, 0, 2));
  const games = [start, start.play(FIRST_MOVE), dealt, dealt.undo(), dealt.undo().redo(), won, won.undo()];
  assert.deepEqual(
    games.map((game) => score(game, 'windows')),
    [500, 499, 499, 498, 497, 1299, 1198],
  );
});

test('Aisleriot scoring counts cards in suit and comes to 96', () => {
  const game = custom(LAST_MOVE);
  assert.equal(score(game, 'aisleriot'), 7 * 12 + 10 + 1);
  const won = game.play(move(1, 0, 2));
  assert.deepEqual([score(won, 'aisleriot'), score(won, 'none')], [96, 0]);
  assert.equal(score(custom(withFaceUp(MIDDLE)), 'aisleriot'), 2);
});

test('the board follows each of the 104 cards through a game, and names no hidden one', () => {
  const random = seededRandom(2);
  for (let game of [Game.dealt(1, 3, STANDARD), Game.dealt(4, 3, STANDARD), custom(ENDGAME)]) {
    const faces = new Map();
    for (let step = 0; step < 300 && legalMoves(game.position).length > 0; step++) {
      game = game.play(pick(random, legalMoves(game.position)));
      const { columns, stock, home } = boardOf(game);
      const cards = [...columns, stock, ...home].flat();
      assert.equal(new Set(cards.map(({ id }) => id)).size, 104);
      assert.equal(home.length, game.position.completed);
      assert.ok(stock.every(({ card }) => card === null));
      assert.deepEqual(
        columns.map((column) => column.map(({ card }) => card)),
        game.position.columns.map(({ down, up }) => [...down.map(() => null), ...up]),
      );
      for (const { id, card } of cards.filter((each) => each.card)) {
        assert.equal(faces.get(id) ?? card, card);
        faces.set(id, card);
      }
    }
  }
});

test('a finished run goes home from king to ace', () => {
  const game = custom(LAST_MOVE);
  const [high, low] = boardOf(game).columns;
  assert.deepEqual(boardOf(game.play(move(1, 0, 2))).home.at(-1), [...high, ...low]);
});

test('the effects of a move name the cards moved, turned and sent home', () => {
  const effectsOf = (text, played) => {
    const game = custom(text).play(played);
    return moveEffects(game.positions[0], played, game.position);
  };
  const turned = [{ column: 0, card: parsePosition(withFaceUp(MIDDLE)).columns[0].down.at(-1) }];
  assert.deepEqual(effectsOf(withFaceUp(MIDDLE), move(0, 1, 3)), { cards: ['9S', '8S', '7S'], turned, completed: [] });

  const others = run('9', 'A', 'H').split(' ');
  const lines = [`KH QH JH TH | ${run('K', '2', 'S')}`, ...others, `stock: AS ${others.join(' ')}`];
  const dealt = effectsOf(lines.with(1, `${run('K', 'T', 'H')} 9H`).join('\n'), DEAL);
  assert.deepEqual(dealt, { cards: ['AS', ...others], turned: [{ column: 0, card: 'TH' }], completed: ['KS'] });
});

test('a tap prefers the same suit, then any card, then an empty column', () => {
  const placeOf = (columns) => bestPlace(parsePosition(withFaceUp(columns)), 0, 1)?.to;
  const rest = ['2C', '2C', '2D', '2D', '2H'];
  assert.equal(placeOf(['9S', '', 'TH', 'TS', 'JS TS', ...rest]), 4);
  assert.equal(placeOf(['9S', '', 'JH TH', 'TD', 'KS', ...rest]), 3);
  assert.equal(placeOf(['9S', 'KH', '', 'KD', 'KS', ...rest]), 2);
  assert.equal(placeOf(['9S', 'KH', 'KC', 'KD', 'KS', ...rest]), undefined);
});
