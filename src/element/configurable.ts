import { LitElement } from 'lit';
import type { TableOptions } from '../dealer/options.js';
import type { Position } from '../rules/position.js';
import { attributeOf, PageRequest, PROPERTY_NAMES, type PropertyName } from './attributes.js';
import { claimPageLink } from './page.js';

/**
 * The attributes of `<spider-solitaire>` and their properties. They are not Lit's reactive properties, because each
 * must be checked and take effect as it is set, and reads back as the value in force.
 */
export abstract class Configurable extends LitElement {
  /**
   * How many suits are in play, 1 to 4.
   * @attr suits
   * @default 1
   */
  declare suits: number;
  /**
   * A deal number from 1 to 2147483647, `daily`, or a date such as `2026-03-01`. Without it the deal is random.
   * @attr deal
   */
  declare deal: number | string | null;
  /**
   * What a random deal is drawn from. All but `any` are checked to be winnable.
   * @attr difficulty
   * @default any
   */
  declare difficulty: 'any' | 'winnable' | 'easy' | 'medium' | 'hard';
  /**
   * Position text, in place of a deal. The property also takes a position.
   * @attr start-position
   */
  declare startPosition: string | Position | null;
  /**
   * The stock may be dealt while a column is empty.
   * @attr relaxed
   * @default false
   */
  declare relaxed: boolean;
  /**
   * All 54 cards of a deal are laid face up.
   * @attr face-up
   * @default false
   */
  declare faceUp: boolean;
  /**
   * How the game is scored.
   * @attr scoring
   * @default windows
   */
  declare scoring: 'windows' | 'aisleriot' | 'none';
  /**
   * `offer` shows Finish once the win is certain, even with cards face down. `auto` also finishes unasked once nothing is hidden.
   * @attr finish
   * @default offer
   */
  declare finish: 'offer' | 'auto' | 'off';
  /**
   * The help offered to the player. `hints` offers nothing that peeks at hidden cards. Methods are not limited by it.
   * @attr assist
   * @default full
   */
  declare assist: 'full' | 'hints' | 'none';
  /**
   * `none` leaves the toolbar out, for a page that brings its own.
   * @attr toolbar
   * @default full
   */
  declare toolbar: 'full' | 'none';
  /**
   * Only code moves cards.
   * @attr readonly
   * @default false
   */
  declare readonly: boolean;
  /**
   * The player plays the page's game and no other: no New, files, links, Games list, calendar or other rules.
   * @attr locked
   * @default false
   */
  declare locked: boolean;
  /**
   * Where games, settings and statistics are kept. With `none` they last as long as the element.
   * @attr storage
   * @default local
   */
  declare storage: 'local' | 'none';
  /**
   * A name for settings, statistics and games, across the site.
   * @attr storage-key
   * @default default
   */
  declare storageKey: string;
  /**
   * A shared link to open, in place of a deal or position. An address that is not one is ignored. A link in the
   * page's own address is opened by the first game to join the page that has a toolbar and is neither read-only nor locked.
   * @attr link
   */
  declare link: string | null;
  /**
   * The page that shared links lead to. Without it, this one.
   * @attr share-url
   */
  declare shareUrl: string | null;
  /**
   * Where the site serves its copy of `spider-solitaire.worker.js`, if its policy forbids `blob:` workers.
   * @attr worker-url
   */
  declare workerUrl: string | null;
  /**
   * The address of the site's own card pictures. `{card}` stands for `TS` and the like, or `back`.
   * @attr card-images
   */
  declare cardImages: string | null;

  private readonly request = new PageRequest((message) => this.onBadAttribute(message));
  /** The link that the element took from its page's address on first joining it, until the page names a game of its own. */
  private address?: string;

  static {
    for (const name of PROPERTY_NAMES)
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Configurable) {
          return structuredClone(this.request.values[name] ?? this.defaultOf(name) ?? null);
        },
        set(this: Configurable, value: unknown) {
          this.ask(name, value);
        },
      });
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id', ...PROPERTY_NAMES.map(attributeOf)];
  }

  protected abstract onOptions(options: TableOptions): void;
  protected abstract onBadAttribute(message: string): void;
  protected abstract defaultOf(name: PropertyName): unknown;

  override attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    if (value === before) return;
    const name = PROPERTY_NAMES.find((property) => attributeOf(property) === attribute);
    if (name) this.ask(name, value);
    else this.passOptions();
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor, and is passed through it now.
    for (const name of PROPERTY_NAMES.filter((property) => Object.hasOwn(this, property))) {
      const value = this[name];
      delete this[name];
      this.ask(name, value);
    }
    if (this.address === undefined) {
      const { readonly, locked, toolbar, link } = this.request.values;
      this.address = readonly || locked || toolbar === 'none' || link ? '' : claimPageLink(this);
      this.passOptions();
    }
    super.connectedCallback();
  }

  private ask(name: PropertyName, value: unknown): void {
    if (!this.request.set(name, value)) return;
    if (this.hasUpdated && (name === 'deal' || name === 'startPosition' || name === 'link')) this.address = '';
    this.passOptions();
  }

  private passOptions(): void {
    this.onOptions(this.request.toOptions(this.id, this.address ?? ''));
  }
}
