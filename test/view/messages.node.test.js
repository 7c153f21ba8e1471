import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { en } from '../../src/view/messages/en.ts';
import { addLanguage, Words } from '../../src/view/messages/language.ts';
import { columnName, formatTime, runName } from '../../src/view/messages/phrases.ts';
import { ru } from '../../src/view/messages/ru.ts';

addLanguage('ru', ru);

describe('messages', () => {
  it('take the right plural', () => {
    const say = (tag) => [1, 2, 5, 11, 21].map((count) => new Words(tag).say('preview', { count }).split(' ')[2]);
    assert.deepEqual(say('en'), ['move', 'moves', 'moves', 'moves', 'moves']);
    assert.deepEqual(say('ru'), ['ход', 'хода', 'ходов', 'ходов', 'ход']);
  });

  it('name cards, runs and columns', () => {
    assert.equal(runName(new Words('ru-RU'), ['QS']), 'дама пик');
    const cards = [null, null, 'KH', '9S', '8S', '7S'].map((card, id) => ({ id, card }));
    assert.equal(columnName(new Words('en'), cards, 2), 'Column 3: 9 to 7 of spades, king of hearts, 2 face down');
    assert.equal(columnName(new Words('en'), [], 9), 'Column 10: empty');
  });

  it('fall back to English for a language that is missing or malformed', () => {
    for (const tag of ['fi', '', 'not a tag', 'constructor']) assert.equal(new Words(tag).tag, 'en');
  });

  it('build a regional language on its base, and that on English', () => {
    addLanguage('pt', { undo: 'Anular', redo: 'Refazer' });
    addLanguage('pt-BR', { undo: 'Desfazer' });
    const words = new Words('PT-br');
    assert.deepEqual(
      ['undo', 'redo', 'hint'].map((key) => words.say(key)),
      ['Desfazer', 'Refazer', 'Hint'],
    );
  });

  it('match a language under any of its names', () => {
    addLanguage('tl', { undo: 'Ibalik' });
    addLanguage('he', { undo: 'בטל' });
    const undo = (tag) => new Words(tag).say('undo');
    assert.deepEqual(['tl', 'TL_ph', 'fil', 'iw', 'tl-'].map(undo), ['Ibalik', 'Ibalik', 'Ibalik', 'בטל', 'Ibalik']);
  });

  it('keep English plurals in what a language leaves out', () => {
    addLanguage('ko', { moveCount: { one: 'never used', other: '{count}수' } });
    addLanguage('uk', {});
    assert.equal(new Words('ko').say('suitCount', { count: 1 }), '1 suit');
    assert.equal(new Words('ko').say('moveCount', { count: 1 }), '1수');
    assert.equal(new Words('uk').say('moveCount', { count: 21 }), '21 moves');
  });

  it('say every word of a pack that was written for the first release', () => {
    const pack = JSON.parse(readFileSync(new URL('fixtures/released-pack.json', import.meta.url), 'utf8'));
    addLanguage('be', pack);
    const words = new Words('be');
    const said = new Set(Object.keys(en).map((key) => words.say(key, { count: 1 })));
    const withoutBlanks = (text) => text.replace('{count}', 1).replace(/\{\w+\}/g, '');
    for (const message of Object.values(pack).flat())
      assert.ok(said.has(withoutBlanks(message.one ?? message)), message);
    const keys = ['choose-theme', 'theme-wine', 'finish-auto', 'yes-restart', 'key-deal', 'games'];
    assert.deepEqual(
      keys.map((key) => words.say(key)),
      ['Стол', 'Бордовый', 'Сразу', 'Начать', 'Сдать ряд', 'Games'],
    );
    assert.equal(runName(words, ['TD']), 'десятка бубен');
  });

  it('prefer a named key to its place in a list, in either order', () => {
    const tap = ['Napautus', 'Siirtää', 'Valitsee'];
    addLanguage('et', { 'tap-move': 'Liigutab', tap });
    addLanguage('lv', { tap, 'tap-move': 'Liigutab' });
    for (const tag of ['et', 'lv']) assert.equal(new Words(tag).say('tap-move'), 'Liigutab');
  });

  it('refuse a bad language, naming the cause, and keep none of it', () => {
    assert.throws(() => addLanguage('no such tag', {}), /tag must be a language tag/);
    assert.throws(() => addLanguage('de', null), /messages must be an object/);
    assert.throws(() => addLanguage('de', { undo: 'Zurück', ranks: ['Ass'] }), /messages.ranks must be a list of 13/);
    assert.throws(() => addLanguage('de', { preview: { one: 'Zug' } }), /messages.preview.other must be a string/);
    assert.equal(new Words('de').say('undo'), 'Undo');
  });

  it('write times with hours only when there are some', () => {
    assert.deepEqual([0, 65_999, 3_845_000].map(formatTime), ['0:00', '1:05', '1:04:05']);
  });
});
