// Keeps the game on the table in the library, and in this tab's note.

import { randomId, type Game } from '../../game/game.js';
import type { Library } from '../../storage/library.js';
import type { LineMetadata } from '../../storage/stored-game.js';
import type { SessionGame } from '../../storage/tab.js';
import { onAction, type Send, type Service } from '../core/feature.js';
import { placeOf, slotOf } from '../core/options.js';
import type { GameToOpen } from '../core/request.js';
import type { State } from '../core/state.js';
import { isClockRunning } from '../play/clock.js';
import type { NoticeAction } from '../play/notices.js';
import type { PageAction } from '../start/page.js';
import type { StartAction } from '../start/start.js';

export interface SavingTools {
  library(): Library;
  tab(): SessionGame;
  /** The game, with its time up to this moment. */
  game(): Game | null;
}

/** Where the game on the table is saved. It stays under the storage key that it began with. */
interface SaveTarget {
  library: Library;
  tab: SessionGame;
  label: LineMetadata;
  /** This table made the copy that the label names, and so may write moves to it. */
  isOwnCopy: boolean;
  /** The slot for the tab's note. It includes any link, since the note is only for a reload of this very address. */
  noteSlot: string;
}

function note({ tab, label, noteSlot }: SaveTarget, game: Game): void {
  tab.write(game, { ...label, slot: noteSlot });
}

const hasMoreHelp = (before: Game, after: Game): boolean =>
  before.assisted !== after.assisted ||
  before.peeked !== after.peeked ||
  before.hintCount !== after.hintCount ||
  before.hinted !== after.hinted;

const wasPlayed = (before: Game, after: Game): boolean =>
  before.steps !== after.steps || before.actions !== after.actions || hasMoreHelp(before, after);

/** Writes the game after each change, and its time whenever the clock stops. */
export class Saver {
  private home: SaveTarget | null = null;
  /** The game has changed in more than its time since it was last written. */
  private isWaiting = false;
  /** The page names this very game. */
  private isNamed = false;
  /** Storage took the latest moves. */
  private isKept = true;

  constructor(
    private readonly tools: SavingTools,
    private readonly send: Send<NoticeAction>,
  ) {}

  /** Which of the library's copies is on the table, and when it was last played here. */
  get label(): LineMetadata | undefined {
    return this.home?.label;
  }

  get services(): Service[] {
    const followGame: Service = (state, { type }, before) => {
      if (!before.isReady || !state.game) return;
      if (wasPlayed(before.game, state.game)) this.saveSoon();
      // A page that is hidden or left may never be shown again.
      const clockHasStopped = isClockRunning(before) && !isClockRunning(state) && !state.game.won;
      const isLeaving = type === 'visibility' || type === 'start' || (before.attached && !state.attached);
      // A win is written before a listener can undo it.
      const isNewWin = state.game.won && !before.game.won;
      if (clockHasStopped || isLeaving || isNewWin) this.saveNow();
    };
    const followTable = onAction<StartAction | PageAction | { type: 'export-data' | 'merge' }>({
      'lay-out': ({ arrival }, state, before) => this.settle(arrival, state, before),
      'accept-options': (_, state) => !state.game?.started && this.moveTo(state),
      configure: (_, state, before) => state.options.storage !== before.options.storage && this.changeStorage(state),
      'export-data': () => this.flush(),
      merge: () => this.flush(),
    });
    return [followGame, followTable];
  }

  /** Writes what waits to be saved. */
  flush(): void {
    const { home, isWaiting } = this;
    const game = this.tools.game();
    this.isWaiting = false;
    if (!home || !game || !isWaiting) return;
    // An untouched game is not worth a place in the library, unless the page would deal it afresh after help.
    const wasHelped = game.assisted || game.hintCount > 0;
    if (game.started || (wasHelped && this.isNamed)) {
      home.label = home.library.save(game, home.label, home.isOwnCopy);
      home.isOwnCopy = !game.endsInWin;
    }
    note(home, game);
    if (game.started) this.reportKept(home.library.list.isKept(home.label));
  }

  /** A burst of moves is written once, at its end. */
  private saveSoon(): void {
    if (!this.isWaiting) queueMicrotask(() => this.flush());
    this.isWaiting = true;
  }

  /** Writes what waits to be saved, or else the game's time. */
  saveNow(): void {
    const { home } = this;
    const game = this.tools.game();
    if (this.isWaiting) return this.flush();
    if (!home || !game?.timed || home.label.playedAt === 0) return;
    home.library.list.updateClockAndHints(game, home.label);
    note(home, game);
  }

  /** Gives a game that has just been laid out its home. A restart keeps the one that it has. */
  private settle(arrival: GameToOpen, state: State, before: State): void {
    const { label, link, named = false } = arrival;
    const game = state.game ?? arrival.game;
    const isRestart = !before.isReady && before.request?.kind === 'restart';
    if (isRestart && game.facts.id === before.game?.facts.id) return this.saveSoon();

    const { copy = randomId(), replaces = {}, playedAt = 0 } = label ?? {};
    this.moveTo(state, { copy, replaces, playedAt, link: label?.link ?? link ?? null });
    this.isNamed = named;
    if (label) note(this.home!, game);
    if (hasMoreHelp(arrival.game, game) || !(label || named)) this.saveSoon();
  }

  private moveTo({ appliedOptions }: State, label: Omit<LineMetadata, 'element' | 'slot'> = this.home!.label): void {
    const { library, tab } = this.tools;
    const placed = { ...label, ...placeOf(appliedOptions) };
    this.home = { library: library(), tab: tab(), label: placed, isOwnCopy: false, noteSlot: slotOf(appliedOptions) };
  }

  private changeStorage(state: State): void {
    if (!this.home) return;
    this.moveTo(state);
    if (state.game?.started) this.saveSoon();
  }

  private reportKept(isKept: boolean): void {
    if (isKept === this.isKept) return;
    this.isKept = isKept;
    this.send({ type: 'saved', isKept });
    const message = 'Storage is full or forbidden, so this game is not being saved';
    if (!isKept) this.send({ type: 'error', code: 'storage-unavailable', message });
  }
}
