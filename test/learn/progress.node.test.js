import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine, opening } from '../../src/engine.ts';
import { movesToGoal } from '../../src/learn/exercise/goal.ts';
import { collectMistakes, gamesToReview } from '../../src/learn/mistakes/collect.ts';
import { dueMistakes, exerciseIn, missedNote, mistakesInNotes, solvedNote } from '../../src/learn/mistakes/notes.ts';
import { placeIn, puzzleLink } from '../../src/learn/place.ts';
import { ratingAfter, resultNote, resultsIn } from '../../src/learn/puzzles/rating.ts';
import { puzzleById, puzzleNear, puzzleOfDay } from '../../src/learn/puzzles/set.ts';
import { PUZZLE_THEMES } from '../../src/puzzles/puzzle.ts';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { nextTask, open, played } from '../support/dealer.js';
import { MemoryArea, pick, seededRandom } from '../support/games.js';
import { sync } from '../support/tabs.js';

const QUIET = { assist: 'none', finish: 'off' };
const STORED = readFileSync(new URL('fixtures/progress-v1.json', import.meta.url), 'utf8');
const KEY = 'spider-solitaire:default:progress:1';
const progressOf = (page) => page.dealer.library.progress;
const day = (date) => new Date(2027, 0, date);

async function withStored(text) {
  const site = new MemoryArea();
  site.setItem(KEY, text);
  return open({ ...QUIET, site });
}

test('version 1 of the progress opens whole', async () => {
  const { notes } = progressOf(await withStored(STORED));
  assert.deepEqual(
    resultsIn(notes).map(({ score }) => score),
    [1, 0, 0.5],
  );
  assert.deepEqual(
    mistakesInNotes(notes).map((each) => [each.misses, exerciseIn(each).goal]),
    [[2, { 'turn-card': 1, 'empty-column': 1 }]],
  );
  assert.equal(notes['lesson.rules'], '4');
});

test('devices end with the same progress and rating, in whatever order they sync', async () => {
  const random = seededRandom(5);
  const pages = await Promise.all([1, 2, 3].map(() => open(QUIET)));
  const worst = {};
  for (let step = 0; step < 200; step++) {
    const [page, id, score] = [pick(random, pages), `p${Math.floor(random() * 40)}`, pick(random, [0, 0.5, 1])];
    if (random() < 0.2) page.dealer.mergeData(pick(random, pages).dealer.exportData());
    worst[id] = Math.min(worst[id] ?? 1, score);
    progressOf(page).add(resultNote({ id, score, order: resultsIn(progressOf(page).notes).length, rating: 1000 }));
  }
  await sync(...pages);
  const [first, ...others] = pages.map((page) => resultsIn(progressOf(page).notes));
  assert.deepEqual(Object.fromEntries(first.map(({ id, score }) => [id, score])), worst);
  for (const results of others) assert.deepEqual(results, first);
});

test('a tab that had to wait for room loses nothing, of its own or another’s', async () => {
  const site = new MemoryArea();
  const [one, other] = [await open({ ...QUIET, site }), await open({ ...QUIET, site })];
  progressOf(one).add({ a: '1' });
  site.full = true;
  progressOf(one).add({ b: '1' });
  site.full = false;
  progressOf(other).add({ c: '1' });
  progressOf(one).add({ d: '1' });
  assert.deepEqual(progressOf(await open({ ...QUIET, site })).notes, { a: '1', b: '1', c: '1', d: '1' });
  assert.equal([...site.items.keys()].filter((key) => key.includes('progress')).length, 1);
});

test('progress is news to the page, comes by Import, outlasts a reset and touches no statistic', async () => {
  const [from, to] = [await withStored(STORED), await open(QUIET)];
  const before = to.statistics;
  await to.openFile(from.dealer.exportData());
  await to.do('answer', { yes: true });
  assert.deepEqual(to.statistics, before);
  to.do('reset-statistics');
  to.do('answer', { yes: true });
  assert.deepEqual(progressOf(to).notes, JSON.parse(STORED).progress);
  progressOf(from).add({ 'lesson.home': '1' });
  await nextTask().then(nextTask);
  assert.equal(from.heard('data').length, 1);
});

test('notes that are damaged or unknown are passed on and otherwise ignored', async () => {
  const [note] = Object.values(JSON.parse(STORED).progress).filter((text) => text.includes(';'));
  const odd = { 'mistake.a': note.slice(0, -4), 'mistake.b': '000 0 4;x;;', 'puzzle.c': '0 1 NaN', 'later.d': 'x' };
  const page = await open(QUIET);
  page.dealer.mergeData(JSON.stringify({ ...JSON.parse(page.dealer.exportData()), progress: odd }));
  const { notes } = progressOf(page);
  assert.deepEqual([notes, mistakesInNotes(notes), resultsIn(notes)], [odd, [], []]);
  const bad = JSON.stringify({ ...JSON.parse(page.dealer.exportData()), progress: { welcome: 1 } });
  assert.throws(() => page.dealer.mergeData(bad), /welcome must be a string/);
});

test('the rating finds a player’s strength, and the puzzles follow it', () => {
  for (const strength of [700, 1900]) {
    const random = seededRandom(strength);
    const results = [];
    while (results.length < 80) {
      const { id, rating } = puzzleNear(ratingAfter(results).rating, new Set(results.map((each) => each.id)));
      results.push({ id, rating, score: Number(random() < 1 / (1 + 10 ** ((rating - strength) / 400))) });
    }
    const { rating, isProvisional } = ratingAfter(results);
    assert.ok(Math.abs(rating - strength) < 200 && !isProvisional, `${rating} for ${strength}`);
    assert.equal(new Set(results.map(({ id }) => id)).size, 80);
  }
});

test('a theme gives its own puzzles, and no day of a year has another’s', () => {
  for (const theme of PUZZLE_THEMES) assert.ok(puzzleById(puzzleNear(900, new Set(), theme).id).themes.includes(theme));
  assert.equal(new Set(Array.from({ length: 365 }, (_, date) => puzzleOfDay(day(date)).id)).size, 365);
});

test('a link names its place, also with a chat’s punctuation, and a bad one its fault', () => {
  const link = puzzleLink('6iqudsf', 'https://example.com/#/play');
  assert.equal(link, 'https://example.com/#/play#spider-learn=1.puzzle.6iqudsf');
  for (const text of [link, `${link}).`]) assert.deepEqual(placeIn(text), { name: 'puzzle', id: '6iqudsf' });
  const others = ['#spider-learn=1.lessons', '#spider-learn=1.puz', '#spider-learn=2.x', '#top'].map(placeIn);
  assert.deepEqual(others, [
    { name: 'lessons' },
    { name: 'puzzles', fault: 'bad-link' },
    { name: 'puzzles', fault: 'newer-file' },
    null,
  ]);
});

test('a game’s mistakes become exercises once it has ended, and come back at growing intervals until solved', async () => {
  const moves = movesBySimpleHints(opening({ suits: 2, deal: 3 })).slice(0, 60);
  const page = await played({ ...QUIET, suits: 2, deal: 3 }, ...moves);
  const { library } = page.dealer;
  assert.deepEqual(gamesToReview(library), []);
  await page.dealer.newGame({ deal: 4 });
  const engine = await loadEngine();
  await collectMistakes(library, gamesToReview(library)[0], engine);
  engine.dispose();
  assert.deepEqual(gamesToReview(library), []);
  const found = dueMistakes(library.progress.notes, day(1));
  assert.ok(found.length > 0);
  for (const exercise of found.map(exerciseIn))
    assert.deepEqual(movesToGoal(exercise, exercise.solution), exercise.solution);

  const dueOn = (date) => dueMistakes(library.progress.notes, day(date)).find(({ id }) => id === found[0].id);
  const days = [];
  for (let date = 1; date <= 26; date++)
    if (dueOn(date)) [days.push(date), library.progress.add(missedNote(dueOn(date), day(date)))];
  assert.deepEqual(days, [1, 2, 5, 12, 26]);
  library.progress.add(solvedNote(found[0]));
  assert.equal(dueOn(999), undefined);
});
