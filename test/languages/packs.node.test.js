// The built language files, run as a page runs them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { cardSign } from '../../src/languages/phrases/coach.ts';
import { en } from '../../src/languages/packs/en.ts';
import { addLanguage, Words } from '../../src/languages/words.ts';
import { fromRoot } from '../../tools/build/bundle.ts';
import { LANGUAGE_TAGS } from '../../tools/build/languages.ts';

const blanksOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const fullForm = (message) => message.other ?? message;
const scriptOf = (tag) => readFileSync(fromRoot(`dist/languages/${tag}.js`), 'utf8');

const packs = {};
const game = { addLanguage: (tag, pack) => addLanguage(tag, (packs[tag] = structuredClone(pack))) };
for (const tag of LANGUAGE_TAGS) runInNewContext(scriptOf(tag), { customElements: { get: () => game } });

const SIGNS = { de: 'ABDK', fr: '1VDR', ru: 'ТВДК' };
const SUIT_COUNTS = {
  de: '1 Farbe, 2 Farben',
  es: '1 palo, 2 palos',
  fr: '1 couleur, 2 couleurs',
  ja: '1スート, 2スート',
  pt: '1 naipe, 2 naipes',
  ru: '1 масть, 2 масти',
  zh: '1种花色, 2种花色',
};

for (const tag of LANGUAGE_TAGS)
  describe(`the language ${tag}`, () => {
    const words = new Words(tag);

    it('has every message, with the blanks of the English in each of its forms', () => {
      assert.deepEqual(Object.keys(packs[tag]).sort(), Object.keys(en).sort());
      for (const [key, english] of Object.entries(en))
        for (const form of formsOf(packs[tag][key])) {
          // A singular may say "a card" in place of the count, unless it also stands for 21.
          const isSingular = form === packs[tag][key].one && tag !== 'ru';
          const needed = (text) => blanksOf(text).filter((blank) => !isSingular || blank !== '{count}');
          assert.deepEqual(needed(form), needed(fullForm(english)), key);
        }
    });

    it('says every message with its blanks filled, at any count', () => {
      for (const [key, english] of Object.entries(en))
        for (const count of [2, 5, 21, 1_000_000]) {
          const names = blanksOf(fullForm(english)).map((blank) => blank.slice(1, -1));
          const values = Object.fromEntries(names.map((name) => [name, name === 'count' ? count : `<${name}>`]));
          const sentence = words.say(key, values);
          assert.match(sentence, /^[^{}]+$/, key);
          for (const value of Object.values(values)) assert.ok(sentence.includes(value), key);
        }
    });

    it('has only plural forms that its rules can choose', () => {
      const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
      for (const [key, message] of Object.entries(packs[tag]))
        if (typeof message !== 'string')
          assert.ok(
            Object.keys(message).every((form) => pluralCategories.includes(form)),
            key,
          );
      assert.equal([1, 2].map((count) => words.say('suitCount', { count })).join(', '), SUIT_COUNTS[tag]);
    });

    it('has one word for Undo and another for Cancel', () => assert.notEqual(words.say('undo'), words.say('cancel')));

    it('names cards by its own letters', () => {
      assert.equal(['AS', 'JH', 'QD', 'KC'].map((card) => cardSign(words, card)[0]).join(''), SIGNS[tag] ?? 'AJQK');
      assert.equal(cardSign(words, 'TC'), '10♣\ufe0e');
    });

    it('says that it is model-translated, leaves no global, and does nothing on a server', () => {
      const server = {};
      runInNewContext(scriptOf(tag), server);
      assert.deepEqual(server, {});
      assert.match(scriptOf(tag), /^\/\*!.*Model-translated/);
    });
  });
