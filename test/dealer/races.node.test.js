import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves } from '../../src/rules/moves.js';
import { replay } from '../../src/storage/save.js';
import { nextTask, open } from '../support/dealer.js';
import { NEARLY_BARE, pick, seededRandom, SHUFFLE_ONLY } from '../support/games.js';
import { ENDGAME, LAST_MOVE } from '../support/positions.js';

const PLAIN_INTENTS = `undo redo restart new-game hint winning-move preview-plan rescue finish watch pause resume step
  stop review find-slip show-better try-again end-preview play-from-here close-review share dismiss pause-game resume-game resume-game reset-statistics`.split(
  /\s+/,
);
const POSITIONS = [ENDGAME, LAST_MOVE, NEARLY_BARE, SHUFFLE_ONLY, undefined];
const SEEDS = Number(process.env.SEEDS ?? 12);

/** All that a player and a page can do. An action may return a promise, which must settle. */
function actionsOf(page, random) {
  const { dealer } = page;
  const any = (...items) => pick(random, items);
  const anyMove = () => pick(random, legalMoves(page.state.position, page.game.rules));
  return [
    ...PLAIN_INTENTS.map((type) => () => void page.do(type)),
    ...Array(6).fill(() => page.play(anyMove())),
    ...Array(3).fill(() => void page.do('answer', { yes: random() < 0.7 })),
    () => void page.do('play', { move: anyMove() }),
    () => void page.do('play-plan', { part: any('stage', 'all') }),
    () => void page.do('step-plan', { by: any(1, -1) }),
    () => void page.do('tap', { from: any(0, 1, 2, 3), count: any(1, 2, 3) }),
    () => void page.do('seek', { index: any(0, 1, 2) }),
    () => page.choose({ winLight: any(true, false) }),
    () => dealer.autoComplete(),
    () => dealer.hint(false),
    () => dealer.restart(),
    () => page.load(page.save()),
    () => dealer.games.length > 0 && dealer.openGame(pick(random, dealer.games).game.id),
    () => void page.do('give-up', { copy: pick(random, dealer.library.games)?.copy }),
    () => void page.do('open-day', { deal: any(20260301, 20260302) }),
    () => void page.do('dialog', { open: any(true, false) }),
    () => void dealer.mergeData(dealer.exportData()),
    () => page.newGame(any({}, { difficulty: 'winnable' }, { position: ENDGAME })),
    () => void page.set({ deal: any(1, 2, undefined), position: any(...POSITIONS) }),
    () => void page.set({ suits: any(1, 2), relaxed: any(true, false), finish: any('auto', 'offer', 'off') }),
    () => void page.set({ storageKey: any('a', 'b'), storage: any('local', 'none'), scoring: any('windows', 'none') }),
    () => (random() < 0.8 ? page.attach() : page.close()),
  ];
}

const untimed = (state) => ({ ...state, elapsedMs: 0 });

for (let seed = 1; seed <= SEEDS; seed++)
  test(`a burst of actions, some from listeners, leaves a sound game (seed ${seed})`, async () => {
    const random = seededRandom(seed);
    const page = await open({ position: pick(random, POSITIONS) });
    page.choose({ animation: 'off' });
    const actions = actionsOf(page, random);
    const promises = [];
    const act = () => void promises.push(pick(random, actions)());
    for (const name of ['change', 'start', 'before-move', 'move', 'hint', 'win', 'stuck'])
      page.listeners[name] = () => void (random() < 0.15 && act());

    for (let step = 0; step < 400; step++) {
      act();
      const { board } = page.model;
      assert.equal([board.columns, board.stock, board.home].flat(2).length, 104);
      const pause = random();
      if (pause < 0.4) await nextTask();
      else if (pause < 0.6) await null;
    }

    page.listeners = {};
    page.attach();
    await page.dealer.ready;
    page.close();
    await Promise.all(promises);

    const { state, model } = page;
    const saved = replay(page.save());
    assert.deepEqual([saved.position, saved.score, state.autoplaying], [state.position, state.score, false]);
    assert.deepEqual(untimed(page.heard('change').at(-1).state), untimed(state));
    assert.deepEqual(page.heard('start').at(-1).game, page.game);
    assert.deepEqual([page.heard('error'), model.clockRunning], [[], false]);
    for (const { played, won, assistedWins } of Object.values(page.statistics)) assert.ok(won + assistedWins <= played);
    const stuck = page.heard('change').filter((change) => change.state.stuck);
    assert.ok(stuck.every((change) => !change.state.canDeal && change.state.status === 'playing'));
  });
