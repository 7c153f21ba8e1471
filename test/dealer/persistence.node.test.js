import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { nextTask, open, played } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, MemoryArea, SHUTTLE, shuttleMove } from '../support/games.js';

const DEAL_ONE = { suits: 4, deal: 1 };
const errorCodes = (page) => page.heard('error').map(({ code }) => code);

test('a game resumes after a reload, with its history, score and clock', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const page = await played({}, DEAL, DEAL);
  page.do('undo');
  now += 5000;
  const again = await page.reload();
  assert.deepEqual(again.heard('start'), [{ name: 'start', game: page.game, resumed: true }]);
  assert.deepEqual(again.state, page.state);
  assert.deepEqual([again.state.elapsedMs, again.dealer.redo(), again.state.moveCount], [5000, true, 2]);
});

test('what version 1 stored is still read', async () => {
  const stored = readFileSync(new URL('../storage/fixtures/local-storage-v1.json', import.meta.url), 'utf8');
  const page = await open({ ...DEAL_ONE, site: new MemoryArea(Object.entries(JSON.parse(stored))) });
  assert.deepEqual([page.game.id, page.state.moveCount, page.state.canRedo], ['fixtureopen', 19, true]);
  page.do('redo');
  assert.deepEqual([page.model.settings.theme, page.tally.played, errorCodes(page)], ['wine', 2, []]);
});

test('a game resumes only with the same key, id and requested game, and none of the others overwrites it', async () => {
  const first = await played(DEAL_ONE, FIRST_MOVE);
  first.close();
  const { site, tab } = first;
  const others = [{ storageKey: 'b' }, { id: 'b' }, { deal: 2 }, { deal: undefined }, { suits: 2 }, { relaxed: true }];
  for (const other of others) {
    const page = await played({ site, tab, ...DEAL_ONE, ...other }, DEAL);
    assert.equal(page.heard('start')[0].resumed, false);
    page.close();
  }
  assert.deepEqual((await first.reload()).moves, [FIRST_MOVE]);
});

test('going back to a deal resumes it', async () => {
  const page = await played(DEAL_ONE, FIRST_MOVE);
  await page.set({ deal: 2 });
  await page.set({ deal: 1 });
  assert.equal(page.state.moveCount, 1);
});

test('a started game stays under its key when the page changes key', async () => {
  const other = await played({ storageKey: 'b' }, DEAL, DEAL);
  const page = await other.reload({ storageKey: 'a' });
  page.play(DEAL);
  await page.set({ storageKey: 'b' });
  page.do('undo');
  assert.equal((await page.reload({ storageKey: 'b' })).state.moveCount, 2);
  assert.deepEqual((await page.reload({ storageKey: 'a' })).game, page.game);
});

test('a new game replaces the stored one even before its first move', async () => {
  const page = await played({}, DEAL);
  await page.newGame({ deal: 7 });
  assert.deepEqual((await page.reload()).game, page.game);
  assert.equal((await open({ site: page.site })).state.moveCount, 0);
});

for (const kind of ['second', 'duplicated'])
  test(`a ${kind} tab forks the game, and each tab gets its own back`, async () => {
    const first = await played(DEAL_ONE, FIRST_MOVE);
    const tab = new MemoryArea(kind === 'second' ? [] : first.tab.items);
    const second = await played({ ...DEAL_ONE, site: first.site, tab }, DEAL, DEAL);
    second.close();
    first.play(DEAL);
    for (const [page, moveCount] of [
      [first, 2],
      [second, 3],
    ]) {
      const again = await page.reload();
      assert.deepEqual([again.state.moveCount, again.tally.played], [moveCount, 1]);
      again.close();
    }
  });

test('a move in a stale tab loses nothing that was played in another', async () => {
  const stale = await played(DEAL_ONE, FIRST_MOVE);
  (await played({ ...DEAL_ONE, site: stale.site }, DEAL, DEAL, DEAL)).close();
  stale.do('undo');
  stale.play(DEAL, DEAL);
  const copies = stale.dealer.library.games;
  assert.deepEqual([copies.map(({ moveCount }) => moveCount), stale.dealer.games.length], [[2, 4], 1]);
  await stale.do('open-game', { line: copies[1].line, to: 'play' });
  assert.deepEqual([stale.state.moveCount, stale.tally.played], [4, 1]);
});

test('a tab that was only looked at does not hide the game played on in another', async () => {
  const first = await played(DEAL_ONE, FIRST_MOVE);
  const idle = await open({ ...DEAL_ONE, site: first.site });
  first.play(DEAL);
  first.close();
  idle.close();
  assert.equal((await open({ ...DEAL_ONE, site: first.site })).state.moveCount, 2);
});

test('two like elements on a page get a deal each, and keep them', async () => {
  const storage = { site: new MemoryArea(), tab: new MemoryArea() };
  const before = [await open(storage), await open({ ...storage, ordinal: 1 })];
  assert.notEqual(before[0].game.deal, before[1].game.deal);
  before[0].play(DEAL);
  before[1].play(DEAL, DEAL);
  before.forEach((page) => page.close());
  const after = [await open(storage), await open({ ...storage, ordinal: 1 })];
  assert.deepEqual([after[0].state.moveCount, after[1].state.moveCount, after[0].tally.played], [1, 2, 2]);
});

const DAMAGE = {
  corrupt: () => '\u0000junk',
  truncated: (text) => text.slice(0, text.length / 2),
  hollow: (text) => JSON.stringify({ format: JSON.parse(text).format, version: 1 }),
};

for (const [name, damage] of Object.entries(DAMAGE))
  for (const full of [false, true])
    test(`${name} records are reported and never overwritten${full ? ', even with no room to move them' : ''}`, async () => {
      const page = await played({}, DEAL);
      page.choose({ sound: true });
      page.close();
      const { site } = page;
      for (const [key, text] of site.items) site.items.set(key, damage(text));
      const damaged = [...site.items.values()];
      site.full = full;

      const again = await page.reload();
      const code = 'corrupt-record';
      assert.equal(again.notice, code);
      assert.equal(again.tally.played, 0);
      site.full = false;
      again.choose({ theme: 'blue' });
      assert.equal(again.play(DEAL), true);
      await nextTask();
      assert.equal(errorCodes(again).filter((each) => each === code).length, 3);
      assert.deepEqual([...site.items.values()].filter((text) => damaged.includes(text)).sort(), damaged.sort());
    });

test('a record that is damaged while its game is open is reported, and the game is not lost', async () => {
  const page = await played({}, DEAL);
  page.site.setItem(page.site.keysWith(':lines:')[0], 'junk');
  const again = await page.reload();
  assert.deepEqual([again.state.moveCount, again.dealer.games.length, errorCodes(page)], [1, 1, ['corrupt-record']]);
  assert.equal(page.site.getItem(page.site.keysWith(':set-aside:')[0]), 'junk');
});

const forbidden = () => {
  throw new DOMException('The document is sandboxed', 'SecurityError');
};

for (const [name, area] of Object.entries({ full: Object.assign(new MemoryArea(), { full: true }), forbidden }))
  test(`${name} storage leaves the game playable, and the warning stays`, async () => {
    const page = await played({ site: area, tab: area }, DEAL);
    assert.equal(page.model.unsaved, true);
    page.choose({ theme: 'blue' });
    page.play(DEAL);
    await nextTask();
    assert.deepEqual([page.state.moveCount, page.tally.played, page.model.settings.theme], [2, 1, 'blue']);
    assert.deepEqual([errorCodes(page), page.model.unsaved], [['storage-unavailable'], true]);
  });

test('full storage keeps a game as it was last saved, and the warning goes once there is room', async () => {
  const page = await (await played({}, DEAL)).reload();
  page.site.full = true;
  page.play(DEAL);
  await nextTask();
  assert.equal((await open({ site: page.site })).state.moveCount, 1);
  page.site.full = false;
  page.play(DEAL);
  await nextTask();
  assert.deepEqual([page.model.unsaved, (await open({ site: page.site })).state.moveCount], [false, 3]);
});

test('two tabs that play on while storage is full both keep their moves once there is room', async () => {
  const first = await played(DEAL_ONE, FIRST_MOVE);
  const second = await open({ ...DEAL_ONE, site: first.site });
  first.site.full = true;
  first.play(DEAL);
  second.dealer.undo();
  second.play(DEAL, DEAL, DEAL);
  await nextTask();
  first.site.full = false;
  for (const page of [first, second]) page.choose({ sound: page === first, theme: page === first ? 'blue' : 'wine' });
  const { games } = (await open({ site: first.site })).dealer.library;
  assert.deepEqual(games.map(({ moveCount }) => moveCount).sort(), [2, 3]);
});

test('with no storage, nothing is read or written', async (t) => {
  const area = t.mock.fn(forbidden);
  const page = await played({ site: area, tab: area, storage: 'none' }, DEAL);
  page.choose({ sound: true });
  assert.deepEqual([area.mock.callCount(), page.tally.played, errorCodes(page)], [0, 1, []]);
});

test('a burst of 5,000 moves is written once, and resumes', async () => {
  const page = await played({ position: SHUTTLE }, ...Array.from({ length: 5000 }, (_, index) => shuttleMove(index)));
  assert.equal(page.site.writes, page.site.length);
  const again = await page.reload();
  while (again.dealer.undo());
  assert.equal(again.dealer.state.game.undoCount, 5000);
});
