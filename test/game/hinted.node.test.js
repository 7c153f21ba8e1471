import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/game/game.js';
import { isHinted, ownDecisions, withHint } from '../../src/game/hinted.js';
import { DEAL, STANDARD } from '../support/games.js';

test('help with a past position is counted once, and leaves the decision there the player’s own', () => {
  const hinted = withHint(Game.dealt(1, 1, STANDARD).play(DEAL), []).play(DEAL);
  const [start] = hinted.positions;
  const game = withHint(withHint(hinted, [], start), [], start);
  const decisions = [0, 1].map((from) => ({ from, to: from + 1 }));
  assert.deepEqual([game.hintCount, isHinted(game, start), ownDecisions(game, decisions)], [2, true, [decisions[0]]]);
});
