import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

test('the linter refuses an import that closes a circle, even one of types alone', async () => {
  const linter = new ESLint();
  const rulesBroken = async (from) => {
    const text = `export type { Action } from '${from}';\n`;
    const [{ messages }] = await linter.lintText(text, { filePath: 'src/dealer/state.ts' });
    return messages.map(({ ruleId }) => ruleId);
  };
  assert.deepEqual(await rulesBroken('./update.js'), ['local/no-import-circles']);
  assert.deepEqual(await rulesBroken('./findings.js'), []);
});
