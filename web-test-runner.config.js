import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { devicePlugin } from './test/support/device-plugin.js';
import { chromiumOptions, firefoxOptions } from './tools/browsers.js';

const FINDERS = { chromium: chromiumOptions, firefox: firefoxOptions };
const MINUTE = 60_000;

/** `BROWSERS=chromium,firefox` requires those browsers. Without it, Firefox joins in only where it is installed. */
async function launchers() {
  const required = process.env.BROWSERS?.split(',');
  const found = [];
  for (const name of required ?? Object.keys(FINDERS)) {
    const launchOptions = await FINDERS[name]?.();
    if (launchOptions) found.push(Object.assign(chromeLauncher({ puppeteer, launchOptions }), { name }));
    else if (required) throw new Error(`BROWSERS names ${name}, which was not found`);
    else console.log(`Skipping ${name}: it is not installed.`);
  }
  return found;
}

export default {
  files: 'test/*/*.browser.test.js',
  browsers: await launchers(),
  // Real keys and pointers go to the page in front, so pages run one at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  // The runner listens on every interface for "localhost" and "127.0.0.1"; this spelling keeps it to loopback.
  hostname: '127.1',
  nodeResolve: { exportConditions: ['production'] },
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), devicePlugin()],
  browserStartTimeout: 2 * MINUTE,
  testsStartTimeout: 2 * MINUTE,
  testsFinishTimeout: 10 * MINUTE,
  testFramework: { config: { timeout: MINUTE } },
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <head><title>Tests</title><meta name="viewport" content="width=device-width, initial-scale=1"></head>
      <body style="margin: 0"><script type="module" src="${framework}"></script></body>
    </html>`,
};
