import { expect } from 'chai';
import { isChromium, itInChromium, until } from '../support/device.js';
import { INK, painted, PAPER, pictureOf, rankRows, screenshot } from '../support/pixels.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { mount, PHONE } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const top = (table, column) => table.cardsIn(column).at(-1);
const back = (table) => table.cardsIn(0)[0];

/** A picture of one flat colour for every card, at an address that holds the card's name. */
const flatImages = (colour) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="{card}" width="5" height="7"><path fill="${colour}" d="M0 0h5v7H0z"/></svg>`;

describe('the decks', () => {
  it('have four backs that differ in design, and not only in colour', async () => {
    const table = await mount({ position });
    await table.press('Menu', 'Settings');
    const pictures = new Set();
    for (const input of table.all('[name="cardBack"]')) {
      input.click();
      await table.settle();
      pictures.add(getComputedStyle(back(table)).backgroundImage);
    }
    expect([pictures.size, [...pictures].every((picture) => picture.includes('gradient'))]).to.deep.equal([4, true]);
  });

  it('include large print, with a taller rank', async () => {
    const table = await mount({ position, size: PHONE });
    const rankHeight = () => rankRows(top(table, 5), 30).reduce((from, to) => to - from);
    const usual = rankHeight();
    await table.choose('Large print');
    expect(rankHeight()).to.be.above(1.25 * usual);
  });

  it('include the traditional one as soon as its file has loaded, with other courts and the same numbers', async () => {
    const table = await mount({ position });
    const [queen, eight] = [8, 5].map((column) => pictureOf(top(table, column)));
    await table.press('Menu', 'Settings');
    expect(table.control('Traditional')).to.equal(undefined);
    document.body.append(Object.assign(document.createElement('script'), { src: '/dist/decks/traditional.js' }));
    await table.press('Traditional', 'Close');
    expect([pictureOf(top(table, 8)) === queen, pictureOf(top(table, 5)) === eight]).to.deep.equal([false, true]);
  });

  it('follow colours and corners that the page changes during a game', async () => {
    const table = await mount({ position, size: PHONE });
    const spade = top(table, 1);
    expect(painted(spade, 0, 0)[3]).to.be.below(100);
    table.element.style.cssText += '--spider-black: rgb(0, 0, 90); --spider-card-face: #ffe';
    await until(() => painted(spade, ...INK).join() === '0,0,90,255' && painted(spade, ...PAPER)[2] === 0xee);
    table.element.style.setProperty('--spider-card-radius', '0');
    await until(() => painted(spade, 0, 0)[3] === 255);
  });

  it('give diamonds and clubs inks of their own in four colours', async () => {
    const table = await mount({ position, size: PHONE });
    const inks = () => new Set([1, 2, 5, 6].map((column) => painted(top(table, column), ...INK).join())).size;
    expect(inks()).to.equal(2);
    await table.choose('Four-colour');
    expect(inks()).to.equal(4);
  });
});

describe("a site's own pictures", () => {
  it('are shown on both sides, dimmed and marked like any others, until the attribute goes', async () => {
    const table = await mount({ position, 'card-images': flatImages('aqua') });
    await until(() => painted(top(table, 3), ...INK).join() === '0,255,255,255');
    expect(painted(back(table), ...INK)).to.deep.equal([0, 255, 255, 255]);
    if (isChromium) expect((await screenshot())(table.cardsIn(3).at(-2), 0.5, 0.1)[2]).to.be.within(200, 240);
    table.element.showMove({ type: 'move', from: 0, to: 1, count: 3 });
    await until(() => getComputedStyle(top(table, 1)).boxShadow !== 'none' && painted(top(table, 0), ...INK)[2] < 220);
    table.element.removeAttribute('card-images');
    await until(() => painted(top(table, 3), ...PAPER)[0] === 255);
  });

  it('are all asked for, whatever is dealt, and if they are missing the page is told and the game goes on', async () => {
    const errors = [];
    const asked = new Set();
    const observer = new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => asked.add(name)));
    observer.observe({ type: 'resource' });
    const table = await mount({ suits: 1 });
    const before = pictureOf(top(table, 0));
    table.element.addEventListener('spider-error', ({ detail }) => errors.push(detail.message));
    table.element.cardImages = '/missing/{card}.png';
    await until(() => errors.length > 0 && [...asked].filter((name) => name.includes('/missing/')).length === 53);
    observer.disconnect();
    await table.settle();
    expect(errors).to.deep.equal(['card-images: could not load /missing/back.png']);
    expect(pictureOf(top(table, 0))).to.equal(before);
  });

  itInChromium('may be a back alone, by a custom property', async () => {
    const table = await mount({ position });
    table.element.style.setProperty('--spider-card-back-image', 'linear-gradient(#f0f, #f0f)');
    const seen = await screenshot();
    expect(seen(table.part('stock'), 0.5, 0.6)).to.deep.equal([255, 0, 255, 255]);
    expect(seen(back(table), 0.5, 0.06)).to.deep.equal([255, 0, 255, 255]);
    expect(seen(top(table, 5), ...PAPER)[1]).to.be.above(240);
  });
});

describe('How to play', () => {
  it('shows the rules in pictures, and explains the scoring that is in force', async () => {
    const table = await mount({ position });
    await table.press('Menu', 'How to play');
    const pictures = [...table.dialog.querySelectorAll('li .picture')].map(pictureOf);
    expect(new Set(pictures).size).to.be.above(10);
    expect(table.dialog.textContent).to.contain('so does each undo');
    table.element.scoring = 'aisleriot';
    await until(() => table.dialog.textContent.includes('undos are free'));
  });
});
