// The packed single file, on pages that forbid things.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../tools/build/bundle.ts';
import { DIST, GAME, packedProject, SCRIPT } from '../support/package.js';
import { ENDGAME, MIDDLE, withFaceUp } from '../support/positions.js';
import { OVER_THE_PAGE, Player, until } from '../support/player.js';
import { inBrowsers } from '../support/visitor.js';

const { folder, site } = await packedProject();

/** The policies are read from the manual, so that it cannot drift from what works. */
const manual = readFileSync(fromRoot('docs/embedding.md'), 'utf8');
const [SMALLEST, TRUSTED_TYPES] = [...manual.matchAll(/^Content-Security-Policy: (.*)$/gm)].map((match) => match[1]);
const STRICT = `${SMALLEST}; ${TRUSTED_TYPES}`;
const NO_BLOBS = STRICT.replace('blob:', "'self'");
const WORKER_FILE = `${DIST}/spider-solitaire.worker.js`;

/** Runs before the page's own scripts, and notes in `seen` what the game does. */
function watch() {
  const seen = (window.seen = { violations: [], errors: [], answersFromWorkers: 0 });
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.effectiveDirective));
  addEventListener('spider-error', ({ detail }) => seen.errors.push(detail.code));
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', () => seen.answersFromWorkers++);
    }
  };
}
writeFileSync(join(folder, 'watch.js'), `(${watch})();`);
writeFileSync(join(folder, 'no-workers.js'), 'delete window.Worker;');
const WATCH = '<script src="/watch.js"></script>';

const seenOn = (frame) => frame.evaluate(() => window.seen);

async function expectUnhindered(frame) {
  const { violations, errors, answersFromWorkers } = await seenOn(frame);
  assert.deepEqual({ violations, errors }, { violations: [], errors: [] });
  assert.ok(answersFromWorkers > 0, 'the search ran in a worker');
}

/** Opens every dialog that the menu leads to, since each has markup of its own for a policy to refuse. */
async function openEveryDialog(player) {
  for (const name of ['Settings', 'Statistics', 'Share', 'How to play']) {
    await player.press('Menu', name);
    await player.press('Close');
  }
  await player.press('New', 'Close');
}

await inBrowsers('the single file', ({ visit }) => {
  const visitUnder = (policy, markup = GAME) =>
    visit(site.page(WATCH + SCRIPT + markup, { 'content-security-policy': policy }));

  it('plays on a plain page, and asks for no other file and adds one global', async () => {
    const address = site.page(`<script>window.before = Object.keys(window)</script>${SCRIPT}${GAME}`);
    const requests = [];
    const page = await visit(address, (page) => page.on('request', (request) => requests.push(request.url())));
    const player = await Player.at(page);
    await player.followHint();
    await openEveryDialog(player);
    const fetched = requests.filter((url) => !/^(blob|data):|favicon/.test(url));
    assert.deepEqual(fetched, [address, new URL(`${DIST}/spider-solitaire.js`, address).href]);
    const added = await page.evaluate(() => Object.keys(window).filter((name) => !window.before.includes(name)));
    // Lit lists its versions in globals of its own.
    assert.deepEqual(
      added.filter((name) => !/^(lit|reactiveElement|before)/.test(name)),
      ['SpiderSolitaire'],
    );
  });

  it('plays from file://, and resumes there', async () => {
    const file = join(folder, 'plain.html');
    writeFileSync(file, `<!doctype html>${WATCH}${SCRIPT}${GAME}`.replaceAll('src="/', 'src="'));
    const page = await visit(pathToFileURL(file).href);
    await (await Player.at(page)).followHint();
    await expectUnhindered(page);
    await page.reload();
    assert.equal((await (await Player.at(page)).state()).moveCount, 1);
  });

  it('breaks no rule of the documented policy with Trusted Types, from the deal to the win', async () => {
    const page = await visitUnder(STRICT);
    const player = await Player.at(page);
    await player.followHint();
    await openEveryDialog(player);
    await player.ask((game, position) => game.newGame({ position }), ENDGAME);
    assert.equal(await player.ask((game) => game.autoComplete()), true);
    await player.settle();
    await expectUnhindered(page);
  });

  it('uses the worker file where blob: is forbidden', async () => {
    const page = await visitUnder(NO_BLOBS, GAME.replace('>', ` worker-url="${WORKER_FILE}">`));
    await (await Player.at(page)).followHint();
    await expectUnhindered(page);
    assert.ok(site.requests.includes(WORKER_FILE));
  });

  const WITHOUT_WORKERS = {
    'the policy forbids workers': [STRICT.replace('blob:', "'none'")],
    'the policy forbids our Trusted Types name': [STRICT.replace(' spider-solitaire', '')],
    'the worker file is missing': [NO_BLOBS, GAME.replace('>', ' worker-url="/missing.js">')],
    'the browser has no workers': [STRICT, `<script src="/no-workers.js"></script>${GAME}`],
  };
  for (const [reason, [policy, markup]] of Object.entries(WITHOUT_WORKERS))
    it(`searches on the page when ${reason}`, async () => {
      const page = await visitUnder(policy, markup);
      const player = await Player.at(page);
      await player.followHint();
      assert.equal((await player.ask((game) => game.hint({ peek: true }))).reason, 'winning-move');
      const { errors, answersFromWorkers } = await seenOn(page);
      assert.deepEqual({ errors, answersFromWorkers }, { errors: [], answersFromWorkers: 0 });
    });

  it('plays where the policy forbids WebAssembly, and says why hints are off', async () => {
    const markup = `<spider-solitaire start-position="${withFaceUp(MIDDLE)}"></spider-solitaire>`;
    const page = await visitUnder(STRICT.replace(" 'wasm-unsafe-eval'", ''), markup);
    const player = await Player.at(page);
    await player.play({ from: 0, to: 1, count: 3 });
    await player.press('Hint');
    await until(async () => /WebAssembly/.test(await player.message()), 'the reason');
    assert.deepEqual((await seenOn(page)).errors, ['engine-unavailable']);
  });

  it('plays in a sandboxed frame, which has no storage', async () => {
    const inner = site.page(WATCH + SCRIPT + GAME);
    const page = await visit(
      site.page(`<iframe sandbox="allow-scripts" src="${inner}" style="${OVER_THE_PAGE}"></iframe>`),
    );
    const frame = await (await page.$('iframe')).contentFrame();
    await assert.rejects(frame.evaluate(() => localStorage.length));
    const player = await Player.at(frame);
    await player.followHint();
    await player.press('New', 'Start', 'Leave');
    await until(async () => (await player.state()).moveCount === 0, 'a new game');
    assert.deepEqual((await seenOn(frame)).errors, ['storage-unavailable']);
  });
});
