// What the library keeps, and how much of the page's storage it takes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BUDGET } from '../../src/storage/store.js';
import { nextTask, open, played } from '../support/dealer.js';
import { DEAL, MemoryArea } from '../support/games.js';

const QUIET = { assist: 'none', finish: 'off' };
const count = (page, wanted) => page.dealer.games.filter(({ status }) => status === wanted).length;

/** An export of this many wins, with one game and one setting. */
async function manyResults(length) {
  const page = await played(QUIET, DEAL);
  page.choose({ sound: true });
  const results = Array.from({ length }, (_, index) => {
    const at = 1_700_000_000_000 + index;
    return `${index.toString(36).padStart(13, '0')} 4 ${2_000_000_000 + index} 1 ${at} 0 ${at} 1234567 1100 250 0`;
  });
  return JSON.stringify({ ...JSON.parse(page.dealer.exportData()), results });
}

test('every unfinished game is kept, with the latest 250 that have ended, in any order of merging', async () => {
  const devices = [await open(QUIET), await open(QUIET)];
  for (let deal = 1; deal <= 60; deal++) await (devices[0].play(DEAL), devices[0].load(`#spider=1.1.${deal}`));
  const exports = [devices[0].dealer.exportData()];
  for (const page of devices) {
    for (let game = 0; game < 140; game++) await (page.play(DEAL), page.newGame());
    exports.push(page.dealer.exportData());
  }
  // A game that ended early is taken up again, and another that was put aside ends.
  const listed = devices[0].dealer.library.games;
  await devices[0].confirm('give-up', { line: listed.at(-1).line });
  await devices[0].dealer.openGame(listed[135].game.id);
  devices[0].play(DEAL);
  exports.push(devices[0].dealer.exportData());

  const merged = [];
  for (const order of ['0123', '3210', '2103', '1203']) {
    const page = await open(QUIET);
    for (const index of order) page.dealer.mergeData(exports[index]);
    assert.deepEqual(
      [count(page, 'playing'), count(page, 'given-up'), page.site.keysWith(':lines:').length],
      [60, 249, 309],
    );
    merged.push(page.dealer.exportData());
  }
  assert.equal(new Set(merged).size, 1);
});

const NO_ROOM = {
  'the page holds 4 million characters': () => ({ length: 20_000, items: [['page', 'x'.repeat(4_000_000)]] }),
  'the library would pass its budget': () => ({ length: 40_000, items: [] }),
};

for (const [name, setUp] of Object.entries(NO_ROOM))
  test(`an import or a merge is refused, and nothing changes, when ${name}`, async () => {
    const { length, items } = setUp();
    const text = await manyResults(length);
    const page = await played({ ...QUIET, site: Object.assign(new MemoryArea(items), { quota: 5_000_000 }) }, DEAL);
    page.do('pause-game');
    const before = [new Map(page.site.items), page.dealer.exportData()];
    await page.openFile(text);
    page.do('answer', { yes: true });
    assert.deepEqual([page.notice, page.dealer.mergeData(text)], ['import-no-room', false]);
    assert.deepEqual([page.site.items, page.dealer.exportData()], before);
  });

test('a reset that arrives by sync frees most of the room, even in storage that is full', async () => {
  const text = await manyResults(5000);
  const [page, other] = [await open(QUIET), await open(QUIET)];
  for (const { dealer } of [page, other]) dealer.mergeData(text);
  await other.confirm('reset-statistics');
  page.site.quota = page.site.size;
  assert.equal(page.dealer.mergeData(other.dealer.exportData()), true);
  assert.deepEqual([page.statistics[4].played, page.site.size < page.site.quota * 0.3], [0, true]);
});

test('at the budget a game under way is still saved, a new one warns, and a reset makes room for it', async () => {
  const page = await played(QUIET, DEAL);
  page.dealer.mergeData(await manyResults(100));
  page.site.setItem('spider-solitaire:default:other', 'x'.repeat(BUDGET - page.site.size - 50));
  page.play(DEAL);
  await nextTask();
  assert.deepEqual([page.model.unsaved, (await open({ site: page.site })).state.moveCount], [false, 2]);
  await page.load('#spider=1.1.7');
  page.play(DEAL);
  await nextTask();
  assert.deepEqual([page.model.unsaved, page.site.size <= BUDGET], [true, true]);
  await page.confirm('reset-statistics');
  assert.equal((await open({ site: page.site })).game.deal, 7);
});

test('with storage off, an import lasts until a reload, and says so', async () => {
  const forbidden = () => assert.fail('The document is sandboxed');
  const page = await open({ site: forbidden });
  await page.openFile('no game');
  await page.openFile(await manyResults(3));
  assert.equal(page.notice, undefined);
  page.do('answer', { yes: true });
  assert.deepEqual([page.notice, page.statistics[4].won], ['import-not-kept', 3]);
});
