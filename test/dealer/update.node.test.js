import assert from 'node:assert/strict';
import { test } from 'node:test';
import { INITIAL_STATE } from '../../src/dealer/core/state.js';
import { activityOf } from '../../src/dealer/permissions.js';
import { update } from '../../src/dealer/update.js';
import { Game } from '../../src/game/game.js';
import { stagesOf } from '../../src/plans/stages.js';
import { opening } from '../../src/rules/opening.js';
import { DEAL, FIRST_MOVE, pick, seededRandom, STANDARD } from '../support/games.js';

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const PLAIN =
  `undo undo undo redo pause-game resume-game resume-game hint give-hint preview run-study study-tick play-plan-tick stop-plan find-slip winning-move rescue
  review play-from-here leave-study stop step dismiss-hint attach attach detach cards-settled`.split(/\s+/);

test('update changes nothing that it is given, and gives the same state for the same arguments', () => {
  const random = seededRandom(1);
  const stages = stagesOf(opening({ suits: 4, deal: 1 }), [[FIRST_MOVE]]);
  const actions = [
    { type: 'play-plan', end: 1 },
    ...PLAIN.map((type) => ({ type })),
    ...[DEAL, FIRST_MOVE].map((move) => ({ type: 'play', move, source: 'api' })),
    {
      type: 'hints-found',
      list: [{ move: FIRST_MOVE, plan: [FIRST_MOVE], reason: 'turn-card', stages }],
      maxPositions: 1,
    },
    { type: 'show-move', move: DEAL },
    { type: 'autoplay', pace: 'watch' },
  ];
  const arrival = { game: Game.dealt(4, 1, STANDARD) };
  let state = update(INITIAL_STATE, { type: 'lay-out', arrival }, { now: 0, hidden: false });
  const modes = new Set();
  for (let now = 0; now < 3000; now++) {
    const given = frozen([state, pick(random, actions), { now, hidden: random() < 0.1 }]);
    state = update(...given);
    assert.deepEqual(update(...given), state);
    modes.add(activityOf(state));
  }
  assert.deepEqual([...modes].sort(), ['guided', 'paused', 'playing', 'preview', 'review', 'waiting', 'watch']);
});
