import type { Intent } from '../game/intent.js';
import type { GameSummary } from '../game/library.js';
import type { TableModel } from '../game/model.js';
import type { Settings } from '../game/settings.js';
import type { TableHint } from '../game/state.js';
import { refuseValue, SpiderError } from '../rules/errors.js';
import type { Move } from '../rules/position.js';
import { readData } from '../storage/data.js';
import { listedGame, type Library } from '../storage/library.js';
import { mainLines } from '../storage/line-rules.js';
import { writeSave } from '../storage/save.js';
import { eventBefore } from './consent.js';
import { withKnownHistory } from './library/history.js';
import { mayHelp } from './coach/hints.js';
import { isSettled } from './start/page.js';
import { whyNot } from './play/moves.js';
import { Saver } from './library/saving.js';
import { actionsFor } from './intents.js';
import { Loop } from './loop.js';
import { modelOf } from './model.js';
import type { StartRequest } from './core/request.js';
import { readGame, readRequest } from './start/read.js';
import { openListed } from './start/resume.js';
import { createServices } from './services.js';
import { currentGame, liveGame, settingsInForce, type State } from './core/state.js';
import { openStorage, type Storage } from './library/storage.js';
import type { Surroundings } from './core/surroundings.js';
import type { Action } from './update.js';

/** Runs the table, with no DOM. It turns intents and the page's calls into actions, and says what came of them. */
export class Dealer {
  readonly send: (action: Action) => void;
  /** Resolves once a game is on the table and no other is on its way. */
  ready: Promise<unknown>;
  private readonly loop: Loop;
  private readonly storage: Storage;
  private readonly saver: Saver;
  private pendingHint: Promise<TableHint | null> | null = null;

  constructor(private readonly outside: Surroundings) {
    this.loop = new Loop(outside);
    this.send = this.loop.send;
    this.storage = openStorage(() => this.state.options, outside, this.send);
    this.saver = new Saver(this.storage, () => this.state, this.send);
    this.loop.add(...createServices(outside, this.storage, this.saver, this.send, (action) => this.offer(action)));

    const nextReady = (): Promise<unknown> => this.loop.next((state) => isSettled(state) || undefined);
    this.ready = nextReady();
    this.loop.add((state, _, before) => {
      if (isSettled(before) && !isSettled(state)) this.ready = nextReady();
    });
  }

  get state(): State {
    return this.loop.state;
  }

  get model(): TableModel {
    return modelOf(this.state, this.storage.library(), this.saver.line?.key);
  }

  /** The library, once the latest moves have been saved to it. */
  get library(): Library {
    this.saver.flush();
    return this.storage.library();
  }

  /** The settings in force. They can be read before the first game. */
  get settings(): Settings {
    const { game, settings, options } = this.state;
    return game ? settings : settingsInForce(this.library.settings.chosen, options);
  }

  /** One entry for each game, latest first. */
  get games(): GameSummary[] {
    const entries = mainLines(this.library.lines.all().filter(({ started }) => started)).map(listedGame);
    return entries.map(({ game, status, moveCount, playedAt }) => ({ game, status, moveCount, playedAt }));
  }

  /** Carries out what a player does. The page may refuse an action first, and with it those that were to follow. */
  intend(intent: Intent): void {
    for (const action of actionsFor(this.state, intent)) if (!this.offer(action)) return;
  }

  newGame(options: unknown): Promise<boolean> {
    return this.start({ kind: 'deal', ...readRequest(options), givesUp: true });
  }

  restart(): Promise<boolean> {
    return this.start({ kind: 'restart' });
  }

  load(text: string): Promise<boolean> {
    return this.start({
      kind: 'game',
      arrival: withKnownHistory(this.library, readGame(text, this.settings.relaxed), false),
    });
  }

  openGame(id: string): Promise<boolean> {
    if (currentGame(this.state)) this.saver.saveNow();
    const arrival = openListed(this.library, mainLines(this.library.lines.of(id)), this.state.options);
    return this.start({
      kind: 'game',
      arrival: arrival ?? refuseValue('bad-option', 'id', 'that of one of games', id),
    });
  }

  save(): string {
    const { game } = this.state;
    if (!game) throw new SpiderError('not-ready', 'there is no game to save yet: wait for ready');
    return writeSave(game, this.settings.scoring);
  }

  exportData(): string {
    return this.library.export();
  }

  /** Returns whether storage took it all. Bad data throws, and changes nothing. */
  mergeData(text: string): boolean {
    const { library } = this;
    if (!library.merge(readData(text))) return false;
    this.send({ type: 'merged' });
    return library.isKept;
  }

  play(move: Move): boolean {
    const game = liveGame(this.state);
    const isLegal = game !== null && !whyNot(game, move);
    this.send({ type: 'play', move, source: 'api' });
    return isLegal;
  }

  undo(): boolean {
    const canUndo = currentGame(this.state)?.canUndo ?? false;
    this.send({ type: 'undo' });
    return canUndo;
  }

  redo(): boolean {
    const canRedo = currentGame(this.state)?.canRedo ?? false;
    this.send({ type: 'redo' });
    return canRedo;
  }

  showMove(move: Move): boolean {
    const { state } = this;
    const isLegal = state.isReady && mayHelp(state) && !whyNot(state.game, move);
    this.send({ type: 'show-move', move });
    return isLegal;
  }

  /** Resolves to the hint that is shown, or to null if the wait ends in any other way. Calls take their turn. */
  hint(peek: boolean): Promise<TableHint | null> {
    if (this.state.isReady && !mayHelp(this.state)) return Promise.resolve(null);
    const ask = (): Promise<TableHint | null> => {
      const shown = this.loop.next((state) => {
        if (!state.isReady) return null;
        const { mode } = state;
        if (mode.name === 'waiting') return undefined;
        return mode.name === 'guided' && !['shown', 'carry'].includes(mode.hint.reason) ? mode.hint : null;
      });
      this.send({ type: peek ? 'winning-move' : 'hint' });
      return shown;
    };
    const { state } = this;
    const earlier = state.isReady && state.mode.name === 'waiting' ? this.pendingHint : null;
    return (this.pendingHint = earlier ? earlier.then((hint) => hint && ask()) : ask());
  }

  /** Resolves to whether the game was won. */
  autoComplete(): Promise<boolean> {
    const won = this.loop.next((state) =>
      state.isReady && state.mode.name === 'autoplaying' ? undefined : (currentGame(state)?.won ?? false),
    );
    this.send({ type: 'autoplay', pace: 'finish' });
    return won;
  }

  /** Resolves to false if another start overtakes this one. */
  private start(request: StartRequest): Promise<boolean> {
    const laidOut = this.loop.next((state) => (state.isReady ? true : state.request === request ? undefined : false));
    this.send({ type: 'start', request });
    return laidOut;
  }

  /** Sends a player's action, unless the page refuses it. Returns whether it was sent. */
  private offer(action: Action): boolean {
    const event = eventBefore(this.state, action, this.storage.library());
    const position = currentGame(this.state)?.position;
    // A listener may have changed the game instead of answering.
    if (event && !(this.outside.emit(event) && currentGame(this.state)?.position === position)) return false;
    this.send(action);
    return true;
  }
}
