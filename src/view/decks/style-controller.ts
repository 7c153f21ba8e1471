import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { TableModel } from '../../game/model.js';
import { sameFields } from '../../game/same-fields.js';
import { indexLetters } from '../../languages/phrases/indices.js';
import type { Words } from '../../languages/words.js';
import { LazyModule } from '../common/lazy-module.js';
import { find, type Dispatch, type HostElement } from '../common/scene.js';
import type { CardStyle, Deck, Palette } from './deck.js';
import { availableDecks, deckWatchers, standardDeck } from './decks.js';
import { loadImageDeck } from './image-deck.js';

/** The CSS colour behind each entry of the palette. */
const COLOURS: Palette = {
  paper: 'var(--paper)',
  accent: 'var(--accent)',
  black: 'var(--spider-black, #1b1f2a)',
  red: 'var(--spider-red, #c4161c)',
  diamonds: 'var(--spider-diamonds, #1453c4)',
  clubs: 'var(--spider-clubs, #0b6b2c)',
};

/**
 * Works out the style of the cards from the settings, the language, the screen, and the page's pictures and CSS.
 * A canvas cannot use custom properties, so each colour is read from a hidden swatch that has it. The swatches have a
 * CSS transition, whose event says when the page has changed one.
 */
export class CardStyleController implements ReactiveController {
  private style?: CardStyle;
  private palette = COLOURS;
  private images: { template: string | null; deck?: Deck } = { template: null };
  private readonly courts: LazyModule<unknown>;
  private pixelRatio = 1;
  /** Stops matching when the window moves to another screen, or is zoomed. */
  private sameDensity?: MediaQueryList;

  constructor(
    private readonly host: HostElement,
    private readonly dispatch: Dispatch,
  ) {
    host.addController(this);
    this.courts = new LazyModule<unknown>(host, dispatch, () => import('./standard-courts.js'));
  }

  /** The same object for as long as the style is the same. */
  styleFor({ settings, cardImages }: TableModel, words: Words): CardStyle {
    this.courts.get();
    if (cardImages !== this.images.template) void this.loadImages(cardImages);
    const deck = this.images.deck ?? availableDecks.get(settings.deck) ?? standardDeck();
    const wanted = indexLetters(words);
    const letters = this.style && sameFields(wanted, this.style.letters) ? this.style.letters : wanted;
    const { palette, pixelRatio } = this;
    const style = { deck, fourColour: settings.fourColour, palette, letters, pixelRatio };
    if (!this.style || !sameFields(style, this.style)) this.style = style;
    return this.style;
  }

  render(): TemplateResult {
    return html`<div class="swatches" @transitionend=${this.onChange}></div>`;
  }

  /** A hidden table has no transitions, so this is also called when it comes into view. */
  readonly readPalette = (): void => {
    const swatches = find(this.host, '.swatches')!;
    if (!swatches.firstChild) swatches.append(...Object.values(COLOURS).map((colour) => this.createSwatch(colour)));
    const entries = Object.keys(COLOURS).map((name, index) => [name, getComputedStyle(swatches.children[index]).color]);
    const palette = Object.fromEntries(entries) as Palette;
    if (sameFields(palette, this.palette)) return;
    this.palette = palette;
    this.refresh();
  };

  hostConnected(): void {
    deckWatchers.add(this.refresh);
    // In the single file, this has them here before the first cards are painted.
    this.courts.load();
    this.followDensity();
  }

  hostDisconnected(): void {
    deckWatchers.delete(this.refresh);
    this.sameDensity?.removeEventListener('change', this.followDensity);
  }

  private readonly followDensity = (): void => {
    const view = this.host.ownerDocument.defaultView ?? window;
    this.pixelRatio = view.devicePixelRatio;
    this.sameDensity = view.matchMedia?.(`(resolution: ${this.pixelRatio}dppx)`);
    this.sameDensity?.addEventListener('change', this.followDensity, { once: true });
    this.refresh();
  };

  /** Whichever it was, a colour or the corners' radius, the cards need painting again. */
  private readonly onChange = (event: Event): void => {
    event.stopPropagation();
    this.style = undefined;
    this.readPalette();
    this.refresh();
  };

  private readonly refresh = (): void => this.host.requestUpdate();

  private createSwatch(colour: string): HTMLElement {
    const swatch = this.host.ownerDocument.createElement('i');
    // An important inline style is the only kind that dark-mode extensions cannot override.
    swatch.style.setProperty('color', colour, 'important');
    return swatch;
  }

  /** The chosen deck stands in until all the pictures have come. */
  private async loadImages(template: string | null): Promise<void> {
    this.images = { template };
    if (template === null) return;
    const { deck, failed } = await loadImageDeck(this.host.ownerDocument, template);
    if (template !== this.images.template) return;
    this.images.deck = deck;
    this.refresh();
    if (failed.length > 0) this.dispatch({ type: 'card-image-failed', url: failed[0] });
  }
}
