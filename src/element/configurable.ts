import { LitElement, type PropertyDeclaration, type PropertyDeclarations } from 'lit';
import { DEFAULT_OPTIONS, type TableOptions } from '../dealer/core/options.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import type { Position } from '../rules/position.js';
import { attributeOf, isPropertyName, PageRequest, PROPERTY_NAMES, type PropertyName } from './attributes.js';
import { claimPageLink } from './page.js';

/** A framework writes this on the tag, and removes it once it has set the properties and added its listeners. */
const DEFER = 'defer-hydration';

/** The attributes of `<spider-solitaire>` and their properties. Each takes effect as it is set, not at the next render. */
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
   * One of the built-in tables.
   * @attr theme
   * @default green
   */
  declare theme: 'green' | 'blue' | 'wine' | 'slate';
  /**
   * One of the decks. `traditional` needs its file.
   * @attr deck
   * @default standard
   */
  declare deck: 'standard' | 'large' | 'traditional';
  /**
   * One of the built-in backs.
   * @attr card-back
   * @default blue
   */
  declare cardBack: 'blue' | 'red' | 'green' | 'black';
  /**
   * Each suit has a colour of its own.
   * @attr four-colour
   * @default false
   */
  declare fourColour: boolean;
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
   * The page that shared links lead to. Without it, this one's canonical address, or else its own with no query.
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
  private shownSettings = DEFAULT_SETTINGS;
  private isShowingValues = false;

  /** @internal */
  static override properties: PropertyDeclarations = Object.fromEntries(
    PROPERTY_NAMES.map((name) => [name, { attribute: attributeOf(name) }]),
  );

  constructor() {
    super();
    this.showValues();
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id', DEFER];
  }

  protected abstract onJoin(): void;
  protected abstract onOptions(options: TableOptions): void;
  protected abstract onBadAttribute(message: string): void;

  /** @internal */
  override attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (attribute === 'id') this.passOptions();
    else if (attribute !== DEFER) super.attributeChangedCallback(attribute, before, value);
    else if (value === null && this.isConnected) this.connectedCallback();
  }

  /** @internal Lit calls this whenever a property is set. */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    if (this.isShowingValues) return;
    if (isPropertyName(name)) this.ask(name, this[name]);
    super.requestUpdate(name, oldValue, options);
  }

  /** @internal */
  override connectedCallback(): void {
    if (this.hasAttribute(DEFER)) return;
    super.connectedCallback();
    if (this.address === undefined) this.takeAddress();
    this.onJoin();
  }

  private takeAddress(): void {
    // Properties that were set before the element was defined wait for Lit's first update, and decide what follows.
    this.performUpdate();
    const { readonly, locked, toolbar, link } = this.request.values;
    this.address = readonly || locked || toolbar === 'none' || link ? '' : claimPageLink(this);
    this.passOptions();
  }

  /** Nothing is drawn until the element has joined a page. */
  protected override shouldUpdate(): boolean {
    return this.address !== undefined;
  }

  /** A property that the page has not set reads as the player's setting. */
  protected showSettings(settings: Settings): void {
    if (settings === this.shownSettings) return;
    this.shownSettings = settings;
    this.showValues();
  }

  /** Makes each property read as the value in force: the page's if that is sound, or else the setting or the default. */
  private showValues(): void {
    const inForce: Partial<Record<PropertyName, unknown>> = {
      ...DEFAULT_OPTIONS,
      ...this.shownSettings,
      ...structuredClone(this.request.values),
    };
    this.isShowingValues = true;
    for (const name of PROPERTY_NAMES) Object.assign(this, { [name]: inForce[name] ?? null });
    this.isShowingValues = false;
  }

  private ask(name: PropertyName, value: unknown): void {
    const hasChanged = this.request.set(name, value);
    this.showValues();
    if (!hasChanged) return;
    if (this.hasUpdated && (name === 'deal' || name === 'startPosition' || name === 'link')) this.address = '';
    this.passOptions();
  }

  private passOptions(): void {
    this.onOptions(this.request.toOptions(this.id, this.address ?? ''));
  }
}
