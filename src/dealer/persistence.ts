import type { Game } from '../game/game.js';
import type { NoticeCode } from '../game/model.js';
import { Profile } from '../storage/profile.js';
import { Shelf } from '../storage/shelf.js';
import { Store, type OpenArea } from '../storage/store.js';
import type { Dealer } from './dealer.js';

const NOWHERE: OpenArea = () => null;

/** Keeps the game, the settings and the statistics wherever the page's options say. */
export class Persistence {
  profile!: Profile;
  private store!: Store;
  private tabStore!: Store;
  private shelf: Shelf | null = null;
  /** What the shelf was chosen for, and whether the page has been told that storage fails. */
  private slot = '';
  private warned = false;
  private unsaved: Game | null = null;

  constructor(private readonly dealer: Dealer) {
    this.openStores();
  }

  /** Follows a change of `storage` or `storage-key`. A started game moves to the new place. */
  openStores(): void {
    const { dealer } = this;
    const { storage, storageKey } = dealer.options;
    const { siteArea, tabArea } = dealer.surroundings;
    this.flush();
    this.store = new Store(storageKey, storage === 'local' ? siteArea : NOWHERE, ({ code, message }) =>
      dealer.report(code, message, { code: code as NoticeCode }),
    );
    this.tabStore = new Store(storageKey, storage === 'local' ? tabArea : NOWHERE);
    this.profile = new Profile(this.store);
    this.shelf?.leaveSeat();
    this.shelf = null;
    if (dealer.game?.started) this.saveSoon();
  }

  /** Turns to the shelf for the game that the page now asks for. Returns whether that is another one. */
  chooseShelf(): boolean {
    const { id, link, startPosition, deal, fixed, storage, storageKey } = this.dealer.options;
    const game = link ?? startPosition ?? deal ?? fixed.difficulty;
    const slot = JSON.stringify([storage, storageKey, id, game, fixed.suits, !!fixed.relaxed, !!fixed.faceUp]);
    if (this.shelf && slot === this.slot) return false;
    this.shelf?.leaveSeat();
    this.slot = slot;
    this.shelf = new Shelf(this.store, this.tabStore, slot);
    this.followAttachment();
    return true;
  }

  followAttachment(): void {
    if (this.dealer.attached) this.shelf?.takeSeat();
    else this.shelf?.leaveSeat();
  }

  find(): Game | null {
    return this.dealer.options.storage === 'local' ? this.shelf!.find() : null;
  }

  /** A burst of moves is written once, at its end. */
  saveSoon(): void {
    if (!this.unsaved) queueMicrotask(() => this.flush());
    this.unsaved = this.dealer.game;
  }

  saveNow(): void {
    this.unsaved = this.dealer.game;
    this.flush();
  }

  flush(): void {
    const { dealer, unsaved: game } = this;
    this.unsaved = null;
    if (!game || dealer.options.storage === 'none') return;
    if (!this.shelf) this.chooseShelf();
    dealer.clock.catchUp();
    if (this.shelf!.put(game, dealer.settings.scoring) || !game.started || this.warned) return;
    this.warned = true;
    const code = 'storage-unavailable';
    dealer.report(code, 'Storage is full or forbidden, so this game will not survive a reload', { code });
  }
}
