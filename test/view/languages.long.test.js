import { expect } from 'chai';
import { until } from '../support/device.js';
import { openFrame, reload, SCRIPT } from '../support/element.js';
import { pictureOf, rankRows } from '../support/pixels.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { mount, PHONE, Table } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const file = (tag) => `<script src="/dist/languages/${tag}.js"></script>`;
const load = (path) =>
  new Promise((onload) => document.head.append(Object.assign(document.createElement('script'), { src: path, onload })));

/** The frame's game, with its Settings open. */
async function settingsIn(frame) {
  const element = frame.contentDocument.querySelector('spider-solitaire');
  await element.ready;
  element.openDialog('settings');
  await element.updateComplete;
  const table = new Table(element);
  const list = table.dialog.querySelector('select');
  return {
    element,
    title: () => table.dialog.querySelector('h2').textContent,
    names: list && [...list.options].map(({ text }) => text),
    chosen: () => list.value,
    choose(tag) {
      list.value = tag;
      list.dispatchEvent(new Event('change'));
      return element.updateComplete;
    },
  };
}

const pageOf = (lang, scripts, attributes = '') =>
  openFrame(`<html lang="${lang}">${scripts}<spider-solitaire deal="1" ${attributes}></spider-solitaire>`);

describe('the list of keys', () => {
  for (const [tag, names] of Object.entries({ de: ['Strg+Z', 'Eingabe', 'Esc'], fr: ['Ctrl+Z', 'Entrée', 'Échap'] }))
    it(`names them as a keyboard does, in ${tag}`, async () => {
      const element = (await pageOf(tag, file(tag) + SCRIPT)).contentDocument.querySelector('spider-solitaire');
      await element.ready;
      element.openDialog('help');
      await element.updateComplete;
      expect([...element.shadowRoot.querySelectorAll('kbd')].map((key) => key.textContent)).to.include.members(names);
    });
});

describe('the choice of language', () => {
  it('lists what the page has loaded, before or after the game, and outlasts a reload', async () => {
    const frame = await pageOf('de-AT', file('de') + SCRIPT + file('ja') + file('ru'));
    const before = await settingsIn(frame);
    expect([before.title(), before.chosen()]).to.deep.equal(['Einstellungen', 'de']);
    expect(before.names).to.deep.equal(['Deutsch', 'English', 'Русский', '日本語']);
    await before.choose('ja');
    expect(before.title()).to.equal('設定');
    await reload(frame);
    const after = await settingsIn(frame);
    expect([after.title(), after.chosen(), after.element.settings.language]).to.deep.equal(['設定', 'ja', 'ja']);
    await after.choose('de');
    expect([after.title(), after.element.settings.language]).to.deep.equal(['Einstellungen', 'auto']);
  });

  it('is neither offered nor followed where the page has one language, or has fixed it', async () => {
    const first = await settingsIn(await pageOf('de', SCRIPT + file('de') + file('fr')));
    await first.choose('en');
    expect(first.title()).to.equal('Settings');
    for (const page of [
      ['de', SCRIPT + file('de')],
      ['en', SCRIPT + file('de') + file('fr'), 'lang="de"'],
    ]) {
      const { title, names, element } = await settingsIn(await pageOf(...page));
      expect([title(), names, element.settings.language]).to.deep.equal(['Einstellungen', null, 'en']);
    }
  });

  it('refuses what is not a tag', async () => {
    const { element } = await mount();
    const errors = [];
    element.addEventListener('spider-error', ({ detail }) => errors.push(detail.message));
    element.settings = { language: '<b>' };
    await until(() => errors.length > 0);
    expect([errors[0], element.settings.language].join()).to.match(/language must be "auto" or a language tag.*,auto$/);
  });
});

describe('the letters on the cards', () => {
  const [QUEEN, EIGHT] = [8, 5];
  const top = (table, column) => table.cardsIn(column).at(-1);
  before(() =>
    Promise.all(['languages/de', 'languages/es', 'decks/traditional'].map((name) => load(`/dist/${name}.js`))),
  );

  it('follow the language in every deck', async () => {
    const table = await mount({ position });
    async function pictures(lang) {
      table.element.lang = lang;
      await until(() => table.part('table').lang === lang);
      await table.settle();
      return [QUEEN, EIGHT].map((column) => pictureOf(top(table, column)));
    }
    for (const deck of ['standard', 'large', 'traditional']) {
      table.element.settings = { deck };
      const [english, german, russian, spanish] = [
        await pictures('en'),
        await pictures('de'),
        await pictures('ru'),
        await pictures('es'),
      ];
      expect(new Set([english, german, russian].flat()).size, deck).to.equal(4);
      expect(spanish.join() === english.join(), deck).to.equal(true);
    }
  });

  it('may be any that a page asks for, at the size of our own', async () => {
    customElements.get('spider-solitaire').addLanguage('nl', { 'index-Q': 'H' });
    const rowsIn = async (lang) => {
      const table = await mount({ position, size: PHONE, lang });
      table.element.settings = { deck: 'large' };
      await table.settle();
      return rankRows(top(table, QUEEN), 27);
    };
    const [drawn, typed] = [await rowsIn('de'), await rowsIn('nl')];
    typed.forEach((row, index) => expect(row).to.be.closeTo(drawn[index], 2));
  });
});
