import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { boardAfter } from '../../src/game/board.ts';
import { dropColumn, overlap } from '../../src/input/geometry.ts';
import { RANKS } from '../../src/rules/cards.ts';
import { opening } from '../../src/rules/opening.ts';
import { fanBounds, layOut as layOutWith } from '../../src/view/board/layout.ts';
import { placeCards, placeColumn } from '../../src/view/board/placement.ts';
import { availableDecks, standardDeck } from '../../src/view/decks/decks.ts';

const layOut = (width, height, side, deck = standardDeck()) => layOutWith(width, height, side, deck);

/** The felt that each screen leaves beside its toolbar, and the least of a covered card that must show on it. */
const SCREENS = [
  { name: 'an upright phone', width: 360, height: 562, readable: 14 },
  { name: 'a sideways phone', width: 576, height: 360, readable: 9 },
  { name: 'a large sideways phone', width: 780, height: 390, readable: 10 },
  { name: 'a tablet', width: 768, height: 970, readable: 20 },
  { name: 'a laptop', width: 1280, height: 672, readable: 16 },
  { name: 'a wide desktop', width: 2560, height: 1032, readable: 25 },
];
const SEEDED = { seed: 1, numRuns: 300 };
const anyLayout = fc
  .tuple(
    fc.integer({ min: 280, max: 3000 }),
    fc.integer({ min: 220, max: 2000 }),
    fc.constantFrom('left', 'right'),
    fc.constantFrom(...availableDecks.values()),
  )
  .map((values) => layOut(...values));

const column = (down, up) =>
  Array.from({ length: down + up }, (_, id) => ({ id, card: id < down ? null : `${RANKS[id % 13]}S` }));
const steps = (cards) => cards.slice(1).map((card, index) => card.y - cards[index].y);
const furniture = (layout) => [...layout.columns, fanBounds(layout.stock, layout), fanBounds(layout.home, layout)];

describe('the layout', () => {
  it("uses an upright phone's height: for taller cards, strips for a finger, and the stock under the thumb", () => {
    const layout = layOut(390, 745, 'right');
    const cards = placeColumn(column(5, 12), 0, layout);
    assert.ok(layout.cardWidth >= 37 && layout.cardHeight >= 60);
    assert.ok(steps(cards).at(-1) >= 34);
    assert.ok(cards.at(-1).y + layout.cardHeight > 0.75 * layout.columns[0].height);
    assert.ok(layout.stock.y > 0.9 * 745);
  });

  it('keeps the columns, the stock and the home piles on the table and apart', () => {
    const property = fc.property(anyLayout, (layout) => {
      const boxes = furniture(layout);
      for (const [index, box] of boxes.entries()) {
        assert.ok(box.x >= 0 && box.x + box.width <= layout.width, `box ${index} is within the width`);
        assert.ok(box.y >= 0 && box.y + box.height <= layout.height + 0.01, `box ${index} is within the height`);
        for (const other of boxes.slice(index + 1)) assert.equal(overlap(box, other), 0);
      }
    });
    fc.assert(property, SEEDED);
  });

  for (const { name, width, height, readable } of SCREENS) {
    it(`puts the stock on either side of ${name}`, () => {
      assert.ok(layOut(width, height, 'left').stock.x < width / 4);
      assert.ok(layOut(width, height, 'right').stock.x > width * 0.7);
    });

    it(`shows the index of every card in a column of 30 on ${name}`, () => {
      const cards = placeColumn(column(0, 30), 0, layOut(width, height, 'right'));
      for (const [index, step] of steps(cards).entries()) {
        assert.ok(step >= readable, `${step} px of card ${index} shows`);
        assert.ok(cards[index].indexHeight * 0.9 <= step + 1, 'the index is scaled to fit');
      }
    });
  }

  it('never lets a column leave the table, pressed or not', () => {
    const counts = [fc.nat(5), fc.integer({ min: 1, max: 90 }), fc.option(fc.nat(90))];
    const property = fc.property(anyLayout, ...counts, (layout, down, up, index) => {
      const cards = placeColumn(column(down, up), 3, layout, 0, index ?? undefined);
      // A held column may hang over the edge, as far as its last index.
      assert.ok(cards.at(-1).y + (index === null ? layout.cardHeight : layout.indexHeight) <= layout.height + 0.5);
      assert.ok(steps(cards).every((step) => step >= 0));
    });
    fc.assert(property, SEEDED);
  });

  it('tightens face-down cards before it shrinks an index', () => {
    const layout = layOut(1280, 672, 'right');
    const [loose, tighter] = [5, 20].map((up) => placeColumn(column(5, up), 0, layout));
    assert.ok(steps(tighter)[0] < steps(loose)[0] - 2);
    assert.ok(tighter.every(({ indexHeight }) => indexHeight === layout.indexHeight));
  });

  it('spreads a tight column around the pressed card, and takes nothing from its other cards', () => {
    const layout = layOut(576, 360, 'right');
    const [resting, pressed] = [undefined, 20].map((index) => steps(placeColumn(column(0, 40), 0, layout, 0, index)));
    assert.ok(resting[20] < 9);
    assert.ok(pressed.slice(19, 22).every((step) => step >= 20));
    assert.ok(pressed.every((step) => step >= Math.min(...resting)));
  });

  it("keeps the last card's index clear of a message, and gives a slim one no room at all", () => {
    const layout = layOut(676, 280, 'right');
    const [free, slim, tall] = [0, 34, 90].map((hidden) => placeColumn(column(5, 15), 0, layout, hidden));
    assert.deepEqual(slim, free);
    assert.ok(tall.at(-1).y + layout.indexHeight <= 280 - 90);
  });

  it('keeps the whole of a long column clear of a message, upright', () => {
    const layout = layOut(390, 740, 'right');
    const foot = placeColumn(column(5, 25), 0, layout, 100).at(-1).y + layout.cardHeight;
    assert.ok(foot <= 740 - layout.tray - 100);
  });

  it('shows one pile for each row in the stock, the next to be dealt on top', () => {
    const board = boardAfter('', [opening({ suits: 4, deal: 1 })], []);
    const { stock } = placeCards(board, layOut(360, 562, 'right'));
    assert.equal(new Set(stock.map(({ x }) => x)).size, 5);
    assert.deepEqual([stock.at(-1).id, stock.at(-1).buried], [board.stock[0].id, false]);
  });

  it('drops a card on the column that it is mostly over, and in doubt on a preferred one', () => {
    const { columns, cardWidth, cardHeight } = layOut(2560, 1032, 'right');
    const at = (x) => ({ x, y: 300, width: cardWidth, height: cardHeight });
    const between = at((columns[2].x + columns[3].x) / 2 - 2);
    assert.equal(dropColumn(at(columns[2].x + cardWidth / 3), columns, [3]), 2);
    assert.deepEqual(
      [[3], [2, 3], [7]].map((preferred) => dropColumn(between, columns, preferred)),
      [3, 2, 2],
    );
    assert.equal(dropColumn({ ...between, y: -500 }, columns, [3]), undefined);
  });
});
