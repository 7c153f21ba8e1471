// Reads what is really drawn. Colours are [red, green, blue, alpha], and places are shares of an element's size.
import { devtools } from './device.js';

const penOf = (card) => card.querySelector('canvas').getContext('2d');

/** Where a card lies in its canvas, which also holds its shadow, and how many pixels of that are one of CSS. */
function boxInCanvas(card) {
  const { width, offsetWidth, offsetLeft } = card.querySelector('canvas');
  const scale = width / offsetWidth;
  return { corner: -offsetLeft * scale, scale };
}

/** A pixel of a card's own picture. */
export function painted(card, across, down) {
  const { corner, scale } = boxInCanvas(card);
  const [x, y] = [card.offsetWidth * across, card.offsetHeight * down].map((pixels) => corner + pixels * scale);
  return [...penOf(card).getImageData(x, y, 1, 1).data];
}

export const pictureOf = (card) => card.querySelector('canvas').toDataURL();

/** Bare paper, and the large suit of a compact number card. */
export const PAPER = [0.08, 0.88];
export const INK = [0.5, 0.75];

/** The first and last rows of CSS pixels that the rank's ink reaches, looking no lower than `limit`. */
export function rankRows(card, limit) {
  const pen = penOf(card);
  const { corner, scale } = boxInCanvas(card);
  const hasInk = (y) =>
    pen
      .getImageData(corner + 2 * scale, corner + y, (card.offsetWidth * scale) / 3, 1)
      .data.some((value, index) => index % 4 === 1 && value < 130);
  const rows = Array.from({ length: limit * scale }, (_, y) => y).filter((y) => y >= scale && hasInk(y));
  return [rows[0] / scale, (rows.at(-1) + 1) / scale];
}

/** Takes a screenshot, in Chromium, and gives a function that reads an element's pixels from it. */
export async function screenshot() {
  const { data } = await devtools('Page.captureScreenshot', {});
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  pen.drawImage(picture, 0, 0);
  return (element, across, down) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [...pen.getImageData(x + width * across, y + height * down, 1, 1).data];
  };
}

/** As WCAG defines it. */
export function contrast(...colours) {
  const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = colours.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}
