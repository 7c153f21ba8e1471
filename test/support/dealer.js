// A dealer with the real engine, on a page that exists only in memory.
import { afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dealer } from '../../src/dealer/dealer.js';
import { dispatch } from '../../src/dealer/intents.js';
import { DEFAULT_OPTIONS } from '../../src/dealer/options.js';
import { readGame, readRequest } from '../../src/dealer/request.js';
import { modelOf } from '../../src/dealer/snapshot.js';
import { loadEngine } from '../../src/engine/load.js';
import { knownSettings } from '../../src/game/settings.js';
import { parsePosition } from '../../src/rules/notation.js';
import { MemoryArea } from './games.js';

const openPages = [];
afterEach(() => openPages.splice(0).forEach((page) => page.close()));

export const nextTask = () => sleep(0);

export async function until(condition, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
    await sleep(2);
  }
}

export class Page {
  events = [];
  downloads = [];
  hidden = false;
  /** By event name, without its prefix. One that returns false refuses the event. */
  listeners = {};
  attributes = {};

  /** `site` and `tab` are its storage; `engine` loads its engine; the rest are attributes. */
  constructor({ site = new MemoryArea(), tab = new MemoryArea(), engine = loadEngine, ...attributes } = {}) {
    Object.assign(this, { site, tab });
    const area = (storage) => (typeof storage === 'function' ? storage : () => storage);
    this.dealer = new Dealer({
      loadEngine: engine,
      siteArea: area(site),
      tabArea: area(tab),
      isHidden: () => this.hidden,
      sharePage: () => 'https://example.com/play',
      download: (name, text) => this.downloads.push({ name, text }),
      emit: (type, detail) => {
        const name = type.replace('spider-', '');
        this.events.push({ name, ...structuredClone(detail) });
        return this.listeners[name]?.(detail) !== false;
      },
      redraw: () => {},
    });
    this.set(attributes);
    this.dealer.attach();
    openPages.push(this);
  }

  set(changes) {
    const { position, ...attributes } = Object.assign(this.attributes, changes);
    const startPosition = position && parsePosition(position);
    this.dealer.configure({ ...DEFAULT_OPTIONS, ...attributes, startPosition, fixed: knownSettings(attributes) });
    return this.dealer.starter.ready;
  }

  close() {
    this.dealer.detach();
  }

  /** The same tab after a reload. */
  reload(changes) {
    this.close();
    return open({ site: this.site, tab: this.tab, ...this.attributes, ...changes });
  }

  get state() {
    return this.dealer.state;
  }

  get game() {
    return this.dealer.game.facts;
  }

  get model() {
    return modelOf(this.dealer);
  }

  get notice() {
    return this.model.notice?.code;
  }

  /** The statistics for this game's suit count. */
  get tally() {
    return this.model.statistics[this.game.suits];
  }

  heard(name) {
    return this.events.filter((event) => event.name === name);
  }

  /** Sends a player's intent. */
  do(type, fields) {
    dispatch(this.dealer, { type, ...fields });
    return this.dealer.starter.ready;
  }

  choose(changes) {
    this.do('change-settings', { changes });
  }

  /** Plays moves as the page's code would. Returns whether all were played. */
  play(...moves) {
    return moves.every((move) => this.dealer.play(move, 'api'));
  }

  newGame(options) {
    return this.dealer.starter.newGame(readRequest(options));
  }

  load(text) {
    return this.dealer.starter.load(readGame(text, false));
  }

  save() {
    return this.dealer.menu.save();
  }

  /** A winning line from the position, found without the dealer's knowledge. */
  async winningLine() {
    const engine = await loadEngine();
    const { moves } = await engine.solve(this.state.position, { relaxed: this.game.rules.relaxed });
    engine.dispose();
    return moves;
  }

  async win() {
    this.play(...(await this.winningLine()));
  }
}

export async function open(options) {
  const page = new Page(options);
  await page.dealer.starter.ready;
  return page;
}
