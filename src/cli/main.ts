#!/usr/bin/env node
// The `spider-solitaire` command. docs/cli.md describes it.

import { version } from '../../package.json';
import { SpiderError } from '../rules/errors.js';
import { readCommand, USAGE_ERROR } from './arguments.js';
import { EXIT, HELP } from './help.js';
import { runSolve } from './solve.js';

async function main(): Promise<number> {
  const command = readCommand(process.argv.slice(2));
  if (command.type === 'solve') return runSolve(command);
  console.log(command.type === 'help' ? HELP.trimEnd() : version);
  return 0;
}

function explain(error: Error): number {
  const code = error instanceof SpiderError ? error.code : undefined;
  console.error(`spider-solitaire: ${error.message}`);
  if (code === USAGE_ERROR) console.error('Try "spider-solitaire --help".');
  return code === USAGE_ERROR || code === 'bad-file' ? EXIT.badInput : EXIT.failed;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  process.exit(error.code === 'EPIPE' ? 0 : explain(error));
});

process.exitCode = await main().catch(explain);
