import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { devicePlugin } from './test/support/device-plugin.js';
import { chromiumOptions } from './tools/browsers.js';

const MINUTE = 60_000;

export const launcher = (name, launchOptions) => Object.assign(chromeLauncher({ puppeteer, launchOptions }), { name });

export default {
  files: 'test/*/*.browser.test.js',
  browsers: [launcher('chromium', await chromiumOptions())],
  // Real keys and pointers go to the page in front, so the browser runs one page at a time.
  concurrency: 1,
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
