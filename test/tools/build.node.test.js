import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ru } from '../../src/view/messages/ru.js';
import { packCyrillic, unpackCyrillic } from '../../tools/build/cyrillic.js';

test('packed Russian has no letters from А to я, and unpacks as it was', () => {
  for (const messages of [ru, { odd: 'А ~ я~ё "б\\в" {count}  г' }]) {
    assert.doesNotMatch(packCyrillic(messages), /[А-я]/);
    assert.deepEqual(unpackCyrillic(packCyrillic(messages)), messages);
  }
});
