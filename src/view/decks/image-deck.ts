// A deck of the site's own pictures, from the `card-images` attribute.
import { RANKS, SUITS, type Card } from '../../rules/cards.js';
import { CARD_RATIO, CARD_UNITS, type Deck, type Pen } from './deck.js';
import { standardDeck } from './decks.js';

type Side = Card | 'back';

/** Always all of them, in this order, so that the requests say nothing of where any card lies. */
const SIDES: Side[] = ['back', ...SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`))];

export interface LoadedDeck {
  deck: Deck;
  /** The addresses of the pictures that failed. The standard deck stands in for those. */
  failed: string[];
}

function loadImage(page: Document, address: string): Promise<HTMLImageElement | null> {
  const image = Object.assign(page.createElement('img'), { src: address });
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
  });
}

function paintImage(pen: Pen, image: HTMLImageElement, height: number): void {
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, CARD_UNITS, height);
}

export async function loadImageDeck(page: Document, template: string): Promise<LoadedDeck> {
  const addressOf = (side: Side): string => template.replaceAll('{card}', side);
  const load = async (side: Side) => [side, await loadImage(page, addressOf(side))] as const;
  const images = new Map(await Promise.all(SIDES.map(load)));
  const back = images.get('back');
  const deck: Deck = {
    tallestRatio: CARD_RATIO,
    indexHeight: standardDeck().indexHeight,
    paintFace(pen, card, blank, indexHeight) {
      const image = images.get(card);
      if (image) paintImage(pen, image, blank.height);
      else standardDeck().paintFace(pen, card, blank, indexHeight);
    },
    paintBack: back ? (pen, { height }) => paintImage(pen, back, height) : undefined,
  };
  return { deck, failed: SIDES.filter((side) => !images.get(side)).map(addressOf) };
}
