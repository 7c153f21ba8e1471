// The fixtures are what the builds of commits cbf41f8 and 3d75f19 left in Chromium's storage, and what they said then.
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

const withNewFigures = ({ statistics }) => bySuits((suits) => ({ accuracy: null, cleanWins: 0, ...statistics[suits] }));
const STATISTICS = withNewFigures(RELEASED);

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

test('a released game is counted once when it is played on, and its old records are gone', async () => {
  const site = areaOf(RELEASED.localStorage);
  const page = await played({ site }, DEAL);
  await page.win();
  const { played: count, won, currentStreak } = RELEASED.statistics[1];
  assert.deepEqual([page.tally.played, page.tally.won, page.tally.currentStreak], [count, won + 1, currentStreak + 1]);
  assert.equal(page.dealer.games.length, RELEASED.pages.length);
  assert.deepEqual([site.keysWith(':game:'), site.keysWith(':statistics')], [[], []]);
});

test('a released export adds nothing to the device that it came from', async () => {
  const page = await open({ site: areaOf(RELEASED.localStorage) });
  page.dealer.mergeData(RELEASED.export);
  assert.deepEqual(page.statistics, STATISTICS);
});

test('a library and its export, in version 2 and in version 3, all open as the same', async () => {
  const exports = [(await open({ site: areaOf(fixture('library-v1.json')) })).dealer.exportData()];
  exports.push((await open({ site: areaOf(fixture('library-v2.json')) })).dealer.exportData());
  for (const name of ['data-v2.json', 'data-v3.json']) {
    const { dealer } = await open();
    dealer.mergeData(JSON.stringify(fixture(name)));
    exports.push(dealer.exportData());
  }
  for (const text of exports) assert.deepEqual(JSON.parse(text), fixture('data-v3.json'));
});

const LIBRARY = fixture('released-library.json');

const WAYS_IN = {
  storage: () => open({ site: areaOf(LIBRARY.localStorage), id: 'other' }),
  'storage that is exactly full'() {
    const site = areaOf(LIBRARY.localStorage);
    return open({ site: Object.assign(site, { quota: site.size }), id: 'other' });
  },
  'storage that takes no writes': () =>
    open({ site: Object.assign(areaOf(LIBRARY.localStorage), { full: true }), id: 'other' }),
  async export() {
    const page = await open({ id: 'other' });
    page.dealer.mergeData(LIBRARY.export);
    return page;
  },
};

for (const [name, openIt] of Object.entries(WAYS_IN))
  test(`the library of 3d75f19 opens whole from its ${name}, also after a reload`, async () => {
    const first = await openIt();
    for (const page of [first, await first.reload()]) {
      assert.deepEqual([page.statistics, page.dealer.games], [withNewFigures(LIBRARY), LIBRARY.games]);
      assert.deepEqual(
        [page.dealer.settings.theme, page.dealer.library.games.length],
        ['slate', LIBRARY.games.length + 2],
      );
    }
    const page = await first.reload();
    for (const save of LIBRARY.saves) {
      await page.dealer.openGame(JSON.parse(save).id);
      assert.deepEqual(timeless(page.save()), timeless(save));
    }
    assert.deepEqual([page.heard('error'), page.site.keysWith(':library:').length > 0], [[], page.site.full]);
  });

for (const tab of [LIBRARY.sessionStorage, {}])
  test(`each page finds its game of 3d75f19, with ${Object.keys(tab).length} notes in its tab`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: LIBRARY.date });
    for (const { options, id } of LIBRARY.pages)
      assert.equal((await open({ ...options, site: areaOf(LIBRARY.localStorage), tab: areaOf(tab) })).game.id, id);
  });

test('what a tab of 3d75f19 writes after the migration is taken in, and what was reset in its day stays so', async () => {
  const page = await played({ site: areaOf(LIBRARY.localStorage) }, DEAL);
  const before = [page.statistics, page.dealer.games, page.dealer.library.games.length];
  for (const [key, text] of Object.entries(LIBRARY.localStorage)) page.site.setItem(key, text);
  const again = await page.reload();
  again.dealer.mergeData(LIBRARY.beforeReset);
  assert.deepEqual([again.statistics, again.dealer.games, again.dealer.library.games.length], before);
});

test('the links of 3d75f19 open their position and moves', async () => {
  const { position, moves } = LIBRARY.saves.map(JSON.parse).find((save) => save.deal === null && !save.assisted);
  const page = await open();
  const opened = [];
  for (const link of LIBRARY.links) opened.push((await page.load(link)) && JSON.parse(page.save()));
  assert.deepEqual(
    opened.map((save) => [save.position, save.moves]),
    [
      [position, ''],
      [position, moves],
    ],
  );
});
