// `npm run bench` runs every suite, and `npm run bench -- NAME [options]` runs one.
// A suite is a script, tools/bench/NAME/main.ts, that reads its own options.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fromRoot } from '../build/bundle.js';

const scriptOf = (suite: string): string => fromRoot(`tools/bench/${suite}/main.ts`);
const suites = readdirSync(fromRoot('tools/bench')).filter((name) => existsSync(scriptOf(name)));
const [chosen, ...options] = process.argv.slice(2);

if (chosen !== undefined && !suites.includes(chosen)) {
  console.error(`Usage: npm run bench [-- SUITE [options]], where SUITE is one of: ${suites.join(', ')}`);
  process.exit(chosen === '--help' ? 0 : 2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model.trim()}, ${cpus().length} cores`);
for (const suite of chosen ? [chosen] : suites.reverse()) {
  console.log(`\n== ${suite} ==`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, scriptOf(suite), ...options], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
