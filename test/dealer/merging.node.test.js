import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { nextTask, open, played, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, pick, seededRandom } from '../support/games.js';

const fixture = (name) => readFileSync(new URL(`../storage/fixtures/${name}`, import.meta.url), 'utf8');
const QUIET = { assist: 'none', finish: 'off' };

async function merged(...exports) {
  const page = await open(QUIET);
  for (const text of exports) page.dealer.mergeData(text);
  return page;
}

async function importInto(page, text) {
  page.do('dismiss');
  await page.openFile(text);
  await page.do('answer', { yes: true });
}

test('Export and Import in the middle of a game count it once', async () => {
  const page = await played({}, DEAL);
  page.do('export-data');
  await page.openFile(page.downloads[0].text);
  page.do('answer', { yes: true });
  assert.equal(page.downloads[0].name, 'spider-solitaire-backup.json');
  page.play(DEAL);
  assert.deepEqual([page.tally.played, page.dealer.games.length, page.heard('start').length], [1, 1, 1]);
});

for (const seed of [1, 2, 3, 4])
  test(`merging gives the same in any order and any number of times (seed ${seed})`, async () => {
    const random = seededRandom(seed);
    const devices = [await open(QUIET), await open(QUIET), await merged(fixture('data-v1.json'))];
    const won = await open({ ...QUIET, deal: 1 });
    const line = await won.winningLine();
    const backups = [fixture('data-v1.json'), fixture('data-v2.json')];
    const deeds = [
      (page) => page.play(DEAL),
      (page) => page.play(DEAL),
      (page) => page.newGame(),
      (page) => page.dealer.restart(),
      (page) => page.dealer.games[1] && page.dealer.openGame(pick(random, page.dealer.games).game.id),
      (page) => importInto(page, pick(random, backups)),
      async (page) => (await page.newGame({ suits: 1, deal: 1 })) && page.play(...line),
      (page) => page.choose({ theme: pick(random, ['blue', 'wine']) }),
      (page) => page.dealer.mergeData(pick(random, devices).dealer.exportData()),
      (page) => random() < 0.2 && page.confirm(pick(random, ['reset-statistics', 'reset-settings'])),
    ];
    for (let step = 0; step < 90; step++) {
      const page = pick(random, devices);
      await pick(random, deeds)(page);
      await page.dealer.ready;
    }
    const [a, b, c] = devices.map((page) => page.dealer.exportData());
    const expected = (await merged(a, b, c)).dealer.exportData();
    assert.ok(JSON.parse(expected).games.length > 3);
    for (const order of [[c, b, a], [b, a, c, a, b], [expected], [c, expected]])
      assert.equal((await merged(...order)).dealer.exportData(), expected);
  });

test('a reset survives a merge, whichever side made it', async () => {
  const page = await played({}, DEAL);
  page.dealer.mergeData(fixture('data-v1.json'));
  page.choose({ sound: true });
  const before = page.dealer.exportData();
  await page.confirm('reset-statistics');
  await page.confirm('reset-settings');
  const after = page.dealer.exportData();
  for (const each of [await merged(before, after), await merged(after, before, fixture('data-v1.json'))])
    assert.deepEqual([each.statistics[1].played, each.statistics[4].played, each.model.settings.sound], [0, 0, false]);
});

test('two devices’ version 1 totals give the larger counts and the best records', async () => {
  const data = JSON.parse(fixture('data-v1.json'));
  const busier = { ...data.statistics[4], played: 9, won: 4, currentStreak: 0, bestTimeMs: 900_000, bestScore: 1150 };
  const other = JSON.stringify({ ...data, statistics: { ...data.statistics, 4: busier } });
  const page = await merged(other, fixture('data-v1.json'), other);
  assert.deepEqual(page.statistics[4], { ...busier, bestTimeMs: 754_000, cleanWins: 0, accuracy: null });
});

test('the game on the table goes on from where another device left it', async () => {
  const phone = await played({}, DEAL);
  const laptop = await merged(phone.dealer.exportData());
  await laptop.dealer.openGame(phone.game.id);
  laptop.play(DEAL, DEAL);
  phone.dealer.mergeData(laptop.dealer.exportData());
  await phone.dealer.ready;
  assert.deepEqual([phone.state.moveCount, phone.tally.played], [3, 1]);
});

/** Two devices that have the same game, one move in. */
async function twoDevices(deal) {
  const phone = await played({ ...QUIET, ...deal }, DEAL);
  const laptop = await merged(phone.dealer.exportData());
  await laptop.dealer.openGame(phone.game.id);
  const sync = async () => {
    for (const [to, from] of [
      [phone, laptop],
      [laptop, phone],
    ]) {
      to.dealer.mergeData(from.dealer.exportData());
      await to.dealer.ready;
    }
    assert.equal(phone.dealer.exportData(), laptop.dealer.exportData());
  };
  return { phone, laptop, sync };
}

const listedLengths = (page) => page.dealer.library.games.map(({ moveCount }) => moveCount);

test('a game that two devices play differently keeps both lines, and each table keeps its own', async () => {
  const { phone, laptop, sync } = await twoDevices({ suits: 4, deal: 1 });
  phone.play(DEAL, DEAL);
  await nextTask();
  laptop.dealer.undo();
  laptop.play(FIRST_MOVE);
  await sync();
  assert.deepEqual([listedLengths(phone), phone.state.moveCount, laptop.state.moveCount], [[1, 3], 3, 1]);
  phone.play(DEAL);
  await sync();
  await sync();
  assert.deepEqual([listedLengths(laptop), laptop.dealer.games.length, laptop.tally.played], [[4, 1], 1, 1]);
});

test('a line that was won is not replaced by a later one that was not', async () => {
  const { phone, laptop, sync } = await twoDevices({ deal: 2 });
  await phone.win();
  await nextTask();
  laptop.play(DEAL);
  await sync();
  assert.deepEqual(listedLengths(laptop).sort(), [phone.state.moveCount, 2]);
  await laptop.dealer.openGame(phone.game.id);
  assert.deepEqual([laptop.state.status, JSON.parse(laptop.dealer.exportData()).games.length], ['won', 2]);
});

test('moves that were taken back do not return with an older export', async () => {
  const { phone, laptop, sync } = await twoDevices({ suits: 4, deal: 1 });
  const older = phone.dealer.exportData();
  laptop.dealer.undo();
  laptop.play(FIRST_MOVE);
  await sync();
  phone.dealer.mergeData(older);
  assert.deepEqual([phone.moves, listedLengths(phone)], [[FIRST_MOVE], [1]]);
});

test('a game that ended long ago does not return as unfinished with an older export', async () => {
  const page = await played(QUIET, DEAL);
  const older = page.dealer.exportData();
  for (let count = 0; count < 255; count++) await (page.play(DEAL), page.newGame());
  const before = page.dealer.exportData();
  page.dealer.mergeData(older);
  assert.equal(page.dealer.exportData(), before);
});

test('Import erases nothing, though the file comes from a device that was reset', async () => {
  const page = await played(QUIET, DEAL);
  page.choose({ sound: true });
  const other = await played(QUIET, DEAL);
  other.choose({ sound: true });
  await other.confirm('reset-statistics');
  await other.confirm('reset-settings');
  await other.newGame();
  other.play(DEAL);
  await importInto(page, other.dealer.exportData());
  assert.deepEqual([page.tally.played, page.dealer.settings.sound], [2, true]);
});

test('Import restores a backup from before a reset, for synced devices too, until the next reset', async () => {
  const page = await merged(fixture('data-v1.json'), fixture('data-v2.json'));
  const [backup, { statistics }, { settings }] = [page.dealer.exportData(), page, page.dealer];
  await page.confirm('reset-statistics');
  await page.confirm('reset-settings');
  const afterReset = page.dealer.exportData();
  await importInto(page, backup);
  await importInto(page, backup);
  page.dealer.mergeData(afterReset);
  assert.deepEqual([page.statistics, page.dealer.settings], [statistics, settings]);
  const restored = page.dealer.exportData();
  assert.deepEqual((await merged(afterReset, restored)).statistics, statistics);

  await page.confirm('reset-statistics');
  page.dealer.mergeData(restored);
  assert.deepEqual(page.statistics, (await merged()).statistics);
});

test('unsound data is refused with its cause, and none of it is taken', async () => {
  const text = (await played({}, DEAL)).dealer.exportData();
  const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const [game] = JSON.parse(text).games;
  const page = await open();
  const before = page.dealer.exportData();
  for (const [bad, message] of [
    [edited({ results: ['x 5 1 1 1 0'] }), /result 1 is unreadable/],
    [edited({ settings: { sound: true }, games: [{ ...game, moves: 'd 009' }] }), /move 2: Illegal move/],
    [edited({ games: [{ ...game, id: '../x' }] }), /id must be/],
    [edited({ games: [{ ...game, revision: { x: 'y' } }] }), /x must be a whole number/],
    [edited({ games: [null] }), /must be|is unknown/],
    [edited({ games: [{ ...game, order: 1e15 }] }), /order must be/],
    [edited({ version: 4 }), /newer release/],
    [text + ' '.repeat(10_000_000), /limit of 10 MB/],
    ['', /cut short/],
    [undefined, /must be a string/],
  ])
    assert.throws(() => page.dealer.mergeData(bad), message);
  assert.equal(page.dealer.exportData(), before);
});

test('20,000 results fit in half of the usual 5 MB, and the start and the first move parse none', async (t) => {
  const row = (index) => {
    const at = 1_700_000_000_000 + index * 1000;
    return `${index.toString(36).padStart(13, '0')} 4 ${2_000_000_000 + index} 1 ${at} 0 ${at} 1234567 1100 250 0`;
  };
  const results = Array.from({ length: 20_000 }, (_, index) => row(index));
  const page = await merged(JSON.stringify({ ...JSON.parse((await merged()).dealer.exportData()), results }));
  assert.deepEqual([page.statistics[4].won, page.statistics[4].bestStreak], [20_000, 20_000]);
  assert.ok([...page.site.items].flat().join('').length < 2_500_000);

  const parse = t.mock.method(JSON, 'parse');
  await played({ ...QUIET, site: page.site }, DEAL);
  assert.ok(parse.mock.calls.every((call) => call.arguments[0].length < 5000));
});

test('spider-data comes at most once a second, and only when an export would differ', async (t) => {
  const page = await open(QUIET);
  await nextTask();
  let now = Math.round(performance.now());
  t.mock.method(performance, 'now', () => now);
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const heardAfter = async (milliseconds, act) => {
    act?.();
    await null;
    now += milliseconds;
    t.mock.timers.tick(milliseconds);
    return page.heard('data').length;
  };
  assert.equal(await heardAfter(2000), 0);
  assert.equal(await heardAfter(1, () => page.play(DEAL)), 1);
  assert.equal(await heardAfter(900, () => page.choose({ sound: true })), 1);
  assert.equal(await heardAfter(200), 2);
  assert.equal(await heardAfter(2000, () => page.dealer.mergeData(page.dealer.exportData())), 2);
  assert.equal(await heardAfter(2000, () => (page.choose({ sound: true }), page.setHidden(true))), 2);
});

test('another tab’s move is a change of data, but its clock and other storage keys are not', async (t) => {
  const [page, other] = [await open(QUIET), await played(QUIET, DEAL)];
  const changes = [];
  const { site } = other;
  const setItem = site.setItem.bind(site);
  t.mock.method(site, 'setItem', (key, newValue) => {
    changes.push({ key, oldValue: site.getItem(key), newValue });
    setItem(key, newValue);
  });
  await until(() => other.state.elapsedMs > 5);
  other.setHidden(true);
  assert.equal(changes.length, 1);
  [...changes, { key: 'spider-solitaire:other:settings', oldValue: null, newValue: '{}' }].forEach(page.hearOfStorage);
  assert.equal(page.dealer.state.dataChanged, false);
  other.play(DEAL);
  await nextTask();
  changes.forEach(page.hearOfStorage);
  await until(() => page.heard('data').length === 1);
});
