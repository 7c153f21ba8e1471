// A smoke test in WebKit, through the WebDriver in Debian's webkit2gtk-driver. `REQUIRE_WEBKIT=1` forbids skipping it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { findProgram } from '../../tools/browsers.js';
import { packedProject, SCRIPT } from '../support/package.js';
import { ENDGAME, MIDDLE, withFaceUp } from '../support/positions.js';
import { until } from '../support/player.js';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run'];
const missing = PROGRAMS.find((program) => !findProgram([program]));
const skip = missing && !process.env.REQUIRE_WEBKIT && `${missing} is not installed`;
const SCRIPT_TIMEOUT_MS = 120_000;

const { site } = await packedProject();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit for the length of a test. Returns a function that sends it a WebDriver command. */
async function startWebKit(context) {
  const port = await freePort();
  // A process group of its own, so that the display, the driver and the browser end together.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  context.after(() => process.kill(-driver.pid));
  const address = `http://127.0.0.1:${port}`;
  async function post(path, body) {
    const response = await fetch(address + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await until(() => fetch(`${address}/status`).catch(() => false), 'WebKitWebDriver');
  const { sessionId } = await post('/session', {
    capabilities: { alwaysMatch: { timeouts: { script: SCRIPT_TIMEOUT_MS } } },
  });
  return (command, body) => post(`/session/${sessionId}/${command}`, body);
}

test('in WebKit, the single file takes a drag, hints, resumes and finishes a game', { skip }, async (context) => {
  assert.equal(missing, undefined);
  const send = await startWebKit(context);
  const ask = (action, ...args) => {
    const script = `const game = document.querySelector('spider-solitaire');
      return game.ready.then(() => (${action})(game, ...arguments))`;
    return send('execute/sync', { script, args });
  };
  const gripOf = ({ shadowRoot }, card) => {
    for (const animation of shadowRoot.getAnimations()) animation.finish();
    const { x, y, width } = shadowRoot.querySelector(`[data-card="${card}"]`).getBoundingClientRect();
    return { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + 4), duration: 50 };
  };

  await send('url', {
    url: site.page(`${SCRIPT}<spider-solitaire start-position="${withFaceUp(MIDDLE)}"></spider-solitaire>`),
  });
  await until(() => ask(({ shadowRoot }) => Boolean(shadowRoot.querySelector('[data-card="9S"]'))));
  // The ten of hearts is not where a tap would send the run.
  const actions = [
    await ask(gripOf, '9S'),
    { type: 'pointerDown', button: 0 },
    await ask(gripOf, 'TS'),
    await ask(gripOf, 'TH'),
    { type: 'pointerUp', button: 0 },
  ];
  await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  await until(() => ask(({ state }) => state.moveCount === 1), 'the drag');
  assert.ok((await ask((game) => game.hint())).move);

  await send('refresh', {});
  assert.deepEqual(await ask(({ state }) => state.position.columns[2].up), ['TH', '9S', '8S', '7S']);
  assert.equal(
    await ask((game, position) => game.newGame({ position }).then(() => game.autoComplete()), ENDGAME),
    true,
  );
});
