import type { Intent } from '../game/intent.js';
import type { GameSummary } from '../game/library.js';
import type { TableModel } from '../game/model.js';
import type { Settings } from '../game/settings.js';
import type { Hint } from '../game/state.js';
import { refuseValue, SpiderError } from '../rules/errors.js';
import { copyMove, type Move } from '../rules/position.js';
import { readData } from '../storage/data.js';
import type { Library } from '../storage/library.js';
import { writeSave } from '../storage/save.js';
import { EngineLink } from './engine-link.js';
import { analysisServices } from './features/analysis.js';
import { autoplayServices } from './features/autoplay.js';
import { dealServices, DealSupply } from './features/deals.js';
import { fileServices, vetted } from './features/files.js';
import { gameToHelp, hintServices } from './features/hints.js';
import { libraryServices } from './features/library.js';
import { isReady, pageServices } from './features/page.js';
import { peekServices } from './features/peek.js';
import { whyNot } from './features/play.js';
import { resultServices } from './features/results.js';
import { reviewServices } from './features/review.js';
import { Saver } from './features/saving.js';
import { settingsServices } from './features/settings.js';
import { solverServices } from './features/solver.js';
import { startServices } from './features/start.js';
import { actionsFor } from './intents.js';
import { Loop } from './loop.js';
import { modelOf } from './model.js';
import { readGame, readRequest, type StartRequest } from './request.js';
import { resumeFirst } from './resume.js';
import { currentGame, liveGame, settingsInForce, type State } from './state.js';
import { storageFor, type Storage } from './storage.js';
import type { Surroundings } from './surroundings.js';
import type { Action } from './update.js';

/** Runs the table, with no DOM. It gives each service what it needs, and turns the page's calls into actions. */
export class Dealer {
  readonly send: (action: Action) => void;
  /** Resolves once a game is on the table and no other is on its way. */
  ready: Promise<unknown>;
  private readonly loop: Loop;
  private readonly storage: () => Storage;
  private readonly saver: Saver;
  private pendingHint: Promise<Hint | null> | null = null;

  constructor(private readonly outside: Surroundings) {
    this.loop = new Loop(outside);
    const send = (this.send = this.loop.send);
    this.storage = storageFor(() => this.state.options, outside, send);
    const library = (): Library => this.storage().library;
    const tab = (): Storage['tab'] => this.storage().tab;
    const engine = new EngineLink(outside.loadEngine, (code, { message }) => {
      send({ type: code });
      send({ type: 'report', code, message });
    });
    const supply = new DealSupply(engine, outside.random);
    this.saver = new Saver({ library, tab, game: () => this.state.game }, send);
    const { sharePage, download } = outside;
    const data = { exportData: () => this.exportData(), mergeData: (text: string) => this.mergeData(text) };

    // The game is saved before anything looks for another, and before it is given up.
    this.loop.add(
      ...this.saver.services,
      ...settingsServices(library, send),
      ...pageServices(library, send),
      ...startServices({ library, tab, supply, today: outside.date }, send),
      ...resultServices(library, engine, send),
      ...libraryServices(library, outside.now, send),
      ...fileServices({ library, sharePage, download, ...data }, send),
      ...analysisServices(engine, send),
      ...hintServices(engine, send),
      ...solverServices(engine, send),
      ...dealServices(supply),
      ...peekServices(send),
      ...autoplayServices(send),
      ...reviewServices(send),
    );

    const nextReady = (): Promise<unknown> => this.loop.next((state) => isReady(state) || undefined);
    this.ready = nextReady();
    this.loop.add((state, _, before) => {
      if (isReady(before) && !isReady(state)) this.ready = nextReady();
    });
  }

  get state(): State {
    return this.loop.state;
  }

  get model(): TableModel {
    return modelOf(this.state, this.storage().library);
  }

  /** With the latest moves in it. */
  get library(): Library {
    this.saver.flush();
    return this.storage().library;
  }

  /** The settings in force. They can be read before the first game. */
  get settings(): Settings {
    const { game, settings, options } = this.state;
    return game ? settings : settingsInForce(this.library.settings, options);
  }

  /** One entry for each game, latest first. */
  get games(): GameSummary[] {
    const { games } = this.library;
    const latestCopies = games.filter((each) => each === games.find(({ game }) => game.id === each.game.id));
    return latestCopies.map(({ game, status, moveCount, playedAt }) => ({ game, status, moveCount, playedAt }));
  }

  /** Carries out what a player does. The page may refuse a move first. */
  intend(intent: Intent): void {
    for (const action of actionsFor(this.state, intent)) if (this.isPermitted(action)) this.send(action);
  }

  newGame(options: unknown): Promise<boolean> {
    return this.start({ kind: 'deal', ...readRequest(options), givesUp: true });
  }

  restart(): Promise<boolean> {
    return this.start({ kind: 'restart' });
  }

  load(text: string): Promise<boolean> {
    return this.start({ kind: 'game', arrival: vetted(this.library, readGame(text, this.settings.relaxed), false) });
  }

  openGame(id: string): Promise<boolean> {
    const arrival = resumeFirst(this.library, this.library.list.copiesOf(id));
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
    const data = readData(text);
    library.merge(data);
    this.send({ type: 'read-settings' });

    // Another device may have played on in the game that is on the table.
    const { copy, playedAt = 0 } = this.saver.label ?? {};
    const newer = data.games.filter((stored) => stored.copy === copy && stored.playedAt > playedAt);
    const arrival = currentGame(this.state) && resumeFirst(library, newer);
    if (arrival) this.start({ kind: 'game', arrival });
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
    const game = gameToHelp(this.state);
    const isLegal = game !== null && !whyNot(game, move);
    this.send({ type: 'show-move', move });
    return isLegal;
  }

  /** Resolves to the hint that is shown, or to null if the wait ends in any other way. Calls take their turn. */
  hint(peek: boolean): Promise<Hint | null> {
    const ask = (): Promise<Hint | null> => {
      const shown = this.loop.next(({ mode }) =>
        mode.name === 'waiting' ? undefined : mode.name === 'guided' && mode.hint.reason !== 'shown' ? mode.hint : null,
      );
      this.send({ type: peek ? 'winning-move' : 'hint' });
      return shown;
    };
    const earlier = this.state.mode.name === 'waiting' ? this.pendingHint : null;
    return (this.pendingHint = earlier ? earlier.then((hint) => hint && ask()) : ask());
  }

  /** Resolves to whether the game was won. */
  autoComplete(): Promise<boolean> {
    const won = this.loop.next((state) =>
      state.mode.name === 'autoplaying' ? undefined : (currentGame(state)?.won ?? false),
    );
    this.send({ type: 'autoplay', pace: 'finish' });
    return won;
  }

  /** Resolves to false if another start overtakes this one. */
  private start(request: StartRequest): Promise<boolean> {
    const laidOut = this.loop.next(({ mode }) =>
      mode.name !== 'loading' ? true : mode.request === request ? undefined : false,
    );
    this.send({ type: 'start', request });
    return laidOut;
  }

  /** Asks the page about a player's legal move. */
  private isPermitted(action: Action): boolean {
    const game = liveGame(this.state);
    if (action.type !== 'play' || !game || whyNot(game, action.move)) return true;
    const isAccepted = this.outside.emit({ type: 'spider-before-move', detail: { move: copyMove(action.move) } });
    // A listener may have changed the game instead of answering.
    return isAccepted && liveGame(this.state)?.position === game.position;
  }
}
