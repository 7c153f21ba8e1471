// The browser tests again, in Firefox.
import { wantedBrowsers } from '../../tools/browsers.js';
import config, { launcher } from '../../web-test-runner.config.js';

const firefox = (await wantedBrowsers()).find(({ name }) => name === 'firefox');
if (!firefox) process.exit();

export default {
  ...config,
  files: 'test/*/*.{browser,long}.test.js',
  browsers: [launcher(firefox.name, firefox.launchOptions)],
};
