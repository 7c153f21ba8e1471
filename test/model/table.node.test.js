// One table, through every mode: whatever a player and a page do, a study leaves the game alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { activityOf, ALLOWED } from '../../src/dealer/permissions.js';
import { isSettled } from '../../src/dealer/start/page.js';
import { forkOf, mistakesIn } from '../../src/game/report.js';
import { legalMoves } from '../../src/rules/moves.js';
import { opening } from '../../src/rules/opening.js';
import { replay } from '../../src/storage/save.js';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { Page } from '../support/dealer.js';
import { NEARLY_BARE, pick, SHUFFLE_ONLY } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';
import { checkRuns, command } from './run.js';
import { settle, World } from './world.js';

const INTENTS = [...new Set(Object.values(ALLOWED).flat())].filter((type) => !type.endsWith('-failed'));
const CARELESS = movesBySimpleHints(opening({ suits: 2, deal: 1 }));
const nth = (items, index) => items[index % items.length];

/** What an intent needs beside its type, chosen by `n`. */
function fieldsOf(page, type, n) {
  const { playable, state, review, library } = page.model;
  const mistakes = review?.report ? mistakesIn(review.report) : [];
  const line = () => nth(library.games, n)?.line;
  const fields = {
    play: () => ({ move: nth(legalMoves(playable ?? state.position), n) ?? { type: 'deal' } }),
    tap: () => ({ from: n % 10, count: 1 + (n % 3) }),
    seek: () => ({ index: mistakes.length > 0 ? forkOf(review.report, nth(mistakes, n)) : n % 4 }),
    'step-plan': () => ({ by: nth([1, 1, -1], n) }),
    'play-plan': () => ({ part: nth(['stage', 'all'], n) }),
    'pause-autoplay': () => ({ paused: n % 2 === 0 }),
    answer: () => ({ yes: n % 3 > 0 }),
    dialog: () => ({ name: nth([null, null, null, 'menu', 'games'], n) }),
    'change-settings': () => ({ changes: { finish: nth(['auto', 'offer'], n), winLight: true } }),
    'switch-light': () => ({ on: n % 4 === 0 }),
    'expect-game': () => ({ choices: page.model.nextGame }),
    'open-game': () => ({ line: line(), to: nth(['play', 'redeal'], n) }),
    'review-game': () => ({ line: line() }),
    'give-up': () => ({ line: line() }),
    'open-day': () => ({ deal: 20261229 + (n % 2) }),
    'open-today': () => ({ deal: 20261230 }),
    'open-file': () => ({ file: { size: 1, arrayBuffer: async () => Buffer.from(ENDGAME) } }),
    'import-data': () => ({ text: page.dealer.exportData() }),
  };
  return fields[type]?.() ?? {};
}

/** All that a study must leave alone: the table's game, and every game and result in the library. */
function record(page) {
  const { game } = page.dealer.state;
  const { games, results } = JSON.parse(page.dealer.exportData());
  return {
    table: [game.facts.id, game.steps, game.cursor, game.assisted, game.givenUp],
    games: games.map(({ id, moves, cursor, givenUp }) => [id, moves, cursor, givenUp]).sort(),
    // Help belongs to a game, so one of its lines may catch up with another at any time.
    assisted: new Set(games.flatMap(({ id, assisted }) => (assisted ? id : []))),
    // The accuracy and the kinds of mistake of an earlier game may arrive at any time.
    results: results.map((row) => row.replace(/ (a[\d,]+|m[a-z]+)\b/g, '')),
    wins: page.heard('win').length,
  };
}

/** Does something, and checks what holds after anything. `mayChangeGame` is for Play from here and the page's calls. */
async function step(model, { page }, act, mayChangeGame = false) {
  const activity = activityOf(page.dealer.state);
  // A change of the page's attributes may still be about to take effect.
  const before = page.model.study && !mayChangeGame && isSettled(page.dealer.state) && record(page);
  await act();
  await settle();
  model.steps[activity] = (model.steps[activity] ?? 0) + 1;
  if (before) assert.deepEqual(record(page), before);

  const { board, state, study, clockRunning } = page.model;
  assert.equal(new Set([board.columns, board.stock, board.home].flat(2).map(({ id }) => id)).size, 104);
  // The page hears of the player's game alone, and of every change to it.
  const untimed = (each) => ({ ...each, elapsedMs: 0 });
  assert.deepEqual(untimed(page.heard('change').at(-1).state), untimed(state));
  assert.deepEqual([page.heard('start').at(-1).game, replay(page.save()).position], [page.game, state.position]);
  if (!study)
    assert.deepEqual(
      board.columns.map((cards) => cards.at(-1)?.card),
      state.position.columns.map(({ up }) => up.at(-1)),
    );
  assert.ok(!(clockRunning && state.paused));
  assert.deepEqual(page.heard('error'), []);
}

const intend = (model, real, type, n) =>
  step(model, real, () => void real.page.do(type, fieldsOf(real.page, type, n)), type === 'play-from-here');

const CALLS = {
  play: (page, n) => page.play(nth(legalMoves(page.state.position), n)),
  undo: ({ dealer }) => dealer.undo(),
  hint: ({ dealer }) => dealer.hint(false),
  autoComplete: ({ dealer }) => dealer.autoComplete(),
  load: (page, n) => page.load(nth([page.save(), ENDGAME, NEARLY_BARE, SHUFFLE_ONLY], n)),
  winnableDeal: (page) => page.newGame({ difficulty: 'winnable' }),
  attributes: (page, n) => page.set({ deal: nth([1, 2], n), scoring: nth(['windows', 'none', 'aisleriot'], n) }),
  move: (page) => (page.close(), page.attach()),
};

/** Ways into the modes that take several steps to reach. */
const ERRANDS = [
  ['review', 'seek', 'show-better', 'redo', 'undo'],
  ['review', 'seek', 'try-again', 'play', 'undo'],
  ['review-game', 'find-slip', 'seek', 'try-again', 'play'],
  ['hint', 'hint', 'step-plan'],
  ['hint', 'preview-plan'],
];

const number = fc.nat(999);
const anyIntent = fc
  .tuple(fc.constantFrom(...INTENTS), number)
  .map(([type, n]) => command(`${type} ${n}`, (model, real) => intend(model, real, type, n)));
const allowedIntent = fc
  .tuple(number, number)
  .map(([choice, n]) =>
    command(`allowed ${choice} ${n}`, (model, real) =>
      intend(model, real, nth(INTENTS.filter(real.page.model.can), choice), n),
    ),
  );
const errand = fc.tuple(fc.constantFrom(...ERRANDS), number).map(([types, n]) =>
  command(`${types} ${n}`, async (model, real) => {
    for (const type of types) {
      await intend(model, real, type, n);
      await step(model, real, () => real.world.think(4));
    }
  }),
);
const call = fc
  .tuple(fc.constantFrom(...Object.keys(CALLS)), number)
  .map(([name, n]) =>
    command(`${name}() ${n}`, (model, real) =>
      step(model, real, () => void real.promises.push(CALLS[name](real.page, n)), true),
    ),
  );
const wait = fc
  .constantFrom(1, 300, 1000)
  .map((time) => command(`wait ${time}`, (model, real) => step(model, real, () => real.world.wait(time))));
const think = fc.constant(command('think', (model, real) => step(model, real, () => real.world.think(3))));

/** A table with a careless game on it, and another in its library. Now and then a listener calls back in. */
async function setUp(seed) {
  const world = new World(seed);
  const page = new Page({ world: world.surroundings() });
  const promises = [];
  for (const length of [20, 30]) {
    await page.load('#spider=1.2.1');
    page.play(...CARELESS.slice(0, length));
    await settle();
  }
  for (const name of ['start', 'before-move', 'move', 'win'])
    page.listeners[name] = () =>
      void (world.random() < 0.05 && promises.push(pick(world.random, Object.values(CALLS))(page, 0)));
  return { world, page, promises };
}

async function play(model, seed, commands) {
  const real = await setUp(seed);
  try {
    await fc.asyncModelRun(() => ({ model, real }), commands);
    // Every call's promise settles.
    real.page.listeners = {};
    await real.world.wait(1);
    await real.world.think(Infinity);
    real.page.close();
    await Promise.all(real.promises);
    return real.page.events;
  } finally {
    real.page.close();
    real.world.end();
  }
}

const KINDS = [
  anyIntent,
  anyIntent,
  anyIntent,
  allowedIntent,
  allowedIntent,
  allowedIntent,
  errand,
  errand,
  call,
  wait,
  think,
];

test('no intent in a study, but Play from here, changes a game or a result', async (t) => {
  const model = { steps: {} };
  await checkRuns(KINDS, { runs: 40, steps: 120 }, async (seed, commands) => void (await play(model, seed, commands)));
  t.diagnostic(`Steps in each mode: ${JSON.stringify(model.steps)}`);
  assert.deepEqual(
    Object.keys(ALLOWED).filter((activity) => !(model.steps[activity] >= 10)),
    [],
  );
});

test('the same seed gives the same events', async () => {
  const commands = fc.sample(fc.oneof(...KINDS), { seed: 1, numRuns: 150 });
  const events = await play({ steps: {} }, 1, commands);
  assert.ok(events.length > 100);
  assert.deepEqual(await play({ steps: {} }, 1, commands), events);
});
