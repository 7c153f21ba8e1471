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
const boardOf = (game) => boardAfter(game.positions, game.moves);

test('undo and redo move the cursor, and a new move drops what could be redone', () => {
  const game = Game.dealt(4, 1, STANDARD);
  const start = game.position;
  game.play(FIRST_MOVE);
  const next = game.position;
  game.undo();
  assert.deepEqual([game.position, game.canUndo, game.canRedo], [start, false, true]);
  game.redo();
  assert.equal(game.position, next);
  game.undo();
  game.play(DEAL);
  assert.deepEqual([game.moves, game.canRedo], [[DEAL], false]);
});

test('joined moves are undone and redone as one', () => {
  const game = Game.dealt(4, 1, STANDARD);
  game.play(FIRST_MOVE);
  for (const joined of [false, true, true]) game.play(DEAL, joined);
  game.undo();
  assert.equal(game.cursor, 1);
  game.redo();
  assert.equal(game.cursor, 4);
});

test('an illegal move throws and changes nothing', () => {
  const game = Game.dealt(4, 1, STANDARD);
  const before = structuredClone(game);
  assert.throws(() => game.play(move(0, 1)), /next higher rank/);
  assert.deepEqual(structuredClone(game), before);
});

test('Windows scoring charges for moves, undos and redos, deals free, and pays for runs now home', () => {
  const game = Game.dealt(4, 1, STANDARD);
  const after = (action) => (action(), score(game, 'windows'));
  const actions = [() => {}, () => game.play(FIRST_MOVE), () => game.play(DEAL), () => game.undo(), () => game.redo()];
  assert.deepEqual(actions.map(after), [500, 499, 499, 498, 497]);

  const ending = custom(LAST_MOVE);
  ending.play(move(1, 0, 2));
  assert.equal(score(ending, 'windows'), 1299);
  ending.undo();
  assert.equal(score(ending, 'windows'), 1198);
});

test('Aisleriot scoring counts cards in suit and comes to 96', () => {
  const game = custom(LAST_MOVE);
  assert.equal(score(game, 'aisleriot'), 7 * 12 + 10 + 1);
  game.play(move(1, 0, 2));
  assert.deepEqual([score(game, 'aisleriot'), score(game, 'none')], [96, 0]);
  assert.equal(score(custom(withFaceUp(MIDDLE)), 'aisleriot'), 2);
});

test('the board follows each of the 104 cards through a game, and names no hidden one', () => {
  const random = seededRandom(2);
  for (const game of [Game.dealt(1, 3, STANDARD), Game.dealt(4, 3, STANDARD), custom(ENDGAME)]) {
    const faces = new Map();
    for (let step = 0; step < 300 && legalMoves(game.position).length > 0; step++) {
      game.play(pick(random, legalMoves(game.position)));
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
  game.play(move(1, 0, 2));
  assert.deepEqual(boardOf(game).home.at(-1), [...high, ...low]);
});

test('the effects of a move name the cards moved, turned and sent home', () => {
  const effectsOf = (text, played) => {
    const game = custom(text);
    game.play(played);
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
