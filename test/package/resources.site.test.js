// What the packed single file holds on to, counted by Chromium's developer tools.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAME, packedProject, SCRIPT } from '../support/package.js';
import { Player, until } from '../support/player.js';
import { inBrowsers } from '../support/visitor.js';

const { site } = await packedProject();

const WARM_UP_ROUNDS = 50;
const ROUNDS = 250;
/** Compiled code and caches still grow a little. One leaked game is many times this. */
const MAX_BYTES_A_ROUND = 2000;

/** On the page: adds a game, uses it and removes it, again and again. Some go mid-search or mid-animation. */
async function churn(rounds) {
  for (let round = 0; round < rounds; round++) {
    const game = Object.assign(document.createElement('spider-solitaire'), {
      deal: 1,
      storage: round % 10 ? 'none' : 'local',
    });
    document.body.append(game);
    await game.ready;
    if (game.play({ type: 'deal' })) game.undo();
    const hint = game.hint();
    if (round % 50 === 0) await hint;
    if (round % 50 === 1) game.autoComplete();
    if (round % 10 === 1) await new Promise(requestAnimationFrame);
    game.remove();
  }
}

async function holdings(page) {
  await until(() => page.workers().length === 0, 'the worker to end');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const devtools = await page.createCDPSession();
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  return { nodes, listeners, bytes: (await devtools.send('Runtime.getHeapUsage')).usedSize };
}

await inBrowsers(
  'the single file',
  ({ visit }) => {
    it('runs ten games on one worker, and keeps them apart', async () => {
      const games = Array.from({ length: 10 }, (_, index) => GAME.replace('deal="1"', `deal="${index + 1}"`));
      const page = await visit(site.page(SCRIPT + games.join('')));
      const askAll = (action) => page.$$eval('spider-solitaire', action);
      await askAll((all) => Promise.all(all.map((game) => game.ready)));
      assert.ok((await askAll((all) => Promise.all(all.map((game) => game.hint())))).every((hint) => hint?.move));
      assert.equal(page.workers().length, 1);

      await (await Player.at(page)).followHint();
      await askAll((all) => [1, 2].map(() => all[9].play({ type: 'deal' })));
      await page.reload();
      await askAll((all) => Promise.all(all.map((game) => game.ready)));
      assert.deepEqual(await askAll((all) => all.map(({ state }) => state.moveCount)), [1, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
    });

    it(`holds no more memory, nodes, listeners or workers after ${ROUNDS} games come and go`, async () => {
      const page = await visit(site.page(SCRIPT));
      await page.evaluate(churn, WARM_UP_ROUNDS);
      const before = await holdings(page);
      for (let done = 0; done < ROUNDS; done += WARM_UP_ROUNDS) await page.evaluate(churn, WARM_UP_ROUNDS);
      const after = await holdings(page);
      const counts = JSON.stringify({ before, after });
      assert.ok(after.nodes <= before.nodes && after.listeners <= before.listeners, counts);
      assert.ok(after.bytes - before.bytes < ROUNDS * MAX_BYTES_A_ROUND, counts);
    });

    const CRASHES = {
      throws: () => (self.onmessage = () => self.missingFunction()),
      'dies without a word': () => (self.onmessage = () => self.close()),
    };
    for (const [way, crash] of Object.entries(CRASHES))
      it(`replaces a worker that ${way}, and still answers`, async () => {
        const page = await visit(site.page(SCRIPT + GAME));
        const player = await Player.at(page);
        await player.followHint();
        const [first] = page.workers();
        await first.evaluate(crash);
        assert.equal((await player.ask((game) => game.hint({ peek: true }))).reason, 'winning-move');
        await until(() => page.workers().length === 1 && page.workers()[0] !== first, 'a new worker');
      });
  },
  ['chromium'],
);
