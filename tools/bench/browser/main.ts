// Measures the built single file in Chromium, with the CPU slowed. See docs/benchmarks.md.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import puppeteer, { type Page, type Viewport } from 'puppeteer-core';
import { readInteger } from '../../../src/cli/arguments.js';
import type {} from '../../../src/index.js';
import { opening } from '../../../src/rules/opening.js';
import { serve } from '../../../test/support/server.js';
import { chromiumOptions } from '../../browsers.js';
import { fromRoot } from '../../build/bundle.js';
import { quantile } from '../solver/summary.js';
import { lineToFinish, measureAutoComplete, measureGame, measureIdle, measureStart } from './measures.js';
import { measureSteps, prepareBarePage, prepareGame, QUICK_MOVES, type Cost } from './quick-moves.js';

const PHONE: Viewport = { width: 390, height: 750, deviceScaleFactor: 2 };
const DESKTOP: Viewport = { width: 1280, height: 800 };
const FRAME_MS = 1000 / 60;
const WINDOW_OPENING_MS = 1000;
const DEAL = { suits: 4, deal: 1 };

const gamePage = (attributes: string): string =>
  `<p>Before</p><script src="game.js"></script>
  <spider-solitaire ${attributes} style="height: 85vh"></spider-solitaire><p>After</p>`;
const GAME = gamePage(`suits="${DEAL.suits}" deal="${DEAL.deal}"`);
const BARE_PAGE = '<body style="background: #17693f"><script src="bare-page.js"></script>';

const { values } = parseArgs({
  options: {
    slowdown: { type: 'string', default: '4' },
    loads: { type: 'string', default: '7' },
    rounds: { type: 'string', default: '3' },
    script: { type: 'string', default: fromRoot('dist/spider-solitaire.js') },
    only: { type: 'string', multiple: true },
    desktop: { type: 'boolean' },
    trace: { type: 'string' },
  },
});
const slowdown = readInteger('--slowdown', values.slowdown, 1, 20);
const loads = readInteger('--loads', values.loads, 1, 100);
const rounds = readInteger('--rounds', values.rounds, 1, 100);
const viewport = values.desktop ? DESKTOP : PHONE;

const script = readFileSync(values.script, 'utf8');
const site = await serve(fromRoot('tools/bench/browser'));
site.file('game.js', `window.scriptStart = performance.now();\n${script}`);
const browser = await puppeteer.launch({ ...(await chromiumOptions()), protocolTimeout: 0 });

/** Measures a first visit, with nothing cached or stored, to a page with this markup. */
async function onPage<Result>(markup: string, rate: number, measure: (page: Page) => Promise<Result>) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  // The browser's own work of opening a window would otherwise compete with the game's start.
  await page.goto(site.page('<p>Another page</p>'));
  await sleep(WINDOW_OPENING_MS);
  await page.emulateCPUThrottling(rate);
  await page.goto(site.page(`<script src="probe.js"></script>${markup}`));
  return measure(page).finally(() => context.close());
}

const report = (name: string, text: string): void => console.log(`${name.padEnd(32)}${text}`);

const describeTasks = (long: number[]): string =>
  `tasks over 50 ms: ${long.length > 0 ? `${long.length}, the longest ${Math.max(...long)} ms` : 'none'}`;

function frameRate(intervals: number[]): string {
  const seconds = intervals.reduce((sum, interval) => sum + interval, 0) / 1000;
  const late = intervals.filter((interval) => interval > 1.5 * FRAME_MS).length;
  return `${(intervals.length / seconds).toFixed(1)} a second; ${late} of ${intervals.length} late`;
}

async function reportStart(name: string, markup: string): Promise<void> {
  const starts = [];
  for (let load = 0; load < loads; load++) starts.push(await onPage(markup, slowdown, measureStart));
  const times = starts.map(({ ms }) => ms);
  const [best, median, worst] = [0, 0.5, 1].map((share) => quantile(times, share).toFixed(0));
  const shift = Math.max(...starts.map(({ layoutShift }) => layoutShift));
  report(name, `median ${median} ms (${best} to ${worst}); layout shift ${shift.toFixed(3)}`);
}

/** The two pages take turns, so that whatever else the machine is doing weighs on both. */
async function reportQuickMoves(): Promise<void> {
  const start = opening(DEAL);
  const moves = (await lineToFinish(start)).slice(0, QUICK_MOVES);

  async function compare(name: string, figure: keyof Cost, rate: number, countFrames: boolean): Promise<Cost[]> {
    const measure = (markup: string, prepare: (page: Page) => Promise<void>): Promise<Cost> =>
      onPage(markup, rate, (page) => prepare(page).then(() => measureSteps(page, countFrames)));
    const pairs: Cost[][] = [];
    for (let round = 0; round < rounds; round++) {
      const game = await measure(GAME, (page) => prepareGame(page, moves));
      pairs.push([game, await measure(BARE_PAGE, (page) => prepareBarePage(page, start, moves))]);
    }
    const ratios = pairs.map(([game, bare]) => game[figure] / bare[figure]);
    const [least, median, most] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(2));
    const [game, bare] = [0, 1].map((side) => pairs.map((pair) => pair[side][figure].toFixed(0)).join(', '));
    report(name, `${median} times the bare page's (${least} to ${most}): ${game} against ${bare}`);
    return pairs[0];
  }

  // Slowing the CPU is done by keeping it busy, which would be counted as time.
  const [game, bare] = await compare(`${moves.length} moves, main thread ms`, 'ms', 1, false);
  await compare('the same, counting frames', 'ms', 1, true);
  await compare('frames a second', 'framesPerSecond', slowdown, true);
  report('nodes', `${game.nodes} against ${bare.nodes}`);
}

async function reportGame(page: Page): Promise<void> {
  if (values.trace) await page.tracing.start({ path: values.trace });
  const { moves, longTasks, layoutShift, frames } = await measureGame(page);
  if (values.trace) await page.tracing.stop();
  report(`${moves} moves and Finish`, `${describeTasks(longTasks)}; layout shift ${layoutShift.toFixed(3)}`);
  report('frames in drags', frameRate(frames.drag));
  report('frames as cards land', frameRate(frames.landing));
}

async function reportAutoComplete(page: Page): Promise<void> {
  const { longTasks, frames } = await measureAutoComplete(page);
  report('auto-complete of a whole game', describeTasks(longTasks));
  report('frames in auto-complete', frameRate(frames.finish));
}

async function reportIdle(page: Page): Promise<void> {
  for (const name of ['idle, untouched', 'idle, clock running']) {
    const { mainThread, process } = await measureIdle(page);
    report(name, `CPU ms a second: main thread ${mainThread.toFixed(1)}, process ${process.toFixed(1)}`);
    await page.$eval('spider-solitaire', (game) => game.play({ type: 'deal' }));
  }
}

const PARTS: Record<string, () => Promise<void>> = {
  async start() {
    await reportStart('cards on screen', GAME);
    await reportStart('cards on screen, winnable', gamePage('suits="4" difficulty="winnable"'));
  },
  moves: reportQuickMoves,
  game: () => onPage(GAME, slowdown, reportGame),
  'auto-complete': () => onPage(GAME, slowdown, reportAutoComplete),
  // Slowing the CPU is done by keeping it busy, which would be counted.
  idle: () => onPage(GAME, 1, reportIdle),
};

try {
  const parts = values.only ?? Object.keys(PARTS);
  if (!parts.every((part) => part in PARTS)) throw new Error(`--only must be one of ${Object.keys(PARTS).join(', ')}`);
  console.log(`${await browser.version()}, ${viewport.width} × ${viewport.height}, CPU slowed ${slowdown} times`);
  report('the single file', `${(gzipSync(script).length / 1000).toFixed(1)} kB gzipped`);
  for (const part of parts) await PARTS[part]();
} finally {
  await browser.close();
  site.close();
}
