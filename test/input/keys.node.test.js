import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { boardCommand, columnKey, tableCommand } from '../../src/input/keys.ts';

describe('keys', () => {
  it('reads digits on English and French layouts and on the number pad', () => {
    assert.equal(columnKey({ key: '1', code: 'Digit1' }), 0);
    assert.equal(columnKey({ key: '0', code: 'Digit0' }), 9);
    assert.equal(columnKey({ key: 'é', code: 'Digit2' }), 1);
    assert.equal(columnKey({ key: '4', code: 'Numpad4' }), 3);
    assert.equal(columnKey({ key: 'ArrowLeft', code: 'Numpad4' }), undefined);
  });

  it('goes by the letter on a Latin layout, and by the place on a Russian one', () => {
    assert.equal(tableCommand({ key: 'z', code: 'KeyW', ctrlKey: true }), 'undo');
    assert.equal(tableCommand({ key: 'w', code: 'KeyZ', ctrlKey: true }), undefined);
    assert.equal(tableCommand({ key: ',', code: 'KeyM' }), undefined);
    assert.equal(tableCommand({ key: 'р', code: 'KeyH' }), 'hint');
    assert.equal(tableCommand({ key: 'Я', code: 'KeyZ', metaKey: true, shiftKey: true }), 'redo');
  });

  it('goes by the place for a key that types a combining mark, as the Thai U does', () => {
    assert.equal(tableCommand({ key: '\u0e35', code: 'KeyU' }), 'undo');
    assert.equal(tableCommand({ key: '\u094d', code: 'KeyD' }), 'deal');
    assert.equal(tableCommand({ key: 'Dead', code: 'KeyU' }), undefined);
  });

  it('takes the Russian question mark for help, not for column 7', () => {
    const key = { key: '?', code: 'Digit7', shiftKey: true };
    assert.deepEqual([columnKey(key), tableCommand(key)], [undefined, 'help']);
  });

  it("leaves the browser's shortcuts alone", () => {
    assert.equal(columnKey({ key: '1', code: 'Digit1', ctrlKey: true }), undefined);
    assert.equal(tableCommand({ key: 'r', code: 'KeyR', ctrlKey: true }), undefined);
    assert.equal(tableCommand({ key: 'd', code: 'KeyD', altKey: true }), undefined);
    assert.equal(boardCommand({ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }), undefined);
  });
});
