// The plugin's zip on a real WordPress. `REQUIRE_WORDPRESS=1` forbids skipping it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, it, test } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { pluginZip } from '../../tools/release/archives.ts';
import { version } from '../support/package.js';
import { Player, shows, textOf, until } from '../support/player.js';
import { LAST_MOVE } from '../support/positions.js';
import { inBrowsers } from '../support/visitor.js';
import { missingPackage, PASSWORD, startWordPress } from '../support/wordpress.js';

const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));
const BLOCK = 'spider-solitaire/game';
const PROBLEMS = '.spider-solitaire-problems';

const site = missingPackage && !process.env.REQUIRE_WORDPRESS ? null : await startWordPress();

function plugin({ visit }) {
  async function logIn(name) {
    const page = await visit(`${site.url}/wp-login.php`);
    // The form moves the focus by a timer, so typing would be a race.
    await page.$eval('#user_login', (input, name) => (input.value = name), name);
    await page.$eval('#user_pass', (input, password) => (input.value = password), PASSWORD);
    await page.$eval('[name=redirect_to]', (input, to) => (input.value = to), `${site.url}/wp-admin/profile.php`);
    await follow(page, '#wp-submit');
    return page;
  }
  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

  /** Publishes as the editor does, so that WordPress filters what an author may write. Returns the post's address. */
  const publish = (page, content) =>
    page.evaluate(async (content) => {
      const nonce = await (await fetch('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
      const body = new URLSearchParams({ title: 'A game', status: 'publish', content });
      const response = await fetch('/?rest_route=/wp/v2/posts', {
        method: 'POST',
        headers: { 'X-WP-Nonce': nonce },
        body,
      });
      return (await response.json()).link;
    }, content);

  async function read(address) {
    const requests = [];
    const page = await visit(address, (each) => each.on('request', (request) => requests.push(request.url())));
    const files = requests.flatMap((url) => url.match(/plugins\/spider-solitaire\/([^?]*)/)?.[1] ?? []);
    return { page, files };
  }

  before(async () => {
    const zip = join(site.folder, 'plugin.zip');
    writeFileSync(zip, pluginZip());
    const page = await logIn('admin');
    await page.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
    await (await page.$('#pluginzip')).uploadFile(zip);
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a::-p-text(Activate Plugin)');
    await shows(page, '.active[data-plugin^=spider-solitaire]', `Version ${version}`);
  });

  it('gives an author a block, whose post a visitor plays and shares', async () => {
    const page = await logIn('author');
    await page.goto(`${site.url}/wp-admin/post-new.php`);
    await page.locator('.components-guide [aria-label^=Close]').click();
    await page.locator('.editor-post-title').click();
    await page.keyboard.type('Patience\n/spider');
    await page.locator('[role=option]::-p-text(Spider solitaire)').click();
    const control = async (label) =>
      (await page.waitForSelector(`label::-p-text(${label})`)).evaluateHandle(({ control }) => control);
    await (await control('Suits')).select('4');
    await (await control('One deal for everyone')).type('7');
    await page.evaluate(() => {
      const { clientId } = window.wp.data.select('core/block-editor').getSelectedBlock();
      window.wp.data.dispatch('core/block-editor').updateBlockAttributes(clientId, { '--spider-table': '#102030' });
    });
    const preview = await Player.at(await (await page.waitForSelector('iframe[src*="102030"]')).contentFrame());
    assert.deepEqual(await preview.ask(({ game }) => [game.suits, game.deal]), [4, 7]);
    await page.locator('.editor-post-publish-panel__toggle').click();
    await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const address = await (await page.waitForSelector('.post-publish-panel__postpublish a')).evaluate((a) => a.href);

    const { page: post, files } = await read(address);
    const player = await Player.at(post);
    const felt = (game) => getComputedStyle(game.shadowRoot.querySelector('[part~=table]')).backgroundColor;
    assert.deepEqual([await player.ask(({ game }) => game.deal), await player.ask(felt)], [7, 'rgb(16, 32, 48)']);
    assert.deepEqual(files, ['game/spider-solitaire.js']);
    await player.element.scrollIntoView();
    await player.followHint();
    await player.ask((game) => game.openDialog('share'));
    const link = await until(() => player.ask((game) => game.shadowRoot.querySelectorAll('dialog input')[1]?.value));
    assert.ok(link.startsWith(`${address}#`), link);
    const friend = await Player.at(await visit(link));
    await until(async () => (await friend.state()).moveCount === 1);
  });

  it('reads a shortcode as people type it, in the site’s language, and loads nothing on other pages', async () => {
    const author = await logIn('author');
    const position = LAST_MOVE.trim().replace(/\s*\n\s*/g, ' / ');
    const typed = [
      '[spider_solitaire suits="2" deal="5" face-up deck="traditional"]',
      '[spider_solitaire Suits=2 deal=“5” face_up=yes relaxed="false" height=500 --spider-table="#102030"]',
      `[spider_solitaire start-position="${position}" lang="ja"]`,
      '[spider_solitaire]',
    ];
    const address = await publish(author, typed.join('\n\n'));
    site.php("update_option('WPLANG', 'de_DE');");
    const { page, files } = await read(address).finally(() => site.php("update_option('WPLANG', '');"));
    const games = await page.$$eval('spider-solitaire', async (all) => {
      await Promise.all(all.map((each) => each.ready));
      return all.map(({ game, shadowRoot, offsetHeight: height }) => {
        const { lang } = shadowRoot.querySelector('[part~=table]');
        return { suits: game.suits, deal: game.deal, ...game.rules, lang, height };
      });
    });
    const expected = { suits: 2, deal: 5, relaxed: false, faceUp: true, lang: 'de', height: 640 };
    assert.deepEqual(games.slice(0, 2), [expected, { ...expected, height: 500 }]);
    assert.match(await page.content(), /height: 500px; --spider-table: #102030/);
    assert.deepEqual([games[2].deal, games[2].lang, games[3].suits], [null, 'ja', 1]);
    assert.deepEqual(
      files.sort(),
      ['decks/traditional', 'languages/de', 'languages/ja', 'spider-solitaire'].map((name) => `game/${name}.js`),
    );
    assert.deepEqual((await read(await publish(author, 'No game here.'))).files, []);
  });

  it('keeps bad options out of the page, names them to the author alone, and still plays', async () => {
    const author = await logIn('author');
    const shortcode = `[spider_solitaire suits=9 onclick="alert(1)" id='a" onfocus="alert(1)' height="1px; position: fixed" lang="../../x" worker-url="/x.js" deal=1]`;
    const options = {
      deal: '&lt;img src=x&gt;[gallery]',
      '--spider-table': 'url(/x.png)',
      theme: ['wine'],
      deck: ' Large',
    };
    const address = await publish(
      author,
      `${shortcode}\n\n<!-- wp:${BLOCK} ${JSON.stringify(options)} /-->\n\n[spider_solitaire deal=2026-02-30]\n\n[spider_solitaire deal=daily]`,
    );
    await author.goto(address);
    const notes = await author.$$eval(PROBLEMS, (all) => all.map((note) => note.innerText.split('\n').slice(1)));
    assert.deepEqual(
      notes.map((lines) => lines.map((line) => line.replace('There is no option ', '').split(' ')[0])),
      [['suits', '"onclick"', 'id', 'height', 'lang', '"worker-url"'], ['deal', '--spider-table', 'theme'], ['deal']],
    );
    assert.match(await textOf(author, PROBLEMS), /suits must be one of 1, 2, 3, 4, not "9"/);

    const { page } = await read(address);
    const tags = await page.$$eval('spider-solitaire', (all) => all.map((game) => game.cloneNode().outerHTML));
    const usual = `lang="en" share-url="${address}" style="display: block; height: min(40rem, 100svh)"`;
    assert.deepEqual(
      tags,
      ['deal="1" ', 'deck="large" ', '', 'deal="daily" '].map(
        (sound) => `<spider-solitaire ${sound}${usual}></spider-solitaire>`,
      ),
    );
    assert.equal(await page.$(PROBLEMS), null);
    const player = await Player.at(page);
    await player.element.scrollIntoView();
    await player.followHint();
  });

  it('makes PHP warn of nothing', () => assert.doesNotMatch(site.log(), /.*plugins\/spider-solitaire.*/));
}

if (site) await inBrowsers('the WordPress plugin', plugin, ['chromium']);
else test.skip(`the WordPress plugin: ${missingPackage} is not installed`);

test('the plugin offers the element’s own attributes and colours, with all their values', () => {
  const [{ attributes, cssProperties }] = readJson('custom-elements.json').modules[0].declarations;
  const known = new Map([...attributes, ...cssProperties].map(({ name, type }) => [name, type?.text]));
  for (const [name, schema] of Object.entries(readJson('wordpress/block.json').attributes)) {
    assert.ok(known.has(name) || ['id', 'lang', 'height'].includes(name), name);
    if (schema.enum && name !== 'suits') assert.deepEqual(schema.enum, known.get(name).match(/\w+/g), name);
  }
});
