import type { Game } from '../game/game.js';
import type { NoticeCode } from '../game/model.js';
import { Profile } from '../storage/profile.js';
import { Shelf } from '../storage/shelf.js';
import { Store, type OpenArea } from '../storage/store.js';
import type { Dealer } from './dealer.js';
import type { TableOptions } from './options.js';

/** Keeps the game, the settings and the statistics wherever the page's options say. */
export class Persistence {
  profile!: Profile;
  private store!: Store;
  private tabStore!: Store;
  private shelf: Shelf | null = null;
  /** The request that the shelf was chosen for. */
  private slot = '';
  private unsaved = false;
  /** The player has been told that storage fails. */
  private warned = false;

  constructor(private readonly dealer: Dealer) {
    this.openStores();
  }

  /** Settings and statistics follow `storage-key` at once. A game stays under the key that it began with. */
  follow(before: TableOptions): void {
    const { options, game } = this.dealer;
    if (options.storage !== before.storage || options.storageKey !== before.storageKey) this.openStores();
    if (options.storage === before.storage) return;
    this.slot = '';
    if (game?.started) this.saveSoon();
  }

  /** Turns to the shelf for the game that the page now asks for. Returns whether that is another one. */
  chooseShelf(): boolean {
    const { id, link, startPosition, deal, fixed, storageKey } = this.dealer.options;
    const game = link ?? startPosition ?? deal ?? fixed.difficulty;
    // Stored games are found by this text, so its form must never change.
    const slot = JSON.stringify([storageKey, id, game, fixed.suits, Boolean(fixed.relaxed), Boolean(fixed.faceUp)]);
    if (slot === this.slot) return false;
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
    if (!this.unsaved) queueMicrotask(() => this.unsaved && this.flush());
    this.unsaved = true;
  }

  /** Writes what waits to be saved, or else the time on a running clock. */
  flush(): void {
    const { dealer, unsaved, shelf } = this;
    const { game, clock } = dealer;
    this.unsaved = false;
    if (!game || !(unsaved || clock.running) || dealer.options.storage === 'none') return;
    clock.catchUp();
    if (shelf!.put(game, dealer.settings.scoring, unsaved) || !game.started || this.warned) return;
    this.warned = true;
    const code = 'storage-unavailable';
    dealer.report(code, 'Storage is full or forbidden, so this game will not survive a reload', { code });
  }

  private openStores(): void {
    const { dealer } = this;
    const { storageKey } = dealer.options;
    const { siteArea, tabArea } = dealer.surroundings;
    const ifAllowed = (openArea: OpenArea) => () => (dealer.options.storage === 'local' ? openArea() : null);
    this.store = new Store(storageKey, ifAllowed(siteArea), ({ code, message }) =>
      dealer.report(code, message, { code: code as NoticeCode }),
    );
    this.tabStore = new Store(storageKey, ifAllowed(tabArea));
    this.profile = new Profile(this.store);
  }
}
