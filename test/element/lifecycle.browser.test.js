import { expect } from 'chai';
import { nextFrame, until } from '../support/device.js';
import { nextTask, openFrame, place, record, reload, SCRIPT } from '../support/element.js';
import { DEAL, FIRST_MOVE, SHUTTLE, shuttleMove } from '../support/games.js';
import { Table } from '../support/table.js';

const DEAL_ONE = { suits: '4', deal: '1' };

async function gameIn(frame) {
  const element = frame.contentDocument.querySelector('spider-solitaire');
  await element.ready;
  return element;
}

/** Counts what is running in a window: workers, timers, and listeners on the window and its document. */
function watchRunning(window) {
  const running = new Set();
  const { Worker, setTimeout, clearTimeout } = window;
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      running.add(this);
    }
    terminate() {
      running.delete(this);
      super.terminate();
    }
  };
  window.setTimeout = (callback, ...rest) => {
    const timer = setTimeout((...values) => (running.delete(timer), callback(...values)), ...rest);
    running.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (running.delete(timer), clearTimeout(timer));
  for (const target of [window, window.document])
    for (const [method, note] of Object.entries({ addEventListener: 'add', removeEventListener: 'delete' })) {
      const original = target[method];
      target[method] = (type, ...rest) => (running[note](type), original.call(target, type, ...rest));
    }
  return running;
}

describe('life on a page', () => {
  it('resumes after a real reload, with its history and clock', async () => {
    const frame = await openFrame(`${SCRIPT}<spider-solitaire suits="2"></spider-solitaire>`);
    const before = await gameIn(frame);
    [DEAL, DEAL].forEach((each) => before.play(each));
    before.undo();
    await until(() => before.state.elapsedMs > 300);
    const { game, state } = before;
    await reload(frame);
    const after = await gameIn(frame);
    expect(JSON.stringify([after.game, after.state.position])).to.equal(JSON.stringify([game, state.position]));
    expect(after.state.elapsedMs).to.be.at.least(state.elapsedMs);
    expect([after.redo(), after.statistics[2].played]).to.deep.equal([true, 1]);
  });

  it('stops the clock while the page is hidden', async () => {
    const frame = await openFrame(`${SCRIPT}<spider-solitaire></spider-solitaire>`);
    const element = await gameIn(frame);
    const setHidden = (value) => {
      Object.defineProperty(frame.contentDocument, 'hidden', { value, configurable: true });
      frame.contentDocument.dispatchEvent(new Event('visibilitychange'));
    };
    element.play(DEAL);
    setHidden(true);
    const [{ elapsedMs }, hiddenAt] = [element.state, performance.now()];
    await until(() => performance.now() > hiddenAt + 50);
    expect(element.state.elapsedMs).to.equal(elapsedMs);
    setHidden(false);
    await until(() => element.state.elapsedMs > elapsedMs);
  });

  it('stops the clock while the game is not displayed', async () => {
    const element = await place();
    element.play(DEAL);
    element.style.display = 'none';
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    const { elapsedMs } = element.state;
    await nextFrame();
    expect(element.state.elapsedMs).to.equal(elapsedMs);
    element.style.display = '';
    await until(() => element.state.elapsedMs > elapsedMs);
  });

  it('tells the player of a damaged record, and keeps it', async () => {
    (await place()).play(DEAL);
    document.body.replaceChildren();
    await nextTask();
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, `damaged ${key}`);
    const damaged = Object.values(localStorage);
    const element = await place();
    await new Table(element).says('set aside');
    element.play(DEAL);
    expect(element.statistics[1].played).to.equal(1);
    await nextTask();
    expect(element.heard('error').map(({ code }) => code)).to.deep.equal(['corrupt-record', 'corrupt-record']);
    expect(Object.values(localStorage)).to.include.members(damaged);
  });

  it('loads, undoes and saves a game of 5,000 moves', async () => {
    const first = await place({ 'start-position': SHUTTLE, storage: 'none' });
    for (let index = 0; index < 5000; index++) first.play(shuttleMove(index));
    const second = await place();
    await second.load(first.save());
    expect([second.undo(), JSON.parse(second.save()).cursor]).to.deep.equal([true, 4999]);
    await new Table(second).expectDrawn();
  });

  it('survives the script being loaded twice, and takes properties set before it', async () => {
    const frame = await openFrame(`<spider-solitaire suits="2" deal="3"></spider-solitaire>
      <script>
        errors = [];
        onerror = (message) => errors.push(message);
        Object.assign(document.querySelector('spider-solitaire'), { suits: 4, faceUp: true, storage: 'none' });
      </script>${SCRIPT}${SCRIPT}`);
    const element = await gameIn(frame);
    expect([element.game.suits, element.game.deal, element.game.rules.faceUp]).to.deep.equal([4, 3, true]);
    element.deal = 4;
    await element.ready;
    expect([element.game.deal, frame.contentWindow.errors.length, localStorage.length]).to.deep.equal([4, 0, 0]);
    const { SpiderSolitaire, customElements } = frame.contentWindow;
    SpiderSolitaire.addLanguage('eo', { undo: 'Malfari' });
    element.lang = 'eo';
    await until(() => new Table(element).control('Malfari'));
    expect(customElements.get('spider-solitaire').addLanguage).to.be.a('function');
  });

  it('keeps its game when moved, also into another document', async () => {
    const element = await place(DEAL_ONE);
    element.play(DEAL);
    const frame = await openFrame('<!doctype html>');
    for (const parent of [document.body, frame.contentDocument.body, document.body]) {
      parent.append(element);
      await element.ready;
      expect(element.play((await element.hint()).move)).to.equal(true);
      await until(() => element.offsetHeight > 100);
      await new Table(element).expectDrawn();
    }
    expect([element.state.moveCount, element.heard('start').length]).to.deep.equal([4, 1]);
  });

  it('can be made in one document and first shown in another', async () => {
    const frame = await openFrame('<!doctype html>');
    await new Table(await place(DEAL_ONE, frame.contentDocument.body)).expectDrawn();
  });

  it('settles what is pending when removed, and leaves nothing running', async () => {
    const frame = await openFrame(`<!doctype html>${SCRIPT}`);
    const running = watchRunning(frame.contentWindow);
    const page = frame.contentDocument;
    const [first, second] = [1, 2].map(() => record(page.createElement('spider-solitaire')));
    page.body.append(Object.assign(first, { suits: 4, deal: 1 }), Object.assign(second, { difficulty: 'winnable' }));
    await Promise.all([first.ready, second.ready]);
    first.play(FIRST_MOVE);
    const playing = first.autoComplete();
    await until(() => first.state.moveCount > 2);
    expect([...running].filter((each) => each instanceof frame.contentWindow.Worker)).to.have.length(1);

    const hint = second.hint({ peek: true });
    second.deal = 9;
    page.body.replaceChildren();
    expect([await playing, await hint, first.state.autoplaying]).to.deep.equal([false, null, false]);
    await nextTask();
    expect([...running]).to.deep.equal([]);

    page.body.append(second);
    await second.ready;
    expect([second.game.deal, (await second.hint()) !== null]).to.deep.equal([9, true]);
  });

  it('plays without WebAssembly, and says why hints are off', async () => {
    const frame = await openFrame(
      `<script>delete window.WebAssembly</script>${SCRIPT}<spider-solitaire></spider-solitaire>`,
    );
    const element = await gameIn(frame);
    expect([element.play(DEAL), await element.hint(), await element.autoComplete()]).to.deep.equal([true, null, false]);
    await new Table(element).says('Hints are off');
  });
});
