import { expect } from 'chai';
import { until } from '../support/device.js';
import { create, place } from '../support/element.js';
import { DEAL, FIRST_MOVE, move } from '../support/games.js';
import { ENDGAME, LAST_MOVE, STUCK } from '../support/positions.js';
import { Table } from '../support/table.js';

const DEAL_ONE = { suits: '4', deal: '1' };
const rejection = (promise) => promise.then(expect.fail, (error) => error);
const typesOf = (element) => element.events.splice(0).map(({ type }) => type.replace('spider-', ''));

describe('members', () => {
  it('do nothing while loading, and ready means that the cards are drawn', async () => {
    const element = create(DEAL_ONE);
    expect(element.state.status).to.equal('loading');
    expect([element.play(DEAL), element.undo(), element.redo(), element.showMove(DEAL)]).to.not.include(true);
    expect([await element.hint(), await element.autoComplete()]).to.deep.equal([null, false]);
    expect(() => element.save()).to.throw(/wait for ready/);
    expect(element.ready).to.equal(element.ready);
    document.body.append(element);
    await element.ready;
    expect(element.shadowRoot.querySelectorAll('[data-card]')).to.have.length(10);
  });

  it('give game, state and statistics as plain copies', async () => {
    const element = await place(DEAL_ONE);
    const read = () => ({ game: element.game, state: element.state, statistics: element.statistics });
    const json = JSON.stringify(read());
    const { game, state, statistics } = read();
    expect(game).to.have.keys('id', 'suits', 'deal', 'rules');
    expect(statistics).to.have.keys('1', '2', '3', '4');
    const flags = {
      stuck: false,
      canUndo: false,
      canRedo: false,
      canFinish: false,
      autoplaying: false,
      paused: false,
      assisted: false,
    };
    const numbers = { score: 500, moveCount: 0, hintCount: 0, elapsedMs: 0 };
    expect(state).to.deep.equal({ position: state.position, status: 'playing', canDeal: true, ...flags, ...numbers });

    state.position.columns[0].up.pop();
    element.heard('change')[0].state.position.stock.pop();
    game.rules.relaxed = true;
    statistics[1].won = 9;
    expect(JSON.stringify(read())).to.equal(json);
    expect(() => (element.state = state)).to.throw(TypeError);
  });

  it('play, undo and redo at once, and say whether anything happened', async () => {
    const element = await place(DEAL_ONE);
    const results = [element.undo(), element.play(move(0, 1)), element.play(FIRST_MOVE), element.redo()];
    expect([results, element.state.moveCount]).to.deep.equal([[false, false, true, false], 1]);
    expect([element.undo(), element.redo(), element.state.score]).to.deep.equal([true, true, 497]);
    for (const odd of [undefined, 'deal', {}, { ...FIRST_MOVE, from: '1' }]) expect(element.play(odd)).to.equal(false);
    await new Table(element).expectDrawn();
  });

  it('start games without a dialog, and the last call wins', async () => {
    const element = await place(DEAL_ONE);
    element.play(DEAL);
    const calls = [element.restart(), element.load(element.save()), element.newGame({ suits: 2, deal: 3 })];
    expect(await Promise.all(calls)).to.deep.equal([false, false, true]);
    await element.ready;
    expect([element.game.suits, element.game.deal, new Table(element).dialog]).to.deep.equal([2, 3, null]);
  });

  it('start from a position, which the caller may then change freely', async () => {
    const { position } = (await place({ 'start-position': ENDGAME })).state;
    const element = await place();
    const expected = structuredClone(position);
    const started = element.newGame({ position });
    position.columns[0].up.pop();
    expect([await started, element.game.deal, element.state.position]).to.deep.equal([true, null, expected]);
  });

  it('reject bad input, and change nothing: not even a start that is under way', async () => {
    const element = await place(DEAL_ONE);
    const good = element.newGame({ deal: 2 });
    const bad = [element.newGame({ suits: 9 }), element.newGame({ position: {} }), element.load('{'), element.load()];
    const errors = await Promise.all(bad.map(rejection));
    expect(errors.map(({ code }) => code)).to.deep.equal(['bad-suits', 'bad-position', 'bad-record', 'bad-record']);
    expect([await good, element.game.deal]).to.deep.equal([true, 2]);
  });

  it('save a game that another element loads with its history', async () => {
    const first = await place({ ...DEAL_ONE, relaxed: '' });
    [FIRST_MOVE, DEAL].forEach((each) => first.play(each));
    first.undo();
    const second = await place({ storage: 'none' });
    expect(await second.load(first.save())).to.equal(true);
    expect([second.game, { ...second.state, elapsedMs: 0 }]).to.deep.equal([
      first.game,
      { ...first.state, elapsedMs: 0 },
    ]);
    expect([second.redo(), second.state.moveCount]).to.deep.equal([true, 2]);
  });

  it('resolve a hint to what is shown, and only a peek marks the game assisted', async () => {
    const element = await place(DEAL_ONE);
    const fair = await element.hint();
    expect([fair.plan[0], element.heard('hint'), element.state.assisted]).to.deep.equal([
      fair.move,
      [{ hint: fair }],
      false,
    ]);
    const { plan } = await element.hint({ peek: true });
    expect([plan.every((each) => element.play(each)), element.state.status]).to.deep.equal([true, 'won']);
    expect([element.heard('win')[0].assisted, await element.hint()]).to.deep.equal([true, null]);
  });

  it('pause and resume', async () => {
    const element = await place(DEAL_ONE);
    element.pause();
    expect([element.state.paused, element.heard('change').at(-1).cause]).to.deep.equal([true, 'pause']);
    element.resume();
    expect(element.state.paused).to.equal(false);
  });

  it('change one setting as the player would, also before joining the page, and refuse a bad one', async () => {
    const element = create();
    element.settings = { sound: true };
    element.storageKey = 'mine';
    await document.body.appendChild(element).ready;
    element.settings = { theme: 'wine' };
    element.settings.theme = 'blue';
    element.settings = { theme: 'slate', sound: 'loud' };
    expect(element.heard('error')[0].message).to.contain('sound must be one of');
    for (const each of [element, await place({ 'storage-key': 'mine' })])
      expect(each.settings).to.include({ sound: true, theme: 'wine', suits: 1 });
    expect((await place()).settings.sound).to.equal(false);
  });

  it('carry games to another device, and say when there is something to carry', async () => {
    const first = await place(DEAL_ONE);
    const changed = new Promise((resolve) => first.addEventListener('spider-data', resolve));
    first.play(FIRST_MOVE);
    await changed;
    const second = await place({ 'storage-key': 'other' });
    await second.mergeData(first.exportData());
    expect(second.games).to.deep.equal(first.games);
    expect([await second.openGame(first.game.id), second.state.moveCount]).to.deep.equal([true, 1]);
    const errors = await Promise.all([second.openGame('none'), second.mergeData('{}')].map(rejection));
    expect(errors.map(({ code }) => code)).to.deep.equal(['bad-option', 'bad-record']);
  });

  it('point a move out without playing it', async () => {
    const element = await place(DEAL_ONE);
    const table = new Table(element);
    await table.settle();
    const plain = table.root.innerHTML;
    expect([element.showMove(FIRST_MOVE), element.state.moveCount]).to.deep.equal([true, 0]);
    await table.settle();
    expect(table.root.innerHTML).to.not.equal(plain);
    expect(element.showMove(move(0, 1))).to.equal(false);
  });

  it('auto-complete, stop where they are, and take it all back in one undo', async () => {
    const element = await place({ deal: '1' });
    const stopped = element.autoComplete();
    await until(() => element.state.moveCount > 2);
    element.stop();
    const { position, autoplaying } = element.state;
    element.settings = { animation: 'off' };
    expect([await stopped, autoplaying, await element.autoComplete()]).to.deep.equal([false, false, true]);
    element.undo();
    expect(element.state.position).to.deep.equal(position);
    await new Table(element).expectDrawn();
  });
});

describe('events', () => {
  it('come in order, with their details', async () => {
    const element = await place({ 'start-position': LAST_MOVE, finish: 'off' });
    expect(element.heard('start')).to.deep.equal([{ game: element.game, resumed: false }]);
    expect(typesOf(element)).to.deep.equal(['start', 'change']);
    element.play({ ...move(1, 2), extra: true });
    expect(element.heard('move')).to.deep.equal([{ move: move(1, 2), source: 'api' }]);
    element.undo();
    expect(typesOf(element)).to.deep.equal(['move', 'change', 'change']);

    await new Table(element).drag(move(1, 0, 2));
    expect(element.heard('move')[0].source).to.equal('player');
    expect(element.heard('change')).to.deep.equal([{ state: element.state, cause: 'move' }]);
    const result = {
      score: 1297,
      moveCount: 1,
      elapsedMs: element.state.elapsedMs,
      undoCount: 1,
      hintCount: 0,
      assisted: false,
    };
    expect(element.heard('win')).to.deep.equal([{ game: element.game, ...result }]);
    expect(typesOf(element)).to.deep.equal(['before-move', 'move', 'change', 'win']);
  });

  it('bubble out of a shadow root', async () => {
    const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    const heard = new Promise((resolve) => document.addEventListener('spider-stuck', resolve, { once: true }));
    const element = await place({ 'start-position': STUCK }, root);
    expect((await heard).detail).to.deep.equal({ reason: 'no-moves' });
    expect(element.events.every(({ bubbles, composed }) => bubbles && composed)).to.equal(true);
  });

  it('let the page refuse a player’s move, and the cards go back', async () => {
    const element = await place(DEAL_ONE);
    element.addEventListener('spider-before-move', (event) => event.preventDefault());
    const table = new Table(element);
    await table.settle();
    await table.drag(FIRST_MOVE);
    expect([element.heard('before-move'), element.state.moveCount]).to.deep.equal([[{ move: FIRST_MOVE }], 0]);
    await table.expectDrawn();
  });

  it('leave no card stranded after a burst of calls during auto-complete', async () => {
    const element = await place(DEAL_ONE);
    const bursts = [
      () => [element.undo(), element.redo(), element.undo()],
      () => [element.undo(), element.newGame({ suits: 2 }), element.redo(), element.restart()],
      () => Object.assign(element, { suits: 1, deal: 5, faceUp: true }),
    ];
    for (const burst of bursts) {
      const playing = element.autoComplete();
      await until(() => element.state.moveCount > 3);
      burst();
      expect(await playing).to.equal(false);
      await element.ready;
      await new Table(element).expectDrawn();
    }
  });
});
