import { expect } from 'chai';
import { until } from '../support/device.js';
import { create, nextTask, place } from '../support/element.js';
import { DEAL, FIRST_MOVE } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';

const DEFAULTS = {
  suits: 1,
  deal: null,
  difficulty: 'any',
  startPosition: null,
  relaxed: false,
  faceUp: false,
  scoring: 'windows',
  finish: 'offer',
  assist: 'full',
  toolbar: 'full',
  readonly: false,
  storage: 'local',
  storageKey: 'default',
};

const propertiesOf = (element) => Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, element[name]]));

describe('attributes', () => {
  it('have defaults, which deal a random game of one suit', async () => {
    const element = await place();
    expect(propertiesOf(element)).to.deep.equal(DEFAULTS);
    expect(element.game).to.deep.include({ suits: 1, rules: { relaxed: false, faceUp: false } });
    expect(element.game.deal).to.be.within(1, 2 ** 31 - 1);
  });

  it('may hold the look, which Settings then leaves out, without changing the player’s own', async () => {
    const element = await place({ theme: 'Wine', deck: 'large', 'four-colour': '' });
    const offered = async () => {
      element.openDialog('settings');
      await element.updateComplete;
      const has = (name) => element.shadowRoot.querySelector(`dialog [name=${name}]`);
      return ['theme', 'deck', 'cardBack'].filter(has);
    };
    expect(element.settings).to.include({ theme: 'wine', deck: 'large', cardBack: 'blue', fourColour: true });
    expect(await offered()).to.deep.equal(['cardBack']);
    Object.assign(element, { theme: null, deck: null, cardBack: 'red' });
    expect(element.settings).to.include({ theme: 'green', deck: 'standard', cardBack: 'red' });
    expect(await offered()).to.deep.equal(['theme', 'deck']);
  });

  it('may be set on a page while `defer-hydration` holds the game back', async () => {
    const element = document.body.appendChild(create({ 'defer-hydration': '' }));
    await nextTask();
    expect([element.events, element.shadowRoot]).to.deep.equal([[], null]);
    Object.assign(element, { suits: 4, deal: 7, storage: 'none' });
    element.removeAttribute('defer-hydration');
    await element.ready;
    expect(element.heard('start').map(({ game }) => [game.suits, game.deal])).to.deep.equal([[4, 7]]);
    expect([localStorage.length, sessionStorage.length]).to.deep.equal([0, 0]);
  });

  it('each have a camelCase property', async () => {
    const words = { difficulty: 'winnable', scoring: 'aisleriot', finish: 'off', assist: 'none', toolbar: 'none' };
    const flags = { relaxed: '', 'face-up': 'true', readonly: 'readonly' };
    const element = await place({ suits: '3', deal: '12', storage: 'none', 'storage-key': 'Mine', ...words, ...flags });
    const values = { suits: 3, deal: 12, storage: 'none', storageKey: 'Mine', relaxed: true, faceUp: true };
    expect(propertiesOf(element)).to.deep.equal({ ...values, ...words, readonly: true, startPosition: null });
    expect(element.game).to.deep.include({ suits: 3, deal: 12, rules: { relaxed: true, faceUp: true } });
  });

  it('are off when a boolean is written "false"', async () => {
    const element = await place({ relaxed: 'false', 'face-up': 'FALSE', readonly: 'false' });
    expect(propertiesOf(element)).to.deep.equal(DEFAULTS);
  });

  it('take a date, the day, or a position on one line', async () => {
    expect((await place({ deal: '2026-03-01' })).game.deal).to.equal(20260301);
    const today = () => Number(new Date().toLocaleDateString('sv').replaceAll('-', ''));
    const before = today();
    expect((await place({ deal: 'daily' })).game.deal).to.be.oneOf([before, today()]);
    const custom = await place({ deal: '5', 'start-position': ENDGAME.replaceAll('\n', ' / ') });
    expect([custom.game.deal, custom.state.position.completed]).to.deep.equal([null, 6]);
  });

  it('play a position under the rule that its text names, as load does', async () => {
    const text = `# from a forum\nrules: relaxed\n${ENDGAME}`;
    const loaded = await place({ deal: '5' });
    await loaded.load(text);
    const elements = [loaded, await place({ 'start-position': text }), await place({ 'start-position': ENDGAME })];
    expect(elements.map(({ game }) => game.rules.relaxed)).to.deep.equal([true, true, false]);
  });

  const BAD = [
    ...['0', '5', '2.5', 'four', ''].map((value) => ['suits', value]),
    ...['0', '-1', '2147483648', '1.5', '12abc', '2026-02-30'].map((value) => ['deal', value]),
    ...['difficulty', 'scoring', 'finish', 'assist', 'toolbar', 'storage'].map((name) => [name, '<b>odd</b>']),
    ['start-position', 'AS | KX'],
  ];
  for (const [name, value] of BAD)
    it(`fall back to the default and fire spider-error: ${name}="${value}"`, async () => {
      const element = await place({ [name]: value });
      const errors = element.heard('error');
      expect(errors.map(({ code }) => code)).to.deep.equal(['bad-attribute']);
      expect(errors[0].message).to.match(new RegExp(`^${name}`));
      expect([propertiesOf(element), element.state.status]).to.deep.equal([DEFAULTS, 'playing']);
    });

  it('report a bad property of any type, without throwing', async () => {
    const element = await place({ suits: '2' });
    const values = [NaN, {}, [], Symbol('odd'), () => {}, 10n, Object.create(null)];
    for (const value of values) Object.assign(element, { suits: value, startPosition: value, deal: value });
    await element.ready;
    expect([element.heard('error').length, element.game.suits]).to.deep.equal([3 * values.length, 1]);
  });

  it('are never written by the element', async () => {
    const element = await place({ suits: '2' });
    Object.assign(element, { deal: 3, relaxed: true });
    await element.newGame({ suits: 4, deal: 9 });
    expect(element.outerHTML).to.equal('<spider-solitaire suits="2"></spider-solitaire>');
    expect([element.suits, element.deal]).to.deep.equal([2, 3]);
  });

  it('do nothing when set to an equal value', async () => {
    const element = await place({ suits: '4', deal: '1' });
    element.setAttribute('deal', '1');
    Object.assign(element, propertiesOf(element), { suits: '4' });
    await element.ready;
    expect(element.heard('start')).to.have.length(1);
  });

  it('start one game, however many change in a task', async () => {
    const element = await place({ deal: '1' });
    element.play(DEAL);
    element.deal = 2;
    await Promise.resolve();
    element.setAttribute('suits', '4');
    element.faceUp = true;
    await element.ready;
    expect(element.heard('start').map(({ game }) => [game.suits, game.deal, game.rules.faceUp])).to.deep.equal([
      [1, 1, false],
      [4, 2, true],
    ]);
  });

  it('apply at once to an untouched game, and otherwise to the next', async () => {
    const element = await place({ deal: '1' });
    element.suits = 4;
    await element.updateComplete;
    expect(element.play(FIRST_MOVE)).to.equal(true);
    element.suits = 2;
    await element.ready;
    expect([element.game.suits, element.state.moveCount]).to.deep.equal([4, 1]);
    await element.newGame();
    expect(element.game.suits).to.equal(2);
  });

  it('return to the default when removed', async () => {
    const element = await place({ suits: '4', 'start-position': ENDGAME });
    element.removeAttribute('start-position');
    element.removeAttribute('suits');
    await element.ready;
    expect([element.game.suits, element.state.position.stock.length]).to.deep.equal([1, 50]);
  });

  it('count when set just after the element joins the page', async () => {
    const element = create();
    document.body.append(element);
    element.deal = 7;
    await element.ready;
    await nextTask();
    expect(element.heard('start').map(({ game }) => game.deal)).to.deep.equal([7]);
  });

  it('change the score as soon as scoring changes', async () => {
    const element = await place({ 'start-position': ENDGAME });
    element.scoring = 'none';
    expect(element.heard('change').at(-1)).to.nested.include({ cause: 'settings', 'state.score': 0 });
  });

  it('open a link in the page’s address in the first game only, until the page names another deal', async () => {
    history.replaceState(null, '', '#spider=1.2r.77');
    const [first, second] = [await place({ deal: '1' }), await place({ deal: '1' })];
    history.replaceState(null, '', '#');
    expect([first.game.deal, first.game.suits, first.game.rules.relaxed, second.game.deal]).to.deep.equal([
      77,
      2,
      true,
      1,
    ]);
    first.deal = 2;
    second.link = 'https://example.com/#spider=1.4.78';
    await until(() => first.game.deal === 2 && second.game.deal === 78);
  });

  it('open a link in the page’s address once, in whichever shadow root has the first game that a player can use', async () => {
    const inShadow = (attributes) =>
      place(attributes, document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }));
    history.replaceState(null, '', '#spider=1.2.77');
    const games = [await inShadow({ deal: 1, readonly: '' }), await inShadow({ deal: 2 }), await inShadow({ deal: 3 })];
    const { hash } = location;
    history.replaceState(null, '', '#');
    expect(hash).to.equal('#spider=1.2.77');
    expect(games.map(({ game }) => game.deal)).to.deep.equal([1, 77, 3]);

    // Locking or unlocking a table is no request for another game.
    for (const game of games) game.readonly = !game.readonly;
    await Promise.all(games.map(({ ready }) => ready));
    expect(games.map(({ game }) => game.deal)).to.deep.equal([1, 77, 3]);
  });
});
