// Runs `tsx --test` with each `*` in its arguments expanded, which neither Windows' shell nor Node 20 does.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';

const files = readdirSync('test', { recursive: true }).map((file) => `test/${file.replaceAll(sep, '/')}`);

function expand(pattern) {
  const matcher = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '[^/]*')}$`);
  const matches = files.filter((file) => matcher.test(file)).sort();
  if (matches.length === 0) throw new Error(`No test file matches ${pattern}`);
  return matches;
}

const tsx = createRequire(import.meta.url).resolve('tsx/cli');
const args = process.argv.slice(2).flatMap((argument) => (argument.includes('*') ? expand(argument) : argument));
// Node would leave a core idle, and so on two cores run one file at a time.
const hasConcurrency = args.some((argument) => argument.startsWith('--test-concurrency'));
if (!hasConcurrency) args.unshift(`--test-concurrency=${availableParallelism()}`);
process.exitCode = spawnSync(process.execPath, [tsx, '--test', ...args], { stdio: 'inherit' }).status ?? 1;
