// Time, chance and the engine under a test's control, so that a seed always gives the same run.
import { after } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { seededRandom } from '../support/games.js';

const REAL = { setTimeout, clearTimeout };
const SEARCHES = { hints: 1, solve: 1, isStuck: 1, certainLine: 1, playByHints: 1, grade: 1, review: 2 };
/** Enough to find plans and mistakes, and quick. A limit of time would not replay. */
const BUDGET = { maxPositions: 300, timeLimitMs: undefined, onProgress: undefined };
const SOLVER_POSITIONS = 20_000;

/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

export class World {
  time = 0;
  timers = new Map();
  lastTimer = 0;
  /** The engine's questions. Each is put to the real engine only when the test says so. */
  questions = [];
  engines = [];

  constructor(seed) {
    this.random = seededRandom(seed);
    this.takeOver();
  }

  /** For `Page`. The device's clock may be wrong by `clock.error` milliseconds. */
  surroundings(clock = { error: 0 }) {
    return {
      now: () => this.time,
      date: () => new Date(new Date(2026, 11, 30, 12).getTime() + this.time + clock.error),
      random: this.random,
      loadEngine: () => this.loadEngine(),
    };
  }

  takeOver() {
    globalThis.setTimeout = (callback, delay) => {
      this.timers.set(++this.lastTimer, { callback, due: this.time + Math.round(delay) });
      return this.lastTimer;
    };
    globalThis.clearTimeout = (id) => this.timers.delete(id) || REAL.clearTimeout(id);
    crypto.getRandomValues = (array) => array.fill(BigInt(Math.floor(this.random() * 2 ** 32)));
  }

  giveBack() {
    Object.assign(globalThis, REAL);
    delete crypto.getRandomValues;
  }

  async wait(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      await settle();
      const [next] = [...this.timers].sort(([, a], [, b]) => a.due - b.due);
      if (!next || next[1].due > end) break;
      this.timers.delete(next[0]);
      this.time = Math.max(this.time, next[1].due);
      next[1].callback();
    }
    this.time = end;
  }

  /** Answers up to `count` of the questions that are still wanted, oldest first. */
  async think(count) {
    await settle();
    while (count > 0 && this.questions.length > 0) {
      const { ask, signal, resolve } = this.questions.shift();
      if (signal?.aborted) continue;
      count--;
      this.giveBack();
      const answer = await ask();
      this.takeOver();
      resolve(answer);
      await settle();
    }
  }

  async loadEngine() {
    const real = await loadEngine();
    this.engines.push(real);
    const search =
      (name, optionsAt) =>
      (...given) =>
        new Promise((resolve) => {
          const { signal, ...options } = given[optionsAt] ?? {};
          const budget = { ...BUDGET, ...(name === 'solve' && { maxPositions: SOLVER_POSITIONS }) };
          const ask = () => real[name](...given.slice(0, optionsAt), { ...options, ...budget });
          this.questions.push({ ask, signal, resolve });
        });
    const searches = Object.entries(SEARCHES).map(([name, optionsAt]) => [name, search(name, optionsAt)]);
    return { ...real, ...Object.fromEntries(searches), dispose() {} };
  }

  end() {
    this.giveBack();
    for (const engine of this.engines) engine.dispose();
  }
}

/** Keeps the WASM compiled and its worker running from one run to the next. */
const kept = await loadEngine();
after(() => kept.dispose());
