// Finish while cards are still face down.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadEngine } from '../../src/engine/load.js';
import { faceDownCount, hiddenCount } from '../../src/rules/position.js';
import { nextTask, open, until } from '../support/dealer.js';
import { ENDGAME } from '../support/positions.js';

const CERTAIN =
  '3S 7H | KS QS JS TS 9S 8S 7S 6S 5S 4S / AS 2H | KH QH JH TH 9H 8H / 2S | 6H 5H 4H 3H / AH / - / - / - / - / - / -';

async function certainGame(attributes) {
  const page = await open({ position: CERTAIN, ...attributes });
  page.choose({ animation: 'off' });
  await until(() => page.state.canFinish);
  assert.equal(faceDownCount(page.state.position), 5);
  return page;
}

test('Finish is offered as soon as the win is certain, wins without a peek, and is one undo', async () => {
  const page = await certainGame({ assist: 'hints' });
  page.do('finish');
  await until(() => page.state.status === 'won');
  assert.equal(page.heard('win')[0].assisted, false);
  page.do('undo');
  assert.deepEqual([page.state.moveCount, page.state.canFinish], [0, true]);
});

test('autoComplete plays the proved way while canFinish is true, and otherwise peeks', async () => {
  const certain = await certainGame();
  assert.deepEqual([await certain.dealer.autoComplete(), certain.state.assisted], [true, false]);
  const unproved = await open({ position: CERTAIN, finish: 'off' });
  unproved.choose({ animation: 'off' });
  assert.deepEqual([await unproved.dealer.autoComplete(), unproved.state.assisted], [true, true]);
});

test('finish="auto" waits until nothing is hidden', async () => {
  const page = await certainGame({ finish: 'auto' });
  const line = page.dealer.state.findings.certainLine(page.state.position);
  for (const move of line) {
    page.play(move);
    if (faceDownCount(page.state.position) === 0) break;
    await until(() => page.dealer.state.turn.settled);
    await nextTask();
    assert.equal(page.state.autoplaying, false);
  }
  await until(() => page.state.status === 'won');
  assert.equal(page.state.assisted, false);
});

test('a win that only a peek has found offers no Finish', async () => {
  const engine = async () => ({ ...(await loadEngine()), certainLine: async () => null });
  const page = await open({ position: CERTAIN, engine });
  page.do('switch-light', { on: true });
  await until(() => page.model.winLight === 'winnable' && page.dealer.state.findings.certainLine(page.state.position));
  assert.equal(page.state.canFinish, false);
});

test('giving a game up while Finish shows counts as a win', async () => {
  const page = await open({ suits: 1, deal: 1 });
  // Some winning lines turn every card before the last row is dealt.
  for (let deal = 1; hiddenCount(page.state.position) !== 1; deal++) {
    await page.newGame({ suits: 1, deal });
    for (const move of await page.winningLine()) if (hiddenCount(page.state.position) > 1) page.play(move);
  }
  await until(() => page.state.canFinish);
  const { id } = page.game;
  await page.newGame();
  await until(() => page.dealer.library.games.some(({ game, status }) => game.id === id && status === 'won'));
});

for (const [name, start] of Object.entries({
  'the solver': (page) => page.do('watch'),
  'Play all': async (page) => (await page.dealer.hint(false), page.do('play-plan', { part: 'all' })),
}))
  test(`${name} waits for a dialog, a question or a pause, and goes on after it`, async () => {
    const HOLDS = [
      [
        ['dialog', { name: 'menu' }],
        ['dialog', { name: null }],
      ],
      [['new-game'], ['answer', { yes: false }]],
      [['pause-game'], ['resume-game']],
    ];
    for (const [hold, release] of HOLDS) {
      const page = await open({ position: ENDGAME });
      page.choose({ animation: 'fast', watchSpeed: 'fast' });
      page.listeners.move = () => void (page.state.moveCount === 1 && page.do(...hold));
      await start(page);
      await until(() => page.state.moveCount === 1);
      await sleep(400);
      assert.equal(page.state.moveCount, 1);
      page.do(...release);
      await until(() => page.state.moveCount > 1);
    }
  });
