// Three tabs on two devices: whatever is played, opened, merged or refused, nothing is lost and all accounts agree.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadEngine } from '../../src/engine/load.js';
import { legalMoves } from '../../src/rules/moves.js';
import { opening } from '../../src/rules/opening.js';
import { writeLinks } from '../../src/storage/link.js';
import { open } from '../support/dealer.js';
import { MemoryArea } from '../support/games.js';
import { SharedArea } from '../support/tabs.js';
import { Ledger, startsWith } from './ledger.js';
import { checkRuns, command } from './run.js';
import { World } from './world.js';

const DEALS = [1, 20261229, 20261230];
const DAY = 86_400_000;
const LATER_GAME = { version: 2, id: 'later', revision: { x: 1 }, cards: 'unheard of' };

const engine = await loadEngine();
const WINS = {};
for (const deal of DEALS) WINS[deal] = (await engine.solve(opening({ suits: 1, deal }))).moves;
engine.dispose();

const nth = (items, index) => items[index % items.length];
const lineOn = (page) => JSON.parse(page.save());
const listed = ({ dealer: { library } }) => library.games.map(({ line }) => library.lines.get(line));
const tally = (page) => ({ ...page.statistics[1], endings: endingsIn(page).length });

/** "ID won" and "ID lost", as the export has them. */
const endingsIn = (page) =>
  JSON.parse(page.dealer.exportData()).results.flatMap((row) => {
    const [id, , , , , gaveUpAt, wonAt] = row.split(' ');
    return [...(gaveUpAt > 0 ? [`${id} lost`] : []), ...(wonAt > 0 ? [`${id} won`] : [])];
  });

/** Moves cards at one table, and notes the line that this makes and those that it takes back. */
async function playAt(run, tab, act) {
  const before = lineOn(tab.page);
  await act(tab.page);
  const { id, moves, started } = lineOn(tab.page);
  if (!started || id !== before.id || moves === before.moves) return;
  for (const line of run.lines)
    if (line.id === id && startsWith(before.moves, line.moves) && !startsWith(moves, line.moves))
      line.isUndone = !line.isWin;
  run.lines.push({ id, moves, isWin: tab.page.state.status === 'won' });
  tab.unsaved.lines.add(run.lines.at(-1));
}

/** Says yes to a question about giving up, and holds it to its word. */
async function giveUp(run, { page }, type, fields) {
  await page.do(type, fields);
  const [{ stakes }, before] = [page.model, tally(page)];
  await page.do('answer', { yes: true });
  const after = tally(page);
  run.seen[stakes?.isCounted ? 'counted' : 'uncounted'] = true;
  assert.equal(after.endings - before.endings, Number(Boolean(stakes?.isCounted)));
  assert.equal(after.currentStreak < before.currentStreak, Boolean(stakes?.endsStreak));
}

async function reload(run, tab, changes) {
  const { device, page } = tab;
  tab.page = await page.reload(changes);
  tab.unsaved = new Ledger();
  device.site.pages = [...device.site.pages.filter((each) => each !== page), tab.page];
}

function exportFrom(run, { page, device, unsaved }) {
  run.exports.push({ text: page.dealer.exportData(), ledger: device.ledger.copy().add(unsaved) });
}

async function merge(run, tab, { text, ledger }) {
  const before = tab.page.dealer.exportData();
  if (tab.page.dealer.mergeData(text)) return tab.unsaved.add(ledger);
  run.seen.refused = true;
  assert.equal(tab.page.dealer.exportData(), before);
}

const DEEDS = {
  move: (run, tab, n) =>
    playAt(run, tab, (page) => page.do('play', { move: nth(legalMoves(page.state.position), n) ?? { type: 'deal' } })),
  undo: (run, { page }) => page.do('undo'),
  restart: (run, tab) => playAt(run, tab, (page) => page.confirm('restart')),
  win: (run, tab) =>
    playAt(run, tab, (page) => {
      while (page.dealer.undo());
      page.play(...(WINS[page.game.deal] ?? []));
    }),
  newGame: (run, tab, n) => giveUp(run, tab, 'new-game', { deal: nth(DEALS, n) }),
  giveUp: (run, tab, n) => giveUp(run, tab, 'give-up', { line: nth(listed(tab.page), n)?.key }),
  openListed: (run, { page }, n) => page.do('open-game', { line: nth(listed(page), n)?.key, to: 'play' }),
  openDay: (run, { page }, n) => page.do('open-day', { deal: nth(DEALS.slice(1), n) }),
  reload: (run, tab) => reload(run, tab, { link: undefined }),
  newTab: (run, tab) => reload(run, tab, { link: undefined, tab: new MemoryArea() }),
  async link(run, tab, n) {
    await reload(run, tab, { link: writeLinks(nth(run.tabs, n).page.dealer.state.game, '').game.split('=')[1] });
    tab.page.do('leave-study');
  },
  saveFile: (run, { page }) => run.files.push(page.save()),
  async openFile(run, { page }, n) {
    const text = nth(run.files, n) ?? '';
    page.do('open-file', { file: { size: 1, arrayBuffer: async () => Buffer.from(text || page.save()) } });
  },
  export: exportFrom,
  mergeOld: (run, tab, n) => run.exports.length > 0 && merge(run, tab, nth(run.exports, n)),
  sync: (run, tab, n) => (exportFrom(run, nth(run.tabs, n)), merge(run, tab, run.exports.at(-1))),
  import(run, tab, n) {
    const file = nth(run.exports, n);
    if (!file) return;
    tab.page.do('import-data', { text: file.text });
    if (tab.page.notice !== 'imported') return;
    for (const ending of file.ledger.endings) if (run.erased.has(ending)) run.unsure.add(ending);
    tab.unsaved.add({
      ...file.ledger,
      erased: [],
      endings: [...file.ledger.endings].filter((each) => !file.ledger.erased.has(each)),
    });
  },
  async reset(run, tab) {
    const held = endingsIn(tab.page);
    await tab.page.confirm('reset-statistics');
    for (const ending of held) (run.erased.add(ending), tab.unsaved.erased.add(ending));
    if (!tab.page.dealer.library.isKept) held.forEach((ending) => run.unsure.add(ending));
  },
  setClock: (run, { device }, n) => (device.clock.error = nth([0, DAY, 365 * DAY, -365 * DAY], n)),
  fillStorage: (run, { device: { site } }, n) => (site.quota = n % 3 ? Infinity : site.size + (n % 200)),
  laterRelease(run, tab) {
    const data = { ...JSON.parse(tab.page.dealer.exportData()), games: [LATER_GAME], results: [], puzzles: 7 };
    run.hasLater ||= tab.page.dealer.mergeData(JSON.stringify(data));
  },
};

function check(run, tab) {
  const { page, device } = tab;
  for (const { name, game } of page.events.splice(0)) {
    if (name !== 'win' && name !== 'give-up') continue;
    const ending = `${game.id} ${name === 'win' ? 'won' : 'lost'}`;
    if (run.erased.has(ending)) run.unsure.add(ending);
    else assert.ok(!device.ledger.endings.has(ending), `${ending} was told twice`);
    tab.unsaved.endings.add(ending);
    // Storage may have taken the result, though not the moves.
    if (!page.dealer.library.isKept) run.halfSaved.add(ending);
  }
  if (page.dealer.library.isKept) {
    device.ledger.add(tab.unsaved);
    tab.unsaved = new Ledger();
  }
  const expected = device.ledger.copy().add(tab.unsaved);

  const lines = listed(page);
  for (const { id, moves, isUndone } of expected.lines)
    assert.ok(
      isUndone || lines.some((line) => line.id === id && startsWith(line.moves, moves)),
      `${id} ${moves} is lost`,
    );
  run.seen.forked ||= lines.length > page.dealer.games.length;
  run.seen.guest ||= lines.some(({ guest }) => guest);

  const endings = endingsIn(page);
  const sure = (all) =>
    all
      .filter((ending) => !run.unsure.has(ending) && (expected.endings.has(ending) || !run.halfSaved.has(ending)))
      .sort();
  assert.deepEqual(sure(endings), sure([...expected.endings].filter((ending) => !expected.erased.has(ending))));

  // Games, Statistics and the calendar tell of the same wins.
  const wins = endings.filter((ending) => ending.endsWith('won'));
  const wonLines = lines.filter(({ id, status }) => wins.includes(`${id} ${status}`));
  const { won, assistedWins } = page.statistics[1];
  assert.equal(won + assistedWins, wins.length);
  if (run.seen.full) return;
  assert.equal(new Set(wonLines.map(({ id }) => id)).size, wins.length);
  for (const deal of page.dealer.library.summary.wonDeals.keys())
    assert.ok(wonLines.some((line) => line.deal === deal && !line.guest));
  // A guest that arrives won is not counted.
  for (const { id, status, guest } of lines)
    assert.ok(status !== 'won' || guest || run.erased.has(`${id} won`) || wins.includes(`${id} won`));
  for (const ending of endings) assert.ok(lines.some(({ id }) => ending.startsWith(id)));
}

async function play(counts, seed, commands) {
  const world = new World(seed);
  const devices = [0, 1].map(() => ({ site: new SharedArea(), clock: { error: 0 }, ledger: new Ledger() }));
  const run = {
    tabs: [],
    lines: [],
    files: [],
    exports: [],
    erased: new Set(),
    unsure: new Set(),
    halfSaved: new Set(),
    seen: {},
    world,
  };
  try {
    for (const device of [devices[0], ...devices]) {
      const page = await open({
        site: device.site,
        world: world.surroundings(device.clock),
        assist: 'none',
        finish: 'off',
      });
      await page.newGame({ deal: 1 });
      device.site.pages.push(page);
      run.tabs.push({ page, device, unsaved: new Ledger() });
    }
    await fc.asyncModelRun(() => ({ model: null, real: run }), commands);

    for (const { site } of devices) site.quota = Infinity;
    for (const from of [0, 1, 2, 0, 1, 2]) for (const tab of run.tabs) await step(run, tab, 'sync', from);
    const [first, ...others] = run.tabs.map(({ page }) => JSON.parse(page.dealer.exportData()));
    const timeless = ({ games, ...rest }) => ({ ...rest, games: games.map((game) => ({ ...game, elapsedMs: 0 })) });
    for (const other of others) assert.deepEqual(timeless(other), timeless(first));
    if (run.hasLater) assert.deepEqual([first.games.at(-1), first.puzzles], [LATER_GAME, 7]);
    for (const [name, isSeen] of Object.entries(run.seen)) counts[name] = (counts[name] ?? 0) + Number(isSeen);
  } finally {
    for (const { page } of run.tabs) page.close();
    world.end();
  }
}

async function step(run, tab, name, n) {
  await DEEDS[name](run, tab, n);
  await run.world.wait(10);
  await tab.page.dealer.ready;
  assert.deepEqual(
    tab.page.heard('error').filter(({ code }) => code !== 'storage-unavailable'),
    [],
  );
  run.seen.full ||= !tab.page.dealer.library.isKept;
  for (const each of [tab, ...run.tabs.filter((other) => other !== tab)]) check(run, each);
}

const deed = (...names) =>
  fc
    .tuple(fc.constantFrom(...names), fc.nat(2), fc.nat(999))
    .map(([name, tab, n]) => command(`${name} in ${tab} with ${n}`, (_, run) => step(run, run.tabs[tab], name, n)));

test('no line or result is lost or counted twice, and Games, Statistics, the calendar and each question agree', async (t) => {
  const counts = {};
  const any = deed(...Object.keys(DEEDS));
  const kinds = [any, any, any, deed('move'), deed('move', 'undo', 'openListed', 'sync')];
  await checkRuns(kinds, { runs: 30, steps: 100 }, (seed, commands) => play(counts, seed, commands));
  t.diagnostic(`Runs that met each case: ${JSON.stringify(counts)}`);
  const cases = ['counted', 'uncounted', 'forked', 'guest', 'full', 'refused'];
  assert.deepEqual(
    cases.filter((name) => !(counts[name] >= 2)),
    [],
  );
});
