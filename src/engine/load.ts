import { stagesOfLine } from '../plans/line.js';
import { whyBetter } from '../plans/why.js';
import { SpiderError } from '../rules/errors.js';
import { checkEitherPosition } from '../rules/visible.js';
import { movesToCarry } from './carry.js';
import { certainLine } from './certain.js';
import { compileCore, type CompiledCore } from './compile.js';
import { Advice } from './hints/advice.js';
import { findHints } from './hints/find.js';
import { grade } from './hints/grade.js';
import { playByHints } from './hints/whole-game.js';
import { WorkerClient, type RunJob } from './worker-client.js';
import { checkFlag, checkOptions, checkUrl } from './options.js';
import { packPosition, readMoves, writePosition } from './pack.js';
import { leadOver, review } from './review/review.js';
import { isStuck, solve } from './solve.js';
import type { EngineOptions, InnerEngine } from './types.js';

let compiled: Promise<CompiledCore> | undefined;

/** The workers that engines are using, by worker URL or by a key of the engine's own. */
const workers = new Map<unknown, { client: WorkerClient; users: number }>();

const disposedError = (): SpiderError => new SpiderError('disposed', 'The engine has been disposed');

function compileOnce(): Promise<CompiledCore> {
  compiled ??= compileCore().catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

async function openEngine(workerKey: unknown, workerUrl?: string): Promise<InnerEngine> {
  const { module, core } = await compileOnce();
  const shared = workers.get(workerKey) ?? { client: new WorkerClient({ module }, workerUrl), users: 0 };
  workers.set(workerKey, shared);
  shared.users++;

  const advice = new Advice();
  let disposed = false;
  const run: RunJob = (...job) => (disposed ? Promise.reject(disposedError()) : shared.client.run(engine, ...job));

  const engine: InnerEngine = {
    legalMoves(position, rules) {
      if (disposed) throw disposedError();
      writePosition(core, packPosition(checkEitherPosition(position)));
      return readMoves(core, core.legalMoves(checkFlag('relaxed', checkOptions('rules', rules).relaxed, false)));
    },
    hints: (position, options) => findHints(run, advice, position, options),
    review: (start, moves, options) => review(run, start, moves, options),
    certainLine: (position, options) => certainLine(run, position, options),
    isCertainWin: async (position, options) =>
      (await certainLine(run, checkEitherPosition(position), options)) !== null,
    playByHints: (start, options) => playByHints(run, start, options),
    stagesOfLine,
    whyBetter,
    leadOver: (start, better, worse, options) => leadOver(run, start, better, worse, options),
    movesToCarry: (position, move) => movesToCarry(core, position, move),
    grade: (position, options) => grade(run, position, options),
    solve: (position, options) => solve(run, position, options),
    isStuck: (position, options) => (disposed ? Promise.reject(disposedError()) : isStuck(run, position, options)),
    dispose() {
      if (disposed) return;
      disposed = true;
      shared.client.cancelAll(engine, disposedError());
      if (--shared.users > 0) return;
      shared.client.stopThread();
      workers.delete(workerKey);
    },
  };
  return engine;
}

/** Engines with the same `workerUrl` share one worker, which starts at a search and stops with the last `dispose()`. */
export async function loadEngine(options?: EngineOptions): Promise<InnerEngine> {
  const workerUrl = checkUrl('workerUrl', checkOptions('options', options).workerUrl);
  return openEngine(workerUrl, workerUrl);
}

/** An engine with a worker to itself, so that several can use several cores. */
export const loadPrivateEngine = (): Promise<InnerEngine> => openEngine(Symbol());
