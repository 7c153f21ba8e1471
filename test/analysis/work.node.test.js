import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import * as setups from '../../src/analysis/board/setup.ts';
import { Shelf, SHELF_BUDGET } from '../../src/analysis/board/shelf.ts';
import { writeWork } from '../../src/analysis/board/work.ts';
import { Workbench } from '../../src/analysis/board/workbench.ts';
import { AnalysedLine } from '../../src/add-on/line.ts';
import { parseStudy } from '../../src/analysis/study-text.ts';
import { opening } from '../../src/rules/opening.ts';
import { withoutHiddenCards } from '../../src/rules/partial.ts';
import { MemoryArea } from '../support/games.js';

const RECORDS = JSON.parse(readFileSync(new URL('fixtures/work-v1.json', import.meta.url), 'utf8'));

function openTab(localStorage = new MemoryArea(), sessionStorage = new MemoryArea()) {
  const bench = new Workbench(new Shelf('default', { localStorage, sessionStorage }), 'page:0');
  return Object.assign(bench, { localStorage, sessionStorage });
}
const reload = (tab) => openTab(tab.localStorage, tab.sessionStorage);
const works = (tab) => [...tab.shelf.games()].map(({ work }) => work);
const drafts = (tab) => works(tab).map(({ draft }) => draft);

test('whatever tabs do, a word that was typed is stored, or its tab says that it is not, until it is removed', () => {
  const ACTS = [
    ...Array(5).fill('type'),
    ...'begin paste back resume remove open duplicate reload close fillLocal fillSession'.split(' '),
  ];
  const step = fc.tuple(fc.constantFrom(...ACTS), fc.nat(9), fc.nat(9));
  const wordsOf = (texts) => texts.join(' ').match(/w\d+/g) ?? [];
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
    const local = new MemoryArea();
    const tabs = [openTab(local)];

    const entered = new Set();
    steps.forEach(([act, which, choice], index) => {
      const at = which % tabs.length;
      const [tab, word] = [tabs[at], `w${index}`];
      const games = [...tab.shelf.games()];
      const game = games[choice % games.length];
      const isStored = (typed) => wordsOf([...local.items.values()]).includes(typed);
      const forgetUnsaved = () => entered.forEach((typed) => isStored(typed) || entered.delete(typed));
      if (act === 'type' || act === 'paste') entered.add(word);
      if (act === 'type') tab.change({ draft: `${tab.work.draft ?? ''} ${word}` });
      if (act === 'paste') tab.add({ draft: word });
      if (act === 'begin') tab.begin({ draft: '' });
      if (act === 'back') tab.back();
      if (act === 'resume' && game) tab.resume(game);
      if (act === 'remove' && game) {
        tab.remove(game.key);
        for (const typed of wordsOf([game.work.draft])) entered.delete(typed);
      }
      if (act === 'open') tabs.push(openTab(local));
      if (act === 'duplicate') tabs.push(openTab(local, new MemoryArea(tab.sessionStorage.items)));
      if (act === 'reload') {
        tabs[at] = reload(tab);
        if (!tab.wasFull) assert.equal(writeWork(tabs[at].work), writeWork(tab.work));
        else if (!tab.shelf.isSaved) forgetUnsaved();
        tabs[at].wasFull = tab.sessionStorage.full;
      }
      if (act === 'close') {
        tabs[at] = openTab(local);
        if (!tab.shelf.isSaved) forgetUnsaved();
      }
      if (act === 'fillLocal') local.full = !local.full;
      if (act === 'fillSession') [tab.wasFull, tab.sessionStorage.full] = [true, !tab.sessionStorage.full];
      if (tab.wasFull && act === 'duplicate') tabs.at(-1).wasFull = true;
      const warned = tabs.filter(({ shelf }) => !shelf.isSaved);
      const reachable = wordsOf([openTab(new MemoryArea(local.items)), ...warned].flatMap(drafts));
      for (const typed of entered) assert.ok(reachable.includes(typed), `${typed} is lost by ${act}`);
    });
  });
  fc.assert(property, { seed: 27, numRuns: 150 });
});

test('a game has one record, however often it changes or is pasted, until two tabs change it', () => {
  const first = openTab();
  first.change({ draft: 'a' });
  first.change({ draft: 'ab' });
  first.add({ draft: 'ab' });
  const second = openTab(first.localStorage);
  second.change({ draft: 'abc' });
  assert.deepEqual(drafts(first), ['abc']);
  first.change({ draft: 'abd' });
  assert.deepEqual(drafts(openTab(first.localStorage)).sort(), ['abc', 'abd']);
});

test('at the budget no game is dropped, and the new one is stored once another is removed', () => {
  let tab = openTab();
  for (const letter of 'abc') tab.add({ draft: letter.repeat(SHELF_BUDGET * 0.4) });
  tab = reload(tab);
  assert.deepEqual([tab.shelf.isSaved, works(tab).length, tab.localStorage.length], [false, 3, 2]);
  tab.remove([...tab.shelf.games()].find(({ work }) => work.draft[0] === 'a').key);
  const stored = drafts(openTab(tab.localStorage)).map(([letter]) => letter);
  assert.deepEqual([tab.shelf.isSaved, stored.sort()], [true, ['b', 'c']]);
});

test('where storage is forbidden, the games last as long as the page', () => {
  const shelf = new Shelf('default', new Proxy({}, { get: () => assert.fail('forbidden') }));
  const board = new Workbench(shelf, 'inner:0');
  board.add({ draft: 'a' });
  board.add({ draft: 'b' });
  const again = new Workbench(shelf, 'inner:0');
  assert.deepEqual([shelf.isSaved, again.work.draft, drafts(again).sort()], [false, 'b', ['a', 'b']]);
});

test('a correction that an undone move would not work with is made in a copy', () => {
  const tab = openTab();
  const line = new AnalysedLine(withoutHiddenCards(opening({ suits: 2, deal: 41 })), { relaxed: false })
    .play({ type: 'move', from: 2, to: 1, count: 1 })
    .seek(0);
  tab.add({ line });
  tab.change({ line: line.name(line.board.columns[1].at(-1).id, '9S') });
  assert.deepEqual(
    works(tab)
      .map((work) => work.line?.moves.length)
      .sort(),
    [0, 1],
  );
});

test('a move in the place of more than ten, or of a comment, is made in a copy', () => {
  const gamesAfter = (moves) => {
    const [tab, line] = [openTab(), parseStudy(`suits: 2\ndeal: 41\nmoves: ${moves}`)];
    tab.add({ line });
    tab.change({ line: line.play({ type: 'deal' }) });
    return works(tab)
      .map(({ line }) => line.moves.length)
      .sort();
  };
  const ten = `3-2 ${'2-10 10-2 '.repeat(4)} 2-10`.replaceAll(/\d+-/g, '3H $&');
  assert.deepEqual([ten, `${ten} 3H 10-2`, '3-2 {Good.}'].map(gamesAfter), [[1], [1, 11], [1, 1]]);
});

test('a layout or a suit that is pressed by mistake changes no count', () => {
  const underWay = setups.withHome({ ...setups.withFaceDown(setups.newSetup(undefined, 'any'), 2), rows: 3 }, 'H', 2);
  const newDeal = setups.withLayout(underWay, 'left');
  assert.deepEqual(setups.positionOf(newDeal), setups.positionOf(setups.newSetup(undefined, 'left')));
  assert.deepEqual(setups.withLayout(newDeal, 'any'), underWay);
  const spades = setups.withSuit(underWay, 'H', false);
  assert.deepEqual([setups.positionOf(spades).home, setups.withSuit(spades, 'H', true)], [[], underWay]);

  const tab = openTab();
  const whole = 'AS 4H 3H JH AH 7H AS 8H KH 4S'.split(' ').reduce(setups.enter, newDeal);
  tab.change({ setup: whole });
  tab.change({ line: new AnalysedLine(setups.positionOf(whole), {}) });
  assert.equal(works(tab).find(({ setup }) => setup).setup.rows, 3);
});

test('stored games of version 1 open whole, the latest first', () => {
  const tab = openTab(new MemoryArea(Object.entries(RECORDS).map(([key, record]) => [key, JSON.stringify(record)])));
  assert.deepEqual([tab.work.line.cursor, tab.work.line.gaps.length], [2, 9]);
  assert.deepEqual(
    works(tab).map((work) => JSON.parse(writeWork(work))),
    Object.values(RECORDS),
  );
});

test('a newer or damaged record is left as it is, and a line that cannot be read opens as its text', () => {
  const [line, setup] = Object.values(RECORDS).map((record) => JSON.stringify(record));
  const texts = [
    line.replace('"version":1', '"version":2'),
    line.slice(0, 99),
    setup.replace('"rows":5', '"rows":1e9'),
    line.replace('3-2', '3-4'),
  ];
  const tab = openTab(new MemoryArea(texts.map((text, index) => [`spider-solitaire-analysis:default:${index}`, text])));
  assert.match(drafts(tab).join('|'), /^suits[^"]*3H 3-4\n2. deal$/);
  tab.change({ draft: 'a' });
  assert.deepEqual([...tab.localStorage.items.values()].slice(0, -1), texts.slice(0, -1));
});
