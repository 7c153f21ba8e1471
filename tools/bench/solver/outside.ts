// Times a solver that is given as a shell command.

import { spawnSync } from 'node:child_process';
import type { DealRange } from '../../../src/cli/arguments.js';
import { dealsIn } from '../../../src/cli/parallel.js';
import { formatPosition } from '../../../src/rules/notation.js';
import { opening } from '../../../src/rules/opening.js';
import { quantile } from './summary.js';

export interface OutsideSolver {
  /** With `{first}` and `{last}` it runs once. Otherwise it runs for each `{deal}`, with the position as its input. */
  command: string;
  /** Finds the solver's own timing, in milliseconds, in its output. Without it the whole process is timed. */
  timePattern?: RegExp;
}

/** The shell's exit codes for a command that it cannot find or start. */
const COULD_NOT_RUN = [126, 127];

function run({ command, timePattern }: OutsideSolver, fields: Record<string, number>, input = '') {
  const filled = command.replace(/\{(\w+)\}/g, (whole, name: string) => String(fields[name] ?? whole));
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(filled, { shell: true, input, encoding: 'utf8', maxBuffer: Infinity });
  const elapsed = performance.now() - startedAt;
  const ms = timePattern ? Number(timePattern.exec(stdout)?.[1]) : elapsed;
  if (Number.isNaN(ms) || COULD_NOT_RUN.includes(status ?? 0))
    throw new Error(`"${filled}" gave no time: ${stdout}${stderr}`);
  return { ms, succeeded: status === 0, lastLine: stdout.trim().split('\n').at(-1)! };
}

export function timeOutside(
  solver: OutsideSolver,
  suits: number,
  range: DealRange,
): { medianMs: number; note: string } {
  if (solver.command.includes('{first}')) {
    if (!solver.timePattern) throw new Error('A command that takes a range needs --outside-ms, to find its median');
    const { ms, lastLine } = run(solver, { suits, ...range });
    return { medianMs: ms, note: lastLine };
  }
  const runs = [...dealsIn(range)].map((deal) =>
    run(solver, { suits, deal }, formatPosition(opening({ suits, deal }))),
  );
  const times = runs.map(({ ms }) => ms);
  const succeeded = runs.filter((result) => result.succeeded).length;
  return { medianMs: quantile(times, 0.5), note: `${succeeded} of ${runs.length} exited with 0` };
}
