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
import { lineToFinish, measureAutoComplete, measureGame, measureIdle, measureStart, startCpuMs } from './measures.js';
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
const TWENTY_GAMES = GAME + '<spider-solitaire suits="4" storage="none"></spider-solitaire>'.repeat(19);
/** A player's pace, and how many moves are measured at it. */
const UNHURRIED = { everyMs: 400, count: 15 };
const THOUGHTFUL = { everyMs: 2000, count: 5 };
const BARE_PAGE = '<body style="background: #17693f"><script src="bare-page.js"></script>';

const { values } = parseArgs({
  options: {
    slowdown: { type: 'string', default: '4' },
    loads: { type: 'string', default: '7' },
    rounds: { type: 'string', default: '3' },
    script: { type: 'string', default: fromRoot('dist/spider-solitaire.js') },
    against: { type: 'string' },
    every: { type: 'string', default: '80' },
    only: { type: 'string', multiple: true },
    desktop: { type: 'boolean' },
    trace: { type: 'string' },
  },
});
const slowdown = readInteger('--slowdown', values.slowdown, 1, 20);
const loads = readInteger('--loads', values.loads, 1, 100);
const rounds = readInteger('--rounds', values.rounds, 1, 100);
const everyMs = readInteger('--every', values.every, 1, 5000);
const viewport = values.desktop ? DESKTOP : PHONE;

const script = readFileSync(values.script, 'utf8');
const site = await serve(fromRoot('tools/bench/browser'));
const MARK_START = "window.scriptStart = performance.mark('script').startTime;\n";
site.file('game.js', MARK_START + script);
if (values.against) site.file('other.js', MARK_START + readFileSync(values.against, 'utf8'));
const browser = await puppeteer.launch({ ...(await chromiumOptions()), protocolTimeout: 0 });

/** Measures a first visit, with nothing cached or stored, to a page with this markup. */
async function onPage<Result>(
  markup: string,
  rate: number,
  measure: (page: Page) => Promise<Result>,
  isTraced = false,
) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  // The browser's own work of opening a window would otherwise compete with the game's start.
  await page.goto(site.page('<p>Another page</p>'));
  await sleep(WINDOW_OPENING_MS);
  await page.emulateCPUThrottling(rate);
  if (isTraced) await page.tracing.start({ categories: ['-*', 'blink.user_timing'] });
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

type Measure = () => Promise<number>;

/** The two take turns, so that whatever else the machine is doing weighs on both. */
async function compare(name: string, own: Measure, otherName: string, other: Measure, turns = rounds): Promise<void> {
  const pairs: number[][] = [];
  for (let turn = 0; turn < turns; turn++) pairs.push([await own(), await other()]);
  const ratios = pairs.map(([first, second]) => first / second);
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(2));
  const [first, second] = [0, 1].map((side) => pairs.map((pair) => pair[side].toFixed(0)).join(', '));
  report(name, `${median} times ${otherName} (${least} to ${most}): ${first} against ${second}`);
}

async function reportStartAgainstOther(): Promise<void> {
  const cpuMs = async (page: Page): Promise<number> => {
    await measureStart(page);
    return startCpuMs((await page.tracing.stop())!);
  };
  const measure = (markup: string) => () => onPage(markup, 1, cpuMs, true);
  const other = measure(GAME.replace('game.js', 'other.js'));
  await compare('first cards, main thread ms', measure(GAME), "the other build's", other, loads);
}

/** Slowing the CPU is done by keeping it busy, which would be counted as time. So only frames are counted slowed. */
function stepCost(
  markup: string,
  prepare: (page: Page) => Promise<void>,
  figure: keyof Cost,
  pace: number,
  countFrames = false,
): Measure {
  const measure = async (page: Page): Promise<number> => {
    await prepare(page);
    return (await measureSteps(page, pace, countFrames))[figure];
  };
  return () => onPage(markup, figure === 'framesPerSecond' ? slowdown : 1, measure);
}

async function reportQuickMoves(): Promise<void> {
  const start = opening(DEAL);
  const moves = (await lineToFinish(start)).slice(0, QUICK_MOVES);
  function toBarePage(name: string, figure: keyof Cost, countFrames: boolean, turns?: number): Promise<void> {
    const game = stepCost(GAME, (page) => prepareGame(page, moves), figure, everyMs, countFrames);
    const bare = stepCost(BARE_PAGE, (page) => prepareBarePage(page, start, moves), figure, everyMs, countFrames);
    return compare(name, game, "the bare page's", bare, turns);
  }
  await toBarePage(`${moves.length} moves, main thread ms`, 'ms', false);
  await toBarePage('the same, counting frames', 'ms', true);
  await toBarePage('frames a second', 'framesPerSecond', true);
  await toBarePage('nodes', 'nodes', false, 1);
}

async function reportManyTables(): Promise<void> {
  const moves = (await lineToFinish(opening(DEAL))).slice(0, UNHURRIED.count);
  const cost = (markup: string): Measure =>
    stepCost(markup, (page) => prepareGame(page, moves), 'ms', UNHURRIED.everyMs);
  await compare('one of twenty, main thread ms', cost(TWENTY_GAMES), "a lone table's", cost(GAME));
}

/** What the hints cost a player who never asks for one. A search is dearer where there are empty columns. */
async function reportUnaskedHelp(): Promise<void> {
  const line = await lineToFinish(opening(DEAL));
  for (const first of [0, 40, 100]) {
    const prepare = (page: Page): Promise<void> =>
      prepareGame(page, line.slice(first, first + THOUGHTFUL.count), line.slice(0, first));
    const cost = (markup: string): Measure => stepCost(markup, prepare, 'processMs', THOUGHTFUL.everyMs);
    const withoutHelp = GAME.replace('suits=', 'assist="none" suits=');
    await compare(`from move ${first}, process ms`, cost(GAME), 'that with no help', cost(withoutHelp));
  }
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
    if (values.against) return reportStartAgainstOther();
    await reportStart('cards on screen', GAME);
    await reportStart('cards on screen, winnable', gamePage('suits="4" difficulty="winnable"'));
  },
  moves: reportQuickMoves,
  tables: reportManyTables,
  quiet: reportUnaskedHelp,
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
