import { expect } from 'chai';
import { keyboard, mouse, until } from '../support/device.js';
import { create, openFrame, place, SCRIPT } from '../support/element.js';
import { move } from '../support/games.js';
import { LAST_MOVE, STUCK } from '../support/positions.js';
import { centre, mount } from '../support/table.js';

const offered = (table, names) => names.filter((name) => table.control(name));

/** WCAG's relative luminance of CSS colours that are painted one over another. */
function luminance(colours) {
  const pen = document.createElement('canvas').getContext('2d');
  for (const colour of colours) Object.assign(pen, { fillStyle: colour }).fillRect(0, 0, 1, 1);
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => linear(byte / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(ground, text) {
  const both = [luminance(ground) + 0.05, luminance([...ground, text]) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

async function open(table, dialog) {
  table.element.openDialog(dialog);
  await table.settle();
}

describe('a locked game', () => {
  it('offers no way to another game', async () => {
    const table = await mount({ locked: '', position: STUCK });
    await until(() => table.state.stuck);
    table.element.focus();
    await keyboard.press('n');
    expect([table.dialog, offered(table, ['New'])]).to.deep.equal([null, []]);
    await table.press('Menu');
    const items = ['New', 'Restart', 'Games', 'Daily', 'Save', 'Open', 'Share', 'Settings'];
    expect(offered(table, items)).to.deep.equal(['Restart', 'Settings']);
    await table.press('Settings');
    expect(offered(table, ['Export', 'Import', 'Reset'])).to.deep.equal(['Reset']);
  });

  it('opens the dialogs that the page asks for, with no way to another game in them', async () => {
    const table = await mount({ locked: '' });
    table.element.play({ type: 'deal' });
    const controls = async (name) => {
      await open(table, name);
      expect(table.dialog.className).to.equal(name);
      return table.all('dialog :is(button, label)').map(({ textContent }) => textContent.trim());
    };
    expect(await controls('new-game')).to.deep.equal(['Close', 'Restart']);
    expect(await controls('games')).to.deep.equal(['Close']);
    expect(table.dialog.textContent).to.contain('Deal 1');
    expect(await controls('share')).to.deep.equal(['Close', 'This deal, from the start', 'Copy']);
  });

  it('lets the winner share the result, and nothing else', async () => {
    const table = await mount({ locked: '', position: LAST_MOVE });
    await table.drag(move(1, 0, 2));
    expect(offered(table, ['New', 'Share'])).to.deep.equal(['Share']);
    await table.press('Share');
    expect(table.all('dialog :is(input, textarea)').map(({ localName }) => localName)).to.deep.equal(['textarea']);
  });

  it('ignores a link in the page’s address', async () => {
    history.replaceState(null, '', '#spider=1.1f.7');
    const games = [await place({ deal: '1', locked: '' }), await place({ deal: '1' })];
    history.replaceState(null, '', location.pathname + location.search);
    expect(games.map(({ game }) => game.deal)).to.deep.equal([1, 7]);
  });
});

describe('a page that makes the game its own', () => {
  it('can refuse a hint and a new game', async () => {
    const table = await mount();
    const refused = [];
    for (const type of ['spider-before-hint', 'spider-before-start'])
      table.element.addEventListener(type, (event) => (event.preventDefault(), refused.push(event.defaultPrevented)));
    await table.press('Hint', 'New', 'Start');
    expect([refused, table.state.hintCount, table.element.game.deal]).to.deep.equal([[true, true], 0, 1]);
  });

  it('opens each dialog without a toolbar, and names the choices for a wrong one', async () => {
    const table = await mount({ toolbar: 'none' });
    for (const name of ['new-game', 'menu', 'settings', 'statistics', 'games', 'help', 'share']) {
      await open(table, name);
      expect(table.dialog.className).to.equal(name);
    }
    expect(table.dialog.querySelector('input').value).to.include('#spider=');
    expect(() => table.element.openDialog('about')).to.throw(/one of new-game, menu/);
  });

  it('shows its slots in their places, and keeps the keys that are typed in them', async () => {
    const table = await mount({ position: LAST_MOVE });
    const { element } = table;
    element.innerHTML = '<input slot="toolbar"><input slot="pause"><input slot="win">';
    const shown = () => [...element.children].filter(({ offsetWidth }) => offsetWidth > 0).map(({ slot }) => slot);
    expect(shown()).to.deep.equal(['toolbar']);
    element.pause();
    await table.settle();
    expect(shown()).to.deep.equal(['toolbar', 'pause']);
    element.resume();
    await table.settle();
    await table.drag(move(1, 0, 2));
    expect(shown()).to.deep.equal(['toolbar', 'win']);

    await mouse.click(centre(element.lastChild));
    await keyboard.type('mud1');
    expect([element.lastChild.value, table.dialog, table.state.status]).to.deep.equal(['mud1', null, 'won']);
  });

  it('leaves out of Settings what its colours override', async () => {
    const table = await mount();
    const groups = async () => (await open(table, 'settings'), table.all('dialog :is(.theme, .cardBack)').length);
    expect(await groups()).to.equal(2);
    table.element.style.setProperty('--spider-table', 'navy');
    expect(await groups()).to.equal(1);
    table.element.style.setProperty('--spider-card-back-image', 'linear-gradient(red, blue)');
    expect(await groups()).to.equal(0);
  });

  for (const [accent, others] of [
    ['#86293c', ''],
    ['#ffe066', '--spider-table: #eee'],
    ['#102a6b', '--spider-panel: #fff8e7; --spider-table: #eee; --spider-toolbar: #222'],
    ['#c00', '--spider-panel: #202040; --spider-toolbar: #fff'],
  ])
    it(`has readable text with the accent ${accent} and only backgrounds (${others})`, async () => {
      const table = await mount({ position: LAST_MOVE });
      table.element.style.cssText += `--spider-accent: ${accent}; ${others}`;
      await table.drag(move(1, 0, 2));
      const colour = (selector, property) => getComputedStyle(table.all(selector)[0])[property];
      const expectReadable = (text, ...grounds) => {
        const ground = grounds.map((selector) => colour(selector, 'backgroundColor'));
        expect(contrast(ground, colour(text, 'color')), text).to.be.above(4.5);
      };
      expectReadable('.toolbar', '.table', '.toolbar');
      for (const text of ['.win h2', '.win dd']) expectReadable(text, '.win');
      expectReadable('.win .primary', '.win .primary');
      await open(table, 'menu');
      expectReadable('.items .icon', 'dialog');
      await open(table, 'new-game');
      expectReadable('dialog .primary', 'dialog .primary');
      expectReadable(':checked + span', 'dialog', ':checked + span');
      expect(colour('dialog .primary', 'backgroundColor')).to.equal(colour('.win .primary', 'backgroundColor'));
    });

  it('clears a property by setting it to 0, as Vue does', async () => {
    const element = await place({ suits: '4', deal: '7' });
    Object.assign(element, { suits: 0, deal: 0 });
    await element.ready;
    expect([element.suits, element.deal, element.heard('error')]).to.deep.equal([1, null, []]);
    expect(Object.assign(create(), { storageKey: 0 }).storageKey).to.equal('0');
  });

  it('hears the first start in a module script after the game’s own', async () => {
    const listen = `addEventListener('spider-start', () => (window.heard = true))`;
    const scripts = `${SCRIPT.replace('src', 'type="module" src')}<script type="module">${listen}</script>`;
    const frame = await openFrame(`<spider-solitaire storage="none"></spider-solitaire>${scripts}`);
    expect(frame.contentWindow.heard).to.equal(true);
  });

  it('hears of data that another element or window changes', async () => {
    const element = await place({ id: 'listener' });
    const frame = await openFrame(`${SCRIPT}<spider-solitaire></spider-solitaire>`);
    const others = { blue: await place(), wine: frame.contentDocument.querySelector('spider-solitaire') };
    for (const [theme, other] of Object.entries(others)) {
      const heard = new Promise((resolve) => element.addEventListener('spider-data', resolve));
      other.settings = { theme };
      await heard;
    }
  });

  it('hears the first events in the script right after the tag, in their order', async () => {
    const listen = `const game = document.querySelector('spider-solitaire');
      var heard = [];
      for (const name of ['error', 'start', 'move']) game.addEventListener('spider-' + name, () => heard.push(name));`;
    const heardBy = async (script) => {
      const tag = '<spider-solitaire suits="9" storage="none"></spider-solitaire>';
      return [...(await openFrame(`${SCRIPT}${tag}<script>${listen}${script}</script>`)).contentWindow.heard];
    };
    expect(await heardBy('')).to.deep.equal(['error', 'start']);
    const afterMove = await heardBy(`game.play({ type: 'deal' }); heard.push('played');`);
    expect(afterMove).to.deep.equal(['error', 'start', 'move', 'played']);
  });
});
