#!/usr/bin/env node
// The `spider-solitaire` command. docs/cli.md describes it.

import { version } from '../../package.json';
import { SpiderError } from '../rules/errors.js';
import { readCommand, USAGE_ERROR } from './arguments.js';
import { runHint, runReview } from './coach.js';
import { EXIT, HELP } from './help.js';
import { runSolve } from './solve.js';

async function main(): Promise<number> {
  const command = readCommand(process.argv.slice(2));
  if (command.type === 'solve') return runSolve(command);
  if (command.type === 'hint') return runHint(command);
  if (command.type === 'review') return runReview(command);
  console.log(command.type === 'help' ? HELP.trimEnd() : version);
  return 0;
}

function explain(error: Error): number {
  const code = error instanceof SpiderError ? error.code : undefined;
  console.error(`spider-solitaire: ${error.message}`);
  if (code === USAGE_ERROR) console.error('Try "spider-solitaire --help".');
  return code === USAGE_ERROR || code === 'bad-file' ? EXIT.badInput : EXIT.failed;
}

// Codes 0 and 1 are verdicts, so no mishap may end in either. Left alone, Node exits with 1 on any uncaught error.
process.on('uncaughtException', (error) => process.exit(explain(error)));
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? EXIT.outputClosed : explain(error)),
);
// The verdict does not depend on anyone reading the progress bar or a message.
process.stderr.on('error', () => {});

process.exitCode = await main().catch(explain);
