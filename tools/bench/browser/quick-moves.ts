// Plays the same quick moves on the game and on the bare page, and measures what each costs.
import type { Page } from 'puppeteer-core';
import { boardAfter } from '../../../src/game/board.js';
import type { Board } from '../../../src/game/model.js';
import { play } from '../../../src/rules/moves.js';
import type { Move, Position } from '../../../src/rules/position.js';
import { cpuMeter } from './measures.js';

export const QUICK_MOVES = 120;
const SETTLE_MS = 1500;
/** Beyond this, the machine is too busy for the figures to be those of the pace that was asked for. */
const MOST_LATENESS = 1.2;

/** Defined by bare-page.js. */
declare function showBoard(board: Board): void;
/** Defined by probe.js. */
declare const probe: {
  steps: (() => unknown)[];
  runSteps(everyMs: number, countFrames: boolean): Promise<number>;
};

export interface Cost {
  /** CPU time of the main thread. */
  ms: number;
  /** CPU time of the page's whole process, which holds the worker. */
  processMs: number;
  framesPerSecond: number;
  nodes: number;
}

/** Makes `moves` the steps to measure, on the page's first game. Those `before` them are played at once. */
export async function prepareGame(page: Page, moves: Move[], before: Move[] = []): Promise<void> {
  await page.$eval(
    'spider-solitaire',
    async (game, moves, before) => {
      await game.ready;
      for (const move of before) game.play(move);
      probe.steps = moves.map((move) => () => {
        if (!game.play(move)) throw new Error('A move was refused');
      });
    },
    moves,
    before,
  );
}

export async function prepareBarePage(page: Page, start: Position, moves: Move[]): Promise<void> {
  const positions = [start];
  for (const move of moves) positions.push(play(positions.at(-1)!, move));
  const boards = positions.map((_, count) => boardAfter('', positions, moves.slice(0, count)));
  await page.evaluate(([first, ...rest]) => {
    showBoard(first);
    probe.steps = rest.map((board) => () => showBoard(board));
  }, boards);
}

/** Counting frames keeps the main thread drawing when it could rest, so time is best measured without it. */
export async function measureSteps(page: Page, everyMs: number, countFrames = false): Promise<Cost> {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const read = await cpuMeter(page);
  const before = await read();
  const frames = await page.evaluate((...options) => probe.runSteps(...options), everyMs, countFrames);
  const after = await read();
  const plannedMs = everyMs * (await page.evaluate(() => probe.steps.length));
  const lateness = (1000 * (after.Timestamp - before.Timestamp)) / plannedMs;
  if (lateness > MOST_LATENESS) console.warn(`The moves took ${lateness.toFixed(1)} times as long as planned.`);
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  return {
    ms: 1000 * (after.ThreadTime - before.ThreadTime),
    processMs: 1000 * (after.ProcessTime - before.ProcessTime),
    framesPerSecond: frames / (after.Timestamp - before.Timestamp),
    nodes: (await read()).Nodes,
  };
}
