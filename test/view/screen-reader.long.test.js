// Plays through a virtual screen reader, by what it says and with its own cursor.
import { expect } from 'chai';
import { virtual } from '@guidepup/virtual-screen-reader/browser.js';
import { until } from '../support/device.js';
import { ENDGAME, MIDDLE, withFaceUp } from '../support/positions.js';
import { mount } from '../support/table.js';

const MOST_STOPS = 120;

async function listenTo(options) {
  const table = await mount(options);
  await virtual.start({ container: table.part('table') });
  return table;
}

/** Moves the cursor on to the first thing whose phrase matches, and activates it. */
async function activate(table, phrase) {
  for (let stop = 0; !phrase.test(await virtual.lastSpokenPhrase()); stop++) {
    expect(stop, `stops before ${phrase}`).to.be.below(MOST_STOPS);
    await virtual.next();
  }
  await virtual.clearSpokenPhraseLog();
  // A screen reader's default action is a click with no pointer.
  virtual.activeNode.click();
  await table.settle();
}

async function hears(phrase) {
  let log = [];
  const listen = () => void virtual.spokenPhraseLog().then((phrases) => (log = phrases));
  await until(() => listen() ?? log.some((each) => phrase.test(each)), `the words ${phrase}`);
}

describe('with a screen reader', () => {
  afterEach(() => virtual.stop());

  it('a game is played to the win', async () => {
    const table = await listenTo({ position: ENDGAME, finish: 'off' });
    const move = async (from, to, news) => {
      await activate(table, new RegExp(`^button, Column ${from}:`));
      await hears(/^polite: .* picked\. Choose a column/);
      await activate(table, new RegExp(`^button, Column ${to}:`));
      await hears(news);
    };
    await move(4, 1, /^polite: 6 to 4 of spades: column 4 to column 1\./);
    await move(3, 1, /^polite: .*Runs home: 7 of 8\./);
    await move(3, 2, /^polite: .*You won!/);
  });

  it('a confirmed Restart is announced once the dialog has gone', async () => {
    const table = await listenTo({ position: withFaceUp(MIDDLE) });
    await activate(table, /^button, Deal a row/);
    await hears(/^polite: Dealt: /);
    await table.press('Menu', 'Restart');

    // The virtual screen reader, unlike a real one, hears through a modal dialog and needs no time to leave it.
    const times = {};
    const { dialog } = table;
    const region = table.root.querySelector('[aria-live]');
    new MutationObserver(() => (times.closed = performance.now())).observe(dialog, { attributeFilter: ['open'] });
    new MutationObserver(() => (times.said = performance.now())).observe(region, { childList: true });
    await table.press('Restart');
    await hears(/^polite: The same cards are dealt again\./);
    expect([table.dialog, times.said - times.closed > 100]).to.deep.equal([null, true]);
  });

  it('what happens while a dialog is open is announced inside it', async () => {
    const table = await listenTo({ position: withFaceUp(MIDDLE) });
    await table.press('Menu', 'Settings');
    table.element.play({ type: 'deal' });
    await hears(/^polite: Dealt: /);
    expect([table.dialog.textContent.includes('Dealt: '), table.announced]).to.deep.equal([true, '']);
  });
});
