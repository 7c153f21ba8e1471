// No clock decides what survives, and what a later release wrote passes through.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { nextTask, open, played } from '../support/dealer.js';
import { DEAL } from '../support/games.js';
import { sync } from '../support/tabs.js';

const DAY = 86_400_000;
const QUIET = { assist: 'none', finish: 'off' };
const withClock = (clock) => ({ ...QUIET, world: { date: () => new Date(Date.now() + clock.error) } });
const edited = (text, changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

async function winDeals(page, ...deals) {
  for (const deal of deals) await (await page.newGame({ deal }), page.win());
}

test('a reset on a device that is a day fast erases what it held, and nothing else', async () => {
  const [fast, other] = [await open(withClock({ error: DAY })), await open(QUIET)];
  await winDeals(fast, 1);
  await other.newGame({ deal: 2 });
  other.play(DEAL);
  await sync(fast, other);
  await fast.confirm('reset-statistics');
  await other.win();
  await winDeals(other, 3);
  await sync(fast, other);
  for (const { statistics } of [fast, other]) assert.deepEqual([statistics[1].played, statistics[1].won], [2, 2]);
});

test('a loss with the clock a year ahead comes before the wins that follow it', async () => {
  const clock = { error: 365 * DAY };
  let page = await played(withClock(clock), DEAL);
  await page.newGame();
  clock.error = 0;
  page = await page.reload();
  await winDeals(page, 1, 2, 3);
  const [latest] = page.dealer.games;
  assert.deepEqual([page.tally.currentStreak, latest.game.deal, latest.playedAt <= Date.now()], [3, 3, true]);
});

test('an old export’s reset erases nothing here, whatever its date', async () => {
  const old = readFileSync(new URL('../storage/fixtures/data-v2.json', import.meta.url), 'utf8');
  const page = await open({ ...QUIET, suits: 3 });
  await winDeals(page, 1);
  page.dealer.mergeData(edited(old, { resetAt: 9e15 }));
  await winDeals(page, 2);
  assert.equal((await page.reload()).statistics[3].won, 2);
});

test('stamps at their limit still give records that can be read', async () => {
  const text = (await played(QUIET, DEAL)).dealer.exportData();
  const page = await open(QUIET);
  page.dealer.mergeData(text.replace(/\b\d{13}\b/g, '9'.repeat(15)));
  await winDeals(page, 1);
  page.choose({ sound: true });
  const again = await page.reload();
  assert.deepEqual([again.tally.won, again.dealer.games.length, again.heard('error')], [1, 2, []]);
});

test('unknown settings, fields, words and games arrive with the rest, and are passed on as they are', async () => {
  const data = JSON.parse((await played(QUIET, DEAL)).dealer.exportData());
  const [game] = data.games;
  const newer = { version: 2, id: 'later', revision: { x: 1 }, cards: 'unheard of' };
  const unknown = {
    settings: { glow: 3, sound: true, theme: 'url(x)' },
    puzzles: { solved: 4 },
    results: [`${data.results[0]} zq.7`],
  };
  const page = await open(QUIET);
  page.dealer.mergeData(JSON.stringify({ ...data, ...unknown, games: [{ ...game, mood: 'calm' }, newer] }));
  await page.dealer.openGame(game.id);
  page.play(DEAL);
  page.choose({ fourColour: true });
  const again = await page.reload();
  const { settings, puzzles, results, games } = JSON.parse(again.dealer.exportData());
  assert.deepEqual({ settings, puzzles, results }, { ...unknown, settings: { ...unknown.settings, fourColour: true } });
  assert.deepEqual([games[0].mood, games[0].cursor, games[1]], ['calm', 2, newer]);
  assert.deepEqual([again.model.settings.theme, again.dealer.games.length, again.heard('error')], ['green', 1, []]);
});

test('records of a later version stay where they are, whatever is played, changed or reset', async () => {
  const page = await played(QUIET, DEAL);
  page.choose({ sound: true });
  page.close();
  const { items } = page.site;
  items.set('spider-solitaire:default:library:game:x', '{"format":"spider-solitaire-game","version":1}');
  for (const [key, text] of items) items.set(key, text.replace(/"version":\d/, '"version":9'));
  const newer = [...items];
  const again = await played({ ...QUIET, site: page.site }, DEAL);
  again.choose({ theme: 'blue' });
  await again.newGame();
  await again.confirm('reset-statistics');
  await nextTask();
  assert.deepEqual([...items].slice(0, newer.length), newer);
  assert.deepEqual([again.heard('error'), again.model.settings.theme, again.model.unsaved], [[], 'blue', false]);
  assert.equal(again.dealer.mergeData(again.dealer.exportData()), true);
});
