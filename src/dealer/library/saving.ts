// Keeps the game on the table in the library, and in this tab's note.

import type { Game } from '../../game/game.js';
import type { Library } from '../../storage/library.js';
import { lineOf, type StoredLine, type TablePlace } from '../../storage/line.js';
import type { SessionGame } from '../../storage/tab.js';
import { onAction, type Send, type Service } from '../core/feature.js';
import { slotOf } from '../core/options.js';
import type { GameToOpen } from '../core/request.js';
import type { State } from '../core/state.js';
import { isClockRunning } from '../play/clock.js';
import type { NoticeAction } from '../play/notices.js';
import type { PageAction } from '../start/page.js';
import type { StartAction } from '../start/start.js';
import type { Storage } from './storage.js';

/** Where the game on the table is saved. It stays under the storage key that it began with. */
interface SaveTarget {
  library: Library;
  tab: SessionGame;
  place: TablePlace;
  address: string;
}

const hasMoved = (before: Game, after: Game): boolean =>
  before.steps !== after.steps || before.actions !== after.actions;

const hasMoreHelp = (before: Game, after: Game): boolean =>
  (['assisted', 'peeked', 'hintCount', 'hinted'] as const).some((name) => before[name] !== after[name]);

/** Writes the game after each change, and its time whenever the clock stops. */
export class Saver {
  /** The line on the table, as it was last read or written here. Null until the game is in the library. */
  line: StoredLine | null = null;
  private target: SaveTarget | null = null;
  private isWaiting = false;
  private hasMoved = false;
  /** The page names this very game. */
  private isNamed = false;
  /** The game was opened by the page's attributes or link, and not by the player or a call. */
  private isFromPage = false;
  /** Storage took the latest moves. */
  private isKept = true;

  constructor(
    private readonly storage: Storage,
    /** The state, with the game's time up to this moment. */
    private readonly state: () => State,
    private readonly send: Send<NoticeAction>,
  ) {}

  get services(): Service[] {
    const followGame: Service = (state, { type }, before) => {
      const { game } = state;
      if (!before.isReady || !game) return;
      this.hasMoved ||= hasMoved(before.game, game);
      const isPaused = state.isReady ? state.paused : before.paused;
      if (this.hasMoved || hasMoreHelp(before.game, game) || isPaused !== before.paused) this.saveSoon();
      // A page that is hidden or left may never be shown again.
      const clockHasStopped = isClockRunning(before) && !isClockRunning(state);
      const isLeaving = type === 'visibility' || type === 'start' || (before.attached && !state.attached);
      // A win is written before a listener can undo it.
      const isNewWin = game.won && !before.game.won;
      if (clockHasStopped || isLeaving || isNewWin) this.saveNow();
    };
    const followTable = onAction<StartAction | PageAction | { type: 'export-data' | 'import-data' }>({
      'lay-out': ({ arrival }, state, before) => this.settle(arrival, state, before),
      'accept-options': (_, state) => !state.game?.started && this.aim(state),
      configure: (_, state, before) => state.options.storage !== before.options.storage && this.changeStorage(state),
      'export-data': () => this.flush(),
      'import-data': () => this.flush(),
    });
    return [followGame, followTable];
  }

  /** Writes what waits to be saved. */
  flush(): void {
    if (this.isWaiting) this.saveNow();
  }

  saveNow(): void {
    const [state, { target, hasMoved, isWaiting }] = [this.state(), this];
    const { game } = state;
    this.isWaiting = this.hasMoved = false;
    if (!target || !game) return;
    const { library, tab, place, address } = target;
    // An untouched game is not worth a place in the library, unless the page would deal it afresh after help.
    const isHelpToKeep = !this.line && this.isNamed && !game.guest && (game.assisted || game.hintCount > 0);
    if ((hasMoved && game.started) || isHelpToKeep) this.line = library.lines.save(game, this.line, place);
    else if (this.line) library.lines.saveTimeAndHelp(game, this.line);
    // A link's moves that are only watched leave no trace.
    else if (game.guest || !isWaiting) return;

    if (hasMoved && game.won) library.tidy();
    const line = { ...(this.line ?? lineOf(game, place)), elapsedMs: game.elapsedMs };
    const plainAddress = this.isFromPage ? address : place.slot;
    tab.write(place.element!, { line, address, plainAddress, paused: state.isReady && state.paused });
    if (hasMoved && game.started) this.reportKept(library.lines.isKept(line));
  }

  /** A burst of moves is written once, at its end. */
  private saveSoon(): void {
    if (!this.isWaiting) queueMicrotask(() => this.flush());
    this.isWaiting = true;
  }

  /** Says where a game that has just been laid out is saved. A restart goes on in its line. */
  private settle({ line, link, named = false, game: given }: GameToOpen, state: State, before: State): void {
    const game = state.game ?? given;
    const kind = before.isReady ? undefined : before.request?.kind;
    const isRestart = kind === 'restart' && game.facts.id === before.game?.facts.id;
    if (kind !== 'restart') this.isFromPage = kind === 'page';
    if (!isRestart) {
      this.aim(state, line?.link ?? link ?? null);
      this.line = line?.order ? line : null;
      this.isNamed = named;
    }
    this.hasMoved = isRestart || (line ? line.actions !== game.actions || !this.isInLibrary(line) : game.started);
    if (line || !named || hasMoreHelp(given, game)) this.saveSoon();
  }

  /** The tab's note may hold a game that storage had no room for, or has lost. */
  private isInLibrary({ key, moves }: StoredLine): boolean {
    return this.target?.library.lines.get(key)?.moves === moves;
  }

  private aim({ appliedOptions }: State, link = this.target?.place.link ?? null): void {
    const { library, tab, place } = this.storage;
    this.target = {
      library: library(),
      tab: tab(),
      place: { ...place(appliedOptions), link },
      address: slotOf(appliedOptions),
    };
  }

  private changeStorage(state: State): void {
    if (!this.target) return;
    this.aim(state);
    this.hasMoved ||= this.line !== null;
    if (this.hasMoved) this.saveSoon();
  }

  private reportKept(isKept: boolean): void {
    if (isKept === this.isKept) return;
    this.isKept = isKept;
    this.send({ type: 'saved', isKept });
    const message = 'Storage is full or forbidden, so this game is not being saved';
    if (!isKept) this.send({ type: 'error', code: 'storage-unavailable', message });
  }
}
