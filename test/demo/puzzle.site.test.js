// The puzzle page with its own server, end to end.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, it } from 'node:test';
import { Club } from '../../demo/examples/daily/server/club.js';
import { createPuzzleServer, PAGE } from '../../demo/examples/daily/server/server.js';
import { loadEngine } from '../../dist/engine.js';
import { dealOfDay } from '../../src/game/daily.ts';
import { Game } from '../../src/game/game.ts';
import { writeSave } from '../../src/storage/save.ts';
import { STANDARD } from '../support/games.js';
import { Player, shows, until } from '../support/player.js';
import { serveDemo } from '../support/site.js';
import { inBrowsers } from '../support/visitor.js';

const { site, folder } = await serveDemo();
const server = createPuzzleServer(folder).listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${server.address().port}${PAGE}`;

const TODAY = dealOfDay(new Date());

async function winningLine(position) {
  const engine = await loadEngine();
  const { moves } = await engine.solve(position);
  engine.dispose();
  return moves;
}

async function wonGame({ suits = 2, deal = TODAY, ...rules } = {}) {
  const game = Game.dealt(suits, deal, { ...STANDARD, ...rules });
  return game.playAll((await winningLine(game.position)).map((move) => ({ move, joined: false })));
}

it('the server says why it refuses a result, and leaves it off the board', async () => {
  const won = await wonGame();
  const claim = (game, changes) => JSON.stringify({ name: 'A', save: writeSave(game, 'windows'), ...changes });
  const refusals = [
    ['{', 400, /not JSON/],
    ['null', 400, /A name has/],
    [claim(won, { name: 'A'.repeat(25) }), 400, /A name has 1 to 24/],
    [claim(won, { name: '\u200b ' }), 400, /not be blank/],
    [claim(won, { name: '\u3164\u2800' }), 400, /not be blank/],
    ['"a string"', 400, /A name has/],
    [claim(won.with({ assisted: true })), 400, /peeked/],
    [claim(won, { save: 'x'.repeat(500_000) }), 413, /limit of 50 kB/],
    [claim(won, { save: 7 }), 400, /unsound/],
    [claim(won, { save: writeSave(won, 'windows').replace('"moves": "', '"moves": "019 ') }), 400, /unsound: move 1/],
    [claim(won.undo()), 400, /not won/],
    [claim(won.with({ hintCount: 4 })), 400, /more than 3 hints/],
    [claim(await wonGame({ deal: 1 })), 400, /not today’s/],
    [claim(await wonGame({ suits: 1 })), 400, /other rules/],
    [claim(await wonGame({ faceUp: true })), 400, /other rules/],
  ];
  for (const [body, status, reason] of refusals) {
    const response = await fetch(`${url}api/results`, { method: 'POST', body });
    assert.match((await response.json()).error, reason);
    assert.equal(response.status, status);
  }
  assert.deepEqual(await (await fetch(`${url}api/boards/${TODAY}`)).json(), []);
});

it('the server tells a result that is off the board so, and makes room for new readers', async () => {
  const [club, won] = [new Club(), await wonGame()];
  const enter = (id) => club.enter({ name: id, save: writeSave(won.with({ facts: { ...won.facts, id } }), 'none') });
  assert.deepEqual(
    [...'abcdefghijka'].map((id) => enter(id).place),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, null, 1],
  );
  for (let reader = 0; reader <= 100; reader++) club.keep(reader, { data: 'games' });
  assert.deepEqual([club.dataOf(0), club.dataOf(100)], [{ data: null }, { data: 'games' }]);
});

it('the server finds the page without its last slash, and takes a doubled one calmly', async () => {
  assert.equal((await fetch(url.slice(0, -1))).url, url);
  assert.equal((await fetch(`${new URL(url).origin}//`)).status, 200);
});

function puzzlePage({ visit }) {
  it('plays without its server: three hints, also after a reload, and a message in the pause', async () => {
    const page = await visit(`${site.url}examples/daily/`);
    let player = await Player.at(page);
    await page.waitForSelector('#no-server', { visible: true });
    for (const left of ['2 hints', '1 hint', '0 hints']) {
      await player.press('Hint');
      await shows(page, '#hints', left);
      // Two rows on, the position is past the end of any plan.
      await player.ask((game) => [1, 2].map(() => game.play({ type: 'deal' })));
    }
    await page.reload();
    player = await Player.at(page);
    await shows(page, '#hints', '0 hints');
    await player.press('Hint');
    await shows(page, '#result', 'used this deal’s free hints');
    assert.equal((await player.state()).hintCount, 3);
    await player.press('Pause');
    await page.waitForSelector('[slot=pause]', { visible: true });
  });

  it('carries a game to a second browser, where its win outlasts a reload and goes on the board', async () => {
    const first = await visit(url);
    const starter = await Player.at(first);
    const [opening, ...rest] = await winningLine((await starter.state()).position);
    await starter.ask((game, move) => game.play(move), opening);
    await shows(first, '#sync-status', 'Up to date');
    const code = await first.$eval('#own-code', ({ textContent }) => textContent);
    await until(async () => JSON.parse((await (await fetch(`${url}api/readers/${code}`)).json()).data).games.length);

    const second = await visit(url);
    const finisher = await Player.at(second);
    const ownCode = await second.$eval('#own-code', ({ textContent }) => textContent);
    await second.locator('[name=code]').fill(`${code}x`);
    await second.keyboard.press('Enter');
    await shows(second, '#sync-status', 'No games are kept under that code');
    await shows(second, '#own-code', ownCode);
    await second.locator('[name=code]').fill(` ${code.toUpperCase()}`);
    await second.keyboard.press('Enter');
    await until(async () => (await finisher.state()).moveCount === 1, 'the game to arrive');
    await finisher.ask((game, moves) => moves.forEach((move) => game.play(move)), rest);
    await second.reload();
    const result = `${rest.length + 1} moves`;
    await shows(second, '#result', `You won in ${result}, with 0 hints`);
    await second.locator('[name=name]').fill('<img src=x>');
    await second.keyboard.press('Enter');
    await shows(second, '#entry-status', 'entered, as number 1.');
    await shows(second, '#sync-status', 'Up to date');

    await first.reload();
    await shows(first, '#result', result);
    await first.locator('[name=name]').fill('<b>Again</b>');
    await shows(first, '#board', `<img src=x> ${result}`);
    await first.keyboard.press('Enter');
    await shows(first, '#entry-status', 'entered, as number 1.');
    assert.equal(await first.$eval('#board', ({ textContent }) => textContent), `<b>Again</b> ${result}`);

    const winner = await Player.at(first);
    await winner.press('Menu');
    await winner.press('Restart');
    await shows(first, '#result', 'You have won this deal');
    assert.equal((await winner.state()).status, 'won');
  });
}

await inBrowsers('the puzzle page', puzzlePage, ['chromium']);
