// The manual's sync example, run as it is printed.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { played, until } from '../support/dealer.js';
import { DEAL } from '../support/games.js';

const manual = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');
const example = new Function(
  'game',
  'fetch',
  'document',
  'deviceId',
  /```js\n([^`]*(?:`[^`]+`[^`]*)*?)```/.exec(manual)[1],
);

test('the sync example starts from an empty server, loses no device’s games, and sends the last move', async () => {
  const server = new Map();
  const lastWords = [];
  const fetch = async (url, { body, keepalive } = {}) => {
    if (keepalive) lastWords.push(body);
    return body ? new Response(void server.set(url, body)) : Response.json([...server.values()]);
  };

  async function device(id) {
    const page = await played({ assist: 'none' }, DEAL);
    const game = Object.assign(new EventTarget(), {
      exportData: () => page.dealer.exportData(),
      mergeData: async (text) => page.dealer.mergeData(text),
    });
    const document = new EventTarget();
    example(game, fetch, document, id);
    await until(() => server.has(`/my-games/${id}`));
    const setHidden = (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
    return { page, setHidden };
  }

  const [phone, laptop] = await Promise.all([device('phone'), device('laptop')]);
  // The export grows past all that browsers will send for a closing page.
  while (phone.page.dealer.exportData().length < 70_000) (await phone.page.newGame()) && phone.page.play(DEAL);
  phone.page.play(DEAL);
  phone.setHidden(true);
  laptop.setHidden(false);
  await until(() => laptop.page.dealer.games[0].moveCount === 2);
  assert.ok(lastWords.length > 0 && lastWords.every((body) => body.length < 8000));
  phone.setHidden(false);
  await until(() => phone.page.dealer.games.some(({ game }) => game.id === laptop.page.game.id));
});
