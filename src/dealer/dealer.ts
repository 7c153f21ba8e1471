import { moveEffects } from '../game/effects.js';
import { MAX_MOVES, type Game } from '../game/game.js';
import type { Notice, NoticeCode } from '../game/model.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import type { GameState, MoveSource } from '../game/state.js';
import type { SpiderError } from '../rules/errors.js';
import { refusal } from '../rules/moves.js';
import { copyMove, type Move } from '../rules/position.js';
import { Autoplay } from './autoplay.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import { Deals } from './deals.js';
import { EngineLink } from './engine-link.js';
import type { ChangeCause } from './events.js';
import { Hints } from './hints.js';
import { Lookout } from './lookout.js';
import { Menu } from './menu.js';
import { DEFAULT_OPTIONS, type Surroundings, type TableOptions } from './options.js';
import { Oracle } from './oracle.js';
import { Outbox } from './outbox.js';
import { Persistence } from './persistence.js';
import type { Arrival } from './request.js';
import { recordLeaving, recordWin } from './results.js';
import { Reviewer } from './review.js';
import { stateOf, statesDiffer } from './snapshot.js';
import { Starter } from './starter.js';

/**
 * Runs the table: commands in, state out, no DOM. The game changes only here, always in the same order: interrupt
 * what was under way, change, survey the new position, publish. The modules around it each do one job.
 */
export class Dealer {
  game: Game | null = null;
  options = DEFAULT_OPTIONS;
  /** On a page. Off it, nothing runs in the background. */
  attached = false;
  paused = false;

  readonly outbox: Outbox;
  readonly persistence: Persistence;
  readonly clock = new Clock();
  readonly engine = new EngineLink(
    () => this.surroundings.loadEngine(),
    (code, error) => this.report(code, error.message),
  );
  oracle = new Oracle(this.engine, {});
  readonly starter = new Starter(this);
  readonly deals = new Deals(this);
  readonly lookout = new Lookout(this);
  readonly hints = new Hints(this);
  readonly autoplay = new Autoplay(this);
  readonly coach = new Coach(this);
  readonly review = new Reviewer(this);
  readonly menu = new Menu(this);

  private turn = new AbortController();
  private settingsInForce?: Settings;
  private published?: GameState;

  constructor(readonly surroundings: Surroundings) {
    this.outbox = new Outbox(surroundings);
    this.persistence = new Persistence(this);
  }

  /** Aborts when the position changes or the table leaves the page. Every search about the position takes it. */
  get signal(): AbortSignal {
    return this.turn.signal;
  }

  /** The game, while moves can be made in it. */
  get liveGame(): Game | null {
    return this.starter.loading || this.game?.won ? null : this.game;
  }

  get settings(): Settings {
    return (this.settingsInForce ??= {
      ...DEFAULT_SETTINGS,
      ...this.persistence.profile.settings,
      ...this.options.fixed,
    });
  }

  get state(): GameState {
    this.clock.catchUp();
    return stateOf(this);
  }

  configure(options: TableOptions): void {
    const before = this.options;
    this.options = options;
    this.persistence.follow(before);
    this.starter.followPage();
    this.followSettings();
  }

  followSettings(): void {
    this.settingsInForce = undefined;
    if (!this.game) return;
    this.lookout.survey(this.lookout.mayFinish);
    this.publish('settings');
  }

  attach(): void {
    this.attached = true;
    this.persistence.followAttachment();
    this.starter.followPage();
    this.followSettings();
  }

  detach(): void {
    this.attached = false;
    this.interrupt();
    this.persistence.flush();
    this.persistence.followAttachment();
    this.starter.rest();
    this.releaseEngineSoon();
    this.publish('autoplay');
  }

  /** The page was hidden or shown. A hidden page may never be shown again, so the time is saved. */
  followVisibility(): void {
    this.persistence.flush();
    this.publish();
  }

  play(move: Move, source: MoveSource): boolean {
    const game = this.liveGame;
    if (!game || this.refuses(game, move)) return false;
    const { position } = game;
    const own = copyMove(move);
    if (source === 'player' && !this.surroundings.emit('spider-before-move', { move: own })) return false;
    // A listener may have changed the game instead of answering.
    if (this.liveGame?.position !== position) return false;
    this.autoplay.end();
    this.commit(game, own, source);
    return true;
  }

  /** Whether the move cannot be played. If so, the player is told why. */
  refuses(game: Game, move: Move): boolean {
    const code = game.cursor < MAX_MOVES ? refusal(game.position, move, game.facts.rules) : 'move-limit';
    if (code) this.refuse(code === 'move-limit' ? { code, count: MAX_MOVES } : { code });
    return code !== null;
  }

  refuse(notice: Notice): void {
    this.outbox.notice = notice;
    this.outbox.happened({ type: 'refusal' });
    this.publish();
  }

  /** Plays a move that is known to be legal. */
  commit(game: Game, move: Move, source: MoveSource, joined = false): void {
    const { position, everWon } = game;
    this.endTurn(move);
    game.play(move, joined);
    this.outbox.happened({ type: 'move', move, source, ...moveEffects(position, move, game.position) });
    this.outbox.queue('spider-move', { move, source });
    this.clock.catchUp();
    const tooFew = refusal(game.position, { type: 'deal' }, game.facts.rules) === 'too-few-cards';
    this.conclude(game, 'move', tooFew ? { code: 'too-few-cards' } : null, everWon);
  }

  undo(): boolean {
    if (!this.state.canUndo) return false;
    this.goBack(this.game!);
    return true;
  }

  goBack(game: Game, to?: number, notice: Notice | null = null): void {
    this.interrupt();
    game.undo(to);
    this.outbox.happened({ type: 'undo' });
    this.conclude(game, notice ? 'rescue' : 'undo', notice);
  }

  redo(): boolean {
    if (!this.state.canRedo) return false;
    this.interrupt();
    this.game!.redo();
    this.outbox.happened({ type: 'redo' });
    this.conclude(this.game!, 'redo', null);
    return true;
  }

  /** Stops the solver's play, and any search that the player is waiting for, where it is. */
  stop(): void {
    this.interrupt();
    this.lookout.survey();
    this.publish('autoplay');
  }

  /** Ends all that was under way for this position. The caller surveys and publishes. */
  interrupt(): void {
    this.autoplay.end();
    this.endTurn();
  }

  /** Puts the game away, because another is coming. */
  clearTable(): void {
    this.interrupt();
    this.paused = false;
    this.menu.close();
    if (this.game) this.outbox.notice = null;
    this.persistence.flush();
    this.clock.runFor(null);
    this.settingsInForce = undefined;
  }

  layOut({ game, resumed = false, shared, kept }: Arrival): void {
    const previous = this.game;
    const restarted = previous?.positions[0] === game.positions[0] && previous.facts.rules === game.facts.rules;
    if (previous?.facts.id === game.facts.id) game.assisted ||= previous.assisted;
    else if (previous?.inProgress) recordLeaving(this, previous);
    if (!restarted) this.oracle = new Oracle(this.engine, game.facts.rules);
    this.game = game;
    this.published = undefined;
    this.outbox.happened(restarted ? { type: 'restart' } : { type: 'start', resumed });
    this.outbox.queue('spider-start', { game: game.facts, resumed });
    this.lookout.survey(true);
    if (!kept) this.persistence.saveSoon();
    this.releaseEngineSoon();
    if (shared && game.started) this.review.replay();
    else this.publish('start');
  }

  /** Tells the player why a search has nothing to show. */
  explain(code: NoticeCode, cause: ChangeCause = 'assist'): null {
    this.outbox.notice = { code: this.engine.failed ? 'no-engine' : code };
    this.publish(cause);
    return null;
  }

  /** Tells the page of a fault, and the player too if there is a notice. It is safe in the middle of a change. */
  report(code: string, message: string, notice?: Notice): void {
    this.outbox.queue('spider-error', { code, message });
    if (notice) this.outbox.notice = notice;
    // Before the first game nobody may be listening yet, so the event waits for it.
    if (this.game) queueMicrotask(() => this.outbox.send());
  }

  reportBadFile({ code, message }: SpiderError): void {
    this.report(typeof code === 'string' ? code : 'unreadable-file', message, { code: 'bad-file', detail: message });
  }

  /** Redraws, and sends the waiting events, with `spider-change` if the state is not as it was last published. */
  publish(cause: ChangeCause = 'analysis'): void {
    if (!this.game) return this.surroundings.redraw();
    this.queueChange(cause);
    this.outbox.send();
  }

  private queueChange(cause: ChangeCause): void {
    const { liveGame, outbox, published } = this;
    const watched = this.attached && !this.paused && !this.surroundings.isHidden() && !this.review.current;
    this.clock.runFor(liveGame?.timed && watched ? liveGame : null);
    const state = (this.published = stateOf(this));
    if (!published || statesDiffer(state, published))
      outbox.queue('spider-change', { state, cause: published ? cause : 'start' });
    if (state.stuck && !published?.stuck) {
      outbox.happened({ type: 'stuck' });
      outbox.queue('spider-stuck', { reason: this.lookout.stuck! });
    }
  }

  private endTurn(played?: Move): void {
    this.turn.abort();
    this.turn = new AbortController();
    this.lookout.rest();
    this.hints.reset(played);
    this.review.close();
  }

  private conclude(game: Game, cause: ChangeCause, notice: Notice | null, wonBefore = game.everWon): void {
    this.outbox.notice = notice;
    if (!wonBefore) this.persistence.profile.countPlayed(game.facts);
    if (game.won) this.outbox.happened({ type: 'win' });
    this.lookout.survey(cause === 'move');
    this.persistence.saveSoon();
    this.queueChange(cause);
    if (game.won && !wonBefore) recordWin(this, game);
    this.outbox.send();
  }

  /** A move to another parent detaches and attaches in one go, and keeps the engine. */
  private releaseEngineSoon(): void {
    queueMicrotask(() => this.attached || this.starter.loading || this.engine.release());
  }
}
