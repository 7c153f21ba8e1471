import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { nextTask, open, played } from '../support/dealer.js';
import { DEAL, MemoryArea, pick, seededRandom } from '../support/games.js';

const fixture = (name) => readFileSync(new URL(`../storage/fixtures/${name}`, import.meta.url), 'utf8');
const QUIET = { assist: 'none', finish: 'off' };

async function merged(...exports) {
  const page = await open(QUIET);
  for (const text of exports) page.dealer.mergeData(text);
  return page;
}

test('Export and Import in the middle of a game count it once', async () => {
  const page = await played({}, DEAL);
  page.do('export-data');
  await page.openFile(page.downloads[0].text);
  page.do('answer', { yes: true });
  page.play(DEAL);
  assert.deepEqual([page.tally.played, page.dealer.games.length, page.heard('start').length], [1, 1, 1]);
});

test('Import says so when storage is full, and the data is stored once there is room', async () => {
  const text = (await played({}, DEAL)).dealer.exportData();
  const page = await open({ site: Object.assign(new MemoryArea(), { full: true }) });
  await page.openFile(text);
  page.do('answer', { yes: true });
  assert.equal(page.notice, 'import-not-kept');
  page.site.full = false;
  page.choose({ sound: true });
  assert.equal((await page.reload()).tally.played, 1);
});

for (const seed of [1, 2, 3, 4])
  test(`merging gives the same in any order and any number of times (seed ${seed})`, async () => {
    const random = seededRandom(seed);
    const devices = [await open(QUIET), await open(QUIET), await merged(fixture('data-v1.json'))];
    const won = await open({ ...QUIET, deal: 1 });
    const line = await won.winningLine();
    const deeds = [
      (page) => page.play(DEAL),
      (page) => page.play(DEAL),
      (page) => page.newGame(),
      async (page) => (await page.newGame({ suits: 1, deal: 1 })) && page.play(...line),
      (page) => page.choose({ theme: pick(random, ['blue', 'wine']) }),
      (page) => page.dealer.mergeData(pick(random, devices).dealer.exportData()),
      (page) => random() < 0.2 && page.confirm(pick(random, ['reset-statistics', 'reset-settings'])),
    ];
    for (let step = 0; step < 60; step++) {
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
  assert.deepEqual(page.statistics[4], { ...busier, bestTimeMs: 754_000, accuracy: null });
});

test('a version 2 export opens whole', async () => {
  const page = await merged(fixture('data-v2.json'));
  assert.deepEqual(JSON.parse(page.dealer.exportData()), JSON.parse(fixture('data-v2.json')));
  assert.deepEqual(page.dealer.games.map(({ status }) => status).slice(0, 3), ['playing', 'given-up', 'won']);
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

test('unsound data is refused with its cause, and none of it is taken', async () => {
  const text = (await played({}, DEAL)).dealer.exportData();
  const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const [game] = JSON.parse(text).games;
  const page = await open();
  const before = page.dealer.exportData();
  for (const [bad, message] of [
    [edited({ results: ['x 5 1 1 1 0'] }), /result 1 is unreadable/],
    [edited({ games: [{ ...game, moves: 'd 009' }] }), /move 2: Illegal move/],
    [edited({ games: [{ ...game, copy: '../x' }] }), /copy must be/],
    [edited({ games: [null] }), /must be|is unknown/],
    [edited({ resetAt: -1 }), /resetAt must be/],
    [edited({ version: 3 }), /newer release/],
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
