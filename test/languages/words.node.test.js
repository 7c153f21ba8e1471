import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import '../../src/languages/english/index.ts';
import { addLanguage, Words } from '../../src/languages/words.ts';
import { columnName, formatTime, runName } from '../../src/languages/phrases/table.ts';
import { ru } from '../../src/languages/packs/ru.ts';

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

  it('refuse a bad language, naming the cause, and keep none of it', () => {
    assert.throws(() => addLanguage('no such tag', {}), /tag must be a language tag/);
    assert.throws(() => addLanguage('de', null), /messages must be an object/);
    assert.throws(() => addLanguage('de', { undo: 'Zurück', redo: ['Vor'] }), /messages.redo must be a string/);
    assert.throws(() => addLanguage('de', { preview: { one: 'Zug' } }), /messages.preview.other must be a string/);
    assert.equal(new Words('de').say('undo'), 'Undo');
  });

  it('write times with hours only when there are some', () => {
    assert.deepEqual([0, 65_999, 3_845_000].map(formatTime), ['0:00', '1:05', '1:04:05']);
  });
});
