// Runs a model-based test. `SEED=2 RUNS=500` tries others, and the same two play a failure again.
import fc from 'fast-check';

/** A fast-check command from a name and an action. */
export const command = (name, run) => ({ check: () => true, run, toString: () => name });

/** Each of `kinds` is an arbitrary of commands. `play` is given a seed and the commands of one run. */
export function checkRuns(kinds, { runs, steps }, play) {
  const { SEED = 1, RUNS = runs } = process.env;
  const commands = fc.commands(kinds, { maxCommands: steps, size: 'max', disableReplayLog: true });
  const property = fc.asyncProperty(fc.noShrink(fc.nat()), commands, play);
  return fc.assert(property, { seed: Number(SEED), numRuns: Number(RUNS), unbiased: true, includeErrorInReport: true });
}
