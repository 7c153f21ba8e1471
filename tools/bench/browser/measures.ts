import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { loadEngine } from '../../../src/engine/load.js';
import { hiddenCount, type Move, type Position } from '../../../src/rules/position.js';
import { play } from '../../../src/rules/moves.js';
import { Player } from '../../../test/support/player.js';

/** What probe.js records. Times are in milliseconds. */
export interface Readings {
  layoutShift: number;
  longTasks: number[];
  frames: Record<'drag' | 'landing' | 'finish', number[]>;
}

declare const probe: Readings & {
  timeToCards: Promise<number>;
  won: Promise<void>;
  watchFrames(): Promise<void>;
  untilStill(): Promise<void>;
};

const DRAG_STEPS = 8;
/** Longer than a double click, so that two deals in a row are two. */
const PAUSE_BEFORE_DEAL_MS = 600;
const REST_MS = 2000;
const IDLE_MS = 5000;

const untilStill = (page: Page): Promise<void> => page.evaluate(() => probe.untilStill());
const readings = (page: Page): Promise<Readings> => page.evaluate(() => JSON.parse(JSON.stringify(probe)));

export async function measureStart(page: Page): Promise<Readings & { ms: number }> {
  const ms = await page.evaluate(() => probe.timeToCards);
  await untilStill(page);
  return { ms, ...(await readings(page)) };
}

/** The main thread's CPU time between the two marks of a trace of the start. Other programs hardly affect it. */
export function startCpuMs(trace: Uint8Array): number {
  const events: { name: string; tts: number }[] = JSON.parse(Buffer.from(trace).toString()).traceEvents;
  const [script, cards] = ['script', 'cards'].map((mark) => events.find(({ name }) => name === mark)!.tts);
  return (cards - script) / 1000;
}

/** The solver's moves, up to where nothing is hidden and Finish takes over. */
export async function lineToFinish(start: Position): Promise<Move[]> {
  const engine = await loadEngine();
  const solution = await engine.solve(start).finally(() => engine.dispose());
  if (solution.status !== 'solved') throw new Error('The solver found no win for this deal');
  let position = start;
  return solution.moves.filter((move) => hiddenCount(position) > 0 && (position = play(position, move)));
}

/** Wins by real drags, with a hint before each deal, and then the Finish button. Start-up is not counted. */
export async function measureGame(page: Page): Promise<Readings & { moves: number }> {
  const player = await Player.at(page);
  const line = await lineToFinish((await player.state()).position);
  await untilStill(page);
  await page.evaluate(() => {
    probe.longTasks = [];
    probe.won = probe.watchFrames();
  });
  for (const move of line) {
    if (move.type === 'move') await player.dragNow(move, DRAG_STEPS);
    else {
      await player.press('Hint');
      await sleep(PAUSE_BEFORE_DEAL_MS);
      await page.click('spider-solitaire >>> [part~="stock"]');
    }
    await untilStill(page);
  }
  if ((await player.state()).moveCount !== line.length) throw new Error('A drag went astray');
  await player.press('Finish');
  await page.evaluate(() => probe.won);
  await untilStill(page);
  return { moves: line.length, ...(await readings(page)) };
}

/** Auto-completes from the opening, which keeps cards in the air for longer than any Finish. */
export async function measureAutoComplete(page: Page): Promise<Readings> {
  await Player.at(page);
  await untilStill(page);
  await page.$eval('spider-solitaire', async (game) => {
    probe.longTasks = [];
    probe.watchFrames();
    if (!(await game.autoComplete())) throw new Error('Auto-complete did not win');
  });
  return readings(page);
}

/** Gives a function that reads Chromium's counters for a page. Times are in seconds. */
export async function cpuMeter(page: Page): Promise<() => Promise<Record<string, number>>> {
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable');
  return async () =>
    Object.fromEntries((await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
}

/** CPU milliseconds a second, on the main thread and in the page's whole process, which holds the worker. */
export async function measureIdle(page: Page): Promise<{ mainThread: number; process: number }> {
  const cpuSeconds = await cpuMeter(page);
  await untilStill(page);
  await sleep(REST_MS);
  const before = await cpuSeconds();
  await sleep(IDLE_MS);
  const after = await cpuSeconds();
  const rate = (name: string): number => (1000 * (after[name] - before[name])) / (after.Timestamp - before.Timestamp);
  return { mainThread: rate('ThreadTime'), process: rate('ProcessTime') };
}
