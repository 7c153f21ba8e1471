// The fixture is what the build of commit cbf41f8 left in Chromium's storage, and what its element said at the time.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bySuits } from '../../src/game/statistics.js';
import { open, played } from '../support/dealer.js';
import { DEAL, MemoryArea } from '../support/games.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));
const RELEASED = fixture('released-storage.json');
const areaOf = (items) => new MemoryArea(Object.entries(items));
const timeless = (text) => ({ ...JSON.parse(text), elapsedMs: 0, scoring: '' });

const STATISTICS = bySuits((suits) => ({ ...RELEASED.statistics[suits], accuracy: null }));

test('each released game is in the library, whole, and the totals and settings are unchanged', async () => {
  const page = await open({ site: areaOf(RELEASED.localStorage), id: 'other' });
  assert.deepEqual(page.statistics, STATISTICS);
  assert.deepEqual([page.model.settings.theme, page.model.settings.fourColour], ['wine', true]);
  assert.equal(page.dealer.games.length, RELEASED.pages.length);
  for (const { save } of RELEASED.pages) {
    await page.dealer.openGame(JSON.parse(save).id);
    assert.deepEqual(timeless(page.save()), { ...timeless(save), hintCount: 0 });
    assert.ok(page.state.elapsedMs >= JSON.parse(save).elapsedMs);
  }
  assert.deepEqual([page.statistics, page.heard('error')], [STATISTICS, []]);
});

for (const tab of ['the same', 'a new'])
  test(`each page finds its released game in ${tab} tab`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: RELEASED.date + 2 * 86_400_000 });
    for (const { options, save } of RELEASED.pages) {
      const storage = {
        site: areaOf(RELEASED.localStorage),
        tab: areaOf(tab === 'a new' ? {} : RELEASED.sessionStorage),
      };
      assert.equal((await open({ ...options, ...storage })).game.id, JSON.parse(save).id, JSON.stringify(options));
    }
  });

test('a page that has since been locked finds the released game of its deal', async () => {
  const { options, save } = RELEASED.pages.find((page) => typeof page.options.deal === 'number');
  const page = await open({ ...options, locked: true, site: areaOf(RELEASED.localStorage) });
  assert.equal(page.game.id, JSON.parse(save).id);
});

test('a released game is counted once when it is played on, and no released record is touched', async () => {
  const site = areaOf(RELEASED.localStorage);
  const page = await played({ site }, DEAL);
  await page.win();
  const { played: count, won, currentStreak } = RELEASED.statistics[1];
  assert.deepEqual([page.tally.played, page.tally.won, page.tally.currentStreak], [count, won + 1, currentStreak + 1]);
  assert.equal(page.dealer.games.length, RELEASED.pages.length);
  for (const [key, text] of site.items)
    if (key in RELEASED.localStorage) assert.equal(text, RELEASED.localStorage[key]);
    else assert.match(key, /^spider-solitaire:default:library:/);
});

test('a released export adds nothing to the device that it came from', async () => {
  const page = await open({ site: areaOf(RELEASED.localStorage) });
  page.dealer.mergeData(RELEASED.export);
  assert.deepEqual(page.statistics, STATISTICS);
});

test('the library’s own first records are still read', async () => {
  const page = await open({ site: areaOf(fixture('library-v1.json')) });
  assert.deepEqual(JSON.parse(page.dealer.exportData()), fixture('data-v2.json'));
});
