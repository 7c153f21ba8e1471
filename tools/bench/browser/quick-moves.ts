// Plays the same quick moves on the game and on the bare page, and measures what each costs.
import type { Page } from 'puppeteer-core';
import { boardAfter } from '../../../src/game/board.js';
import type { Board } from '../../../src/game/model.js';
import { play } from '../../../src/rules/moves.js';
import type { Move, Position } from '../../../src/rules/position.js';
import { cpuMeter } from './measures.js';

export const QUICK_MOVES = 120;
/** Quicker than a card's flight, so that something is always moving. */
const MOVE_EVERY_MS = 150;
const SETTLE_MS = 1500;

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
  framesPerSecond: number;
  nodes: number;
}

export async function prepareGame(page: Page, moves: Move[]): Promise<void> {
  await page.$eval(
    'spider-solitaire',
    async (game, moves) => {
      await game.ready;
      probe.steps = moves.map((move) => () => {
        if (!game.play(move)) throw new Error('A move was refused');
      });
    },
    moves,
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
export async function measureSteps(page: Page, countFrames: boolean): Promise<Cost> {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const read = await cpuMeter(page);
  const before = await read();
  const frames = await page.evaluate((...options) => probe.runSteps(...options), MOVE_EVERY_MS, countFrames);
  const after = await read();
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  return {
    ms: 1000 * (after.ThreadTime - before.ThreadTime),
    framesPerSecond: frames / (after.Timestamp - before.Timestamp),
    nodes: (await read()).Nodes,
  };
}
