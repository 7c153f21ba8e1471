// Visits whole pages from Node with real browsers.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { wantedBrowsers } from '../../tools/browsers.js';
import { PATIENCE_MS } from './player.js';

/**
 * Firefox reports what it blocked as it reports exceptions. Tests of policies check for violations themselves.
 * It also fetches the tab's icon in its own time, which a test may cut short by leaving the page or stopping the server.
 */
const BROWSER_NOTICE = /^(Content-Security-Policy:|Loading Worker from|Failed to load \S+\/icon\.svg)/;

/**
 * Declares a suite once for each browser, or for those named in `only`. The suite gets `visit(url, prepare?)`, which
 * opens a page with storage of its own, and `itInChromium`. An uncaught error on any page fails the test.
 */
export async function inBrowsers(title, suite, only) {
  for (const { name, launchOptions } of await wantedBrowsers()) {
    if (only && !only.includes(name)) continue;
    describe(`${title}, in ${name}`, () => {
      let browser;
      const contexts = [];
      const errors = [];
      before(async () => (browser = await puppeteer.launch({ ...launchOptions, timeout: 2 * PATIENCE_MS })));
      after(() => browser?.close());
      afterEach(async () => {
        for (const context of contexts.splice(0)) await context.close();
        assert.deepEqual(errors.splice(0), []);
      });

      async function visit(url, prepare) {
        contexts.push(await browser.createBrowserContext());
        const page = await contexts.at(-1).newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        page.on('pageerror', ({ message }) => BROWSER_NOTICE.test(message) || errors.push(message));
        await page.setViewport({ width: 1000, height: 740 });
        await prepare?.(page);
        await page.goto(url);
        return page;
      }
      suite({ visit, name, itInChromium: name === 'chromium' ? it : () => {} });
    });
  }
}
