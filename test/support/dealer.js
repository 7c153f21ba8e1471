// A dealer with the real engine, on a page that exists only in memory.
import { afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dealer } from '../../src/dealer/dealer.js';
import { DEFAULT_OPTIONS } from '../../src/dealer/core/options.js';
import { snapshotOf } from '../../src/dealer/snapshot.js';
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

  /** `site`, `tab` and `ordinal` say where it stores; `engine` loads its engine; `world` stands in for time and chance; the rest are attributes. */
  constructor({
    site = new MemoryArea(),
    tab = new MemoryArea(),
    ordinal = 0,
    engine = loadEngine,
    world = {},
    ...attributes
  } = {}) {
    Object.assign(this, { site, tab, ordinal, world });
    const area = (storage) => (typeof storage === 'function' ? storage : () => storage);
    this.dealer = new Dealer({
      loadEngine: engine,
      siteArea: area(site),
      watchSiteArea: (onChange) => (this.hearOfStorage = onChange),
      tabArea: area(tab),
      ordinal: () => ordinal,
      twinsBefore: () => ordinal,
      now: () => Math.round(performance.now()),
      date: () => new Date(),
      random: Math.random,
      isHidden: () => this.hidden,
      sharePage: () => 'https://example.com/play',
      analyse: () => {},
      download: (name, text) => this.downloads.push({ name, text }),
      emit: ({ type, detail }) => {
        const name = type.replace('spider-', '');
        this.events.push({ name, ...structuredClone(detail) });
        return this.listeners[name]?.(detail) !== false;
      },
      redraw: () => {},
      ...world,
    });
    this.set(attributes);
    this.attach();
    openPages.push(this);
  }

  set(changes) {
    const { position, ...attributes } = Object.assign(this.attributes, changes);
    const startPosition = position && parsePosition(position);
    const options = { ...DEFAULT_OPTIONS, ...attributes, startPosition, fixed: knownSettings(attributes) };
    this.dealer.send({ type: 'configure', options });
    return this.dealer.ready;
  }

  attach() {
    this.dealer.send({ type: 'attach' });
  }

  close() {
    this.dealer.send({ type: 'detach' });
  }

  setHidden(hidden) {
    this.hidden = hidden;
    this.dealer.send({ type: 'visibility' });
  }

  /** The same tab after a reload. */
  reload(changes) {
    const { site, tab, ordinal, world } = this;
    this.close();
    return open({ site, tab, ordinal, world, ...this.attributes, ...changes });
  }

  get state() {
    return snapshotOf(this.dealer.state);
  }

  get game() {
    return this.dealer.state.game.facts;
  }

  get moves() {
    return this.dealer.state.game.moves;
  }

  get model() {
    return this.dealer.model;
  }

  get notice() {
    return this.model.notice?.code;
  }

  /** The statistics for this game's suit count. */
  get tally() {
    return this.statistics[this.game.suits];
  }

  get statistics() {
    return this.dealer.library.summary.statistics;
  }

  /** The first line that is listed of a game. */
  lineOf(id) {
    return this.dealer.library.games.find(({ game }) => game.id === id)?.line;
  }

  heard(name) {
    return this.events.filter((event) => event.name === name);
  }

  /** Sends a player's intent. */
  do(type, fields) {
    this.dealer.intend({ type, ...fields });
    return this.dealer.ready;
  }

  choose(changes) {
    this.do('change-settings', { changes });
  }

  /** Plays moves as the page's code would. Returns whether all were played. */
  play(...moves) {
    return moves.every((move) => this.dealer.play(move));
  }

  newGame(options) {
    return this.dealer.newGame(options);
  }

  load(text) {
    return this.dealer.load(text);
  }

  save() {
    return this.dealer.save();
  }

  /** Opens a file as the player would, and waits for what comes of it. */
  async openFile(content) {
    const { game, notice } = this.dealer.state;
    this.do('open-file', { file: new Blob([content]) });
    const { dealer } = this;
    const isOtherGame = () => dealer.state.game.positions[0] !== game.positions[0];
    await until(() => isOtherGame() || dealer.state.question || (dealer.state.notice ?? notice) !== notice);
  }

  /** Sends an intent that asks first, and says yes. */
  confirm(type, fields) {
    this.do(type, fields);
    return this.do('answer', { yes: true });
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
  await page.dealer.ready;
  return page;
}

/** Opens a page, plays the moves, and waits until they are saved. */
export async function played(options, ...moves) {
  const page = await open(options);
  page.play(...moves);
  await nextTask();
  return page;
}
